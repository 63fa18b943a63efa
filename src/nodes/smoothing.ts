import { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { alike, defineNode } from './define.ts';
import { accelerate, asVector, deltaAngle, like, NUMERIC, partwise, type Numeric } from './numeric.ts';
import { float, generic, when } from './sockets.ts';

const category = 'Smoothing';
const smoothTime = float({ default: 0.1, min: 0, unit: 's', summary: 'About how long it takes to arrive.' });

interface SpringStep {
  current: Numeric;
  target: Numeric;
  velocity: Numeric;
  smoothTime: Float;
  maxSpeed: Float | undefined;
  dt: Float;
}

/** One step of a critically damped spring that never overshoots. */
function smoothDamp({ current, target, velocity, smoothTime, maxSpeed, dt }: SpringStep): [Numeric, Numeric] {
  const time = smoothTime.max(1e-4);
  const omega = Float.of(2).divByNonZero(time).named('omega');
  const x = omega.mul(dt).named('x');
  // Unity's approximation of exp(−x).
  const decay = Float.of(1).divByNonZero(x.mul(0.235).add(0.48).mul(x).add(1).mul(x).add(1)).named('decay');

  const [from, goal, rate] = [current, target, velocity].map(asVector);
  const gap = from.sub(goal).named('gap');
  const change = maxSpeed ? gap.clampLength(maxSpeed.mul(time)).named('change') : gap;
  const impulse = rate.add(change.mul(omega)).mul(dt).named('impulse');
  const next = from.sub(change).add(change.add(impulse).mul(decay)).named('next');
  const nextRate = rate.sub(impulse.mul(omega)).mul(decay);

  const [below, beyond] = [from.x.lt(goal.x), next.x.gt(goal.x).named('beyond')];
  const overshoots = current instanceof Vector ? gap.dot(next.sub(goal)).lt(0) : below.select(beyond, beyond.not());
  overshoots.named('overshoots');
  return [like(current, overshoots.select(goal, next)), like(current, overshoots.select(Vector.ZERO, nextRate))];
}

export const SmoothDamp = defineNode({
  category,
  name: 'SmoothDamp',
  summary: 'Eases a float or a vector toward a target, like a spring that never overshoots.',
  unity: 'Mathf.SmoothDamp, Vector3.SmoothDamp',
  inputs: {
    current: generic(),
    target: generic(),
    smoothTime,
    maxSpeed: float({ optional: true, min: 0, summary: 'Left out, it is unlimited.' }),
    when: when(),
  },
  outputs: { result: generic() },
  state: { velocity: generic() },
  overloads: alike(['current', 'target', 'result', 'velocity'], NUMERIC),
  units: { alike: ['current', 'target', 'result'] },
  build({ current, target, smoothTime, maxSpeed, when }, { dt, state }) {
    const values = { current, target, velocity: state.velocity } as Record<'current' | 'target' | 'velocity', Numeric>;
    const [next, velocity] = smoothDamp({ ...values, smoothTime, maxSpeed, dt });
    state.velocity = velocity;
    return { result: partwise([next, current], (moved, held) => when.select(moved, held)) };
  },
});

export const Spring = defineNode({
  category,
  name: 'Spring',
  summary: 'One step of SmoothDamp, for a velocity that you keep yourself, so that it can be read, reset or shared.',
  unity: 'Mathf.SmoothDamp with its ref velocity',
  inputs: {
    current: generic(),
    target: generic(),
    velocity: generic(),
    smoothTime,
    deltaTime: float({ default: 0.02, min: 0, unit: 's' }),
    maxSpeed: float({ optional: true, min: 0, summary: 'Left out, it is unlimited.' }),
  },
  outputs: { result: generic(), nextVelocity: generic({ summary: 'Keep it in a variable for the next step.' }) },
  overloads: alike(['current', 'target', 'velocity', 'result', 'nextVelocity'], NUMERIC),
  units: { alike: ['current', 'target', 'result'] },
  build({ current, target, velocity, smoothTime, deltaTime, maxSpeed }) {
    const values = { current, target, velocity } as Record<'current' | 'target' | 'velocity', Numeric>;
    const [result, nextVelocity] = smoothDamp({ ...values, smoothTime, maxSpeed, dt: deltaTime });
    return { result, nextVelocity };
  },
});

export const SmoothDampAngle = defineNode({
  category,
  name: 'SmoothDampAngle',
  summary: 'Eases an angle toward a target the short way round. The result is not wrapped.',
  unity: 'Mathf.SmoothDampAngle',
  inputs: {
    current: float({ unit: 'degrees' }),
    target: float({ unit: 'degrees' }),
    smoothTime,
    maxSpeed: float({ optional: true, min: 0, unit: 'degrees/s', summary: 'Left out, it is unlimited.' }),
    when: when(),
  },
  outputs: { result: float({ unit: 'degrees' }) },
  state: { velocity: float() },
  build({ current, target, smoothTime, maxSpeed, when }, { dt, state }) {
    // Measured from where it stands, the spring has fewer sums to wait for.
    const [turned, velocity] = smoothDamp({
      current: Float.of(0),
      target: deltaAngle(current, target).named('goal'),
      velocity: state.velocity,
      smoothTime,
      maxSpeed,
      dt,
    });
    state.velocity = velocity as Float;
    return { result: when.select(current.add((turned as Float).named('turned')), current) };
  },
});

export const Accelerate = defineNode({
  category,
  name: 'Accelerate',
  summary: 'Keeps a velocity, and brings it toward a target at a steady rate. The path is the same at any frame rate.',
  inputs: {
    target: generic({ unit: 'm/s' }),
    acceleration: float({ default: 30, min: 0, unit: 'm/s²', summary: 'Lower feels heavy or icy, higher snappy.' }),
    when: when(),
  },
  outputs: {
    velocity: generic({ unit: 'm/s', summary: 'The mean over this step: times dt, it is the displacement.' }),
  },
  state: { velocity: generic() },
  overloads: alike(['target', 'velocity'], NUMERIC),
  build({ target, acceleration, when }, { dt, state }) {
    const before = asVector(state.velocity);
    const { end, mean } = accelerate(before, asVector(target), acceleration, dt);
    state.velocity = like(target, end);
    return { velocity: like(target, when.select(mean, before)) };
  },
});

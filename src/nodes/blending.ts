import { Rotation } from '../ir/builder/rotation.ts';
import { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { alike, defineNode, type Wired } from './define.ts';
import { moveTowards, moveVectorTowards, NUMERIC, partwise, repeat } from './numeric.ts';
import { float, generic } from './sockets.ts';

const category = 'Blending';
const BLENDABLE = [...NUMERIC, 'rotation'] as const;
const share = float({ default: 0.5, min: 0, max: 1 });
const lerping = {
  category,
  inputs: { a: generic(), b: generic(), t: share },
  outputs: { result: generic() },
  overloads: alike(['a', 'b', 'result'], BLENDABLE),
};

function lerp(a: Wired, b: Wired, t: Float): Wired {
  if (a instanceof Rotation) return a.mix(b as Rotation, Float.of(1).sub(t), t);
  return partwise([a, b], (from, to) => from.lerp(to, t));
}

export const Lerp = defineNode({
  ...lerping,
  name: 'Lerp',
  summary: 'Blends from a to b as t goes from 0 to 1. Clamps t. To chase a target, use Damp.',
  unity: 'Mathf.Lerp, Vector3.Lerp, Quaternion.Lerp',
  units: { alike: ['a', 'b', 'result'], share: 't' },
  build: ({ a, b, t }) => ({ result: lerp(a, b, t.clamp(0, 1).named('share')) }),
});

export const LerpUnclamped = defineNode({
  ...lerping,
  name: 'LerpUnclamped',
  summary: 'Blends from a to b, and beyond them when t is outside 0 to 1.',
  unity: 'Mathf.LerpUnclamped, Vector3.LerpUnclamped',
  units: { alike: ['a', 'b', 'result'], share: 't' },
  build: ({ a, b, t }) => ({ result: lerp(a, b, t) }),
});

export const InverseLerp = defineNode({
  category,
  name: 'InverseLerp',
  summary: 'How far a value lies from a to b, clamped to 0 to 1.',
  unity: 'Mathf.InverseLerp',
  inputs: { a: float(), b: float({ default: 1 }), value: float() },
  outputs: { result: float() },
  units: { unitless: ['result'] },
  build: ({ a, b, value }) => ({ result: value.sub(a).div(b.sub(a)).clamp(0, 1) }),
});

export const SmoothStep = defineNode({
  category,
  name: 'SmoothStep',
  summary: 'Blends from a to b, easing in and out.',
  unity: 'Mathf.SmoothStep',
  inputs: { a: float(), b: float({ default: 1 }), t: share },
  outputs: { result: float() },
  build({ a, b, t }) {
    const x = t.clamp(0, 1).named('share');
    return { result: a.lerp(b, x.mul(x).mul(Float.of(3).sub(x.mul(2)))) };
  },
});

export const MoveTowards = defineNode({
  category,
  name: 'MoveTowards',
  summary: 'Moves a float or a vector toward a target by no more than a step, and never past it.',
  unity: 'Mathf.MoveTowards, Vector3.MoveTowards',
  inputs: { current: generic(), target: generic(), maxDelta: float() },
  outputs: { result: generic() },
  overloads: alike(['current', 'target', 'result'], NUMERIC),
  units: { alike: ['current', 'target', 'maxDelta', 'result'] },
  build: ({ current, target, maxDelta }) => ({
    result:
      current instanceof Vector
        ? moveVectorTowards(current, target as Vector, maxDelta)
        : moveTowards(current as Float, target as Float, maxDelta),
  }),
});

export const Damp = defineNode({
  category,
  name: 'Damp',
  summary: 'Closes on a target by the same share each second, at any frame rate.',
  unity: 'Lerp(current, target, 1 - Mathf.Exp(-rate * Time.deltaTime))',
  inputs: {
    current: generic(),
    target: generic(),
    rate: float({ default: 10, min: 0, unit: '1/s', summary: 'At 10, about two thirds of the gap close in 0.1 s.' }),
  },
  outputs: { result: generic() },
  overloads: alike(['current', 'target', 'result'], BLENDABLE),
  units: { alike: ['current', 'target', 'result'] },
  build({ current, target, rate }, { dt }) {
    const t = Float.of(1).sub(rate.max(0).mul(dt).neg().exp()).named('share');
    return { result: current instanceof Rotation ? current.slerp(target as Rotation, t) : lerp(current, target, t) };
  },
});

const looping = { category, inputs: { value: float(), length: float({ default: 1 }) }, outputs: { result: float() } };

export const Repeat = defineNode({
  ...looping,
  name: 'Repeat',
  summary: 'Wraps a value into 0 to length.',
  unity: 'Mathf.Repeat',
  build: ({ value, length }) => ({ result: repeat(value, length) }),
});

export const PingPong = defineNode({
  ...looping,
  name: 'PingPong',
  summary: 'Goes from 0 to length and back as a value grows.',
  unity: 'Mathf.PingPong',
  build: ({ value, length }) => ({ result: length.sub(repeat(value, length.mul(2)).sub(length).abs()) }),
});

import type { Float } from '../ir/builder/scalar.ts';
import { countDown } from './countdown.ts';
import { defineNode } from './define.ts';
import { bool, choice, float, when } from './sockets.ts';

const category = 'Motion';
const gravity = float({ default: -9.81, unit: 'm/s²', summary: 'Negative pulls down.' });

interface Flight {
  speed: Float;
  /** Gravity on the way up, and on the way down. */
  rising: Float;
  falling: Float;
  maxFall: Float | undefined;
  dt: Float;
}

const limited = (speed: Float, maxFall: Float | undefined): Float => (maxFall ? speed.max(maxFall.neg()) : speed);

/** The tutorials' step: change the speed, then move by it. A jump comes out lower at lower rates. */
function eulerStep({ speed, rising, falling, maxFall, dt }: Flight): { end: Float; mean: Float } {
  const end = limited(speed.add(speed.gt(0).select(rising, falling).mul(dt)), maxFall);
  return { end, mean: end };
}

/** Follows the parabola through each stretch that falls in this step: the rise, the fall, and terminal speed. */
function exactStep({ speed, rising, falling, maxFall, dt }: Flight): { end: Float; mean: Float } {
  const toPeak = rising.lt(0).select(speed.divByNonZero(rising.neg()).min(dt), dt);
  const riseTime = speed.gt(0).select(toPeak, 0).named('riseTime');
  const peak = speed.add(rising.mul(riseTime)).named('peak');
  const rest = dt.sub(riseTime).named('rest');
  const end = limited(peak.add(falling.mul(rest)), maxFall).named('end');
  const fallTime = end.sub(peak).div(falling).clamp(0, rest).named('fallTime');
  const curved = speed.add(peak).mul(riseTime).add(peak.add(end).mul(fallTime)).mul(0.5).named('curved');
  return { end, mean: curved.add(end.mul(rest.sub(fallTime))).div(dt) };
}

export const Gravity = defineNode({
  category,
  name: 'Gravity',
  summary:
    'Keeps a vertical speed. In order: the ground or a ceiling resets it, a launch sets it, gravity pulls, the limit holds.',
  unity: 'verticalSpeed += gravity * Time.deltaTime',
  settings: {
    method: choice(['euler', 'exact'], 'The tutorials use euler. With exact, a jump is the same at any rate.'),
  },
  inputs: {
    grounded: bool(),
    gravity,
    groundedSpeed: float({ default: -2, unit: 'm/s', summary: 'A small push that keeps the character grounded.' }),
    maxFall: float({ optional: true, min: 0, unit: 'm/s', summary: 'Terminal velocity. Left out, it is unlimited.' }),
    launch: bool({ summary: 'True sets the speed to launchSpeed, in this very step.' }),
    launchSpeed: float({ default: 5, unit: 'm/s' }),
    ceiling: bool({ summary: 'True ends a rise.' }),
    riseScale: float({ default: 1, min: 0, summary: 'Scales gravity on the way up. Raise it to cut a jump short.' }),
    when: when(),
  },
  outputs: { speed: float({ unit: 'm/s', summary: 'Times dt, it is the way to move in this step.' }) },
  state: { speed: float() },
  build(
    { grounded, gravity, groundedSpeed, maxFall, launch, launchSpeed, ceiling, riseScale, when },
    { dt, state, settings },
  ) {
    const before = state.speed;
    const landed = grounded.and(before.lt(0)).select(groundedSpeed, before).named('landed');
    const bumped = ceiling.select(landed.min(0), landed).named('bumped');
    const speed = launch.select(launchSpeed, bumped).named('start');
    const step = settings.method === 'exact' ? exactStep : eulerStep;
    const { end, mean } = step({
      speed,
      rising: gravity.mul(riseScale).named('rising'),
      falling: gravity,
      maxFall,
      dt,
    });
    state.speed = end;
    return { speed: when.select(mean, before) };
  },
});

export const Jump = defineNode({
  category,
  name: 'Jump',
  summary: 'Decides when a press becomes a jump, and how fast it must leave to reach a height. Wire it to Gravity.',
  inputs: {
    pressed: bool(),
    grounded: bool(),
    height: float({ default: 1.2, min: 0, unit: 'm' }),
    gravity,
    coyoteTime: float({ default: 0.12, min: 0, unit: 's', summary: 'Forgives a press just after a ledge. 0 is none.' }),
    bufferTime: float({
      default: 0.12,
      min: 0,
      unit: 's',
      summary: 'Keeps a press made just before landing. 0 is none.',
    }),
    airJumps: float({ min: 0, summary: 'Further jumps before landing. 1 is a double jump.' }),
    when: when(),
  },
  outputs: { launch: bool(), speed: float({ unit: 'm/s' }), inAir: bool({ summary: 'This launch is an air jump.' }) },
  state: { grace: float(), buffer: float(), airJumpsMade: float() },
  build({ pressed, grounded, height, gravity, coyoteTime, bufferTime, airJumps, when }, { dt, state }) {
    const grace = grounded.select(coyoteTime, countDown(state.grace, dt)).named('graceLeft');
    const buffer = pressed.select(bufferTime, countDown(state.buffer, dt)).named('bufferLeft');
    const made = grounded.select(0, state.airJumpsMade).named('made');
    const supported = grounded.or(grace.gt(0)).named('supported');
    const inAir = when
      .and(pressed)
      .and(supported.not())
      .and(airJumps.ge(1).and(made.add(1).le(airJumps)));
    const launch = when
      .and(supported)
      .and(pressed.or(buffer.gt(0)))
      .or(inAir);
    state.grace = launch.select(0, grace);
    state.buffer = launch.select(0, buffer);
    state.airJumpsMade = inAir.select(made.add(1), made);
    return { launch, inAir, speed: height.mul(gravity.abs()).mul(2).sqrt() };
  },
});

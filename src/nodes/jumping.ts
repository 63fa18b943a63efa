import { eulerStep, exactStep, gravity, JUMP_INPUTS, jumpSpeed, maxFall } from './ballistics.ts';
import { countDown } from './countdown.ts';
import { defineNode } from './define.ts';
import { bool, choice, float, when } from './sockets.ts';

const category = 'Motion';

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
    maxFall,
    launch: bool({ summary: 'True sets the speed to launchSpeed, in this very step.' }),
    launchSpeed: float({ default: 5, unit: 'm/s' }),
    ceiling: bool({ summary: 'True ends a rise.' }),
    riseScale: float({ default: 1, min: 0, summary: 'Scales gravity on the way up. Raise it to cut a jump short.' }),
    when: when(),
  },
  outputs: { speed: float({ unit: 'm/s', summary: "Times dt, it is this step's vertical displacement." }) },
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
    ...JUMP_INPUTS,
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
    return { launch, inAir, speed: jumpSpeed(height, gravity) };
  },
});

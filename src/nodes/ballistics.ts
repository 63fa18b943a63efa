import type { Float } from '../ir/builder/scalar.ts';
import { float } from './sockets.ts';

export const gravity = float({ default: -9.81, unit: 'm/s²', summary: 'Negative pulls down.' });
export const maxFall = float({
  optional: true,
  min: 0,
  unit: 'm/s',
  summary: 'Terminal velocity. Left out, it is unlimited.',
});

export const JUMP_INPUTS = {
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
};

/** The speed at which a jump must start to reach a height. */
export function jumpSpeed(height: Float, pull: Float): Float {
  return height.mul(pull.abs()).mul(2).sqrt();
}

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
export function eulerStep({ speed, rising, falling, maxFall, dt }: Flight): { end: Float; mean: Float } {
  const end = limited(speed.add(speed.gt(0).select(rising, falling).mul(dt)), maxFall);
  return { end, mean: end };
}

/** Follows the parabola through each phase that lies in this step: the rise, the fall, and terminal speed. */
export function exactStep({ speed, rising, falling, maxFall, dt }: Flight): { end: Float; mean: Float } {
  const toPeak = rising.lt(0).select(speed.divByNonZero(rising.neg()).min(dt), dt);
  const riseTime = speed.gt(0).select(toPeak, 0).named('riseTime');
  const peak = speed.add(rising.mul(riseTime)).named('peak');
  const rest = dt.sub(riseTime).named('rest');
  const end = limited(peak.add(falling.mul(rest)), maxFall).named('end');
  const fallTime = end.sub(peak).div(falling).named('toLimit').clamp(0, rest).named('fallingTime');
  const curved = speed
    .add(peak)
    .mul(riseTime)
    .add(peak.add(end).mul(fallTime))
    .named('twiceCurved')
    .mul(0.5)
    .named('curved');
  return {
    end,
    mean: curved
      .add(end.mul(rest.sub(fallTime)))
      .named('distance')
      .div(dt),
  };
}

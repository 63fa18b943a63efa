import { Float, type FloatLike } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import type { Wired } from './define.ts';

/** A float or a vector. */
export type Numeric = Float | Vector;

export const NUMERIC = ['float', 'vector'] as const;

/** Combines floats, or vectors part by part. A float beside a vector stands for each of its parts. */
export function partwise(operands: readonly Wired[], combine: (...parts: Float[]) => Float): Numeric {
  const numbers = operands as readonly Numeric[];
  if (numbers.every((operand) => operand instanceof Float)) return combine(...numbers);
  return Vector.ZERO.map((_, axis) =>
    combine(...numbers.map((operand) => (operand instanceof Vector ? operand[axis] : operand))),
  );
}

/** Runs a formula for vectors on a float too, as a vector along X. The compiler folds the other parts away. */
export function asVector(value: Wired): Vector {
  return value instanceof Vector ? value : new Vector(value as Float, 0, 0);
}

/** Undoes `asVector`. */
export function like(original: Wired, value: Vector): Numeric {
  return original instanceof Vector ? value : value.x;
}

export function repeat(value: Float, length: FloatLike): Float {
  return value.sub(value.div(length).floor().mul(length)).clamp(0, length);
}

/** The shortest turn in degrees, above −180 and up to 180. */
export function deltaAngle(from: Float, to: Float): Float {
  const turn = to.sub(from).named('turn');
  return turn.sub(
    turn
      .sub(180)
      .mul(1 / 360)
      .ceil()
      .mul(360),
  );
}

export function moveTowards(current: Float, target: Float, maxDelta: Float): Float {
  const gap = target.sub(current).named('gap');
  return gap
    .abs()
    .le(maxDelta)
    .select(target, current.add(gap.sign().mul(maxDelta)));
}

export function moveVectorTowards(current: Vector, target: Vector, maxDelta: Float): Vector {
  const gap = target.sub(current).named('gap');
  const distance = gap.length().named('distance');
  const step = gap.mul(maxDelta.divByNonZero(distance).named('share'));
  return distance.le(maxDelta.max(0)).select(target, current.add(step));
}

/** One step of steady acceleration toward a velocity: where it ends, and its mean over the step. */
export function accelerate(
  before: Vector,
  goal: Vector,
  acceleration: Float,
  dt: Float,
): { end: Vector; mean: Vector } {
  const gain = acceleration.max(0).mul(dt).named('gain');
  const end = moveVectorTowards(before, goal, gain).named('end');
  // It may reach the target partway through the step, and hold it for the rest.
  const changing = goal.sub(before).length().div(gain).named('stepsLeft').min(1).named('changing');
  return { end, mean: end.lerp(before, changing.mul(0.5).named('lag')).named('mean') };
}

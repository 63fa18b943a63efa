import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';

/** The velocity that persists from step to step. */
export function velocityOf(character: Character): Vector {
  return character.get('linearVelocity', 'vector');
}

/**
 * What the velocity's mean over this step differs from its value at the end. A move by the mean is exact, so that a
 * path is the same at any step rate.
 */
export function meanOffsetOf(character: Character): Vector {
  return character.get('meanVelocityOffset', 'vector');
}

/** With no velocity, and no memory of a jump or a fall. */
export function stopped(character: Character): Character {
  const [no, never] = [Bool.of(false), Float.of(0)];
  return character.with({
    linearVelocity: Vector.ZERO,
    meanVelocityOffset: Vector.ZERO,
    'ground.velocity': Vector.ZERO,
    airborne: no,
    'jump.rising': no,
    'jump.coyoteUntil': never,
    'jump.bufferUntil': never,
  });
}

import { MathUtils, Vector3 } from 'three';
import type { World } from '../../runtime/world.ts';
import { castInto, createHit } from '../../viewport/cast.ts';

/** Metres and degrees, as in Unity's Stealth project. */
export const SIGHT = { range: 10, angle: 110, eyeLevel: 1 };

/** Someone who looks about, in three.js coordinates. */
export interface Observer {
  world: World;
  time: number;
  feet: Vector3;
  /** Level, and of length 1. */
  forward: Vector3;
}

const UP = new Vector3(0, 1, 0);
const FAN_RAYS = 44;
const hit = createHit();

const eyeOver = (feet: Vector3): Vector3 => feet.clone().addScaledVector(UP, SIGHT.eyeLevel);

/** Whether someone who stands at `feet` is in range, within the cone, and behind no wall. */
export function sees({ world, time, feet: own, forward }: Observer, feet: Vector3): boolean {
  const direction = feet.clone().sub(own);
  const bearing = direction.clone().setY(0).angleTo(forward) * MathUtils.RAD2DEG;
  if (direction.length() > SIGHT.range || bearing > SIGHT.angle / 2) return false;
  return !castInto(hit, world, time, eyeOver(own), direction, direction.length());
}

/** The far edge of the view cone, cut short by walls, from the feet. */
export function fanOf({ world, time, feet, forward }: Observer): Vector3[] {
  const eye = eyeOver(feet);
  return Array.from({ length: FAN_RAYS + 1 }, (_, ray) => {
    const direction = forward.clone().applyAxisAngle(UP, (ray / FAN_RAYS - 0.5) * SIGHT.angle * MathUtils.DEG2RAD);
    castInto(hit, world, time, eye, direction, SIGHT.range);
    return direction.multiplyScalar(hit.distance);
  });
}

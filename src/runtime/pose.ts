import type { Pose, Teleport } from './events.ts';
import type { Vec3 } from './program.ts';
import { POSITION, ROTATION, YAW } from './slots.ts';
import { writeValue } from './values.ts';
import { warnOnce } from './warn.ts';

/** Checks a pose before any of it is written. A bare position stands for a pose. */
export function checkedPose(given: Teleport | Vec3): Teleport {
  if (typeof given !== 'object' || !given) {
    throw new TypeError(`A pose is { position: [x, y, z], yaw }, but was ${String(given)}.`);
  }
  const { x, y, z } = given as Record<string, number>;
  const pose = (
    Array.isArray(given) ? { position: given } : 'x' in given ? { position: [x, y, z] } : given
  ) as Teleport;
  const unused = new Float64Array(3);
  if (pose.position) writeValue(unused, 0, 'vector', pose.position, 'The position');
  if (pose.yaw !== undefined) writeValue(unused, 0, 'float', pose.yaw, 'The yaw');
  const first = Object.keys(pose).find((key) => !['position', 'yaw', 'keepVelocity'].includes(key));
  if (first && !pose.position && pose.yaw === undefined) warnOnce(`A pose has "position" and "yaw", not "${first}".`);
  return pose;
}

/** Writes a pose into the slots that begin at `at`. */
export function place(state: Float64Array, at: number, { position, yaw }: Pose): void {
  if (position) writeValue(state, at + POSITION, 'vector', position, 'The position');
  if (yaw === undefined) return;
  writeValue(state, at + ROTATION, 'rotation', [0, yaw, 0], 'The yaw');
  state[at + YAW] = yaw - 360 * Math.floor(yaw / 360);
}

import { Euler, MathUtils, Vector3, type Object3D, type Quaternion, type Vector3Like } from 'three';
import type { Character } from '../runtime/character.ts';
import type { Vec3 } from '../runtime/program.ts';

// Graph space is left-handed with Z forward, in degrees. A three.js scene is right-handed, in radians. The one is the
// other with Z mirrored, which also reverses turns about X and Y. Each `0 - x` keeps a zero from gaining a sign.

/** Turns about Z, then X, then Y, as graph rotations do. */
const ORDER = 'YXZ';

export function vectorToScene(vector: ArrayLike<number>, target = new Vector3(), at = 0): Vector3 {
  return target.set(vector[at], vector[at + 1], 0 - vector[at + 2]);
}

export function vectorToGraph({ x, y, z }: Vector3Like): Vec3 {
  return [x, y, 0 - z];
}

export function quaternionToScene(slots: ArrayLike<number>, target: Quaternion, at = 0): Quaternion {
  return target.set(0 - slots[at], 0 - slots[at + 1], slots[at + 2], slots[at + 3]);
}

/** A character's frame in the scene: the turn that takes +Y to its up. A graph that never sets its up has no slots. */
export function frameToScene(character: Character, state: ArrayLike<number>, target: Quaternion): Quaternion {
  const read = (key: string, identity: number): number => state[character.slot(key)] ?? identity;
  return target.set(0 - read('frame.x', 0), 0 - read('frame.y', 0), read('frame.z', 0), read('frame.w', 1));
}

/** Radians from −π to π. */
export function yawToScene(yaw: number): number {
  return 0 - signedAngle(yaw) * MathUtils.DEG2RAD;
}

export function yawToGraph(rotationY: number): number {
  return 0 - rotationY * MathUtils.RAD2DEG;
}

export function eulerToScene([x, y, z]: Vec3, target = new Euler()): Euler {
  return target.set(yawToScene(x), yawToScene(y), signedAngle(z) * MathUtils.DEG2RAD, ORDER);
}

export function eulerToGraph(rotation: Vector3Like): Vec3 {
  const { x, y, z } = rotation instanceof Euler ? rotation.clone().reorder(ORDER) : rotation;
  return [yawToGraph(x), yawToGraph(y), z * MathUtils.RAD2DEG];
}

/** The graph's camera angles for a direction in the scene. Positive pitch looks down. */
export function anglesToGraph(direction: Vector3Like): { yaw: number; pitch: number } {
  const [x, y, z] = vectorToGraph(direction);
  return {
    yaw: Math.atan2(x, z) * MathUtils.RAD2DEG,
    pitch: Math.atan2(0 - y, Math.hypot(x, z)) * MathUtils.RAD2DEG,
  };
}

/** A glTF model faces +Z, and the graph's forward is the scene's −Z. */
export function turnModel(holder: Object3D): void {
  holder.rotation.y = Math.PI;
}

/** The same angle, from −180 to 180 degrees. */
export function signedAngle(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

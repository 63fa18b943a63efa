import { calculate, computeAsin, computeAtan2, computeCos, computeSin } from './math.ts';
import type { Value, ValueType, Vec3 } from './program.ts';

const RADIANS = Math.PI / 180;

/** What follows a value's key in the keys of its slots. */
export const COMPONENTS: Record<ValueType, readonly string[]> = {
  float: [''],
  bool: [''],
  vector: ['.x', '.y', '.z'],
  rotation: ['.x', '.y', '.z', '.w'],
};

const wrapDegrees = (radians: number): number => (radians / RADIANS + 360) % 360;

/** The yaw, from 0 to 360, of the quaternion at `at`. */
export function yawAt(slots: ArrayLike<number>, at: number): number {
  return eulerAt(slots, at)[1];
}

/** Euler degrees, from 0 to 360, of the quaternion at `at`. Looking straight up or down, the roll counts as yaw. */
export function eulerAt(slots: ArrayLike<number>, at: number): Vec3 {
  const [x, y, z, w] = [slots[at], slots[at + 1], slots[at + 2], slots[at + 3]];
  const sinPitch = 2 * (w * x - y * z);
  if (Math.abs(sinPitch) > 1 - 1e-12) {
    return [
      sinPitch > 0 ? 90 : 270,
      wrapDegrees(calculate(computeAtan2, 2 * (w * y - x * z), 1 - 2 * (y * y + z * z))),
      0,
    ];
  }
  return [
    wrapDegrees(calculate(computeAsin, sinPitch)),
    wrapDegrees(calculate(computeAtan2, 2 * (x * z + w * y), 1 - 2 * (x * x + y * y))),
    wrapDegrees(calculate(computeAtan2, 2 * (x * y + w * z), 1 - 2 * (x * x + z * z))),
  ];
}

/** Turns about Z, then X, then Y. */
function quaternionOf(euler: Vec3): number[] {
  const [sx, sy, sz] = euler.map((degrees) => calculate(computeSin, (degrees * RADIANS) / 2));
  const [cx, cy, cz] = euler.map((degrees) => calculate(computeCos, (degrees * RADIANS) / 2));
  return [
    cy * sx * cz + sy * cx * sz,
    sy * cx * cz - cy * sx * sz,
    cy * cx * sz - sy * sx * cz,
    cy * cx * cz + sy * sx * sz,
  ];
}

const isVec3 = (value: unknown): value is Vec3 =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);

const EXPECTED: Record<ValueType, string> = {
  float: 'a finite number',
  bool: 'true or false',
  vector: 'three finite numbers, [x, y, z]',
  rotation: 'three finite Euler angles, [x, y, z]',
};

/** Writes a value into its slots. One of the wrong type is refused, under the name `what`, and nothing is written. */
export function writeValue(slots: Float64Array, at: number, type: ValueType, value: unknown, what: string): void {
  if (type === 'float' && typeof value === 'number' && Number.isFinite(value)) slots[at] = value;
  else if (type === 'bool' && typeof value === 'boolean') slots[at] = value ? 1 : 0;
  else if (type === 'vector' && isVec3(value)) slots.set(value, at);
  else if (type === 'rotation' && isVec3(value)) slots.set(quaternionOf(value), at);
  else throw new TypeError(`${what} takes ${EXPECTED[type]}, but was given ${String(value)}.`);
}

export function readValue(slots: ArrayLike<number>, at: number, type: ValueType): Value {
  if (type === 'float') return slots[at];
  if (type === 'bool') return slots[at] !== 0;
  return type === 'vector' ? [slots[at], slots[at + 1], slots[at + 2]] : eulerAt(slots, at);
}

/** The numbers that a value puts in its slots. */
export function scalarsOf(type: ValueType, value: Value): number[] {
  const slots = new Float64Array(COMPONENTS[type].length);
  writeValue(slots, 0, type, value, `A ${type}`);
  return [...slots];
}

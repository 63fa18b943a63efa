import type { Collider, ColliderSettings, Placement, Platform, TriangleMesh } from './level.ts';
import { warnOfUnknown } from './options.ts';

/** Metres. Beyond it, doubles no longer resolve the gap that a capsule keeps from a surface. */
const LARGEST_NUMBER = 1e7;
const RANGE = `from -${LARGEST_NUMBER} to ${LARGEST_NUMBER}`;

const isInRange = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= LARGEST_NUMBER;

function fail(what: string, expected: string, value: unknown): never {
  const shown = Array.isArray(value) ? `[${value.map(String).join(', ')}]` : String(value);
  throw new TypeError(`${what} must be ${expected}, but is ${shown}.`);
}

function checkVector(value: unknown, what: string): void {
  if (Array.isArray(value) && value.length === 3 && value.every(isInRange)) return;
  fail(what, `[x, y, z], three numbers ${RANGE}`, value);
}

const POSE_FIELDS = ['center', 'rotation', 'quaternion'];

export function checkPose(pose: Placement, what: string): void {
  // A whole box may serve as a pose.
  if (!(pose.center ?? pose.rotation ?? pose.quaternion)) warnOfUnknown(pose, POSE_FIELDS, 'A pose');
  if (pose.center !== undefined) checkVector(pose.center, `${what}.center`);
  if (pose.rotation !== undefined) checkVector(pose.rotation, `${what}.rotation`);
  const { quaternion } = pose;
  if (quaternion === undefined) return;
  if (Array.isArray(quaternion) && quaternion.length === 4 && quaternion.every(isInRange) && quaternion.some(Boolean))
    return;
  fail(`${what}.quaternion`, '[x, y, z, w], four numbers that are not all 0', quaternion);
}

function checkSettings({ tags, trigger }: ColliderSettings, what: string): void {
  const isName = (tag: unknown): boolean => typeof tag === 'string' && tag.trim() !== '';
  if (tags !== undefined && !(Array.isArray(tags) && tags.every(isName))) {
    fail(`${what}.tags`, 'a list of names, such as ["ladder"]', tags);
  }
  if (trigger !== undefined && typeof trigger !== 'boolean') fail(`${what}.trigger`, 'true or false', trigger);
}

function checkBox(box: Platform, what: string): void {
  checkVector(box.center, `${what}.center`);
  checkVector(box.size, `${what}.size`);
  if (box.size.some((side) => side < 0)) fail(`${what}.size`, 'three lengths of 0 or more', box.size);
  for (const key of ['rotation', 'travel'] as const) {
    if (box[key] !== undefined) checkVector(box[key], `${what}.${key}`);
  }
  for (const key of ['period', 'phase', 'spin'] as const) {
    if (box[key] !== undefined && !isInRange(box[key])) fail(`${what}.${key}`, `a number ${RANGE}`, box[key]);
  }
  if (box.period !== undefined && box.period < 1e-3) fail(`${what}.period`, 'at least 0.001 seconds', box.period);
}

function checkMesh({ positions, indices }: TriangleMesh, what: string): void {
  const multiple = indices ? 3 : 9;
  if (positions?.length % multiple !== 0) {
    fail(`${what}.positions.length`, `a multiple of ${multiple}`, positions?.length);
  }
  for (let i = 0; i < positions.length; i++) {
    if (!isInRange(positions[i])) fail(`${what}.positions[${i}]`, `a number ${RANGE}`, positions[i]);
  }
  if (!indices) return;
  if (indices.length % 3 !== 0) fail(`${what}.indices.length`, 'a multiple of 3', indices.length);
  const vertices = positions.length / 3;
  for (let i = 0; i < indices.length; i++) {
    if (Number.isInteger(indices[i]) && indices[i] >= 0 && indices[i] < vertices) continue;
    fail(`${what}.indices[${i}]`, `the number of one of the ${vertices} vertices`, indices[i]);
  }
}

/** Throws a TypeError that names the invalid field, as a member of `what`. */
export function checkCollider(collider: Collider, what: string): void {
  if (typeof collider !== 'object' || collider === null) fail(what, 'a box, a platform or a mesh', collider);
  checkSettings(collider, what);
  if ('positions' in collider) checkMesh(collider, what);
  else checkBox(collider, what);
}

import type { Body } from './body.ts';
import { Contact, type Capsule } from './contact.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { CORNER_A, NORMAL, TRIANGLE_SIZE } from './triangles.ts';
import { Vector } from './vector.ts';

const candidate = new Contact();
const localCenter = new Float64Array(3);
const point = new Vector();

/** Whether the capsule reaches the plane of a triangle. */
export function cutsPlane({ center, halfAxis, radius }: Capsule, triangles: Float64Array, at: number): boolean {
  const signed =
    triangles[at + NORMAL] * (center.x - triangles[at + CORNER_A]) +
    triangles[at + NORMAL + 1] * (center.y - triangles[at + CORNER_A + 1]) +
    triangles[at + NORMAL + 2] * (center.z - triangles[at + CORNER_A + 2]);
  return Math.abs(signed) - halfAxis * Math.abs(triangles[at + NORMAL + 1]) <= radius;
}

/** Whether the capsule reaches a triangle. If so, `contact` tells where. */
export function touches(capsule: Capsule, triangles: Float64Array, at: number, contact = candidate): boolean {
  if (!cutsPlane(capsule, triangles, at)) return false;
  const { center, radius } = capsule;
  const x = Math.max(0, triangles[at] - center.x, center.x - triangles[at + 3]);
  const y = Math.max(0, Math.max(triangles[at + 1] - center.y, center.y - triangles[at + 4]) - capsule.halfAxis);
  const z = Math.max(0, triangles[at + 2] - center.z, center.z - triangles[at + 5]);
  if (x * x + y * y + z * z > radius * radius) return false;
  contact.measure(capsule, triangles, at);
  return contact.distance <= radius;
}

/** Whether any of the capsule's axis lies inside a box. Leaves its centre in `localCenter`. */
export function isBuriedIn({ center, halfAxis }: Capsule, { halfSize, transform }: Body): boolean {
  if (!halfSize) return false;
  point.copy(center);
  transform.toLocal(point);
  point.write(localCenter, 0);
  let low = -halfAxis;
  let high = halfAxis;
  for (let axis = 0; axis < 3 && low <= high; axis++) {
    const slant = transform.axes[3 * axis + 1];
    if (Math.abs(localCenter[axis]) - halfAxis * Math.abs(slant) > halfSize[axis]) return false;
    if (Math.abs(slant) < 1e-12) continue;
    const middle = -localCenter[axis] / slant;
    const half = halfSize[axis] / Math.abs(slant);
    low = Math.max(low, middle - half);
    high = Math.min(high, middle + half);
  }
  return low <= high;
}

/** The nearest way out of the box that `isBuriedIn` just tested. It is never downward, where the floor is. */
function measureExit({ halfAxis }: Capsule, halfSize: Float64Array, axes: Float64Array): void {
  candidate.distance = -Infinity;
  for (let face = 0; face < 6; face++) {
    const axis = face >> 1;
    const side = face & 1 ? -1 : 1;
    const up = side * axes[3 * axis + 1];
    const distance = side * localCenter[axis] - halfAxis * Math.abs(up) - halfSize[axis];
    if (up < -0.1 || distance <= candidate.distance) continue;
    candidate.distance = distance;
    candidate.normal.x = side * axes[3 * axis];
    candidate.normal.y = up;
    candidate.normal.z = side * axes[3 * axis + 2];
  }
}

/** Finds where a capsule is deepest in the colliders. */
export class Overlap {
  readonly contact = new Contact();
  /** The place in the patch of the body that it is in. */
  owner = 0;
  /** Leaves out platforms, and what the host has moved. */
  stillOnly = false;
  /** Leaves out contacts whose normal points up less than this. */
  leastNormalY = -Infinity;

  find(capsule: Capsule, patch: TriangleCache): boolean {
    const { triangles, owners, count } = patch;
    this.contact.distance = Infinity;
    for (let owner = 0, triangle = 0; owner < patch.bodyCount; owner++) {
      const body = patch.bodies[owner];
      const isLeftOut = this.stillOnly && body.isMoving;
      const isBuried = !isLeftOut && isBuriedIn(capsule, body);
      if (isBuried && body.halfSize) {
        measureExit(capsule, body.halfSize, body.transform.axes);
        this.consider(owner);
      }
      for (; triangle < count && owners[triangle] === owner; triangle++) {
        if (!isLeftOut && !isBuried && touches(capsule, triangles, triangle * TRIANGLE_SIZE)) this.consider(owner);
      }
    }
    return this.contact.distance < Infinity;
  }

  private consider(owner: number): void {
    if (candidate.distance >= this.contact.distance || candidate.normal.y < this.leastNormalY) return;
    this.contact.copy(candidate);
    this.owner = owner;
  }
}

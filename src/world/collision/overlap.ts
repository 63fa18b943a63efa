import { MOVING, type Body } from './body.ts';
import type { Capsule } from './capsule.ts';
import { Contact } from './contact.ts';
import type { Transform } from './transform.ts';
import type { TriangleCache } from './triangle-cache.ts';
import type { Triangle } from './triangle.ts';
import { Vector } from './vector.ts';

const candidate = new Contact();
const localCenter = new Float64Array(3);
const point = new Vector();
const noMotion = new Vector();

/** Whether the capsule reaches the plane of a triangle. */
export function cutsPlane({ center, halfAxis, radius }: Capsule, { a, normal }: Triangle): boolean {
  const signed = normal.x * (center.x - a.x) + normal.y * (center.y - a.y) + normal.z * (center.z - a.z);
  return Math.abs(signed) - halfAxis * Math.abs(normal.y) <= radius;
}

/** Whether the capsule reaches a triangle. If so, `candidate` tells where. */
export function touches(capsule: Capsule, triangle: Triangle): boolean {
  if (!cutsPlane(capsule, triangle)) return false;
  candidate.measure(capsule, triangle);
  return candidate.distance <= capsule.radius;
}

/** Whether any of the capsule's axis lies inside a box. Leaves its centre in `localCenter`. */
export function isAxisInside({ center, halfAxis }: Capsule, halfSize: Float64Array, transform: Transform): boolean {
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

/** The nearest exit from the box that `isAxisInside` just tested. It is never downward, where the floor is. */
function measureExit({ halfAxis }: Capsule, halfSize: Float64Array, axes: readonly number[]): void {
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
  /** The place in the cache of the body that it is deepest in. */
  owner = 0;
  /** The tags of all the bodies that it touches. */
  tags = 0;
  /** Leaves out bodies of a greater mobility. */
  maxMobility = MOVING;
  /** Leaves out contacts whose normal points up less than this. */
  leastNormalY = -Infinity;
  /** The same, for a dynamic body that the capsule's axis does not enter. */
  leastDynamicNormalY = -Infinity;

  find(capsule: Capsule, cache: TriangleCache): boolean {
    const { triangles } = cache;
    noMotion.set(0, 0, 0);
    const count = triangles.select(capsule, noMotion);
    const { items, selected } = triangles;
    this.contact.distance = Infinity;
    this.tags = 0;
    for (let owner = 0, i = 0; owner < cache.bodyCount; owner++) {
      const body = cache.bodies[owner];
      const { halfSize } = body;
      let isDone = body.mobility > this.maxMobility;
      if (!isDone && halfSize && isAxisInside(capsule, halfSize, cache.transformOf(owner))) {
        measureExit(capsule, halfSize, cache.transformOf(owner).axes);
        this.consider(cache, body, owner);
        isDone = true;
      }
      for (; i < count && items[selected[i]].owner === owner; i++) {
        if (!isDone && touches(capsule, items[selected[i]])) this.consider(cache, body, owner);
      }
    }
    return this.contact.distance < Infinity;
  }

  private consider(cache: TriangleCache, body: Body, owner: number): void {
    const { distance, normal } = candidate;
    this.tags |= cache.tagsOf(body);
    if (distance >= this.contact.distance || normal.y < this.leastNormalY) return;
    if (body.type === 'dynamic' && distance > 0 && normal.y < this.leastDynamicNormalY) return;
    this.contact.copy(candidate);
    this.owner = owner;
  }
}

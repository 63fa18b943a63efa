import { CAST, OVERLAP, QUERY_SIZE } from '../../runtime/world.ts';
import { FAR, limitArguments, limitsOf, LONG } from '../arguments.ts';
import { Capsule } from './contact.ts';
import { cutsPlane, isBuriedIn, Overlap, touches } from './overlap.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { Ray } from './ray.ts';
import { Sweep } from './sweep.ts';
import { TRIANGLE_SIZE } from './triangles.ts';

/** Metres. A cast that starts this near a surface touches it. It covers the rounding of feet that rest on one. */
const TOUCHING = 1e-5;
/** Metres by which a sphere may miss a surface and still overlap it, so that rounding does not decide. */
const ROUNDING = 1e-9;

/** Metres by which a ray that points down starts farther back, so that feet find the ground on which they rest. */
const FOOTING = 2 ** -10;

const CAST_LIMITS = limitsOf(CAST.hit, { [CAST.maxDistance]: [0, FAR], [CAST.radius]: [0, LONG] });
const OVERLAP_LIMITS = limitsOf(OVERLAP.hit, { [OVERLAP.radius]: [0, FAR] });

const safe = new Float64Array(QUERY_SIZE);
const sphere = new Capsule();
const overlap = new Overlap();
const ray = new Ray();
const sweep = new Sweep();

/** Gathers what `sphere` can meet along `ray`. */
function gatherAlongRay(patch: TriangleCache): void {
  const { region } = patch;
  const { center } = sphere;
  const { direction, length } = ray;
  region.isBeam = length > 0;
  region.radius = sphere.radius + TOUCHING;
  region.origin.copy(center);
  region.direction.copy(direction);
  region.min.x = center.x + Math.min(0, direction.x * length) - region.radius;
  region.min.y = center.y + Math.min(0, direction.y * length) - region.radius;
  region.min.z = center.z + Math.min(0, direction.z * length) - region.radius;
  region.max.x = center.x + Math.max(0, direction.x * length) + region.radius;
  region.max.y = center.y + Math.max(0, direction.y * length) + region.radius;
  region.max.z = center.z + Math.max(0, direction.z * length) + region.radius;
  patch.gather();
}

/**
 * Takes the colliders that `sphere` is in or touches out of the patch. One mesh may be a whole level, so of a mesh
 * only the faces whose planes the sphere cuts are taken.
 */
function dropTouched(patch: TriangleCache): void {
  const { triangles, owners, count } = patch;
  patch.count = 0;
  for (let first = 0, end = 0; first < count; first = end) {
    const body = patch.ownerOf(first);
    let isTouched = isBuriedIn(sphere, body);
    for (; end < count && owners[end] === owners[first]; end++) {
      isTouched ||= touches(sphere, triangles, end * TRIANGLE_SIZE);
    }
    for (let triangle = first; triangle < end; triangle++) {
      const at = triangle * TRIANGLE_SIZE;
      if (isTouched && (body.halfSize || cutsPlane(sphere, triangles, at))) continue;
      if (patch.count < triangle) triangles.copyWithin(patch.count * TRIANGLE_SIZE, at, at + TRIANGLE_SIZE);
      owners[patch.count++] = owners[triangle];
    }
  }
}

/** Leaves the hit in `ray`, as a cast with no radius does. */
function sweepSphere(patch: TriangleCache): boolean {
  sweep.direction.copy(ray.direction);
  sweep.length = ray.length;
  if (!sweep.cast(sphere, patch)) return false;
  ray.length = sweep.length;
  ray.point.copy(sweep.contact.point);
  ray.normal.copy(sweep.contact.normal);
  return true;
}

/** Reads the ray from the arguments, and tells whether it has a direction. */
function readRay(): boolean {
  const { direction } = ray;
  ray.origin.read(safe, CAST.x);
  ray.length = safe[CAST.maxDistance];
  direction.read(safe, CAST.directionX);
  const length = Math.sqrt(direction.x * direction.x + direction.y * direction.y + direction.z * direction.z);
  if (length < 1e-9) return false;
  direction.x /= length;
  direction.y /= length;
  direction.z /= length;
  return true;
}

export function cast(patch: TriangleCache, query: Float64Array): void {
  limitArguments(query, CAST_LIMITS, safe);
  let hit = readRay();
  const back = hit && safe[CAST.radius] < TOUCHING && ray.direction.y < -0.1 ? FOOTING : 0;
  if (hit) {
    patch.time = safe[CAST.time];
    ray.origin.x -= ray.direction.x * back;
    ray.origin.y -= ray.direction.y * back;
    ray.origin.z -= ray.direction.z * back;
    ray.length += back;
    sphere.center.copy(ray.origin);
    sphere.halfAxis = 0;
    sphere.radius = safe[CAST.radius] + TOUCHING;
    gatherAlongRay(patch);
    dropTouched(patch);
    sphere.radius = safe[CAST.radius];
    hit = sphere.radius < TOUCHING ? ray.cast(patch) : sweepSphere(patch);
  }
  const { origin, direction, length, point, normal } = ray;
  query[CAST.hit] = hit ? 1 : 0;
  query[CAST.distance] = hit ? Math.max(0, length - back) : safe[CAST.maxDistance];
  query[CAST.pointX] = hit ? point.x : origin.x + direction.x * length;
  query[CAST.pointY] = hit ? point.y : origin.y + direction.y * length;
  query[CAST.pointZ] = hit ? point.z : origin.z + direction.z * length;
  // Adding 0 takes the sign off a zero.
  query[CAST.normalX] = hit ? normal.x + 0 : 0;
  query[CAST.normalY] = hit ? normal.y + 0 : 0;
  query[CAST.normalZ] = hit ? normal.z + 0 : 0;
}

export function overlapSphere(patch: TriangleCache, query: Float64Array): void {
  limitArguments(query, OVERLAP_LIMITS, safe);
  patch.time = safe[OVERLAP.time];
  sphere.center.read(safe, OVERLAP.x);
  sphere.halfAxis = 0;
  sphere.radius = safe[OVERLAP.radius] + ROUNDING;
  ray.direction.set(0, 0, 0);
  ray.length = 0;
  gatherAlongRay(patch);
  query[OVERLAP.hit] = overlap.find(sphere, patch) ? 1 : 0;
}

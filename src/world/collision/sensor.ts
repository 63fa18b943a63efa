import { CAST, OVERLAP, QUERY_SIZE } from '../../runtime/world.ts';
import { FAR, limitArguments, limitsOf, LONG } from '../arguments.ts';
import { Capsule } from './capsule.ts';
import { cutsPlane, isAxisInside, Overlap, touches } from './overlap.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { Ray } from './ray.ts';
import { Sweep } from './sweep.ts';

/** Metres. A cast that starts this near a surface touches it. It covers the rounding of feet that rest on one. */
const TOUCHING = 1e-5;
/** Metres by which a sphere may miss a surface and still overlap it, so that rounding does not decide. */
const ROUNDING = 1e-9;

/** Metres by which a ray that points down starts farther back, so that feet find the ground on which they rest. */
const GROUND_MARGIN = 2 ** -10;

const CAST_LIMITS = limitsOf(CAST.hit, { [CAST.maxDistance]: [0, FAR], [CAST.radius]: [0, LONG] });
const OVERLAP_LIMITS = limitsOf(OVERLAP.hit, { [OVERLAP.radius]: [0, FAR] });

const safe = new Float64Array(QUERY_SIZE);
const sphere = new Capsule();
const overlap = new Overlap();
const ray = new Ray();
const sweep = new Sweep();

/** Gathers what `sphere` can meet along `ray`. */
function gatherAlongRay(cache: TriangleCache): void {
  const { region } = cache;
  const { center } = sphere;
  const { direction, length } = ray;
  region.isRay = length > 0;
  region.rounding = 0;
  region.radius = sphere.radius + TOUCHING;
  region.origin.copy(center);
  region.direction.copy(direction);
  region.min.x = center.x + Math.min(0, direction.x * length) - region.radius;
  region.min.y = center.y + Math.min(0, direction.y * length) - region.radius;
  region.min.z = center.z + Math.min(0, direction.z * length) - region.radius;
  region.max.x = center.x + Math.max(0, direction.x * length) + region.radius;
  region.max.y = center.y + Math.max(0, direction.y * length) + region.radius;
  region.max.z = center.z + Math.max(0, direction.z * length) + region.radius;
  cache.gather();
}

/**
 * Takes the colliders that `sphere` is in or touches out of the cache. One mesh may be a whole level, so of a mesh
 * only the faces whose planes the sphere cuts are taken.
 */
function dropTouched(cache: TriangleCache): void {
  const { triangles } = cache;
  const { items, count } = triangles;
  triangles.count = 0;
  for (let first = 0, end = 0; first < count; first = end) {
    const { owner } = items[first];
    const body = cache.bodies[owner];
    let isTouched = body.halfSize !== undefined && isAxisInside(sphere, body.halfSize, body.transform);
    for (; end < count && items[end].owner === owner; end++) isTouched ||= touches(sphere, items[end]);
    for (let i = first; i < end; i++) {
      const triangle = items[i];
      if (isTouched && (body.halfSize || cutsPlane(sphere, triangle))) continue;
      items[i] = items[triangles.count];
      items[triangles.count++] = triangle;
    }
  }
}

/** Leaves the hit in `ray`, as a cast with no radius does. */
function sweepSphere(cache: TriangleCache): boolean {
  sweep.direction.copy(ray.direction);
  sweep.length = ray.length;
  if (!sweep.cast(sphere, cache)) return false;
  ray.length = sweep.length;
  ray.body = sweep.body;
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
  return direction.normalize();
}

export function cast(cache: TriangleCache, query: Float64Array): void {
  limitArguments(query, CAST_LIMITS, safe);
  let hit = readRay();
  const back = hit && safe[CAST.radius] < TOUCHING && ray.direction.y < -0.1 ? GROUND_MARGIN : 0;
  if (hit) {
    cache.beginQuery(query);
    cache.readFilter(query);
    cache.time = safe[CAST.time];
    ray.origin.x -= ray.direction.x * back;
    ray.origin.y -= ray.direction.y * back;
    ray.origin.z -= ray.direction.z * back;
    ray.length += back;
    sphere.center.copy(ray.origin);
    sphere.halfAxis = 0;
    sphere.radius = safe[CAST.radius] + TOUCHING;
    gatherAlongRay(cache);
    dropTouched(cache);
    sphere.radius = safe[CAST.radius];
    hit = sphere.radius < TOUCHING ? ray.cast(cache) : sweepSphere(cache);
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
  if (query.length < QUERY_SIZE) return;
  const body = hit ? ray.body : undefined;
  query[CAST.collider] = body ? body.id : 0;
  query[CAST.tags] = body ? cache.tagsOf(body) : 0;
}

export function overlapSphere(cache: TriangleCache, query: Float64Array): void {
  limitArguments(query, OVERLAP_LIMITS, safe);
  cache.beginQuery(query);
  cache.readFilter(query);
  cache.time = safe[OVERLAP.time];
  sphere.center.read(safe, OVERLAP.x);
  sphere.halfAxis = 0;
  sphere.radius = safe[OVERLAP.radius] + ROUNDING;
  ray.direction.set(0, 0, 0);
  ray.length = 0;
  gatherAlongRay(cache);
  const hit = overlap.find(sphere, cache);
  query[OVERLAP.hit] = hit ? 1 : 0;
  if (query.length < QUERY_SIZE) return;
  query[OVERLAP.collider] = hit ? cache.bodies[overlap.owner].id : 0;
  query[OVERLAP.tags] = overlap.tags;
}

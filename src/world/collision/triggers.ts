import { QUERY_SIZE, TRIGGER } from '../../runtime/world.ts';
import { limitArguments, limitsOf, LONG } from '../arguments.ts';
import type { Body } from './body.ts';
import { Capsule } from './capsule.ts';
import { Overlap } from './overlap.ts';
import { Ray } from './ray.ts';
import { Sweep } from './sweep.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { Vector } from './vector.ts';

/** Metres. Surfaces that a ray crosses this close together are one, as where two triangles share an edge. */
const SAME_CROSSING = 1e-6;
const MAX_CROSSINGS = 64;

const LIMITS = limitsOf(TRIGGER.motionZ + 1, {
  [TRIGGER.height]: [0, LONG],
  [TRIGGER.radius]: [0, LONG],
  [TRIGGER.motionX]: [-LONG, LONG],
  [TRIGGER.motionY]: [-LONG, LONG],
  [TRIGGER.motionZ]: [-LONG, LONG],
});

const safe = new Float64Array(QUERY_SIZE);
const capsule = new Capsule();
const feet = new Vector();
/** From the capsule to where it came from. */
const back = new Vector();
const overlap = new Overlap();
const sweep = new Sweep();
const ray = new Ray();
/** The heights at which the ray crossed a trigger's surface. */
const crossings = new Float64Array(MAX_CROSSINGS);
const nearby: Body[] = [];

function gatherAlongMotion(cache: TriangleCache): void {
  const { region } = cache;
  const { center, radius, halfAxis } = capsule;
  region.isRay = false;
  region.rounding = 0;
  region.min.x = center.x + Math.min(0, back.x) - radius;
  region.min.y = center.y + Math.min(0, back.y) - radius - halfAxis;
  region.min.z = center.z + Math.min(0, back.z) - radius;
  region.max.x = center.x + Math.max(0, back.x) + radius;
  region.max.y = center.y + Math.max(0, back.y) + radius + halfAxis;
  region.max.z = center.z + Math.max(0, back.z) + radius;
  cache.gather();
}

function wasPassedThrough(cache: TriangleCache): boolean {
  sweep.direction.copy(back);
  sweep.length = Math.sqrt(back.x * back.x + back.y * back.y + back.z * back.z);
  return sweep.direction.normalize() && sweep.cast(capsule, cache);
}

/** Fills `crossings` along the line straight up from `ray.origin`, lowest first, and tells how many there are. */
function findCrossings(cache: TriangleCache): number {
  const { min, max } = cache.region;
  min.copy(ray.origin);
  max.copy(ray.origin);
  max.y += LONG;
  cache.gather();
  ray.direction.set(0, 1, 0);
  let count = 0;
  for (ray.length = LONG; count < MAX_CROSSINGS && ray.cast(cache); ray.length = LONG) {
    crossings[count++] = ray.point.y;
    ray.origin.y = ray.point.y + SAME_CROSSING;
  }
  return count;
}

/** Whether the capsule is in the one trigger that the cache accepts. If so, `safe[TRIGGER.depth]` is how deep. */
function measureDepth(cache: TriangleCache): boolean {
  gatherAlongMotion(cache);
  const isTouching = overlap.find(capsule, cache);
  const { point, normal, distance } = overlap.contact;
  ray.origin.copy(feet);
  // The capsule may reach into a trigger with its side alone.
  if (isTouching && distance > 0) {
    ray.origin.x = point.x - normal.x * 1e-3;
    ray.origin.z = point.z - normal.z * 1e-3;
  }
  const count = findCrossings(cache);
  // A line leaves a closed surface once more than it enters, if it starts inside.
  const startsInside = count % 2 === 1;
  const top = count > 0 ? crossings[startsInside ? 0 : 1] : distance > 0 ? point.y : feet.y;
  safe[TRIGGER.depth] = Math.max(0, top - feet.y);
  return isTouching || startsInside;
}

export function overlapTriggers(cache: TriangleCache, query: Float64Array): void {
  limitArguments(query, LIMITS, safe);
  cache.beginQuery(query);
  cache.readFrame(query);
  cache.time = safe[TRIGGER.time];
  cache.seesSolids = false;
  cache.seesTriggers = true;
  cache.onlyTags = query[TRIGGER.only] | 0;
  feet.read(safe, TRIGGER.x);
  cache.toFrame(feet);
  back.x = -safe[TRIGGER.motionX];
  back.y = -safe[TRIGGER.motionY];
  back.z = -safe[TRIGGER.motionZ];
  cache.toFrame(back);
  capsule.radius = safe[TRIGGER.radius];
  capsule.halfAxis = Math.max(0, safe[TRIGGER.height] / 2 - capsule.radius);
  capsule.center.copy(feet);
  capsule.center.y += capsule.halfAxis + capsule.radius;

  gatherAlongMotion(cache);
  const count = cache.bodyCount;
  for (let i = 0; i < count; i++) nearby[i] = cache.bodies[i];
  const wasTouched = count > 0 && wasPassedThrough(cache);
  let collider = 0;
  let tags = 0;
  query[TRIGGER.depth] = 0;
  for (let i = 0; i < count; i++) {
    cache.onlyBody = nearby[i];
    if (!measureDepth(cache)) continue;
    tags |= cache.tagsOf(nearby[i]);
    if (collider !== 0 && safe[TRIGGER.depth] <= query[TRIGGER.depth]) continue;
    collider = nearby[i].id;
    query[TRIGGER.depth] = safe[TRIGGER.depth];
  }
  query[TRIGGER.inside] = collider !== 0 ? 1 : 0;
  query[TRIGGER.touched] = collider !== 0 || wasTouched ? 1 : 0;
  query[TRIGGER.collider] = collider;
  query[TRIGGER.tags] = tags;
}

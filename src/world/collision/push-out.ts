import { DISPLACED, MOVING, STILL } from './body.ts';
import { CLEARANCE, type CapsuleSweeper } from './capsule-sweeper.ts';
import { Overlap } from './overlap.ts';
import { Vector } from './vector.ts';

const MAX_PUSHES = 32;
/** Of the radius. A moving collider pushes no further at once, so that it cannot shove the axis through a wall. */
const MOVING_PUSH = 0.5;
/** A capsule that is held to a plane leaves it only for a surface that faces out of it more steeply than this. */
const LEAST_PLANAR_PUSH = 0.1;

const overlap = new Overlap();
const direction = new Vector();

/** Whether the capsule is in a body of at most this mobility. */
export function findOverlap(sweeper: CapsuleSweeper, maxMobility: number): boolean {
  overlap.maxMobility = maxMobility;
  overlap.leastDynamicNormalY = sweeper.walkableNormalY;
  return overlap.find(sweeper.capsule, sweeper.cache) && overlap.contact.distance < sweeper.capsule.radius - CLEARANCE;
}

function regather(sweeper: CapsuleSweeper): void {
  sweeper.motion.set(0, 0, 0);
  sweeper.extendCache();
}

function push(sweeper: CapsuleSweeper, isLimited: boolean): void {
  const { center, capsule } = sweeper;
  const { normal, distance } = overlap.contact;
  // Straight up out of walkable ground, or the capsule would creep down a slope.
  if (normal.y >= sweeper.walkableNormalY) direction.set(0, 1, 0);
  else direction.copy(normal);
  if (sweeper.isPlanar) {
    direction.reject(sweeper.plane);
    const isUseful = direction.x * normal.x + direction.y * normal.y + direction.z * normal.z >= LEAST_PLANAR_PUSH;
    if (isUseful) direction.normalize();
    else direction.copy(normal);
  }
  const gain = direction.x * normal.x + direction.y * normal.y + direction.z * normal.z;
  const needed = (capsule.radius - distance + CLEARANCE) / gain;
  const length = isLimited ? Math.min(needed, MOVING_PUSH * capsule.radius) : needed;
  center.x += direction.x * length;
  center.y += direction.y * length;
  center.z += direction.z * length;
  regather(sweeper);
}

/** With no room for the capsule, it is put on top of what its axis is in, and then out of the ground. */
function placeOnTop(sweeper: CapsuleSweeper): void {
  const { center, capsule, cache } = sweeper;
  for (let i = 0; i < MAX_PUSHES && findOverlap(sweeper, STILL) && overlap.contact.distance <= 0; i++) {
    const { halfSize } = cache.bodies[overlap.owner];
    const box = cache.transformOf(overlap.owner);
    let top = halfSize ? box.center.y : overlap.contact.point.y;
    for (let axis = 0; halfSize && axis < 3; axis++) top += Math.abs(box.axes[3 * axis + 1]) * halfSize[axis];
    center.y = Math.max(center.y, top + capsule.halfAxis) + capsule.radius + CLEARANCE;
    regather(sweeper);
  }
  overlap.leastNormalY = sweeper.walkableNormalY;
  for (let i = 0; i < MAX_PUSHES && findOverlap(sweeper, STILL); i++) push(sweeper, false);
  overlap.leastNormalY = -Infinity;
}

/** Pushes out of the bodies of at most this mobility, the least mobile first. Tells whether that freed the capsule. */
function pushOutOf(sweeper: CapsuleSweeper, maxMobility: number): boolean {
  for (let i = 0; i < MAX_PUSHES; i++) {
    if (!findOverlap(sweeper, maxMobility)) return true;
    let mobility = STILL;
    while (!findOverlap(sweeper, mobility)) mobility++;
    push(sweeper, mobility !== STILL);
  }
  return false;
}

/** Frees the capsule from the colliders that it is in. With no room for that, it stays in the more mobile ones. */
export function pushOut(sweeper: CapsuleSweeper): void {
  if (pushOutOf(sweeper, MOVING) || pushOutOf(sweeper, DISPLACED) || pushOutOf(sweeper, STILL)) return;
  placeOnTop(sweeper);
}

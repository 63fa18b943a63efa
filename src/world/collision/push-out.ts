import { Overlap } from './overlap.ts';
import { CLEARANCE, type CapsuleSweeper } from './capsule-sweeper.ts';

const MAX_PUSHES = 32;
/** Of the radius. A moving collider pushes no further at once, so that it cannot shove the axis through a wall. */
const MOVING_PUSH = 0.5;

const overlap = new Overlap();

function findOverlap(walker: CapsuleSweeper, stillOnly: boolean): boolean {
  overlap.stillOnly = stillOnly;
  return overlap.find(walker.capsule, walker.patch) && overlap.contact.distance < walker.capsule.radius - CLEARANCE;
}

function regather(walker: CapsuleSweeper): void {
  walker.motion.set(0, 0, 0);
  walker.cover();
}

function push(walker: CapsuleSweeper, isLimited: boolean): void {
  const { center, capsule } = walker;
  const { normal, distance } = overlap.contact;
  // Straight up out of walkable ground, or the capsule would creep down a slope.
  const isGround = normal.y >= walker.walkableNormalY;
  const needed = (capsule.radius - distance + CLEARANCE) / (isGround ? normal.y : 1);
  const length = isLimited ? Math.min(needed, MOVING_PUSH * capsule.radius) : needed;
  center.x += isGround ? 0 : normal.x * length;
  center.y += isGround ? length : normal.y * length;
  center.z += isGround ? 0 : normal.z * length;
  regather(walker);
}

/** With no room for the capsule, it is put on top of what it is buried in, and the ground has the last word. */
function settle(walker: CapsuleSweeper): void {
  const { center, capsule, patch } = walker;
  for (let i = 0; i < MAX_PUSHES && findOverlap(walker, true) && overlap.contact.distance <= 0; i++) {
    const body = patch.bodies[overlap.owner];
    const top = body.halfSize ? body.bounds[4] : overlap.contact.point.y;
    center.y = Math.max(center.y, top + capsule.halfAxis) + capsule.radius + CLEARANCE;
    regather(walker);
  }
  overlap.leastNormalY = walker.walkableNormalY;
  for (let i = 0; i < MAX_PUSHES && findOverlap(walker, true); i++) push(walker, false);
  overlap.leastNormalY = -Infinity;
}

/** Frees the capsule from the colliders that it is in. Those that stay put win over those that move. */
export function pushOut(walker: CapsuleSweeper): void {
  for (let i = 0; i < MAX_PUSHES; i++) {
    if (!findOverlap(walker, false)) return;
    const isStill = findOverlap(walker, true);
    if (!isStill) findOverlap(walker, false);
    push(walker, !isStill);
  }
  for (let i = 0; i < MAX_PUSHES; i++) {
    if (!findOverlap(walker, true)) return;
    push(walker, false);
  }
  settle(walker);
}

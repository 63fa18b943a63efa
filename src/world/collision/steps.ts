import { FREE, LEDGE, slideSideways } from './slide.ts';
import { Vector } from './vector.ts';
import type { CapsuleSweeper } from './capsule-sweeper.ts';

/** Of the radius. A longer stride could span two stairs, or clear a fence that is too high to step on. */
const STRIDE = 0.25;
const MAX_STRIDES = 32;
/** Metres by which a step may exceed the step offset, so that one of just that height is climbed. */
const STEP_TOLERANCE = 1e-4;
/** Metres. Ground this near under the feet bears the capsule, even if an edge touches it too. */
const FOOTING = 0.01;

const start = new Vector();
const blocked = new Vector();
const stride = new Vector();
/** The point that the capsule stood on before a step. */
const support = new Vector();

/** Finds `support`, within a step's height under the capsule, which it leaves lower. */
function findSupport(walker: CapsuleSweeper): boolean {
  const { motion, contact, sweep } = walker;
  motion.y = -walker.stepOffset;
  if (!walker.advanceVertically() || !walker.isOnGround()) return false;
  support.copy(contact.point);
  if (contact.onFace || contact.normal.y >= walker.lowEdgeNormalY) return true;
  // Otherwise a ledge that the capsule merely leans on would count as climbed.
  sweep.leastEdgeNormalY = walker.lowEdgeNormalY;
  motion.y = -FOOTING;
  if (walker.advanceVertically() && walker.isOnGround()) support.copy(contact.point);
  sweep.leastEdgeNormalY = -Infinity;
  return true;
}

/** Takes a blocked stride again, raised by the step offset. Gives what that met, or -1 if it is no legal step. */
function stepUp(walker: CapsuleSweeper): number {
  const { center, motion } = walker;
  center.copy(start);
  if (!findSupport(walker)) return -1;
  center.copy(start);
  motion.y = walker.stepOffset;
  walker.advanceVertically();
  const met = slideSideways(walker, stride);
  const gain = (center.x - blocked.x) * stride.x + (center.z - blocked.z) * stride.z;
  if (gain <= 1e-3 * (stride.x * stride.x + stride.z * stride.z)) return -1;
  motion.y = Math.min(0, start.y - center.y);
  if (!walker.advanceVertically()) return met;
  // The height of the contact counts, not that of the feet, which hang lower over an edge.
  const rise = walker.contact.point.y - support.y;
  return walker.isOnGround() && rise <= walker.stepOffset + STEP_TOLERANCE ? met : -1;
}

/** Moves by the x and z of `wish`, climbing steps. Tells whether something stood in the way. */
export function walk(walker: CapsuleSweeper, wish: Vector): boolean {
  const { center } = walker;
  start.copy(center);
  let met = slideSideways(walker, wish);
  if (met !== LEDGE) return met !== FREE;

  const length = Math.sqrt(wish.x * wish.x + wish.z * wish.z);
  const strides = Math.min(MAX_STRIDES, Math.ceil(length / (STRIDE * walker.capsule.radius)));
  stride.x = wish.x / strides;
  stride.z = wish.z / strides;
  if (strides > 1) center.copy(start);
  let isBlocked = false;
  for (let taken = 0; taken < strides; taken++) {
    if (strides > 1) {
      start.copy(center);
      met = slideSideways(walker, stride);
    }
    if (met === LEDGE) {
      blocked.copy(center);
      const raised = stepUp(walker);
      if (raised < 0) center.copy(blocked);
      else met = raised;
    }
    isBlocked ||= met !== FREE;
    if (center.x === start.x && center.z === start.z) break;
  }
  return isBlocked;
}

import { FREE, LEDGE, slideSideways } from './slide.ts';
import { Vector } from './vector.ts';
import type { CapsuleSweeper } from './capsule-sweeper.ts';

/** Of the radius. A longer substep could span two stairs, or clear a fence that is too high to step on. */
const SUBSTEP = 0.25;
const MAX_SUBSTEPS = 32;
/** Metres by which a step may exceed the step offset, so that one of just that height is climbed. */
const STEP_TOLERANCE = 1e-4;
/** Metres. Ground this near under the feet supports the capsule, even if an edge touches it too. */
const SUPPORT_GAP = 0.01;

const start = new Vector();
const blocked = new Vector();
const substep = new Vector();
/** The point that the capsule stood on before a step. */
const support = new Vector();

/** Finds `support`, within a step's height under the capsule, which it leaves lower. */
function findSupport(sweeper: CapsuleSweeper): boolean {
  const { motion, contact, sweep } = sweeper;
  motion.y = -sweeper.stepOffset;
  if (!sweeper.advanceVertically() || !sweeper.isOnGround()) return false;
  support.copy(contact.point);
  if (contact.onFace || contact.normal.y >= sweeper.lowEdgeNormalY) return true;
  // Otherwise a ledge that the capsule merely leans on would count as climbed.
  sweep.leastEdgeNormalY = sweeper.lowEdgeNormalY;
  motion.y = -SUPPORT_GAP;
  if (sweeper.advanceVertically() && sweeper.isOnGround()) support.copy(contact.point);
  sweep.leastEdgeNormalY = -Infinity;
  return true;
}

/** Takes a blocked substep again, raised by the step offset. Gives what that met, or -1 if it is no legal step. */
function stepUp(sweeper: CapsuleSweeper): number {
  const { center, motion } = sweeper;
  center.copy(start);
  if (!findSupport(sweeper)) return -1;
  center.copy(start);
  motion.y = sweeper.stepOffset;
  sweeper.advanceVertically();
  const met = slideSideways(sweeper, substep);
  const gain = (center.x - blocked.x) * substep.x + (center.z - blocked.z) * substep.z;
  if (gain <= 1e-3 * (substep.x * substep.x + substep.z * substep.z)) return -1;
  motion.y = Math.min(0, start.y - center.y);
  if (!sweeper.advanceVertically()) return met;
  // The height of the contact counts, not that of the feet, which hang lower over an edge.
  const rise = sweeper.contact.point.y - support.y;
  return sweeper.isOnGround() && rise <= sweeper.stepOffset + STEP_TOLERANCE ? met : -1;
}

/** Moves by the x and z of `wanted`, climbing steps. Tells whether something blocked it. */
export function walkStairs(sweeper: CapsuleSweeper, wanted: Vector): boolean {
  const { center } = sweeper;
  start.copy(center);
  let met = slideSideways(sweeper, wanted);
  if (met !== LEDGE) return met !== FREE;

  const length = Math.sqrt(wanted.x * wanted.x + wanted.z * wanted.z);
  const substeps = Math.min(MAX_SUBSTEPS, Math.ceil(length / (SUBSTEP * sweeper.capsule.radius)));
  substep.x = wanted.x / substeps;
  substep.z = wanted.z / substeps;
  if (substeps > 1) center.copy(start);
  let isBlocked = false;
  for (let taken = 0; taken < substeps; taken++) {
    if (substeps > 1) {
      start.copy(center);
      met = slideSideways(sweeper, substep);
    }
    if (met === LEDGE) {
      blocked.copy(center);
      const raised = stepUp(sweeper);
      if (raised < 0) center.copy(blocked);
      else met = raised;
    }
    isBlocked ||= met !== FREE;
    if (center.x === start.x && center.z === start.z) break;
  }
  return isBlocked;
}

import { HEADROOM, MOVE, QUERY_SIZE } from '../../runtime/world.ts';
import { limitArguments, limitsOf, LONG } from '../arguments.ts';
import type { Bodies } from './bodies.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { pushOut } from './push-out.ts';
import { FREE, slideSideways, slideVertically } from './slide.ts';
import { walk } from './steps.ts';
import { RADIANS } from './transform.ts';
import { Vector } from './vector.ts';
import { CLEARANCE, WALL_NORMAL_Y, CapsuleSweeper } from './capsule-sweeper.ts';

/** Metres. A thinner capsule would be lost in its own clearance. */
const LEAST_RADIUS = 1e-3;
/** Metres. Without it, a seam that is not quite level would be a wall. */
const LEAST_STEP = 0.01;
/** Metres. A platform this near under the feet carries the capsule. */
const RIDING_GAP = 1e-3;

const MOVE_LIMITS = limitsOf(MOVE.endX, {
  [MOVE.motionX]: [-LONG, LONG],
  [MOVE.motionY]: [-LONG, LONG],
  [MOVE.motionZ]: [-LONG, LONG],
  [MOVE.snap]: [0, LONG],
  [MOVE.height]: [0, LONG],
  [MOVE.radius]: [LEAST_RADIUS, LONG],
  [MOVE.skin]: [0, LONG],
  [MOVE.slopeLimit]: [0, 90],
  [MOVE.stepOffset]: [LEAST_STEP, LONG],
});

const HEADROOM_LIMITS = limitsOf(HEADROOM.fits, {
  [HEADROOM.height]: [0, LONG],
  [HEADROOM.radius]: [LEAST_RADIUS, LONG],
  [HEADROOM.skin]: [0, LONG],
  [HEADROOM.wanted]: [0, LONG],
});

const safe = new Float64Array(QUERY_SIZE);
const wish = new Vector();
const carry = new Vector();
/** The capsule's centre: as it was given, where its own motion begins, and before a reach for the ground. */
const given = new Vector();
const freed = new Vector();
const aloft = new Vector();

/** Answers the queries about a character's capsule. A move goes up, then sideways, then down. */
export class Mover {
  private readonly walker: CapsuleSweeper;
  private readonly bodies: Bodies;
  private slopeLimit = NaN;
  private carriedYaw = NaN;
  /** How far down `reachGround` looks. */
  private reach = NaN;

  constructor(bodies: Bodies, patch: TriangleCache) {
    this.bodies = bodies;
    this.walker = new CapsuleSweeper(patch);
  }

  move(query: Float64Array): void {
    const { walker } = this;
    const { center, motion } = walker;
    limitArguments(query, MOVE_LIMITS, safe);
    this.placeCapsule(MOVE.x, MOVE.height);
    this.readSettings();
    wish.read(safe, MOVE.motionX);
    const snap = safe[MOVE.wasGrounded] !== 0 ? safe[MOVE.snap] : 0;

    this.carriedYaw = 0;
    if (this.bodies.platformCount > 0 && safe[MOVE.since] !== safe[MOVE.time]) this.ridePlatform();
    walker.patch.time = safe[MOVE.time];
    motion.copy(wish);
    if (wish.y <= 0) motion.y -= snap;
    walker.gather();
    pushOut(walker);
    freed.copy(center);

    motion.y = wish.y;
    query[MOVE.above] = wish.y > 0 && slideVertically(walker) ? 1 : 0;
    query[MOVE.sides] = (wish.y > 0 ? slideSideways(walker, wish) !== FREE : walk(walker, wish)) ? 1 : 0;
    // A climb overshoots the crest of a slope, and is taken back so that the capsule stays on the ground.
    this.reach = Math.max(snap, wish.y < 0 ? center.y - freed.y : 0);
    motion.y = wish.y;
    const isGrounded = (wish.y < 0 && slideVertically(walker)) || (wish.y <= 0 && this.reachGround());
    this.writeResults(query, isGrounded);
  }

  measureHeadroom(query: Float64Array): void {
    const { walker } = this;
    limitArguments(query, HEADROOM_LIMITS, safe);
    this.placeCapsule(HEADROOM.x, HEADROOM.height);
    const height = Math.max(safe[HEADROOM.height], 2 * safe[HEADROOM.radius]);
    const wanted = Math.max(safe[HEADROOM.wanted], safe[HEADROOM.height]);
    walker.patch.time = safe[HEADROOM.time];
    walker.stepOffset = 0;
    walker.motion.set(0, 0, 0);
    walker.motion.y = Math.max(0, wanted - height);
    walker.gather();
    const fits = walker.advance() ? Math.min(wanted, height + walker.center.y - given.y) : wanted;
    // Rounding must not keep a capsule from a height that just fits.
    query[HEADROOM.fits] = wanted - fits < CLEARANCE ? wanted : fits;
  }

  /** From the arguments at `feet` (x, y, z) and at `size` (height, radius, skin). */
  private placeCapsule(feet: number, size: number): void {
    const { capsule, center } = this.walker;
    const radius = safe[size + 1];
    const skin = safe[size + 2];
    capsule.radius = radius + skin - CLEARANCE;
    capsule.halfAxis = Math.max(0, safe[size] / 2 - radius);
    center.read(safe, feet);
    center.y += capsule.halfAxis + radius + skin;
    given.copy(center);
  }

  private readSettings(): void {
    const { walker } = this;
    walker.stepOffset = safe[MOVE.stepOffset];
    if (safe[MOVE.slopeLimit] !== this.slopeLimit) {
      this.slopeLimit = safe[MOVE.slopeLimit];
      // A slope of just the limit is walkable.
      walker.walkableNormalY = Math.max(WALL_NORMAL_Y, Math.cos(this.slopeLimit * RADIANS) - 1e-6);
    }
    walker.lowEdgeNormalY = Math.max(walker.walkableNormalY, 1 - walker.stepOffset / walker.capsule.radius);
    const withinStep = Math.min(walker.walkableNormalY, 1 - walker.stepOffset / walker.capsule.radius);
    walker.noseNormalY = safe[MOVE.wasGrounded] !== 0 ? WALL_NORMAL_Y : Math.max(WALL_NORMAL_Y, withinStep);
  }

  /** Moves the capsule with the platform that it stood on at `since`, as far as other colliders let it. */
  private ridePlatform(): void {
    const { walker } = this;
    const { center, motion, patch } = walker;
    patch.time = safe[MOVE.since];
    patch.platformsOnly = true;
    motion.set(0, 0, 0);
    motion.y = -RIDING_GAP;
    walker.gather();
    const isRiding = patch.count > 0 && walker.advance() && walker.isOnGround();
    patch.platformsOnly = false;
    center.copy(given);
    if (!isRiding) return;

    const platform = patch.ownerOf(walker.sweep.triangle);
    const { transform } = platform;
    const yaw = transform.euler.y;
    carry.copy(center);
    transform.toLocal(carry);
    patch.time = safe[MOVE.time];
    platform.poseAt(patch);
    transform.toWorld(carry);
    this.carriedYaw = transform.euler.y - yaw;
    carry.x -= center.x;
    carry.y -= center.y;
    carry.z -= center.z;

    patch.without = platform.id;
    motion.copy(carry);
    walker.gather();
    if (carry.y > 0) walker.advanceVertically();
    slideSideways(walker, carry);
    motion.y = carry.y;
    if (carry.y < 0) walker.advanceVertically();
    patch.without = -1;
  }

  /** Puts the capsule down on ground within `reach`, or leaves it where it is. */
  private reachGround(): boolean {
    const { walker } = this;
    aloft.copy(walker.center);
    walker.motion.y = -this.reach;
    if (this.reach > 0 && walker.advanceVertically() && walker.isOnGround() && !this.isLeavingLedge()) return true;
    walker.center.copy(aloft);
    return false;
  }

  /** Following the edge of a drop any further would pull the capsule down faster than it falls. */
  private isLeavingLedge(): boolean {
    const { walker } = this;
    const { ray, capsule, motion } = walker;
    if (walker.contact.normal.y >= walker.walkableNormalY || walker.center.y > freed.y) return false;
    motion.set(0, 0, 0);
    motion.y = -(this.reach + walker.stepOffset);
    walker.cover();
    ray.origin.copy(walker.center);
    ray.length = capsule.halfAxis + capsule.radius - motion.y;
    return !ray.cast(walker.patch);
  }

  private writeResults(query: Float64Array, isGrounded: boolean): void {
    const { center, groundNormal } = this.walker;
    query[MOVE.endX] = center.x;
    query[MOVE.endY] = safe[MOVE.y] + (center.y - given.y);
    query[MOVE.endZ] = center.z;
    query[MOVE.grounded] = isGrounded ? 1 : 0;
    // Adding 0 takes the sign off a zero.
    query[MOVE.normalX] = isGrounded ? groundNormal.x + 0 : 0;
    query[MOVE.normalY] = isGrounded ? groundNormal.y : 1;
    query[MOVE.normalZ] = isGrounded ? groundNormal.z + 0 : 0;
    query[MOVE.carriedX] = freed.x - given.x;
    query[MOVE.carriedY] = freed.y - given.y;
    query[MOVE.carriedZ] = freed.z - given.z;
    query[MOVE.carriedYaw] = this.carriedYaw;
  }
}

import { calculate, computeCos } from '../../runtime/math.ts';
import { HEADROOM, MOVE, QUERY_SIZE } from '../../runtime/world.ts';
import { hasAny, limitArguments, limitsOf, LONG, readOptional } from '../arguments.ts';
import type { Bodies } from './bodies.ts';
import { STILL } from './body.ts';
import { Carry } from './carry.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { pushOut } from './push-out.ts';
import { FREE, slideSideways, slideVertically } from './slide.ts';
import { walkStairs } from './steps.ts';
import { RADIANS } from './transform.ts';
import { Vector } from './vector.ts';
import { CLEARANCE, WALL_NORMAL_Y, CapsuleSweeper } from './capsule-sweeper.ts';

/** Metres. A thinner capsule would be lost in its own clearance. */
const LEAST_RADIUS = 1e-3;
/** Metres. Without it, a seam that is not quite level would be a wall. */
const LEAST_STEP = 0.01;

/** The drop for each metre of travel that the first gathering allows for. It changes no answer. */
const LIKELY_SLOPE = 0.7;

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
/** The capsule's centre: as it was given, where its own motion begins, and before a snap to the ground. */
const given = new Vector();
const freed = new Vector();
const beforeSnap = new Vector();
const result = new Vector();

/** Answers the queries about a character's capsule. A move goes up, then sideways, then down. */
export class Mover {
  private readonly sweeper: CapsuleSweeper;
  private readonly carry: Carry;
  private readonly bodies: Bodies;
  private slopeLimit = NaN;
  /** How far down `snapToGround` looks. */
  private reach = NaN;

  constructor(bodies: Bodies, cache: TriangleCache) {
    this.bodies = bodies;
    this.sweeper = new CapsuleSweeper(cache);
    this.carry = new Carry(this.sweeper);
  }

  move(query: Float64Array): void {
    const { sweeper, carry } = this;
    const { center, motion, wanted, cache } = sweeper;
    limitArguments(query, MOVE_LIMITS, safe);
    this.placeCapsule(query, MOVE.x, MOVE.height);
    this.readSettings(query);
    cache.time = carry.time = safe[MOVE.time];
    carry.since = safe[MOVE.since];
    if (carry.since !== carry.time) this.bodies.beginStep(carry);

    this.reach = sweeper.wasGrounded && wanted.y <= 0 ? safe[MOVE.snap] : 0;
    this.gather();
    const isAmongMoving = carry.apply();
    if (isAmongMoving) this.gather();
    pushOut(sweeper);
    freed.copy(center);
    if (carry.squeezedBy) wanted.y = 0;
    if (isAmongMoving && !cache.riddenBody && wanted.y > 0 && center.y > given.y) {
      // A lift that follows a jump has only pushed the capsule to where it was going anyway.
      const shared = Math.min(wanted.y, center.y - given.y);
      wanted.y -= shared;
      freed.y -= shared;
    }

    motion.y = wanted.y;
    query[MOVE.above] = (wanted.y > 0 && slideVertically(sweeper)) || carry.squeezedBy ? 1 : 0;
    const isBlocked = wanted.y > 0 ? slideSideways(sweeper, wanted) !== FREE : walkStairs(sweeper, wanted);
    let isGrounded = this.descend();
    if ((isBlocked || isGrounded) && sweeper.wasGrounded && wanted.y <= 0 && this.hasMovedBackward()) {
      center.copy(freed);
      isGrounded = this.descend();
    }
    this.writeResults(query, isGrounded, isBlocked);
    if (query.length >= QUERY_SIZE) this.writeContacts(query, isGrounded, isBlocked);
  }

  measureHeadroom(query: Float64Array): void {
    const { sweeper } = this;
    limitArguments(query, HEADROOM_LIMITS, safe);
    this.placeCapsule(query, HEADROOM.x, HEADROOM.height);
    const height = Math.max(safe[HEADROOM.height], 2 * safe[HEADROOM.radius]);
    const wanted = Math.max(safe[HEADROOM.wanted], safe[HEADROOM.height]);
    sweeper.cache.time = safe[HEADROOM.time];
    sweeper.stepOffset = 0;
    sweeper.isPlanar = false;
    sweeper.motion.set(0, 0, 0);
    sweeper.motion.y = Math.max(0, wanted - height);
    sweeper.gather();
    const fits = sweeper.advance() ? Math.min(wanted, height + sweeper.center.y - given.y) : wanted;
    // Rounding must not keep a capsule from a height that just fits.
    query[HEADROOM.fits] = wanted - fits < CLEARANCE ? wanted : fits;
  }

  /** From the arguments at `feet` (x, y, z) and at `size` (height, radius, skin). */
  private placeCapsule(query: Float64Array, feet: number, size: number): void {
    const { capsule, center, cache } = this.sweeper;
    const radius = safe[size + 1];
    const skin = safe[size + 2];
    cache.beginQuery(query);
    cache.readFrame(query);
    capsule.radius = radius + skin - CLEARANCE;
    capsule.halfAxis = Math.max(0, safe[size] / 2 - radius);
    center.read(safe, feet);
    cache.toFrame(center);
    center.y += capsule.halfAxis + radius + skin;
    given.copy(center);
  }

  private readSettings(query: Float64Array): void {
    const { sweeper } = this;
    const { wanted, plane, cache } = sweeper;
    sweeper.wasGrounded = safe[MOVE.wasGrounded] !== 0;
    sweeper.stepOffset = safe[MOVE.stepOffset];
    if (safe[MOVE.slopeLimit] !== this.slopeLimit) {
      this.slopeLimit = safe[MOVE.slopeLimit];
      // A slope of just the limit is walkable.
      sweeper.walkableNormalY = Math.max(WALL_NORMAL_Y, calculate(computeCos, this.slopeLimit * RADIANS) - 1e-6);
    }
    const withinStep = 1 - sweeper.stepOffset / sweeper.capsule.radius;
    sweeper.lowEdgeNormalY = Math.max(sweeper.walkableNormalY, withinStep);
    sweeper.edgeNormalY = Math.max(WALL_NORMAL_Y, Math.min(sweeper.walkableNormalY, withinStep));

    wanted.read(safe, MOVE.motionX);
    cache.toFrame(wanted);
    sweeper.isPlanar = false;
    if (hasAny(query, MOVE.planeX)) {
      readOptional(query, MOVE.planeX, MOVE.planeZ, safe);
      plane.read(safe, MOVE.planeX);
      cache.toFrame(plane);
      sweeper.isPlanar = plane.normalize();
      if (sweeper.isPlanar) wanted.reject(plane);
    }
    // Turning into the frame must not make a level motion rise, which would keep it from climbing steps.
    if (cache.hasFrame && Math.abs(wanted.y) < 1e-12) wanted.y = 0;
  }

  private gather(): void {
    const { sweeper } = this;
    const { motion } = sweeper;
    motion.copy(sweeper.wanted);
    // On the ground, it seldom sinks further than a slope falls away, however far down it reaches.
    const likelyDrop = LIKELY_SLOPE * Math.sqrt(motion.x * motion.x + motion.z * motion.z);
    if (sweeper.wasGrounded && motion.y <= 0) motion.y = Math.max(motion.y - this.reach, -likelyDrop);
    sweeper.gather();
  }

  /**
   * Sliding along steep faces and down them can add up to a move against the wanted direction, which the next move
   * undoes. A capsule that never takes such a move cannot go round in a circle, so it comes to rest in any crease.
   */
  private hasMovedBackward(): boolean {
    const { center, wanted } = this.sweeper;
    return (center.x - freed.x) * wanted.x + (center.z - freed.z) * wanted.z < 0;
  }

  /** The last part of a move. Tells whether it ends on the ground. */
  private descend(): boolean {
    const { sweeper } = this;
    const { wanted } = sweeper;
    if (this.carry.squeezedBy) {
      sweeper.groundNormal.set(0, 1, 0);
      sweeper.groundBody = this.carry.squeezedBy;
      return true;
    }
    if (wanted.y > 0) return false;
    // A climb overshoots the crest of a slope, and is taken back so that the capsule stays on the ground.
    if (wanted.y < 0) this.reach = Math.max(this.reach, sweeper.center.y - freed.y);
    sweeper.motion.y = wanted.y;
    return (wanted.y < 0 && slideVertically(sweeper)) || this.snapToGround();
  }

  /** Puts the capsule down on ground within `reach`, or leaves it where it is. */
  private snapToGround(): boolean {
    const { sweeper } = this;
    beforeSnap.copy(sweeper.center);
    sweeper.motion.y = -this.reach;
    if (this.reach > 0 && sweeper.advanceVertically() && sweeper.isOnGround() && !this.isLeavingLedge()) return true;
    sweeper.center.copy(beforeSnap);
    return false;
  }

  /** Following the edge of a drop any further would pull the capsule down faster than it falls. */
  private isLeavingLedge(): boolean {
    const { sweeper } = this;
    if (sweeper.contact.normal.y >= sweeper.walkableNormalY || sweeper.center.y > freed.y) return false;
    sweeper.ray.length = this.reach + sweeper.stepOffset;
    return !sweeper.findsSurfaceBelow();
  }

  private writeResults(query: Float64Array, isGrounded: boolean, isBlocked: boolean): void {
    const { center, groundNormal, cache } = this.sweeper;
    result.copy(center);
    result.subtract(given);
    cache.toWorld(result);
    query[MOVE.endX] = cache.hasFrame ? safe[MOVE.x] + result.x : center.x;
    query[MOVE.endY] = safe[MOVE.y] + result.y;
    query[MOVE.endZ] = cache.hasFrame ? safe[MOVE.z] + result.z : center.z;
    query[MOVE.grounded] = isGrounded ? 1 : 0;
    query[MOVE.sides] = isBlocked ? 1 : 0;
    if (isGrounded) result.copy(groundNormal);
    else result.set(0, 1, 0);
    this.writeDirection(query, MOVE.normalX);
    result.copy(freed);
    result.subtract(given);
    this.writeDirection(query, MOVE.carriedX);
    query[MOVE.carriedYaw] = this.carry.yaw;
  }

  private writeContacts(query: Float64Array, isGrounded: boolean, isBlocked: boolean): void {
    const { center, capsule, cache, groundBody, wallBody, wallNormal } = this.sweeper;
    for (let i = MOVE.groundCollider; i <= MOVE.wallVelocityZ; i++) query[i] = 0;
    if (isGrounded && groundBody) {
      query[MOVE.groundCollider] = groundBody.id;
      query[MOVE.groundTags] = cache.tagsOf(groundBody);
      if (groundBody.mobility !== STILL) {
        result.copy(center);
        result.y -= capsule.halfAxis + capsule.radius;
        this.carry.velocityAt(result, groundBody);
        result.write(query, MOVE.groundVelocityX);
      }
    }
    if (isBlocked && wallBody) {
      query[MOVE.wallCollider] = wallBody.id;
      query[MOVE.wallTags] = cache.tagsOf(wallBody);
      result.copy(wallNormal);
      this.writeDirection(query, MOVE.wallNormalX);
      result.x = center.x - wallNormal.x * capsule.radius;
      result.y = center.y - wallNormal.y * capsule.radius;
      result.z = center.z - wallNormal.z * capsule.radius;
      this.carry.velocityAt(result, wallBody);
      result.write(query, MOVE.wallVelocityX);
    }
  }

  /** Writes `result` in world space. Adding 0 takes the sign off a zero. */
  private writeDirection(query: Float64Array, at: number): void {
    this.sweeper.cache.toWorld(result);
    query[at] = result.x + 0;
    query[at + 1] = result.y + 0;
    query[at + 2] = result.z + 0;
  }
}

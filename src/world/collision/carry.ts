import { computeAtan2, math } from '../../runtime/math.ts';
import type { Step } from './clocks.ts';
import { DISPLACED, MOVING, STILL, type Body } from './body.ts';
import type { CapsuleSweeper } from './capsule-sweeper.ts';
import { findOverlap } from './push-out.ts';
import { slideSideways, slideVertically } from './slide.ts';
import { RADIANS } from './transform.ts';
import { Vector } from './vector.ts';

/** Metres. A body this near under the feet carries the capsule. */
const RIDING_GAP = 1e-3;
/** Of the radius. A body that comes nearer by less in one step cannot pass the axis, and is left to `pushOut`. */
const FAST = 0.25;
const MAX_SLIDES = 4;
/** Seconds over which a platform's velocity is measured, when the move itself spans no time. */
const SHORT_STEP = 1 / 240;

const start = new Vector();
const here = new Vector();
const offset = new Vector();
const up = new Vector();
const before = new Vector();
const after = new Vector();

class EarlierTime {
  time = NaN;
}

const earlier = new EarlierTime();

/**
 * What moving bodies do to a capsule in one step: one carries it, and the others push it.
 *
 * Bodies are only ever gathered where they end the step. To see what the capsule touched when the step began, it is
 * moved as if fixed to the body, which keeps the two as they were to each other.
 */
export class Carry implements Step {
  since = NaN;
  time = NaN;
  /** Degrees by which the capsule was turned about its up direction. */
  yaw = NaN;
  /** The lift that has pressed the capsule against a ceiling and risen on into it. It still supports the capsule. */
  squeezedBy: Body | undefined = undefined;
  private readonly sweeper: CapsuleSweeper;
  private readonly nearby: Body[] = [];

  constructor(sweeper: CapsuleSweeper) {
    this.sweeper = sweeper;
  }

  /** Call it with the capsule's surroundings gathered. Tells whether they must be gathered again. */
  apply(): boolean {
    const { sweeper, nearby } = this;
    const { cache } = sweeper;
    this.yaw = 0;
    this.squeezedBy = undefined;
    if (cache.mobility === STILL) return false;
    const hasMotion = cache.mobility === MOVING && this.since !== this.time;
    if (!hasMotion && !findOverlap(sweeper, MOVING)) return false;

    let count = 0;
    for (let i = 0; i < cache.bodyCount; i++) if (cache.bodies[i].mobility !== STILL) nearby[count++] = cache.bodies[i];
    start.copy(sweeper.center);
    let isRiding = false;
    for (let i = 0; i < count && !isRiding; i++) isRiding = this.ride(nearby[i]);
    for (let i = 0; i < count && sweeper.wasGrounded && !isRiding; i++) isRiding = this.rideSqueezed(nearby[i]);
    for (let i = 0; i < count; i++) {
      if (nearby[i] !== cache.riddenBody && nearby[i].type !== 'dynamic') this.pushAhead(nearby[i]);
    }
    return true;
  }

  /** Turns a point in the frame into the velocity, in world space, that a body has there. */
  velocityAt(point: Vector, body: Body): void {
    if (body.route) {
      earlier.time = this.since;
      if (this.since === this.time) earlier.time -= SHORT_STEP;
      body.route.apply(earlier, body.previous);
      body.motionSeconds = this.time - earlier.time;
    }
    const rate = 1 / body.motionSeconds;
    if (!(body.movesAt(this) && Math.abs(rate) < 1e9)) return point.set(0, 0, 0);
    this.sweeper.cache.toWorld(point);
    before.copy(point);
    body.transform.toLocal(before);
    body.previous.toWorld(before);
    point.x = (point.x - before.x) * rate;
    point.y = (point.y - before.y) * rate;
    point.z = (point.z - before.z) * rate;
  }

  /** Puts the capsule where it would be, had it been fixed to a body since `start`. Tells whether the body moved. */
  private attach(body: Body): boolean {
    const { center, capsule, cache } = this.sweeper;
    center.copy(start);
    if (this.since === this.time || !body.movesAt(this)) return false;
    earlier.time = this.since;
    body.route?.apply(earlier, body.previous);
    // The lower sphere is the part that keeps its distance from a surface that tilts.
    center.y -= capsule.halfAxis;
    cache.toWorld(center);
    body.previous.toLocal(center);
    body.transform.toWorld(center);
    cache.toFrame(center);
    center.y += capsule.halfAxis;
    return true;
  }

  /** Gathers one body alone, along the sweeper's motion. */
  private isolate(body: Body): void {
    this.sweeper.cache.onlyBody = body;
    this.sweeper.gather();
  }

  private isGroundBelow(): boolean {
    const { sweeper } = this;
    sweeper.motion.set(0, 0, 0);
    sweeper.motion.y = -RIDING_GAP;
    sweeper.gather();
    return sweeper.cache.triangles.count > 0 && sweeper.advance() && sweeper.isOnGround();
  }

  /** Carries the capsule with a body, if it stood on it. */
  private ride(body: Body): boolean {
    const { center, cache, contact, capsule } = this.sweeper;
    const hasMoved = this.attach(body);
    offset.copy(center);
    offset.subtract(start);
    cache.onlyBody = body;
    const isRiding = this.isGroundBelow();
    cache.onlyBody = undefined;
    center.copy(start);
    if (!isRiding) return false;
    const depth = capsule.radius - contact.distance;
    if (depth > RIDING_GAP && contact.normal.y >= this.sweeper.walkableNormalY) offset.y += depth / contact.normal.y;
    this.moveWith(body, hasMoved);
    return true;
  }

  /** Carries a capsule that was grounded with nothing under it, and has the surface of a body across it. */
  private rideSqueezed(body: Body): boolean {
    const { sweeper } = this;
    const { center, cache, capsule, ray } = sweeper;
    const hasMoved = this.attach(body);
    offset.copy(center);
    offset.subtract(start);
    sweeper.motion.set(0, 0, 0);
    this.isolate(body);
    ray.origin.copy(center);
    ray.origin.y += capsule.halfAxis + capsule.radius;
    ray.length = 2 * (capsule.halfAxis + capsule.radius);
    const isAcross = ray.cast(cache) && ray.normal.y >= sweeper.walkableNormalY;
    offset.y += ray.point.y + capsule.radius / ray.normal.y + capsule.halfAxis - center.y;
    cache.onlyBody = undefined;
    cache.ignoredBody = body;
    center.copy(start);
    const isSqueezed = isAcross && !this.isGroundBelow();
    cache.ignoredBody = undefined;
    center.copy(start);
    if (isSqueezed) this.moveWith(body, hasMoved);
    return isSqueezed;
  }

  private moveWith(body: Body, hasMoved: boolean): void {
    const { cache } = this.sweeper;
    if (hasMoved) this.measureYaw(body);
    cache.riddenBody = cache.ignoredBody = body;
    if (this.displace() && offset.y > 0) this.squeezedBy = body;
    else cache.ignoredBody = undefined;
  }

  /** Moves by `offset`, as far as the bodies at rest allow. Tells whether a ceiling stopped it. */
  private displace(): boolean {
    const { sweeper } = this;
    const { motion, cache } = sweeper;
    cache.maxMobility = DISPLACED;
    motion.copy(offset);
    sweeper.gather();
    const isUnderCeiling = offset.y > 0 && slideVertically(sweeper);
    slideSideways(sweeper, offset);
    motion.y = offset.y;
    if (offset.y < 0) sweeper.advanceVertically();
    cache.maxMobility = MOVING;
    return isUnderCeiling;
  }

  /** Sweeps the capsule's motion relative to a fast body, and pushes the capsule by what the body blocks of it. */
  private pushAhead(body: Body): void {
    const { sweeper } = this;
    const { center, motion, cache, capsule } = sweeper;
    const { normal } = sweeper.contact;
    here.copy(center);
    let isHit = false;
    if (this.attach(body)) {
      motion.copy(here);
      motion.subtract(center);
      const reach = FAST * capsule.radius;
      const isFast = motion.x * motion.x + motion.y * motion.y + motion.z * motion.z > reach * reach;
      if (isFast) this.isolate(body);
      for (let slide = 0; isFast && slide < MAX_SLIDES && sweeper.advance(); slide++) {
        isHit = true;
        sweeper.flattenContact();
        motion.reject(normal);
      }
      cache.onlyBody = undefined;
    }
    offset.copy(center);
    offset.subtract(here);
    center.copy(here);
    if (isHit) this.displace();
  }

  /** The part of a body's turn that is about the capsule's up direction. */
  private measureYaw({ previous, transform }: Body): void {
    up.set(0, 1, 0);
    this.sweeper.cache.toWorld(up);
    let sine = 0;
    let cosine = 0;
    for (let at = 0; at < 9; at += 3) {
      previous.readAxis(at, before);
      transform.readAxis(at, after);
      before.reject(up);
      sine += up.x * (before.y * after.z - before.z * after.y);
      sine += up.y * (before.z * after.x - before.x * after.z);
      sine += up.z * (before.x * after.y - before.y * after.x);
      cosine += before.x * after.x + before.y * after.y + before.z * after.z;
    }
    math.x = Math.abs(sine) < 1e-14 && cosine > 0 ? 0 : sine;
    math.y = cosine;
    computeAtan2(math);
    this.yaw = math.result / RADIANS;
  }
}

import type { Body } from './body.ts';
import { Capsule } from './capsule.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { Ray } from './ray.ts';
import { Sweep } from './sweep.ts';
import { Vector } from './vector.ts';

/** Metres that a capsule keeps from a surface, so that it passes over the seams in it. */
export const CLEARANCE = 1e-6;
/** A contact whose normal points up less than this is a wall's, whatever the slope limit. */
export const WALL_NORMAL_Y = 0.05;
/** Metres beside an edge, and above and below it, at which the ground is sampled. */
const EDGE_INSET = 0.01;
const EDGE_REACH = 0.05;
/** The sides of an edge, as the capsule sees it. */
const BEFORE = 1;
const BEHIND = -1;
/** Metres gathered round the capsule, for the samples beside an edge. */
const GATHER_MARGIN = 0.013;
/** Metres by which the axis may stray from a motion that has been gathered for. */
const GATHER_SLACK = 0.001;

const unused = new Vector();

/** A capsule among the colliders, and the straight moves that every other move is made of. */
export class CapsuleSweeper {
  readonly capsule = new Capsule();
  readonly center = this.capsule.center;
  /** The cosine of the slope limit. */
  walkableNormalY = NaN;
  /** An edge whose contact points up this much is walkable, and within the step offset of the feet. */
  lowEdgeNormalY = NaN;
  /** An edge whose contact points up this much is walkable, or within the step offset of the feet. */
  edgeNormalY = NaN;
  wasGrounded = false;
  /** The displacement that the move asks for. */
  readonly wanted = new Vector();
  /** Whether every motion is held to the plane that has the unit normal `plane`. */
  isPlanar = false;
  readonly plane = new Vector();
  stepOffset = NaN;
  /** What `advance` is to move by. It leaves the part that was not used. */
  readonly motion = new Vector();
  readonly sweep = new Sweep();
  /** What the last `advance` met. */
  readonly contact = this.sweep.contact;
  /** Set by `isOnGround`. */
  readonly groundNormal = new Vector();
  groundBody: Body | undefined = undefined;
  /** Set by `slideSideways`: the wall that most opposed it. */
  readonly wallNormal = new Vector();
  wallBody: Body | undefined = undefined;
  readonly cache: TriangleCache;
  readonly ray = new Ray();
  readonly probe = new Sweep();
  /** How far down the capsule can go within what has been gathered. */
  private coveredBelow = NaN;

  constructor(cache: TriangleCache) {
    this.cache = cache;
    this.ray.direction.set(0, -1, 0);
    this.probe.direction.set(0, -1, 0);
  }

  /** Gathers what the capsule can meet along `motion`. */
  gather(): void {
    const { center, motion, capsule } = this;
    const { region } = this.cache;
    region.isRay = false;
    region.rounding = capsule.radius + GATHER_MARGIN;
    const across = region.rounding + GATHER_SLACK;
    const along = across + capsule.halfAxis;
    region.min.x = center.x + Math.min(0, motion.x) - across;
    region.min.y = center.y + Math.min(0, motion.y) - along;
    region.min.z = center.z + Math.min(0, motion.z) - across;
    region.max.x = center.x + Math.max(0, motion.x) + across;
    region.max.y = center.y + Math.max(0, motion.y) + along + this.stepOffset;
    region.max.z = center.z + Math.max(0, motion.z) + across;
    this.cache.gather();
  }

  /** Gathers again if `motion` leads out of what has been gathered. */
  extendCache(): void {
    if (!this.isCoveredAcross() || -this.motion.y > this.coveredBelow) this.gather();
  }

  /** The same for a cast that reaches `length` below the capsule. */
  private extendCacheBelow({ length }: Ray | Sweep): void {
    const { motion } = this;
    unused.copy(motion);
    motion.set(0, 0, 0);
    motion.y = -length;
    this.extendCache();
    motion.copy(unused);
  }

  /** Whether the cache holds all that `motion` can meet to the sides and above. Sets `coveredBelow`. */
  private isCoveredAcross(): boolean {
    const { center, motion, capsule } = this;
    const { min, max, rounding } = this.cache.region;
    this.coveredBelow = center.y - capsule.halfAxis - rounding - min.y;
    return (
      this.coveredBelow >= 0 &&
      center.x + (motion.x < 0 ? motion.x : 0) - rounding >= min.x &&
      center.z + (motion.z < 0 ? motion.z : 0) - rounding >= min.z &&
      center.x + (motion.x > 0 ? motion.x : 0) + rounding <= max.x &&
      center.y + (motion.y > 0 ? motion.y : 0) + rounding + capsule.halfAxis <= max.y &&
      center.z + (motion.z > 0 ? motion.z : 0) + rounding <= max.z
    );
  }

  /** Moves by `motion` until just short of a surface, and tells whether it met one. */
  advance(): boolean {
    const { center, motion, sweep } = this;
    const { direction } = sweep;
    if (this.isPlanar) motion.reject(this.plane);
    const length = Math.sqrt(motion.x * motion.x + motion.y * motion.y + motion.z * motion.z);
    if (!(length > 1e-12)) return false;
    direction.x = motion.x / length;
    direction.y = motion.y / length;
    direction.z = motion.z / length;
    let hit = false;
    if (!this.isCoveredAcross()) this.gather();
    else if (-motion.y > this.coveredBelow) {
      // A long reach down mostly ends at once on the ground, so what has been gathered is tried first.
      sweep.length = this.coveredBelow;
      hit = sweep.cast(this.capsule, this.cache);
      if (!hit) this.gather();
    }
    if (!hit) {
      // Looking a little further finds the ground under a move that is shorter than the clearance.
      sweep.length = length + 2 * CLEARANCE;
      hit = sweep.cast(this.capsule, this.cache);
    }
    const { normal } = sweep.contact;
    const closing = -(normal.x * direction.x + normal.y * direction.y + normal.z * direction.z);
    const used = hit ? Math.min(1, Math.max(0, sweep.length - CLEARANCE / closing) / length) : 1;
    center.x += motion.x * used;
    center.y += motion.y * used;
    center.z += motion.z * used;
    motion.x *= 1 - used;
    motion.y *= 1 - used;
    motion.z *= 1 - used;
    return hit;
  }

  /** Advances by `motion.y` alone. */
  advanceVertically(): boolean {
    this.motion.x = this.motion.z = 0;
    return this.advance();
  }

  /** Turns the contact's normal into the plane, where the surface acts on a capsule that is held to one. */
  flattenContact(): void {
    if (!this.isPlanar) return;
    this.contact.normal.reject(this.plane);
    this.contact.normal.normalize();
  }

  /** Whether `contact` can be stood on. On a stair's nose the contact is steep, so the surface behind it decides. */
  isOnGround(): boolean {
    const { normal, onFace } = this.contact;
    const isNose = !onFace && this.canStandOnEdge() && this.findsGroundBesideEdge(BEHIND);
    this.groundNormal.copy(isNose ? this.ray.normal : normal);
    this.groundBody = isNose ? this.ray.body : this.sweep.body;
    return this.groundNormal.y >= this.walkableNormalY;
  }

  /** Whether `contact` can be walked up with no step. A high edge can, if it is the crest of a slope. */
  isOnSlope(): boolean {
    const { normal, point, onFace } = this.contact;
    if (normal.y < this.walkableNormalY) return false;
    if (onFace || normal.y >= this.lowEdgeNormalY) return true;
    return this.findsGroundBesideEdge(BEFORE) && (point.y - this.ray.point.y) * this.ray.normal.y <= EDGE_INSET;
  }

  /** Whether there is a walkable face just under the capsule. If so, `probe.contact` is on it. */
  findsSlopeBelow(): boolean {
    const { probe } = this;
    probe.length = EDGE_REACH;
    this.extendCacheBelow(probe);
    probe.leastNormalY = this.walkableNormalY;
    return probe.cast(this.capsule, this.cache) && probe.contact.onFace;
  }

  /** Whether there is a surface straight below, within `ray.length` of the feet. */
  findsSurfaceBelow(): boolean {
    const { ray, capsule } = this;
    this.extendCacheBelow(ray);
    ray.origin.copy(this.center);
    ray.length += capsule.halfAxis + capsule.radius;
    return ray.cast(this.cache);
  }

  /**
   * An edge higher than the step offset supports only a capsule on steep stairs: one that was grounded, and either
   * walks toward the edge or has a step under it. Any other would catch a ledge far above its jump, or hang below one.
   */
  private canStandOnEdge(): boolean {
    const { normal } = this.contact;
    if (normal.y >= this.edgeNormalY) return true;
    if (!this.wasGrounded || normal.y < WALL_NORMAL_Y) return false;
    this.ray.length = this.stepOffset;
    return this.wanted.x * normal.x + this.wanted.z * normal.z < 0 || this.findsSurfaceBelow();
  }

  /** Casts `ray` down beside the edge of `contact`, and tells whether it meets walkable ground. */
  private findsGroundBesideEdge(side: number): boolean {
    const { ray } = this;
    const { normal, point } = this.contact;
    const lean = Math.sqrt(normal.x * normal.x + normal.z * normal.z);
    if (lean < 1e-6) return false;
    ray.origin.x = point.x + (side * EDGE_INSET * normal.x) / lean;
    ray.origin.y = point.y + EDGE_REACH;
    ray.origin.z = point.z + (side * EDGE_INSET * normal.z) / lean;
    ray.length = EDGE_REACH;
    this.extendCacheBelow(ray);
    ray.length += EDGE_REACH;
    return ray.cast(this.cache) && ray.normal.y >= this.walkableNormalY;
  }
}

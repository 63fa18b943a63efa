import { Easing, ZERO, type BodyType, type Collider, type Placement, type Platform } from '../level.ts';
import { BoundsTree, FEW } from './bounds-tree.ts';
import type { Region } from './region.ts';
import { IDENTITY, Transform } from './transform.ts';
import { boundTriangles, boxTriangles, packTriangles, transformTriangle, TRIANGLE_SIZE } from './triangles.ts';
import { Vector } from './vector.ts';

/** Holds a time, so that it can be passed without allocating. */
export interface Clock {
  readonly time: number;
}

// A body's mobility. Where a capsule is squeezed between two bodies, it stays out of the less mobile one.
export const STILL = 0;
/** At rest, away from where it was added. */
export const DISPLACED = 1;
export const MOVING = 2;

const euler = new Vector();
const point = new Vector();
const middle = new Float64Array(3);

/** A platform's pose as a function of time. */
class Route {
  readonly start = new Vector();
  /** Euler degrees at time 0. */
  readonly rotation = new Vector();
  readonly travel = new Vector();
  readonly easing: Easing;
  spin = NaN;

  constructor(platform: Platform) {
    const { center, rotation = ZERO, travel = ZERO, spin = 0 } = platform;
    this.start.set(...center);
    this.rotation.set(...rotation);
    this.travel.set(...travel);
    this.easing = new Easing(platform);
    this.spin = spin;
  }

  /** Moves a transform that already has the route's `rotation`. */
  apply(clock: Clock, transform: Transform): void {
    const along = this.easing.update(clock).fraction;
    transform.center.x = this.start.x + this.travel.x * along;
    transform.center.y = this.start.y + this.travel.y * along;
    transform.center.z = this.start.z + this.travel.z * along;
    if (this.spin === 0) return;
    euler.copy(this.rotation);
    euler.y += this.spin * clock.time;
    transform.setEuler(euler);
  }
}

/** Bodies that move as one. */
export interface Compound {
  /** The body that is indexed and moved in their place. It is never gathered. */
  readonly carrier: Body;
  /** How often that has been moved. */
  moves: number;
  /** What the last search found. Entries past its count are stale. */
  readonly found: readonly Body[];
  /** Its members, each brought to where it now stands. */
  bodies(): Body[];
  /** Leaves a member where it now stands. */
  release(body: Body): void;
  /** Fills `found` with the members that may meet a region during the last motion, and tells how many they are. */
  search(region: Region): number;
}

const moves = ({ travel = ZERO, spin = 0 }: Platform): boolean => spin !== 0 || travel.some((part) => part !== 0);

/** A collider as the queries see it. */
export class Body {
  /** From 1. Queries meet bodies in this order, however they are indexed. */
  readonly id: number;
  readonly collider: Collider;
  readonly type: BodyType;
  readonly isTrigger: boolean;
  readonly hasTags: boolean;
  /** Its tags in each set that has been bound. */
  masks: readonly number[] = [0];
  readonly transform = new Transform();
  /** Holds all of a platform's route, and all of the last motion of any other body. */
  readonly bounds = new Float64Array(6);
  /** A box is solid and has this. A mesh is a surface. */
  readonly halfSize: Float64Array | undefined;
  /** Of a mesh with more than a few triangles. */
  readonly tree: BoundsTree | undefined;
  readonly route: Route | undefined;
  /** Those of a box that has no route are in the world. Others stay in their own space, where they are cheap to move. */
  readonly triangles: Float64Array;
  /** Whether its `triangles` must be taken through `transform` to be in the world. */
  needsTransform = false;
  /** As the current query sees it. */
  mobility = STILL;
  /** Whether it is away from where it was added. */
  isDisplaced = false;

  /** Where its last motion began. */
  readonly previous = new Transform();
  /** The time of the step in which that motion takes place, and the step's length in seconds. */
  motionTime = NaN;
  motionSeconds = NaN;

  /** Whether it came to its pose by a motion, and not by a teleport. */
  hasMotion = false;

  /** The compound that it is a member of, and the one that it carries. */
  parent: Compound | undefined = undefined;
  compound: Compound | undefined = undefined;
  /** Its place in its parent, or else in the tree of bodies, or -1. */
  slot = -1;
  /** Whether it has been moved since the tree of bodies was last reviewed. It changes no answer. */
  wasMoved = false;

  /** In its own space. */
  private readonly shape: Float64Array;
  private readonly localBounds = new Float64Array(6);
  private readonly origin = new Transform();
  private posedAt = NaN;

  constructor(collider: Collider, id: number, pose: Placement = {}, type: BodyType = 'static') {
    this.id = id;
    this.collider = collider;
    this.isTrigger = collider.trigger === true;
    this.hasTags = (collider.tags?.length ?? 0) > 0;
    if ('positions' in collider) {
      this.triangles = this.shape = packTriangles(collider.positions, collider.indices);
      this.tree = this.shape.length > FEW * TRIANGLE_SIZE ? new BoundsTree(this.shape, TRIANGLE_SIZE) : undefined;
      this.tree?.sortItems();
    } else {
      this.halfSize = Float64Array.from(collider.size, (side) => side / 2);
      this.route = moves(collider) ? new Route(collider) : undefined;
      this.shape = boxTriangles(collider.size);
      this.triangles = this.route ? this.shape : this.shape.slice();
      this.setPose({ center: collider.center, rotation: collider.rotation });
    }
    this.type = this.route ? 'kinematic' : type;
    boundTriangles(this.shape, this.localBounds);
    this.place(pose);
    this.origin.copy(this.transform);
    this.isDisplaced = false;
  }

  /** Sets the pose, which for a platform is the start of its route. */
  place(pose: Placement): void {
    this.setPose(pose);
    this.settle();
  }

  /** Brings all else up to date with `transform`, at rest. */
  settle(): void {
    const { transform, route } = this;
    this.placeTriangles();
    this.hasMotion = false;
    this.posedAt = this.motionTime = NaN;
    this.isDisplaced = !transform.equals(this.origin);
    this.needsTransform = route !== undefined || (!this.halfSize && !transform.equals(IDENTITY));
    for (let i = 0; i < 6; i++) this.bounds[i] = i < 3 ? Infinity : -Infinity;
    this.growBounds(transform);
    if (route) this.boundRoute(route);
  }

  /** Makes `bounds` hold the whole motion from `previous`. */
  boundMotion(): void {
    const { bounds, transform, previous } = this;
    this.hasMotion = true;
    this.growBounds(previous);
    // A point that turns leaves the straight line between its two ends by at most half of that line's length.
    let bulge = 0;
    for (let i = 0; i < 9; i++) {
      const axis = Math.floor(i / 3);
      const half = (this.localBounds[axis + 3] - this.localBounds[axis]) / 2;
      bulge += Math.abs(transform.axes[i] - previous.axes[i]) * half;
    }
    for (let i = 0; i < 6; i++) bounds[i] += i < 3 ? -bulge : bulge;
  }

  /** Whether it moves in the step that ends at a time. */
  movesAt(clock: Clock): boolean {
    return this.route !== undefined || this.motionTime === clock.time;
  }

  /** Takes a platform to where `platformPose` has it. */
  poseAt(clock: Clock): void {
    if (!this.route || clock.time === this.posedAt) return;
    this.posedAt = clock.time;
    this.route.apply(clock, this.transform);
  }

  private setPose({ center, rotation, quaternion }: Placement): void {
    const { transform, route } = this;
    if (route) {
      if (quaternion) throw new TypeError('A platform is turned by `rotation`, and takes no `quaternion`.');
      if (center) route.start.set(...center);
      if (rotation) route.rotation.set(...rotation);
      transform.center.copy(route.start);
      transform.setEuler(route.rotation);
      this.previous.copy(transform);
      return;
    }
    if (center) transform.center.set(...center);
    if (quaternion) transform.setQuaternion(quaternion, 0);
    else if (rotation) {
      euler.set(...rotation);
      transform.setEuler(euler);
    }
  }

  private placeTriangles(): void {
    const { triangles } = this;
    if (triangles === this.shape) return;
    triangles.set(this.shape);
    for (let at = 0; at < triangles.length; at += TRIANGLE_SIZE) transformTriangle(triangles, at, this.transform);
  }

  /** Makes `bounds` hold the body at a pose. */
  private growBounds(transform: Transform): void {
    const { bounds, localBounds } = this;
    const { axes } = transform;
    if (this.shape.length === 0) return;
    point.x = (localBounds[0] + localBounds[3]) / 2;
    point.y = (localBounds[1] + localBounds[4]) / 2;
    point.z = (localBounds[2] + localBounds[5]) / 2;
    transform.toWorld(point);
    point.write(middle, 0);
    for (let i = 0; i < 3; i++) {
      // The margin is for rounding.
      let half = 1e-9;
      for (let axis = 0; axis < 3; axis++)
        half += (Math.abs(axes[3 * axis + i]) * (localBounds[axis + 3] - localBounds[axis])) / 2;
      bounds[i] = Math.min(bounds[i], middle[i] - half);
      bounds[i + 3] = Math.max(bounds[i + 3], middle[i] + half);
    }
  }

  private boundRoute({ start, travel, spin }: Route): void {
    const { bounds } = this;
    if (spin !== 0) {
      const [x, z] = [bounds[3] - start.x, bounds[5] - start.z];
      const reach = Math.sqrt(x * x + z * z);
      bounds.set([start.x - reach, bounds[1], start.z - reach, start.x + reach, bounds[4], start.z + reach]);
    }
    [travel.x, travel.y, travel.z].forEach((part, axis) => (bounds[part < 0 ? axis : axis + 3] += part));
  }
}

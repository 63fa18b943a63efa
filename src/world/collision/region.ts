import type { Transform } from './transform.ts';
import { OFFSET_MASK } from './triangles.ts';
import { Vector } from './vector.ts';

/** The space that a query can touch: a box, perhaps with rounded edges, or narrowed to the thick ray within it. */
export class Region {
  readonly min = new Vector();
  readonly max = new Vector();
  /** The radius of its edges and corners. */
  rounding = NaN;
  isRay = false;
  readonly origin = new Vector();
  readonly direction = new Vector();
  radius = NaN;

  constructor() {
    this.rounding = 0;
  }

  /** Whether it may reach the bounds at an offset: least x, y and z, then greatest. */
  intersects(bounds: Float64Array, offset: number): boolean {
    const at = offset & OFFSET_MASK;
    const { min, max } = this;
    return (
      bounds[at] <= max.x &&
      bounds[at + 3] >= min.x &&
      bounds[at + 2] <= max.z &&
      bounds[at + 5] >= min.z &&
      bounds[at + 1] <= max.y &&
      bounds[at + 4] >= min.y &&
      (this.isRay ? this.rayIntersects(bounds, at) : this.boxIntersects(bounds, at))
    );
  }

  /** The same for a region that is no ray, without the quick test. */
  boxIntersects(bounds: Float64Array, offset: number): boolean {
    const at = offset & OFFSET_MASK;
    const { min, max, rounding } = this;
    // `d + |d|` is twice the part of `d` above 0, with no branch to mispredict.
    const leftX = min.x + rounding - bounds[at + 3];
    const leftY = min.y + rounding - bounds[at + 4];
    const leftZ = min.z + rounding - bounds[at + 5];
    const rightX = bounds[at] + rounding - max.x;
    const rightY = bounds[at + 1] + rounding - max.y;
    const rightZ = bounds[at + 2] + rounding - max.z;
    const x = leftX + Math.abs(leftX) + rightX + Math.abs(rightX);
    const y = leftY + Math.abs(leftY) + rightY + Math.abs(rightY);
    const z = leftZ + Math.abs(leftZ) + rightZ + Math.abs(rightZ);
    return x * x + y * y + z * z <= 4 * rounding * rounding;
  }

  /** A line misses a box only if its direction, crossed with one of the box's axes, separates the two. */
  private rayIntersects(bounds: Float64Array, at: number): boolean {
    const { origin, radius } = this;
    const { x, y, z } = this.direction;
    const halfX = (bounds[at + 3] - bounds[at]) / 2 + radius;
    const halfY = (bounds[at + 4] - bounds[at + 1]) / 2 + radius;
    const halfZ = (bounds[at + 5] - bounds[at + 2]) / 2 + radius;
    const toX = (bounds[at + 3] + bounds[at]) / 2 - origin.x;
    const toY = (bounds[at + 4] + bounds[at + 1]) / 2 - origin.y;
    const toZ = (bounds[at + 5] + bounds[at + 2]) / 2 - origin.z;
    return (
      Math.abs(toZ * x - toX * z) <= halfZ * Math.abs(x) + halfX * Math.abs(z) &&
      Math.abs(toY * z - toZ * y) <= halfY * Math.abs(z) + halfZ * Math.abs(y) &&
      Math.abs(toX * y - toY * x) <= halfX * Math.abs(y) + halfY * Math.abs(x)
    );
  }

  /** Grows to hold its own way to another region. An arc leaves its chord by at most half of the chord's length. */
  sweepTo(other: Region): void {
    const { min, max } = this;
    const bulge = (Math.abs(other.min.x - min.x) + Math.abs(other.min.y - min.y) + Math.abs(other.min.z - min.z)) / 2;
    min.x = Math.min(min.x, other.min.x) - bulge;
    min.y = Math.min(min.y, other.min.y) - bulge;
    min.z = Math.min(min.z, other.min.z) - bulge;
    max.x = Math.max(max.x, other.max.x) + bulge;
    max.y = Math.max(max.y, other.max.y) + bulge;
    max.z = Math.max(max.z, other.max.z) + bulge;
  }

  /** Becomes a region in the local space of `transform` that holds all of `region`. */
  localize(region: Region, transform: Transform): void {
    const { min, max } = this;
    const { axes } = transform;
    const { rounding } = region;
    const halfX = (region.max.x - region.min.x) / 2 - rounding;
    const halfY = (region.max.y - region.min.y) / 2 - rounding;
    const halfZ = (region.max.z - region.min.z) / 2 - rounding;
    min.x = (region.min.x + region.max.x) / 2;
    min.y = (region.min.y + region.max.y) / 2;
    min.z = (region.min.z + region.max.z) / 2;
    transform.toLocal(min);
    max.x = Math.abs(axes[0]) * halfX + Math.abs(axes[1]) * halfY + Math.abs(axes[2]) * halfZ + rounding + min.x;
    max.y = Math.abs(axes[3]) * halfX + Math.abs(axes[4]) * halfY + Math.abs(axes[5]) * halfZ + rounding + min.y;
    max.z = Math.abs(axes[6]) * halfX + Math.abs(axes[7]) * halfY + Math.abs(axes[8]) * halfZ + rounding + min.z;
    min.x += min.x - max.x;
    min.y += min.y - max.y;
    min.z += min.z - max.z;
    this.rounding = rounding;
    this.isRay = region.isRay;
    this.radius = region.radius;
    this.origin.copy(region.origin);
    this.direction.copy(region.direction);
    transform.toLocal(this.origin);
    transform.directionToLocal(this.direction);
  }
}

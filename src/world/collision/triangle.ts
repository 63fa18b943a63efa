import type { Capsule } from './capsule.ts';
import type { Transform } from './transform.ts';
import { CORNER_A, CORNER_B, CORNER_C, NORMAL, OFFSET_MASK } from './triangles.ts';
import { Vector } from './vector.ts';

/** Metres by which `gap` is understated, so that rounding does not decide. */
const ROUNDING = 1e-9;

/** A triangle that a query has gathered. */
export class Triangle {
  readonly a = new Vector();
  readonly b = new Vector();
  readonly c = new Vector();
  /** Of length 1. */
  readonly normal = new Vector();
  /** The place of its body in the cache. */
  owner = 0;

  /** The unit normal of a separating plane: one that has the whole triangle behind it. */
  outX = NaN;
  outY = NaN;
  outZ = NaN;
  /** From that plane to the capsule for which it was placed. Negative or NaN if it does not separate the two. */
  gap = NaN;

  read(triangles: Float64Array, offset: number): void {
    const at = offset & OFFSET_MASK;
    this.a.read(triangles, at + CORNER_A);
    this.b.read(triangles, at + CORNER_B);
    this.c.read(triangles, at + CORNER_C);
    this.normal.read(triangles, at + NORMAL);
  }

  /** Takes it out of the local space of `transform`. */
  transform(transform: Transform): void {
    transform.toWorld(this.a);
    transform.toWorld(this.b);
    transform.toWorld(this.c);
    transform.directionToWorld(this.normal);
  }

  /**
   * Places the separating plane. On open ground a capsule nearly touches the own plane of every triangle near it, so
   * that rules few out. This one faces the capsule from the nearest edge. Any direction would be correct, so the edge
   * is only estimated, and with no branch to mispredict: `|x| - |x - limit|` clamps, and `x + y - |x - y|` is twice
   * the lesser.
   */
  separateFrom({ center, halfAxis, radius }: Capsule): void {
    const { a, b, c } = this;
    const above = center.y - (a.y + b.y + c.y) * (1 / 3);
    const drop = (Math.abs(above + halfAxis) - Math.abs(above - halfAxis)) / 2;
    // From each corner to the point of the axis that is nearest the triangle's height.
    const ax = center.x - a.x;
    const ay = center.y - drop - a.y;
    const az = center.z - a.z;
    const bx = center.x - b.x;
    const by = center.y - drop - b.y;
    const bz = center.z - b.z;
    const cx = center.x - c.x;
    const cy = center.y - drop - c.y;
    const cz = center.z - c.z;
    // The edge is AB, with C in the place of A or B if that is the farthest corner.
    const toA = ax * ax + ay * ay + az * az;
    const toB = bx * bx + by * by + bz * bz;
    const toC = cx * cx + cy * cy + cz * cz;
    const replacesA = +(toA > toB) & +(toA > toC);
    const replacesB = +(toB >= toA) & +(toB > toC);
    const startX = ax + (cx - ax) * replacesA;
    const startY = ay + (cy - ay) * replacesA;
    const startZ = az + (cz - az) * replacesA;
    const edgeX = startX - bx - (cx - bx) * replacesB;
    const edgeY = startY - by - (cy - by) * replacesB;
    const edgeZ = startZ - bz - (cz - bz) * replacesB;
    // From the edge's nearest point, times `squared`.
    const squared = edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ;
    const dot = startX * edgeX + startY * edgeY + startZ * edgeZ;
    const along = (Math.abs(dot) - Math.abs(dot - squared) + squared) / 2;
    const x = startX * squared - edgeX * along;
    const y = startY * squared - edgeY * along;
    const z = startZ * squared - edgeZ * along;

    const pastA = x * ax + y * ay + z * az;
    const pastB = x * bx + y * by + z * bz;
    const pastC = x * cx + y * cy + z * cz;
    const pastAB = (pastA + pastB - Math.abs(pastA - pastB)) / 2;
    const pastAll = (pastAB + pastC - Math.abs(pastAB - pastC)) / 2;
    const scale = 1 / Math.sqrt(x * x + y * y + z * z);
    this.outX = x * scale;
    this.outY = y * scale;
    this.outZ = z * scale;
    this.gap = (pastAll + y * drop - halfAxis * Math.abs(y)) * scale - radius - ROUNDING;
  }

  /**
   * A bit for each of the edges AB, BC and CA that a point in its plane lies outside of. One so near that rounding
   * could open a crack lies inside.
   */
  edgesOutside(point: Vector): number {
    const { a, b, c, normal } = this;
    // From the point to each corner.
    const ax = a.x - point.x;
    const ay = a.y - point.y;
    const az = a.z - point.z;
    const bx = b.x - point.x;
    const by = b.y - point.y;
    const bz = b.z - point.z;
    const cx = c.x - point.x;
    const cy = c.y - point.y;
    const cz = c.z - point.z;
    // Twice the signed area between the point and each edge: its distance inside the edge, times the edge's length.
    const ab = (ay * bz - az * by) * normal.x + (az * bx - ax * bz) * normal.y + (ax * by - ay * bx) * normal.z;
    const bc = (by * cz - bz * cy) * normal.x + (bz * cx - bx * cz) * normal.y + (bx * cy - by * cx) * normal.z;
    const ca = (cy * az - cz * ay) * normal.x + (cz * ax - cx * az) * normal.y + (cx * ay - cy * ax) * normal.z;
    const sizeAB = Math.abs(ax - bx) + Math.abs(ay - by) + Math.abs(az - bz);
    const sizeAC = Math.abs(ax - cx) + Math.abs(ay - cy) + Math.abs(az - cz);
    const least = -1e-11 * (sizeAB + sizeAC);
    return +(ab < least) | (+(bc < least) << 1) | (+(ca < least) << 2);
  }
}

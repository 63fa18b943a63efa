import { CORNER_A, CORNER_B, CORNER_C, NORMAL } from './triangles.ts';
import { Vector } from './vector.ts';

/** An upright capsule: all points within `radius` of its axis. With no half height, it is a sphere. */
export class Capsule {
  readonly center = new Vector();
  /** Half the length of the axis. */
  halfAxis = NaN;
  radius = NaN;
}

/** Where a triangle comes nearest to a capsule's axis. */
export class Contact {
  /** On the triangle. */
  readonly point = new Vector();
  /** From the triangle to the axis. */
  readonly normal = new Vector();
  /** From the triangle to the axis. Negative, by the depth along `normal`, when the axis passes through it. */
  distance = NaN;
  /** False on an edge or a corner, where `normal` is not the triangle's own. */
  onFace = false;

  copy(other: Contact): void {
    this.point.copy(other.point);
    this.normal.copy(other.normal);
    this.distance = other.distance;
    this.onFace = other.onFace;
  }

  measure(capsule: Capsule, triangles: Float64Array, at: number): void {
    this.measureFace(capsule, triangles, at);
    const outside = edgesOutside(triangles, at, this.point);
    this.onFace = outside === 0;
    if (this.onFace) return;
    // Until the end, `distance` is squared and `normal` is as long as the distance.
    const side = this.distance > 0 ? this.normal.y : 0;
    this.distance = Infinity;
    this.measureEdges(capsule, triangles, at, outside);
    // The point nearest to an end of the axis is on an edge that it lies outside of. Only when the answer is not at
    // the end that is nearest the plane can another edge be nearer.
    if (!(side * this.normal.y > 0)) this.measureEdges(capsule, triangles, at, ~outside);
    const { normal } = this;
    const distance = Math.sqrt(this.distance);
    this.distance = distance;
    if (distance < 1e-12) return normal.read(triangles, at + NORMAL);
    normal.x /= distance;
    normal.y /= distance;
    normal.z /= distance;
  }

  /** Measures to the triangle's whole plane. */
  private measureFace({ center, halfAxis }: Capsule, triangles: Float64Array, at: number): void {
    const { normal, point } = this;
    normal.read(triangles, at + NORMAL);
    const signed =
      normal.x * (center.x - triangles[at + CORNER_A]) +
      normal.y * (center.y - triangles[at + CORNER_A + 1]) +
      normal.z * (center.z - triangles[at + CORNER_A + 2]);
    const span = halfAxis * Math.abs(normal.y);
    const crosses = Math.abs(signed) < span;
    // A capsule that is stuck through something like a floor belongs on top of it.
    const side = (crosses && Math.abs(normal.y) > 0.5 ? normal.y : signed) < 0 ? -1 : 1;
    const height = crosses ? -signed / normal.y : signed * normal.y < 0 ? halfAxis : -halfAxis;
    normal.x *= side;
    normal.y *= side;
    normal.z *= side;
    this.distance = side * signed - span;
    const away = crosses ? 0 : this.distance;
    point.x = center.x - normal.x * away;
    point.y = center.y + height - normal.y * away;
    point.z = center.z - normal.z * away;
  }

  private measureEdges(capsule: Capsule, triangles: Float64Array, at: number, edges: number): void {
    for (let edge = 0; edge < 3; edge++) {
      const from = at + CORNER_A + 3 * edge;
      if (edges & (1 << edge)) this.measureEdge(capsule, triangles, from, edge < 2 ? from + 3 : at + CORNER_A);
    }
  }

  private measureEdge({ center, halfAxis }: Capsule, triangles: Float64Array, from: number, to: number): void {
    const startX = triangles[from] - center.x;
    const startY = triangles[from + 1] - center.y;
    const startZ = triangles[from + 2] - center.z;
    const edgeX = triangles[to] - triangles[from];
    const edgeY = triangles[to + 1] - triangles[from + 1];
    const edgeZ = triangles[to + 2] - triangles[from + 2];
    // The nearest point as seen from above is the answer, unless it lies past an end of the axis.
    const flatSquared = edgeX * edgeX + edgeZ * edgeZ;
    const flatDot = -(startX * edgeX + startZ * edgeZ);
    let along = flatDot <= 0 ? 0 : flatDot >= flatSquared ? 1 : flatDot / flatSquared;
    let y = startY + edgeY * along;
    if (Math.abs(y) > halfAxis) {
      const dot = flatDot + ((y > 0 ? halfAxis : -halfAxis) - startY) * edgeY;
      const squared = flatSquared + edgeY * edgeY;
      along = dot <= 0 ? 0 : dot >= squared ? 1 : dot / squared;
      y = startY + edgeY * along;
    }
    const x = startX + edgeX * along;
    const z = startZ + edgeZ * along;
    const rise = y > halfAxis ? halfAxis - y : y < -halfAxis ? -halfAxis - y : 0;
    const squaredDistance = x * x + rise * rise + z * z;
    if (squaredDistance >= this.distance) return;
    this.distance = squaredDistance;
    this.normal.x = -x;
    this.normal.y = rise;
    this.normal.z = -z;
    this.point.x = center.x + x;
    this.point.y = center.y + y;
    this.point.z = center.z + z;
  }
}

/**
 * A bit for each of the edges AB, BC and CA that a point in a triangle's plane lies outside of. One so near that
 * rounding could open a crack lies inside.
 */
export function edgesOutside(triangles: Float64Array, at: number, point: Vector): number {
  const normalX = triangles[at + NORMAL];
  const normalY = triangles[at + NORMAL + 1];
  const normalZ = triangles[at + NORMAL + 2];
  // From the point to each corner.
  const ax = triangles[at + CORNER_A] - point.x;
  const ay = triangles[at + CORNER_A + 1] - point.y;
  const az = triangles[at + CORNER_A + 2] - point.z;
  const bx = triangles[at + CORNER_B] - point.x;
  const by = triangles[at + CORNER_B + 1] - point.y;
  const bz = triangles[at + CORNER_B + 2] - point.z;
  const cx = triangles[at + CORNER_C] - point.x;
  const cy = triangles[at + CORNER_C + 1] - point.y;
  const cz = triangles[at + CORNER_C + 2] - point.z;
  // Twice the signed area between the point and each edge: its distance inside the edge, times the edge's length.
  const ab = (ay * bz - az * by) * normalX + (az * bx - ax * bz) * normalY + (ax * by - ay * bx) * normalZ;
  const bc = (by * cz - bz * cy) * normalX + (bz * cx - bx * cz) * normalY + (bx * cy - by * cx) * normalZ;
  const ca = (cy * az - cz * ay) * normalX + (cz * ax - cx * az) * normalY + (cx * ay - cy * ax) * normalZ;
  const size =
    triangles[at + 3] - triangles[at] + triangles[at + 4] - triangles[at + 1] + triangles[at + 5] - triangles[at + 2];
  const least = -1e-11 * size;
  return +(ab < least) | (+(bc < least) << 1) | (+(ca < least) << 2);
}

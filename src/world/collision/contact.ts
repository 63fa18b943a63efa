import type { Capsule } from './capsule.ts';
import type { Triangle } from './triangle.ts';
import { Vector } from './vector.ts';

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

  measure(capsule: Capsule, triangle: Triangle): void {
    this.measureFace(capsule, triangle);
    const outside = triangle.edgesOutside(this.point);
    this.onFace = outside === 0;
    if (this.onFace) return;
    // Until the end, `distance` is squared and `normal` is as long as the distance.
    const side = this.distance > 0 ? this.normal.y : 0;
    this.distance = Infinity;
    this.measureEdges(capsule, triangle, outside);
    // The point nearest to an end of the axis is on an edge that it lies outside of. Only when the answer is not at
    // the end that is nearest the plane can another edge be nearer.
    if (!(side * this.normal.y > 0)) this.measureEdges(capsule, triangle, ~outside);
    const { normal } = this;
    const distance = Math.sqrt(this.distance);
    this.distance = distance;
    if (distance < 1e-12) return normal.copy(triangle.normal);
    normal.x /= distance;
    normal.y /= distance;
    normal.z /= distance;
  }

  /** Measures to the triangle's whole plane. */
  private measureFace({ center, halfAxis }: Capsule, triangle: Triangle): void {
    const { normal, point } = this;
    normal.copy(triangle.normal);
    const { a } = triangle;
    const signed = normal.x * (center.x - a.x) + normal.y * (center.y - a.y) + normal.z * (center.z - a.z);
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

  private measureEdges(capsule: Capsule, { a, b, c }: Triangle, edges: number): void {
    if (edges & 1) this.measureEdge(capsule, a, b);
    if (edges & 2) this.measureEdge(capsule, b, c);
    if (edges & 4) this.measureEdge(capsule, c, a);
  }

  private measureEdge({ center, halfAxis }: Capsule, from: Vector, to: Vector): void {
    const startX = from.x - center.x;
    const startY = from.y - center.y;
    const startZ = from.z - center.z;
    const edgeX = to.x - from.x;
    const edgeY = to.y - from.y;
    const edgeZ = to.z - from.z;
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

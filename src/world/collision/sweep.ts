import type { Body } from './body.ts';
import { Capsule, Contact } from './contact.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { CORNER_A, NORMAL, TRIANGLE_SIZE } from './triangles.ts';
import { Vector } from './vector.ts';

/** Metres. A capsule this near a triangle has reached it. */
const REACHED = 1e-10;
/** A direction that nears a surface by less than this for each metre runs along it. */
const GRAZING = 1e-9;
const MAX_REFINEMENTS = 32;

const advanced = new Capsule();
const candidate = new Contact();

/** Finds the first triangle that a capsule meets on a straight line. */
export class Sweep {
  /** Of length 1. */
  readonly direction = new Vector();
  /** How far to go. A hit shortens it. */
  length = NaN;
  /** An edge is passed through where the contact's normal points up less than this. */
  leastEdgeNormalY = -Infinity;
  /** Any surface is passed through where it points up less than this. */
  leastNormalY = -Infinity;
  readonly contact = new Contact();
  /** What was hit. Of two colliders whose faces coincide, such as ice and the floor, it is the later one with tags. */
  body: Body | undefined = undefined;
  private travelled = NaN;
  /** The furthest that the capsule reaches past the plane of the current triangle. */
  private depth = NaN;

  cast(capsule: Capsule, cache: TriangleCache): boolean {
    const { center, halfAxis, radius } = capsule;
    const { x, y, z } = this.direction;
    const { triangles, count } = cache;
    let hit = false;
    for (let triangle = 0, at = 0; triangle < count; triangle++, at += TRIANGLE_SIZE) {
      const normalX = triangles[at + NORMAL];
      const normalY = triangles[at + NORMAL + 1];
      const normalZ = triangles[at + NORMAL + 2];
      const signed =
        normalX * (center.x - triangles[at + CORNER_A]) +
        normalY * (center.y - triangles[at + CORNER_A + 1]) +
        normalZ * (center.z - triangles[at + CORNER_A + 2]);
      const span = halfAxis * Math.abs(normalY);
      const side = signed < 0 ? -1 : 1;
      // The capsule cannot reach a triangle before it reaches its plane, which rules most of them out.
      const gap = side * signed - span - radius;
      const closing = -side * (normalX * x + normalY * y + normalZ * z);
      if (gap > 0 && (closing <= GRAZING || gap > closing * (this.length + REACHED))) continue;
      // The far faces of a box hide behind the near ones.
      if (signed < -span && cache.ownerOf(triangle).halfSize) continue;
      this.depth = Math.max(0, closing) * this.length - gap;
      if (this.passesBeside(capsule, triangles, at, side)) continue;
      this.travelled = gap > 0 ? gap / closing : 0;
      if (!this.approach(capsule, triangles, at)) continue;
      if (candidate.normal.y < this.leastNormalY) continue;
      if (!candidate.onFace && candidate.normal.y < this.leastEdgeNormalY) continue;
      const body = cache.ownerOf(triangle);
      // Where a face and its neighbour's edge tie, the face tells more.
      if (hit && this.contact.onFace && this.travelled > this.length - REACHED) {
        if (candidate.onFace && body.hasTags) this.body = body;
        continue;
      }
      hit = true;
      this.length = Math.min(this.length, this.travelled);
      this.body = body;
      this.contact.copy(candidate);
    }
    return hit;
  }

  /**
   * Whether, seen from above, the triangle's bounds lie clear of where the capsule cuts its plane. A capsule that dips
   * only a little into a plane cuts a small disc of it, so on open ground this leaves few triangles to measure.
   */
  private passesBeside({ center, radius }: Capsule, triangles: Float64Array, at: number, side: number): boolean {
    const normalX = side * triangles[at + NORMAL];
    const normalZ = side * triangles[at + NORMAL + 2];
    const depth = this.depth + REACHED;
    const isShallow = depth < radius / 2;
    // A point of the plane within the radius of the axis is within √(2·radius·depth) of the axis moved a radius
    // against the normal.
    const offset = isShallow ? radius : 0;
    const reach = isShallow ? Math.sqrt(2 * radius * depth) : radius + REACHED;
    const fromX = center.x - normalX * offset;
    const fromZ = center.z - normalZ * offset;
    const toX = fromX + this.direction.x * this.length;
    const toZ = fromZ + this.direction.z * this.length;
    // One branch in all, since each of these is hard to predict.
    return (
      ((+(triangles[at] - reach > fromX) & +(triangles[at] - reach > toX)) |
        (+(triangles[at + 3] + reach < fromX) & +(triangles[at + 3] + reach < toX)) |
        (+(triangles[at + 2] - reach > fromZ) & +(triangles[at + 2] - reach > toZ)) |
        (+(triangles[at + 5] + reach < fromZ) & +(triangles[at + 5] + reach < toZ))) !==
      0
    );
  }

  /** The distance between convex shapes is convex in the distance travelled, so Newton's method never overshoots. */
  private approach({ center, halfAxis, radius }: Capsule, triangles: Float64Array, at: number): boolean {
    const { direction } = this;
    const { normal } = candidate;
    advanced.halfAxis = halfAxis;
    for (let refinement = 0; this.travelled <= this.length + REACHED; refinement++) {
      advanced.center.x = center.x + direction.x * this.travelled;
      advanced.center.y = center.y + direction.y * this.travelled;
      advanced.center.z = center.z + direction.z * this.travelled;
      candidate.measure(advanced, triangles, at);
      const closing = -(normal.x * direction.x + normal.y * direction.y + normal.z * direction.z);
      if (!(closing > GRAZING)) return false;
      const gap = candidate.distance - radius;
      if (gap < REACHED || refinement === MAX_REFINEMENTS) return true;
      this.travelled += gap / closing;
    }
    return false;
  }
}

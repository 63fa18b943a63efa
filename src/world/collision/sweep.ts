import type { Body } from './body.ts';
import { Capsule } from './capsule.ts';
import { Contact } from './contact.ts';
import type { TriangleCache } from './triangle-cache.ts';
import type { Triangle } from './triangle.ts';
import { Vector } from './vector.ts';

/** Metres. A capsule this near a triangle has reached it. */
const REACHED = 1e-10;
/** A direction that nears a surface by less than this for each metre runs along it. */
const GRAZING = 1e-9;
const MAX_REFINEMENTS = 32;

const motion = new Vector();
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

  cast(capsule: Capsule, cache: TriangleCache): boolean {
    const { center, halfAxis, radius } = capsule;
    const { x, y, z } = this.direction;
    const { triangles } = cache;
    motion.x = x * this.length;
    motion.y = y * this.length;
    motion.z = z * this.length;
    const count = triangles.select(capsule, motion);
    let hit = false;
    for (let i = 0; i < count; i++) {
      const triangle = triangles.items[triangles.selected[i]];
      const { a, normal } = triangle;
      const signed = normal.x * (center.x - a.x) + normal.y * (center.y - a.y) + normal.z * (center.z - a.z);
      const span = halfAxis * Math.abs(normal.y);
      // The capsule cannot reach a triangle before it reaches its plane.
      const gap = Math.abs(signed) - span - radius;
      const rising = normal.x * x + normal.y * y + normal.z * z;
      const closing = signed < 0 ? rising : -rising;
      if (gap > 0 && (closing <= GRAZING || gap > closing * (this.length + REACHED))) continue;
      // The far faces of a box hide behind the near ones.
      if (signed < -span && cache.ownerOf(triangle).halfSize) continue;
      this.travelled = gap > 0 ? gap / closing : 0;
      this.advanceToSeparatingPlane(capsule, triangle, triangles.origin);
      if (!this.approach(capsule, triangle)) continue;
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

  /** Toward an edge, that plane lies farther on than the triangle's own, which saves refinements. */
  private advanceToSeparatingPlane({ center }: Capsule, triangle: Triangle, origin: Vector): void {
    const { direction } = this;
    const { outX: x, outY: y, outZ: z } = triangle;
    const gap = triangle.gap + x * (center.x - origin.x) + y * (center.y - origin.y) + z * (center.z - origin.z);
    const closing = -(x * direction.x + y * direction.y + z * direction.z);
    if (closing > GRAZING && gap > closing * this.travelled) this.travelled = gap / closing;
  }

  /** The distance between convex shapes is convex in the distance travelled, so Newton's method never overshoots. */
  private approach({ center, halfAxis, radius }: Capsule, triangle: Triangle): boolean {
    const { direction } = this;
    const { normal } = candidate;
    advanced.halfAxis = halfAxis;
    for (let refinement = 0; this.travelled <= this.length + REACHED; refinement++) {
      advanced.center.x = center.x + direction.x * this.travelled;
      advanced.center.y = center.y + direction.y * this.travelled;
      advanced.center.z = center.z + direction.z * this.travelled;
      candidate.measure(advanced, triangle);
      const closing = -(normal.x * direction.x + normal.y * direction.y + normal.z * direction.z);
      if (!(closing > GRAZING)) return false;
      const gap = candidate.distance - radius;
      if (gap < REACHED || refinement === MAX_REFINEMENTS) return true;
      this.travelled += gap / closing;
    }
    return false;
  }
}

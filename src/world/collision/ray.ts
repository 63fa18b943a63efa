import type { Body } from './body.ts';
import type { TriangleCache } from './triangle-cache.ts';
import { Vector } from './vector.ts';

const crossing = new Vector();

export class Ray {
  readonly origin = new Vector();
  /** Of length 1. */
  readonly direction = new Vector();
  /** How far to look. A hit shortens it. */
  length = NaN;
  readonly point = new Vector();
  /** Of the triangle that was hit, on the side that the ray came from. */
  readonly normal = new Vector();
  body: Body | undefined = undefined;

  cast(cache: TriangleCache): boolean {
    const { origin, direction, normal } = this;
    const { items, count } = cache.triangles;
    let hit = false;
    for (let i = 0; i < count; i++) {
      const triangle = items[i];
      const { a } = triangle;
      const { x, y, z } = triangle.normal;
      const slant = x * direction.x + y * direction.y + z * direction.z;
      const toPlane = x * (a.x - origin.x) + y * (a.y - origin.y) + z * (a.z - origin.z);
      const distance = toPlane / slant;
      if (Math.abs(slant) < 1e-12 || !(distance >= 0 && distance <= this.length)) continue;
      crossing.x = origin.x + direction.x * distance;
      crossing.y = origin.y + direction.y * distance;
      crossing.z = origin.z + direction.z * distance;
      if (triangle.edgesOutside(crossing) !== 0) continue;
      const body = cache.ownerOf(triangle);
      if (!hit || distance < this.length || body.hasTags) this.body = body;
      hit = true;
      this.length = distance;
      this.point.copy(crossing);
      normal.x = slant < 0 ? x : -x;
      normal.y = slant < 0 ? y : -y;
      normal.z = slant < 0 ? z : -z;
    }
    return hit;
  }
}

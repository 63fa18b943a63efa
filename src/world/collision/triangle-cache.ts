import type { Bodies } from './bodies.ts';
import type { Body } from './body.ts';
import type { BoundsTree } from './bounds-tree.ts';
import { Region } from './region.ts';
import { transformTriangle, TRIANGLE_SIZE } from './triangles.ts';

const local = new Region();

/** The triangles within a region at one time, in world space. No query reads what an earlier one gathered. */
export class TriangleCache {
  time = NaN;
  readonly region = new Region();
  /** Gathers nothing but platforms. */
  platformsOnly = false;
  /** The id of a body to leave out, or -1. */
  without = -1;

  triangles = new Float64Array(64 * TRIANGLE_SIZE);
  count = 0;
  /** For each triangle, its body's place in `bodies`. */
  owners = new Int32Array(64);
  /** The bodies near the region, even a box that holds all of it and so gives no triangle. */
  readonly bodies: Body[];
  bodyCount = 0;
  private readonly source: Bodies;

  constructor(source: Bodies) {
    this.source = source;
    this.bodies = source.found;
  }

  gather(): void {
    const { bodies } = this;
    const found = this.source.search(this.region);
    this.count = this.bodyCount = 0;
    for (let i = 0; i < found; i++) {
      const body = bodies[i];
      if (body.id === this.without || (this.platformsOnly && !body.route)) continue;
      if (body.route) body.poseAt(this);
      if (body.tree) this.gatherMesh(body, body.tree);
      else this.gatherBox(body);
      bodies[this.bodyCount++] = body;
    }
  }

  ownerOf(triangle: number): Body {
    return this.bodies[this.owners[triangle]];
  }

  private gatherBox({ triangles }: Body): void {
    for (let at = 0; at < triangles.length; at += TRIANGLE_SIZE) {
      if (this.region.meets(triangles, at)) this.append(triangles, at);
    }
  }

  private gatherMesh(body: Body, tree: BoundsTree): void {
    if (body.needsTransform) local.localize(this.region, body.transform);
    const found = tree.search(body.needsTransform ? local : this.region);
    for (let i = 0; i < found; i++) {
      this.append(body.triangles, tree.found[i] * TRIANGLE_SIZE);
      if (body.needsTransform) transformTriangle(this.triangles, (this.count - 1) * TRIANGLE_SIZE, body.transform);
    }
  }

  private append(source: Float64Array, from: number): void {
    if (this.count === this.owners.length) this.grow();
    const { triangles } = this;
    const to = this.count * TRIANGLE_SIZE;
    for (let i = 0; i < TRIANGLE_SIZE; i++) triangles[to + i] = source[from + i];
    this.owners[this.count++] = this.bodyCount;
  }

  private grow(): void {
    const { triangles, owners } = this;
    this.triangles = new Float64Array(2 * triangles.length);
    this.triangles.set(triangles);
    this.owners = new Int32Array(2 * owners.length);
    this.owners.set(owners);
  }
}

import { FAR } from '../arguments.ts';
import { BoundsTree } from '../collision/bounds-tree.ts';
import { Region } from '../collision/region.ts';
import { completeTriangle, CORNER_A, CORNER_C, TRIANGLE_SIZE } from '../collision/triangles.ts';
import { Vector } from '../collision/vector.ts';
import type { NavigationMesh } from './mesh.ts';

export const ANY_ISLAND = -1;

/** A point on the mesh. */
export class Location {
  readonly point = new Vector();
  /** -1 for no location at all. */
  polygon = -1;
  /** Squared metres from the point that was asked for. */
  error = NaN;
}

const region = new Region();
const nearest = new Vector();

/** Sets `nearest` to the point of a triangle that is nearest to `point` as seen from above. */
function nearestFromAbove(triangles: Float64Array, at: number, point: Vector): void {
  let least = Infinity;
  let area = 0;
  let unsignedArea = 0;
  let weightedHeight = 0;
  for (let from = at + CORNER_C, to = at + CORNER_A; to <= at + CORNER_C; from = to, to += 3) {
    const edgeX = triangles[to] - triangles[from];
    const edgeZ = triangles[to + 2] - triangles[from + 2];
    const x = point.x - triangles[from];
    const z = point.z - triangles[from + 2];
    const weight = edgeX * z - edgeZ * x;
    area += weight;
    unsignedArea += Math.abs(weight);
    weightedHeight += weight * triangles[to === at + CORNER_C ? at + CORNER_A + 1 : to + 4];
    const along = Math.min(1, Math.max(0, (x * edgeX + z * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ + 1e-30)));
    const squared = (x - edgeX * along) * (x - edgeX * along) + (z - edgeZ * along) * (z - edgeZ * along);
    if (squared >= least) continue;
    least = squared;
    nearest.x = triangles[from] + edgeX * along;
    nearest.y = triangles[from + 1] + (triangles[to + 1] - triangles[from + 1]) * along;
    nearest.z = triangles[from + 2] + edgeZ * along;
  }
  const isInside = Math.abs(area) > 1e-9 && unsignedArea - Math.abs(area) < 1e-11;
  if (!isInside && least > 1e-18) return;
  nearest.x = point.x;
  nearest.z = point.z;
  if (isInside) nearest.y = weightedHeight / area;
}

/** Finds the nearest location on the mesh. */
export class Locator {
  private readonly mesh: NavigationMesh;
  private readonly islands: Int32Array;
  private readonly triangles: Float64Array;
  private readonly tree: BoundsTree;

  constructor(mesh: NavigationMesh, islands: Int32Array) {
    this.mesh = mesh;
    this.islands = islands;
    this.triangles = new Float64Array(mesh.trianglePolygons.length * TRIANGLE_SIZE);
    for (let from = 0, at = 0; from < mesh.triangles.length; from += 9, at += TRIANGLE_SIZE) {
      this.triangles.set(mesh.triangles.subarray(from, from + 9), at + CORNER_A);
      completeTriangle(this.triangles, at);
    }
    this.tree = new BoundsTree(this.triangles, TRIANGLE_SIZE);
  }

  /** Height within half a storey does not count, so a point just over or under the mesh keeps its x and z. */
  locate(point: Vector, island: number, location: Location): void {
    const slack = this.mesh.height / 2;
    location.polygon = -1;
    location.error = Infinity;
    for (let reach = 0.25; reach < 16 * FAR; reach *= 4) {
      region.min.x = point.x - reach;
      region.min.y = point.y - reach - slack;
      region.min.z = point.z - reach;
      region.max.x = point.x + reach;
      region.max.y = point.y + reach + slack;
      region.max.z = point.z + reach;
      const count = this.tree.search(region);
      for (let i = 0; i < count; i++) {
        const polygon = this.mesh.trianglePolygons[this.tree.found[i]];
        if (island !== ANY_ISLAND && this.islands[polygon] !== island) continue;
        nearestFromAbove(this.triangles, this.tree.found[i] * TRIANGLE_SIZE, point);
        const x = nearest.x - point.x;
        const y = Math.max(0, Math.abs(nearest.y - point.y) - slack);
        const z = nearest.z - point.z;
        const error = x * x + y * y + z * z;
        if (error >= location.error) continue;
        location.error = error;
        location.polygon = polygon;
        location.point.copy(nearest);
      }
      if (location.error <= reach * reach) return;
    }
  }
}

import type { Location } from './locator.ts';
import type { NavigationMesh } from './mesh.ts';
import { NodeQueue } from './node-queue.ts';
import { findCorners, type Corners } from './topology.ts';

/** In place of a corner: the path's start. */
const START = -1;
/** In place of a polygon: the node is a corner, from which a new cone spreads. */
const AT_CORNER = -1;
/** Metres. An apex this near an edge is on it. */
const ON_EDGE = 1e-6;
/** Square metres by which a point may lie outside a cone and still be in it, and metres by which two costs are equal. */
const SLACK = 1e-9;

// The fields of a node. Its cone's sides are directions from the apex.
const COST = 0;
const APEX = 1;
const POLYGON = 2;
const RIGHT_X = 3;
const RIGHT_Z = 4;
const LEFT_X = 5;
const LEFT_Z = 6;

/**
 * Finds the shortest path on a mesh, as seen from above, by A* over cones of visibility (the Polyanya algorithm).
 *
 * A cone has its apex at the start or at a corner. It passes from polygon to polygon, narrowed by each edge that it
 * crosses. A corner that it meets becomes the apex of another cone, over the ground that the corner hides. The cost of
 * a cone is the shortest that a path through it could be, so the search stays near the path and stops at the end.
 * Nothing is kept from one search to the next.
 */
export class PathSearch {
  readonly corners: Corners;
  /** The corners of the last path found, from its end back to its start. */
  readonly path: Int32Array;
  /** For each corner of that path, the metres to it from the start. */
  readonly distances: Float64Array;
  /** Metres from the start to the end. */
  length = NaN;
  /** How many nodes the last search took from its queue: a measure of its work. */
  expanded = 0;
  private readonly mesh: NavigationMesh;
  private readonly queue = new NodeQueue();
  private readonly previous: Int32Array;
  /** The number of the search that last reached each corner, and of the apex that last stood on each polygon. */
  private readonly reached: Float64Array;
  private readonly touched: Float64Array;
  private searches = 0;
  private apexes = 0;
  private lastCorner = START;
  private endPolygon = -1;
  private startX = NaN;
  private startZ = NaN;
  private endX = NaN;
  private endZ = NaN;
  // The cone in hand.
  private apex = START;
  private apexX = NaN;
  private apexZ = NaN;
  private apexDistance = NaN;
  private rightX = NaN;
  private rightZ = NaN;
  private leftX = NaN;
  private leftZ = NaN;

  constructor(mesh: NavigationMesh) {
    this.mesh = mesh;
    this.corners = findCorners(mesh);
    const count = this.corners.polygons.length;
    this.path = new Int32Array(count);
    this.previous = new Int32Array(count);
    this.distances = new Float64Array(count);
    this.reached = new Float64Array(count);
    this.touched = new Float64Array(mesh.starts.length);
  }

  /** Fills `path` between two locations on one island, and tells how many corners it holds. */
  find(start: Location, end: Location): number {
    const { queue } = this;
    this.begin(start, end);
    while (queue.size > 0) {
      const node = queue.pop();
      const { nodes } = queue;
      if (nodes[node + COST] >= this.length - SLACK) break;
      this.expanded++;
      this.setApex(nodes[node + APEX] | 0);
      this.rightX = nodes[node + RIGHT_X];
      this.rightZ = nodes[node + RIGHT_Z];
      this.leftX = nodes[node + LEFT_X];
      this.leftZ = nodes[node + LEFT_Z];
      const polygon = nodes[node + POLYGON] | 0;
      if (polygon === AT_CORNER) this.spreadFromApex(this.corners.polygons[this.apex]);
      else this.cross(polygon, false);
    }
    let count = 0;
    for (let corner = this.lastCorner; corner !== START; corner = this.previous[corner]) this.path[count++] = corner;
    return count;
  }

  private begin(start: Location, end: Location): void {
    this.queue.clear();
    this.searches++;
    this.expanded = 0;
    this.length = Infinity;
    this.lastCorner = START;
    this.startX = start.point.x;
    this.startZ = start.point.z;
    this.endX = end.point.x;
    this.endZ = end.point.z;
    this.endPolygon = end.polygon;
    this.setApex(START);
    // Sides of no length exclude nothing.
    this.rightX = this.rightZ = this.leftX = this.leftZ = 0;
    this.spreadFromApex(start.polygon);
  }

  private setApex(apex: number): void {
    const { points } = this.corners;
    this.apex = apex;
    this.apexX = apex === START ? this.startX : points[3 * apex];
    this.apexZ = apex === START ? this.startZ : points[3 * apex + 2];
    this.apexDistance = apex === START ? 0 : this.distances[apex];
  }

  private spreadFromApex(polygon: number): void {
    this.apexes++;
    this.cross(polygon, true);
  }

  /** Passes the cone through a polygon. With `holdsApex`, it also passes through the others that touch the apex. */
  private cross(polygon: number, holdsApex: boolean): void {
    const { starts, neighbours } = this.mesh;
    const { atVertex } = this.corners;
    if (holdsApex) this.touched[polygon] = this.apexes;
    if (polygon === this.endPolygon) this.reachEnd();
    const last = starts[polygon + 1] - 1;
    for (let from = last, to = starts[polygon]; to <= last; from = to++) {
      if (atVertex[from] >= 0) this.reachCorner(atVertex[from]);
      const neighbour = neighbours[from];
      if (neighbour < 0) continue;
      if (!holdsApex || !this.isApexOn(from, to)) this.passThrough(from, to, neighbour);
      else if (this.touched[neighbour] !== this.apexes) this.cross(neighbour, true);
    }
  }

  private isApexOn(from: number, to: number): boolean {
    const { vertices } = this.mesh;
    const x = this.apexX - vertices[3 * from];
    const z = this.apexZ - vertices[3 * from + 2];
    const edgeX = vertices[3 * to] - vertices[3 * from];
    const edgeZ = vertices[3 * to + 2] - vertices[3 * from + 2];
    const squared = edgeX * edgeX + edgeZ * edgeZ;
    const slack = ON_EDGE * Math.sqrt(squared);
    const along = x * edgeX + z * edgeZ;
    return edgeX * z - edgeZ * x <= slack && along >= -slack && along <= squared + slack;
  }

  private reachEnd(): void {
    const x = this.endX - this.apexX;
    const z = this.endZ - this.apexZ;
    if (this.rightX * z - this.rightZ * x < -SLACK || x * this.leftZ - z * this.leftX < -SLACK) return;
    const length = this.apexDistance + Math.sqrt(x * x + z * z);
    if (length >= this.length - SLACK) return;
    this.length = length;
    this.lastCorner = this.apex;
  }

  /** Queues a corner that is in the cone, if a path could bend round it and this is the shortest yet to it. */
  private reachCorner(corner: number): void {
    const { points, walls } = this.corners;
    const x = points[3 * corner] - this.apexX;
    const z = points[3 * corner + 2] - this.apexZ;
    if (this.rightX * z - this.rightZ * x < -SLACK || x * this.leftZ - z * this.leftX < -SLACK) return;
    const sideOfFirst = x * walls[4 * corner + 1] - z * walls[4 * corner];
    const sideOfSecond = x * walls[4 * corner + 3] - z * walls[4 * corner + 2];
    const bendsLeft = sideOfFirst > SLACK && sideOfSecond >= -SLACK;
    if (!bendsLeft && !(sideOfSecond < -SLACK && sideOfFirst <= SLACK)) return;
    const step = Math.sqrt(x * x + z * z);
    const distance = this.apexDistance + step;
    if (step < ON_EDGE) return;
    if (this.reached[corner] === this.searches && distance >= this.distances[corner] - SLACK) return;
    this.reached[corner] = this.searches;
    this.distances[corner] = distance;
    this.previous[corner] = this.apex;

    // What the corner hides lies between the line straight on and the wall behind it.
    const { nodes, next } = this.queue;
    const toEndX = this.endX - points[3 * corner];
    const toEndZ = this.endZ - points[3 * corner + 2];
    nodes[next + COST] = distance + Math.sqrt(toEndX * toEndX + toEndZ * toEndZ);
    nodes[next + APEX] = corner;
    nodes[next + POLYGON] = AT_CORNER;
    nodes[next + RIGHT_X] = bendsLeft ? x : walls[4 * corner + 2];
    nodes[next + RIGHT_Z] = bendsLeft ? z : walls[4 * corner + 3];
    nodes[next + LEFT_X] = bendsLeft ? walls[4 * corner] : x;
    nodes[next + LEFT_Z] = bendsLeft ? walls[4 * corner + 1] : z;
    this.queue.push();
  }

  /** Queues the part of the cone that passes through an edge, if there is any. */
  private passThrough(from: number, to: number, neighbour: number): void {
    const { vertices } = this.mesh;
    let rightX = vertices[3 * from] - this.apexX;
    let rightZ = vertices[3 * from + 2] - this.apexZ;
    let leftX = vertices[3 * to] - this.apexX;
    let leftZ = vertices[3 * to + 2] - this.apexZ;
    const area = rightX * leftZ - rightZ * leftX;
    if (area <= SLACK) return;

    // How far each end of the edge is inside each side of the cone.
    const fromInRight = this.rightX * rightZ - this.rightZ * rightX;
    const toInRight = this.rightX * leftZ - this.rightZ * leftX;
    const fromInLeft = rightX * this.leftZ - rightZ * this.leftX;
    const toInLeft = leftX * this.leftZ - leftZ * this.leftX;
    if (fromInRight < -SLACK && toInRight <= SLACK) return;
    if (toInLeft < -SLACK && fromInLeft <= SLACK) return;
    const first = fromInRight < -SLACK ? fromInRight / (fromInRight - toInRight) : 0;
    const last = toInLeft < -SLACK ? fromInLeft / (fromInLeft - toInLeft) : 1;
    if ((last - first) * area <= SLACK) return;
    const edgeX = leftX - rightX;
    const edgeZ = leftZ - rightZ;
    leftX -= edgeX * (1 - last);
    leftZ -= edgeZ * (1 - last);
    rightX += edgeX * first;
    rightZ += edgeZ * first;

    // A path to an end on this side of the edge must come back, which is as long as one to the end's mirror image.
    let endX = this.endX - this.apexX;
    let endZ = this.endZ - this.apexZ;
    const nearSide = edgeX * (endZ - rightZ) - edgeZ * (endX - rightX);
    if (nearSide > 0) {
      const shift = (2 * nearSide) / (edgeX * edgeX + edgeZ * edgeZ);
      endX += edgeZ * shift;
      endZ -= edgeX * shift;
    }
    const isRight = rightX * endZ - rightZ * endX < 0;
    const isLeft = endX * leftZ - endZ * leftX < 0;
    const viaX = isRight ? rightX : isLeft ? leftX : 0;
    const viaZ = isRight ? rightZ : isLeft ? leftZ : 0;
    endX -= viaX;
    endZ -= viaZ;

    const { nodes, next } = this.queue;
    nodes[next + COST] =
      this.apexDistance + Math.sqrt(viaX * viaX + viaZ * viaZ) + Math.sqrt(endX * endX + endZ * endZ);
    nodes[next + APEX] = this.apex;
    nodes[next + POLYGON] = neighbour;
    nodes[next + RIGHT_X] = rightX;
    nodes[next + RIGHT_Z] = rightZ;
    nodes[next + LEFT_X] = leftX;
    nodes[next + LEFT_Z] = leftZ;
    this.queue.push();
  }
}

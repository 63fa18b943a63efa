import { Vector } from '../collision/vector.ts';
import { ANY_ISLAND, Location, Locator } from './locator.ts';
import type { NavigationMesh } from './mesh.ts';
import { PathSearch } from './path-search.ts';
import { findIslands } from './topology.ts';

/** Metres. A corner this near the start has been passed, and steering at it would stall. */
const PASSED_DISTANCE = 0.05;

/** Plans between any two points, on the mesh or off it. Its fields describe the last plan. */
export class Planner {
  readonly search: PathSearch;
  /** The corners after the position, the path's end included. 0 when there is no mesh. */
  cornerCount = 0;
  /** Set by `readCorner`. */
  readonly corner = new Vector();
  /** Metres from the position to the end. */
  length = NaN;
  isComplete = false;
  private readonly mesh: NavigationMesh;
  private readonly islands: Int32Array;
  private readonly locator: Locator;
  private readonly start = new Location();
  private readonly end = new Location();

  constructor(mesh: NavigationMesh) {
    this.mesh = mesh;
    this.islands = findIslands(mesh);
    this.locator = new Locator(mesh, this.islands);
    this.search = new PathSearch(mesh);
  }

  /** Leaves the first corner in `corner`: with no mesh, the position itself. */
  plan(position: Vector, destination: Vector): void {
    const { start, corner, search } = this;
    this.cornerCount = this.length = 0;
    this.isComplete = false;
    corner.copy(position);
    this.locator.locate(position, ANY_ISLAND, start);
    if (start.polygon < 0) return;
    this.locateEnd(destination);
    this.cornerCount = search.find(start, this.end) + 1;
    this.skipPassedCorners();
    const x = corner.x - position.x;
    const z = corner.z - position.z;
    this.length = Math.sqrt(x * x + z * z);
    if (this.cornerCount > 1) this.length += search.length - search.distances[search.path[this.cornerCount - 2]];
  }

  readCorner(index: number): void {
    const { search, cornerCount } = this;
    if (index === cornerCount - 1) this.corner.copy(this.end.point);
    else this.corner.read(search.corners.points, 3 * search.path[cornerCount - 2 - index]);
  }

  /** Finds the nearest location to the destination that can be reached from the start. */
  private locateEnd(destination: Vector): void {
    const { end, islands, locator } = this;
    const island = islands[this.start.polygon];
    locator.locate(destination, ANY_ISLAND, end);
    const leastError = end.error;
    if (islands[end.polygon] !== island) locator.locate(destination, island, end);
    const x = end.point.x - destination.x;
    const z = end.point.z - destination.z;
    // The mesh keeps clear of walls, so a destination right beside one counts as reached.
    this.isComplete = end.error <= leastError && x * x + z * z <= this.mesh.margin * this.mesh.margin;
  }

  private skipPassedCorners(): void {
    for (this.readCorner(0); this.cornerCount > 1; this.readCorner(0)) {
      const x = this.corner.x - this.start.point.x;
      const z = this.corner.z - this.start.point.z;
      if (x * x + z * z > PASSED_DISTANCE * PASSED_DISTANCE) return;
      this.cornerCount--;
    }
  }
}

import {
  erodeWalkableArea,
  getCon,
  getDirOffsetX,
  getDirOffsetY,
  NOT_CONNECTED,
  NULL_AREA,
  type CompactHeightfield,
} from 'navcat';
import { CORNER_A, CORNER_B, CORNER_C } from '../collision/triangles.ts';
import { CELL_HEIGHT, type Grid, type Tile } from './grid.ts';

// Voxels thicken every wall by up to a cell, and more on a diagonal, so eroding them by the agent's radius closes doors
// that it fits. Where two edges of the ground face each other, the gap is therefore measured on the level's own
// triangles, and if the agent fits, a strip along the middle is kept. Lengths here are in cells.

/** Metres of room that a passage must leave on each side of the agent. */
const LEAST_ROOM = 0.025;
/** Half the width of the strip. A narrower one would break where it runs diagonally. */
const STRIP_HALF_WIDTH = 1.1;
/** The most by which voxels misplace a wall. */
const VOXEL_ERROR = 1.5;

interface Segment {
  fromX: number;
  fromZ: number;
  toX: number;
  toZ: number;
}

type Point = [x: number, y: number, z: number];

/** A side of a span across which the agent cannot step. */
interface Edge {
  span: number;
  /** The column beyond it. */
  x: number;
  z: number;
  side: Segment;
  /** The outline of whatever stands in that column, once it has been asked for. */
  obstacle: Segment[] | undefined;
}

/** A link that leaves the heightfield, and the link across the first edge. Those of the others count down from it. */
const NO_LINK = -1;
const FIRST_EDGE = -2;

/** The spans of a heightfield as a graph. */
interface Ground {
  width: number;
  x: Int32Array;
  z: Int32Array;
  /** Four for each span: the one beside it, or what is there instead. */
  links: Int32Array;
  edges: Edge[];
  /** The span from which `edgesAround` last reached each span, and each column. */
  spanMarks: Int32Array;
  columnMarks: Int32Array;
}

function groundOf({ width, height, cells, spans }: CompactHeightfield): Ground {
  const ground: Ground = {
    width,
    x: new Int32Array(spans.length),
    z: new Int32Array(spans.length),
    links: new Int32Array(4 * spans.length).fill(NO_LINK),
    edges: [],
    spanMarks: new Int32Array(spans.length).fill(-1),
    columnMarks: new Int32Array(cells.length).fill(-1),
  };
  cells.forEach(({ index, count }, column) => {
    for (let span = index; span < index + count; span++) {
      ground.x[span] = column % width;
      ground.z[span] = Math.floor(column / width);
      for (let direction = 0; direction < 4; direction++) {
        const alongX = getDirOffsetX(direction);
        const alongZ = getDirOffsetY(direction);
        const x = ground.x[span] + alongX;
        const z = ground.z[span] + alongZ;
        const layer = getCon(spans[span], direction);
        if (layer !== NOT_CONNECTED) ground.links[4 * span + direction] = cells[x + z * width].index + layer;
        else if (x >= 0 && z >= 0 && x < width && z < height) {
          const [fromX, fromZ] = [x + (alongX < 0 ? 1 : 0), z + (alongZ < 0 ? 1 : 0)];
          const side = { fromX, fromZ, toX: fromX + Math.abs(alongZ), toZ: fromZ + Math.abs(alongX) };
          ground.links[4 * span + direction] = FIRST_EDGE - ground.edges.length;
          ground.edges.push({ span, x, z, side, obstacle: undefined });
        }
      }
    }
  });
  return ground;
}

/** The edges within a distance that can be walked to from a span. It marks the spans and columns that it reaches. */
function edgesAround(ground: Ground, center: number, distance: number): Edge[] {
  const { x, z, links, spanMarks, columnMarks } = ground;
  const edges: Edge[] = [];
  const found = [center];
  spanMarks[center] = center;
  for (let i = 0; i < found.length; i++) {
    const span = found[i];
    columnMarks[x[span] + z[span] * ground.width] = center;
    for (let link = 4 * span; link < 4 * span + 4; link++) {
      const next = links[link];
      if (next < NO_LINK) edges.push(ground.edges[FIRST_EDGE - next]);
      if (next < 0 || spanMarks[next] === center) continue;
      spanMarks[next] = center;
      const awayX = x[next] - x[center];
      const awayZ = z[next] - z[center];
      if (awayX * awayX + awayZ * awayZ <= distance * distance) found.push(next);
    }
  }
  return edges;
}

/** From a point to the nearest point of a segment. */
const away = { x: NaN, z: NaN, squared: NaN };

function measureAway({ fromX, fromZ, toX, toZ }: Segment, x: number, z: number): void {
  const edgeX = toX - fromX;
  const edgeZ = toZ - fromZ;
  const part = ((x + 0.5 - fromX) * edgeX + (z + 0.5 - fromZ) * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ + 1e-30);
  const along = Math.min(1, Math.max(0, part));
  away.x = fromX + edgeX * along - (x + 0.5);
  away.z = fromZ + edgeZ * along - (z + 0.5);
  away.squared = away.x * away.x + away.z * away.z;
}

/** The distances from a column's centre to the nearest segment, and to the nearest on its other side. */
function measureGap(segments: Segment[], x: number, z: number): { near: number; far: number } {
  let [near, far, nearX, nearZ] = [Infinity, Infinity, 0, 0];
  for (const segment of segments) {
    measureAway(segment, x, z);
    if (away.squared < near) ({ x: nearX, z: nearZ, squared: near } = away);
  }
  for (const segment of segments) {
    measureAway(segment, x, z);
    if (away.x * nearX + away.z * nearZ < 0) far = Math.min(far, away.squared);
  }
  return { near: Math.sqrt(near), far: Math.sqrt(far) };
}

/** The part of a convex polygon on one side of a plane across an axis. */
function clip(polygon: Point[], axis: number, bound: number, sign: number): Point[] {
  const kept: Point[] = [];
  for (let i = 0; i < polygon.length; i++) {
    const from = polygon[i];
    const to = polygon[(i + 1) % polygon.length];
    const before = sign * (from[axis] - bound);
    const after = sign * (to[axis] - bound);
    if (before >= 0) kept.push(from);
    if (before >= 0 === after >= 0) continue;
    const part = before / (before - after);
    kept.push([
      from[0] + (to[0] - from[0]) * part,
      from[1] + (to[1] - from[1]) * part,
      from[2] + (to[2] - from[2]) * part,
    ]);
  }
  return kept;
}

/** The outlines, from above, of the triangles beyond an edge that are too high to step on and too low to pass under. */
function findObstacle(grid: Grid, open: CompactHeightfield, tile: Tile, all: Float64Array, edge: Edge): Segment[] {
  const [originX, originY, originZ] = open.bounds;
  const floor = originY + open.spans[edge.span].y * open.cellHeight;
  const corner = (inset: number, cellsUp: number): Point => [
    originX + (edge.x + inset) * grid.cellSize,
    floor + cellsUp * CELL_HEIGHT,
    originZ + (edge.z + inset) * grid.cellSize,
  ];
  const [least, most] = [corner(-1e-6, grid.climb), corner(1 + 1e-6, grid.height)];
  const cellX = (point: Point): number => (point[0] - originX) / grid.cellSize;
  const cellZ = (point: Point): number => (point[2] - originZ) / grid.cellSize;
  const outlines: Segment[] = [];
  for (const at of tile.triangles) {
    if (least.some((bound, axis) => all[at + 3 + axis] < bound || all[at + axis] > most[axis])) continue;
    let polygon = [CORNER_A, CORNER_B, CORNER_C].map((i): Point => [all[at + i], all[at + i + 1], all[at + i + 2]]);
    for (let axis = 0; axis < 3; axis++) polygon = clip(clip(polygon, axis, least[axis], 1), axis, most[axis], -1);
    polygon.forEach((from, i) => {
      const to = polygon[(i + 1) % polygon.length];
      outlines.push({ fromX: cellX(from), fromZ: cellZ(from), toX: cellX(to), toZ: cellZ(to) });
    });
  }
  // At a drop there is none, and the edge itself counts.
  return outlines.length > 0 ? outlines : [edge.side];
}

/** Erodes the walkable area by the agent's radius, but for the passages that it fits. Tells whether there were any. */
export function erodeKeepingPassages(grid: Grid, open: CompactHeightfield, tile: Tile, all: Float64Array): boolean {
  const halfWidth = (grid.clearance + LEAST_ROOM) / grid.cellSize;
  const candidates = { ...open, areas: [...open.areas] };
  erodeWalkableArea(Math.floor(halfWidth - STRIP_HALF_WIDTH - VOXEL_ERROR), candidates);
  erodeWalkableArea(grid.radius, open);
  const ground = groundOf(open);
  const reach = Math.ceil(grid.radius + 2 * STRIP_HALF_WIDTH);

  function fits(span: number, segments: Segment[], error: number): boolean {
    const { near, far } = measureGap(segments, ground.x[span], ground.z[span]);
    return (far + near) / 2 >= halfWidth - error && (far - near) / 2 <= STRIP_HALF_WIDTH + error / 2;
  }

  function isInPassage(span: number): boolean {
    const edges = edgesAround(ground, span, reach);
    const sides = edges.map(({ side }) => side);
    if (!fits(span, sides, VOXEL_ERROR)) return false;
    const outlines: Segment[] = [];
    for (const edge of edges) {
      // Beside a stair, what blocks the floor is the stair itself, which is ground too.
      if (ground.columnMarks[edge.x + edge.z * open.width] === span) outlines.push(edge.side);
      else outlines.push(...(edge.obstacle ??= findObstacle(grid, open, tile, all, edge)));
    }
    return fits(span, outlines, 0);
  }

  const isInTile = (cell: number): boolean => cell >= grid.border - 1 && cell <= open.width - grid.border;
  const isOnRim = (cell: number): boolean => cell === grid.border || cell === open.width - grid.border - 1;
  let hasPassage = false;
  candidates.areas.forEach((area, span) => {
    if (area === NULL_AREA || open.areas[span] !== NULL_AREA) return;
    if (!isInTile(ground.x[span]) || !isInTile(ground.z[span]) || !isInPassage(span)) return;
    open.areas[span] = area;
    hasPassage = true;
    if (!isOnRim(ground.x[span]) || !isOnRim(ground.z[span])) return;
    // navcat drops a region of one cell, which would cut a strip that crosses the tile's corner.
    for (const next of ground.links.subarray(4 * span, 4 * span + 4)) if (next >= 0) open.areas[next] = area;
  });
  return hasPassage;
}

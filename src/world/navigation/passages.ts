import {
  erodeWalkableArea,
  getCon,
  getDirOffsetX,
  getDirOffsetY,
  NOT_CONNECTED,
  NULL_AREA,
  type CompactHeightfield,
} from 'navcat';
import { CORNER_A } from '../collision/triangles.ts';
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

type Segment = [fromX: number, fromZ: number, toX: number, toZ: number];
type Point = [x: number, y: number, z: number];

/** A side of a span across which the agent cannot step. */
interface Edge {
  span: number;
  /** 0 to 3, round the compass. */
  direction: number;
  /** The column beyond it. */
  x: number;
  z: number;
  side: Segment;
  /** The outline of whatever stands in that column, once it has been asked for. */
  obstacle?: Segment[];
}

/** The spans of a heightfield as a graph. */
interface Ground {
  x: Int32Array;
  z: Int32Array;
  /** Four for each span: the one beside it, or -1. */
  links: Int32Array;
  /** By span. */
  edges: Map<number, Edge[]>;
}

function groundOf({ width, height, cells, spans }: CompactHeightfield): Ground {
  const ground: Ground = {
    x: new Int32Array(spans.length),
    z: new Int32Array(spans.length),
    links: new Int32Array(4 * spans.length).fill(-1),
    edges: new Map(),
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
          const side: Segment = [fromX, fromZ, fromX + Math.abs(alongZ), fromZ + Math.abs(alongX)];
          ground.edges.set(span, [...(ground.edges.get(span) ?? []), { span, direction, x, z, side }]);
        }
      }
    }
  });
  return ground;
}

/** Whether two edges near a column face each other, on any storey. Most columns fail this quick test. */
function hasOppositeEdges(edges: Edge[], x: number, z: number, distance: number): boolean {
  let directions = 0;
  for (const edge of edges) {
    if (Math.abs(edge.x - x) <= distance && Math.abs(edge.z - z) <= distance) directions |= 1 << edge.direction;
  }
  return (directions & (directions >> 2)) !== 0;
}

/** The spans within a distance that can be walked to from one. `marks` remembers which span last reached each. */
function spansAround({ x, z, links }: Ground, center: number, distance: number, marks: Int32Array): number[] {
  const found = [center];
  marks[center] = center;
  for (const span of found) {
    for (let link = 4 * span; link < 4 * span + 4; link++) {
      const next = links[link];
      if (next < 0 || marks[next] === center) continue;
      marks[next] = center;
      const [awayX, awayZ] = [x[next] - x[center], z[next] - z[center]];
      if (awayX * awayX + awayZ * awayZ <= distance * distance) found.push(next);
    }
  }
  return found;
}

/** The distances from a point to the nearest segment, and to the nearest on its other side. */
function measureGap(segments: Segment[], x: number, z: number): [near: number, far: number] {
  const offsets = segments.map(([fromX, fromZ, toX, toZ]) => {
    const [edgeX, edgeZ] = [toX - fromX, toZ - fromZ];
    const part = ((x - fromX) * edgeX + (z - fromZ) * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ + 1e-30);
    const along = Math.min(1, Math.max(0, part));
    const [awayX, awayZ] = [fromX + edgeX * along - x, fromZ + edgeZ * along - z];
    return { awayX, awayZ, distance: Math.sqrt(awayX * awayX + awayZ * awayZ) };
  });
  let nearest = { awayX: 0, awayZ: 0, distance: Infinity };
  for (const offset of offsets) if (offset.distance < nearest.distance) nearest = offset;
  let far = Infinity;
  for (const { awayX, awayZ, distance } of offsets) {
    if (awayX * nearest.awayX + awayZ * nearest.awayZ < 0) far = Math.min(far, distance);
  }
  return [nearest.distance, far];
}

/** The part of a convex polygon on one side of a plane across an axis. */
function clip(polygon: Point[], axis: number, bound: number, sign: number): Point[] {
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [before, after] = [sign * (from[axis] - bound), sign * (to[axis] - bound)];
    const kept = before >= 0 ? [from] : [];
    if (before >= 0 === after >= 0) return kept;
    return [...kept, from.map((value, k) => value + ((to[k] - value) * before) / (before - after)) as Point];
  });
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
  const outlines: Segment[] = [];
  for (const at of tile.triangles) {
    if (all[at] > most[0] || all[at + 3] < least[0] || all[at + 2] > most[2] || all[at + 5] < least[2]) continue;
    let polygon = [0, 3, 6].map((i) => [...all.subarray(at + CORNER_A + i, at + CORNER_A + i + 3)] as Point);
    for (const axis of [1, 0, 2]) polygon = clip(clip(polygon, axis, least[axis], 1), axis, most[axis], -1);
    const points = polygon.map(([x, , z]) => [(x - originX) / grid.cellSize, (z - originZ) / grid.cellSize] as const);
    points.forEach((from, i) => outlines.push([...from, ...points[(i + 1) % points.length]]));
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
  const marks = new Int32Array(open.spanCount).fill(-1);
  const allEdges = [...ground.edges.values()].flat();
  const reach = Math.ceil(grid.radius + 2 * STRIP_HALF_WIDTH);

  function isInPassage(span: number): boolean {
    if (!hasOppositeEdges(allEdges, ground.x[span], ground.z[span], reach)) return false;
    const [x, z] = [ground.x[span] + 0.5, ground.z[span] + 0.5];
    const around = spansAround(ground, span, reach, marks);
    const edges = around.flatMap((each) => ground.edges.get(each) ?? []);
    const fits = (segments: Segment[], error: number): boolean => {
      const [near, far] = measureGap(segments, x, z);
      return (far + near) / 2 >= halfWidth - error && (far - near) / 2 <= STRIP_HALF_WIDTH + error / 2;
    };
    const sides = edges.map(({ side }) => side);
    if (!fits(sides, VOXEL_ERROR)) return false;
    // Beside a stair, what blocks the floor is the stair itself, which is ground too.
    const columns = new Set(around.map((each) => ground.x[each] + ground.z[each] * open.width));
    const outlineOf = (edge: Edge): Segment[] =>
      columns.has(edge.x + edge.z * open.width)
        ? [edge.side]
        : (edge.obstacle ??= findObstacle(grid, open, tile, all, edge));
    return fits(edges.flatMap(outlineOf), 0);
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

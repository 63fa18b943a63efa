import type { Capsule, Vec3 } from '../../runtime/program.ts';
import { CAST, MOVE, OVERLAP, QUERY_SIZE, type World } from '../../runtime/world.ts';
import { floorsIn, type Crossing, type FloorGrid } from './floors.ts';

/** A point of a floor grid at which a capsule can stand, in graph space. */
export interface Cell {
  position: Vec3;
  /** Those that it can walk to, by the direction's index in `STEPS`. */
  neighbours: (Cell | undefined)[];
  /** How much it counts for, from 0 to 1. */
  weight: number;
}

/** Columns along x and z to each neighbour. Opposite directions are two apart. */
export const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

/** A walk between two cells takes no more moves than this, however large the level. */
const MOST_MOVES = 8;

/** The weight of a cell over another floor, as on a roof or a bed, and of one by a drop, as on top of a wall. */
const WEIGHTS = { raised: 0.5, ledge: 0.05 };

const query = new Float64Array(QUERY_SIZE);

/** Whether a capsule that stands at a point is clear of the walls, judged by a sphere at its waist and at its head. */
function hasRoom(world: World, [x, y, z]: Vec3, { height, radius, skin }: Capsule): boolean {
  return [height / 2 + 0.01, height - radius].every((up) => {
    query.fill(0).set([x, y + Math.max(up, radius * 1.6 + skin), z, radius + skin / 2], OVERLAP.x);
    world.overlapSphere(query);
    return query[OVERLAP.hit] === 0;
  });
}

/** Moves a capsule that was on the ground, and gives where it ends if it still is. */
function move(world: World, from: Vec3, by: Vec3, snap: number, capsule: Capsule): Vec3 | undefined {
  const { height, radius, skin, slopeLimit, stepOffset } = capsule;
  query.fill(0).set([1, ...from, ...by, snap, height, radius, skin, slopeLimit, stepOffset], MOVE.wasGrounded);
  world.moveCapsule(query);
  return query[MOVE.grounded] ? [query[MOVE.endX], query[MOVE.endY], query[MOVE.endZ]] : undefined;
}

/** Where a capsule rests over a point of a floor, if it fits. On a slope or a stair its round foot keeps it higher. */
function restingPlace(world: World, [x, y, z]: Vec3, capsule: Capsule): Vec3 | undefined {
  const highest = 0.7 * capsule.radius;
  if (![0, highest].some((lift) => hasRoom(world, [x, y + lift, z], capsule))) return undefined;
  const end = move(world, [x, y + highest, z], [0, -highest, 0], highest, capsule);
  const stays = end && Math.hypot(end[0] - x, end[2] - z) < capsule.radius / 4;
  return stays && hasRoom(world, end, capsule) ? [x, end[1], z] : undefined;
}

/** Whether the ground falls away within `reach` metres, on any side that has no wall. */
function isLedge(world: World, [x, y, z]: Vec3, reach: number): boolean {
  const hits = (from: number[], direction: number[], distance: number): boolean => {
    query.fill(0).set([...from, ...direction, distance], CAST.x);
    world.cast(query);
    return query[CAST.hit] !== 0;
  };
  return STEPS.some(
    ([byX, byZ]) =>
      !hits([x + byX * reach, y + reach, z + byZ * reach], [0, -1, 0], 2 * reach) &&
      !hits([x, y + reach, z], [byX, 0, byZ], reach),
  );
}

function weightOf(world: World, position: Vec3, column: readonly Crossing[], reach: number): number {
  if (isLedge(world, position, reach)) return WEIGHTS.ledge;
  return column.some(({ y, rise }) => rise > 0 && y < position[1] - reach / 2) ? WEIGHTS.raised : 1;
}

/** Whether the mover gets a capsule from one point to a higher one. It could then also come back down. */
function canWalk(world: World, from: Vec3, to: Vec3, capsule: Capsule): boolean {
  const { radius, slopeLimit, stepOffset } = capsule;
  const distance = Math.hypot(to[0] - from[0], to[2] - from[2]);
  if (to[1] - from[1] > stepOffset + distance * Math.tan((Math.min(slopeLimit, 80) * Math.PI) / 180)) return false;
  const moves = Math.min(MOST_MOVES, Math.ceil(distance / (2 * radius)));
  let at: Vec3 | undefined = from;
  for (let left = moves; at && left > 0; left--) {
    at = move(world, at, [(to[0] - at[0]) / left, 0, (to[2] - at[2]) / left], stepOffset + distance / moves, capsule);
  }
  const near = Math.min(distance, radius) / 2;
  return at !== undefined && Math.hypot(at[0] - to[0], at[2] - to[2]) < near && Math.abs(at[1] - to[1]) < radius / 2;
}

/** Every cell that can be walked to from some, the nearest first, with the steps that it takes. */
export function spreadFrom(cells: readonly Cell[]): Map<Cell, number> {
  const reached = new Map(cells.map((cell) => [cell, 0]));
  for (const [{ neighbours }, steps] of reached) {
    for (const next of neighbours) if (next && !reached.has(next)) reached.set(next, steps + 1);
  }
  return reached;
}

/** The parts of a level within which a capsule can walk from anywhere to anywhere. `ledge` is metres from a drop. */
export function findWalkableAreas(
  world: World,
  { spacing, x, z, width, columns }: FloorGrid,
  capsule: Capsule,
  ledge: number,
): Cell[][] {
  const cells = columns.map((column, index) =>
    floorsIn(column, capsule)
      .map((y): Vec3 => [x + (index % width) * spacing, y, z + Math.floor(index / width) * spacing])
      .map((floor) => restingPlace(world, floor, capsule))
      .filter((position) => position !== undefined)
      .map((position): Cell => ({ position, neighbours: [], weight: weightOf(world, position, column, ledge) })),
  );
  cells.forEach((column, index) => {
    for (const [direction, [byX, byZ]] of STEPS.slice(0, 2).entries()) {
      for (const cell of column) {
        const other = cells[index + byX + byZ * width]?.find(({ position }) => {
          const [low, high] = [cell.position, position].sort((a, b) => a[1] - b[1]);
          return canWalk(world, low, high, capsule);
        });
        if (other) [cell.neighbours[direction], other.neighbours[direction + 2]] = [other, cell];
      }
    }
  });
  const left = new Set(cells.flat());
  const areas: Cell[][] = [];
  for (const first of left) {
    const area = [...spreadFrom([first]).keys()];
    for (const cell of area) left.delete(cell);
    areas.push(area);
  }
  return areas;
}

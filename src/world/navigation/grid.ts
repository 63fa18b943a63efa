import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import { calculate, computeCos } from '../../runtime/math.ts';
import type { Vec3 } from '../../runtime/program.ts';
import { FLOOR } from '../level.ts';
import { warnOfUnknown } from '../options.ts';
import type { Agent } from './mesh.ts';

/** Cells along a tile's side. Small tiles let most of a level's open floor skip the voxels. */
export const TILE_CELLS = 48;
/** Metres. A floor and a roof each round to it, and together lose less than 0.1 m of headroom. */
export const CELL_HEIGHT = 0.025;
/** The x and z of cell 0, at the floor's corner. */
export const GRID_ORIGIN = -FLOOR.size[0] / 2;

/** Metres. A wider cell could hold two risers of a stair, so a large agent gets up to twice as many cells across. */
const STAIR_CELL = 0.175;
/** For the default capsule, a square of 720 m. */
const MAX_TILES = 10_000;

/** An agent, measured in voxels. */
export interface Grid {
  /** Metres. */
  cellSize: number;
  /** Metres from the capsule's axis to the outside of its skin. */
  clearance: number;
  radius: number;
  height: number;
  climb: number;
  /** Cells round a tile that are baked with it, so that it agrees with its neighbours. */
  border: number;
  maxTiles: number;
  walkableNormalY: number;
}

/** A square of the level, which is baked by itself. */
export interface Tile {
  /** Its first cell. */
  x: number;
  z: number;
  /** Where each triangle that may reach into it, or into its border, starts. */
  triangles: number[];
}

/** One polygon of a tile. */
export interface Polygon {
  /** In whole cells. */
  outline: Vec3[];
  /** In metres: x, y and z of three vertices for each triangle. */
  triangles: number[];
}

export function gridFor(agent: Agent): Grid {
  const {
    height = DEFAULT_CAPSULE.height,
    radius = DEFAULT_CAPSULE.radius,
    skin = DEFAULT_CAPSULE.skin,
    slopeLimit = DEFAULT_CAPSULE.slopeLimit,
    stepOffset = DEFAULT_CAPSULE.stepOffset,
  } = agent;
  const settings = { height, radius, skin, slopeLimit, stepOffset };
  warnOfUnknown(agent, Object.keys(settings), 'An agent');
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === 'number' && value >= 0 && value <= 1000) continue;
    throw new TypeError(`agent.${name} must be a number from 0 to 1000, but is ${String(value)}.`);
  }
  const usualCell = Math.max(0.1, Math.ceil((radius + skin) / 4 / 0.025) * 0.025);
  const cellSize = Math.max(usualCell / 2, Math.min(usualCell, STAIR_CELL));
  const radiusCells = Math.max(1, Math.ceil((radius + skin) / cellSize - 1e-6));
  const walkableNormalY = calculate(computeCos, (Math.min(slopeLimit, 87) * Math.PI) / 180) - 1e-6;
  // A capsule's round foot rides over a low edge even with no step offset.
  const climb = Math.max(stepOffset, (radius + skin) * (1 - walkableNormalY));
  return {
    cellSize,
    clearance: radius + skin,
    radius: radiusCells,
    height: Math.max(6, Math.ceil((Math.max(height, 2 * radius) + 2 * skin) / CELL_HEIGHT - 1e-6)),
    climb: Math.max(2, Math.floor(climb / CELL_HEIGHT + 1e-6)),
    maxTiles: Math.round((MAX_TILES * usualCell * usualCell) / (cellSize * cellSize)),
    border: radiusCells + 3,
    walkableNormalY,
  };
}

export function toMetres({ cellSize }: Grid, [x, y, z]: Vec3): Vec3 {
  return [GRID_ORIGIN + x * cellSize, y * CELL_HEIGHT, GRID_ORIGIN + z * cellSize];
}

/** A level rectangle, given in cells. */
export function rectangle(grid: Grid, [left, y, near]: Vec3, right: number, far: number): Polygon {
  const corner = (x: number, z: number): Vec3 => [x, y, z];
  return flatPolygon(grid, [corner(left, near), corner(right, near), corner(right, far), corner(left, far)]);
}

/** A polygon that is level, or near enough that its outline gives its surface. */
export function flatPolygon(grid: Grid, outline: Vec3[]): Polygon {
  const points = outline.map((cell) => toMetres(grid, cell));
  return { outline, triangles: points.slice(2).flatMap((point, i) => [...points[0], ...points[i + 1], ...point]) };
}

import { boundTriangles, NORMAL } from '../collision/triangles.ts';
import { TILE_CELLS, type Grid, type Tile } from './grid.ts';

/** Metres between the lowest and the highest ground of one tile. navcat counts 8,191 voxels upward, and no more. */
export const MAX_GROUND_RANGE = 400;

/** A collider's triangles, and what to call it in a message. */
export interface NamedTriangles {
  name: string;
  triangles: Float64Array;
}

const ADVICE =
  'If nothing walks on it, as with a sky, leave it out of the level; in three.js, set its userData.solid to false.';

/** Either side of a triangle may be its top. */
export const isWalkable = (grid: Grid, triangles: Float64Array, at: number): boolean =>
  Math.abs(triangles[at + NORMAL + 1]) >= grid.walkableNormalY;

/** The least and the greatest height of a tile's walkable triangles. */
export function groundRange(grid: Grid, tile: Tile, triangles: Float64Array): [lowest: number, highest: number] {
  const ground = tile.triangles.filter((at) => isWalkable(grid, triangles, at));
  return [
    ground.reduce((least, at) => Math.min(least, triangles[at + 1]), Infinity),
    ground.reduce((most, at) => Math.max(most, triangles[at + 4]), -Infinity),
  ];
}

const metres = (length: number): string => `${Math.round(length).toLocaleString('en')} m`;

/** Names the collider that covers the most ground. */
export function tooLargeError(grid: Grid, parts: NamedTriangles[]): RangeError {
  const bounds = new Float64Array(6);
  const sizes = parts
    .filter(({ triangles }) => triangles.length > 0)
    .map(({ name, triangles }) => {
      boundTriangles(triangles, bounds);
      return { name, width: bounds[3] - bounds[0], depth: bounds[5] - bounds[2] };
    });
  const { name, width, depth } = sizes.reduce((most, size) =>
    size.width * size.depth > most.width * most.depth ? size : most,
  );
  const side = Math.sqrt(grid.maxTiles) * TILE_CELLS * grid.cellSize;
  return new RangeError(
    `This level is too large to navigate: it may cover as much as a square of ${metres(side)}. ` +
      `Its largest collider is ${name}, which spans ${metres(width)} by ${metres(depth)}. ${ADVICE}`,
  );
}

/** Refuses a tile with ground too far above other ground. `triangles` holds those of all the parts, in order. */
export function checkHeight(grid: Grid, tile: Tile, triangles: Float64Array, parts: NamedTriangles[]): void {
  const [lowest, highest] = groundRange(grid, tile, triangles);
  if (!(highest - lowest > MAX_GROUND_RANGE)) return;
  const nameAt = (bound: number, height: number): string | undefined => {
    let at = tile.triangles.find((at) => isWalkable(grid, triangles, at) && triangles[at + bound] === height) ?? 0;
    return parts.find((part) => (at -= part.triangles.length) < 0)?.name;
  };
  throw new RangeError(
    `This level is too tall to navigate: ground may lie at most ${metres(MAX_GROUND_RANGE)} above other ground, but ` +
      `${nameAt(4, highest)} reaches y = ${metres(highest)}, over ${nameAt(1, lowest)} at y = ${metres(lowest)}. ${ADVICE}`,
  );
}

import { Body } from '../collision/body.ts';
import { CORNER_A, NORMAL, packTriangles, TRIANGLE_SIZE } from '../collision/triangles.ts';
import { listColliders } from '../level-parts.ts';
import { FLOOR, type Collider, type Level } from '../level.ts';
import type { LevelWorld } from '../world.ts';
import { GRID_ORIGIN, gridFor, rectangle, TILE_CELLS, type Grid, type Polygon, type Tile } from './grid.ts';
import { checkHeight, tooLargeError, type NamedTriangles } from './limits.ts';
import type { Agent, NavigationMesh } from './mesh.ts';
import { createNavigation, type Navigation } from './navigation.ts';
import { stitch } from './stitch.ts';
import { bakeTile } from './tile.ts';

/** Bakes one level after another for one agent, and keeps the tiles that are the same as in the last. */
export interface NavigationBaker {
  /** Gives exactly what `bakeNavigation` would. If no tile changed, that is the mesh that it gave last. */
  bake(level: Level): NavigationMesh;
  /** How many tiles the last `bake` found new, changed or gone. */
  readonly changedTiles: number;
}

/** The navigation of a world. */
export interface WorldNavigation extends Navigation {
  /** Follows the colliders that were added, moved or removed. It bakes only the tiles that changed, and counts them. */
  rebake(): number;
}

interface BakedTile {
  checksum: string;
  polygons: Polygon[];
}

function trianglesOf(collider: Collider): Float64Array {
  if ('positions' in collider) return packTriangles(collider.positions, collider.indices);
  const { center, size, rotation } = collider;
  return new Body({ center, size, rotation }, 0).triangles;
}

/** The floor comes first, and has no triangles in a level without one. */
function partsOf(level: Level): NamedTriangles[] {
  const boxCount = level.boxes?.length ?? 0;
  const parts = listColliders({ ...level, platforms: [] }).flatMap((collider, i) => {
    if ('trigger' in collider && collider.trigger) return [];
    const place = i < boxCount ? `level.boxes[${i}]` : `level.meshes[${i - boxCount}]`;
    const name = 'name' in collider && collider.name ? `"${collider.name}"` : place;
    return [{ name, triangles: trianglesOf(collider) }];
  });
  return [{ name: 'the floor', triangles: (level.floor ?? true) ? trianglesOf(FLOOR) : new Float64Array(0) }, ...parts];
}

function joinTriangles(parts: NamedTriangles[]): Float64Array {
  const all = new Float64Array(parts.reduce((length, { triangles }) => length + triangles.length, 0));
  let end = 0;
  for (const { triangles } of parts) {
    all.set(triangles, end);
    end += triangles.length;
  }
  return all;
}

/** Gives nothing if there would be too many. They are sorted by place, so the order of colliders does not matter. */
function sortIntoTiles(grid: Grid, triangles: Float64Array): Tile[] | undefined {
  const columns = new Map<number, Map<number, Tile>>();
  const tiles: Tile[] = [];
  const tileAt = (metres: number, border: number): number =>
    Math.floor(((metres - GRID_ORIGIN) / grid.cellSize + border) / TILE_CELLS);
  for (let at = 0; at < triangles.length; at += TRIANGLE_SIZE) {
    for (let x = tileAt(triangles[at], -grid.border); x <= tileAt(triangles[at + 3], grid.border); x++) {
      const column = columns.get(x) ?? new Map<number, Tile>();
      columns.set(x, column);
      for (let z = tileAt(triangles[at + 2], -grid.border); z <= tileAt(triangles[at + 5], grid.border); z++) {
        let tile = column.get(z);
        if (!tile) {
          column.set(z, (tile = { x: x * TILE_CELLS, z: z * TILE_CELLS, triangles: [] }));
          if (tiles.push(tile) > grid.maxTiles) return undefined;
        }
        tile.triangles.push(at);
      }
    }
  }
  return tiles.sort((a, b) => a.x - b.x || a.z - b.z);
}

/** 64 bits that stand for the corners of a tile's triangles, which are too many to keep. */
function checksumOf(tile: Tile, words: Int32Array): string {
  let [first, second] = [1, 1];
  for (const at of tile.triangles) {
    for (let word = 2 * (at + CORNER_A); word < 2 * (at + NORMAL); word++) {
      first = Math.imul(first ^ (first >>> 15) ^ words[word], 0x9e3779b1);
      second = Math.imul((second ^ (second >>> 13)) + words[word], 0x85ebca6b);
    }
  }
  return `${first} ${second}`;
}

/** What the voxels would give for a tile that holds nothing but the floor. */
function bareFloor(grid: Grid, tile: Tile): Polygon[] {
  const last = Math.ceil(FLOOR.size[0] / grid.cellSize) - grid.radius;
  const [left, near] = [tile.x, tile.z].map((cell) => Math.max(cell, grid.radius));
  const [right, far] = [tile.x, tile.z].map((cell) => Math.min(cell + TILE_CELLS, last));
  return left < right && near < far ? [rectangle(grid, [left, 0, near], right, far)] : [];
}

export function createNavigationBaker(agent: Agent = {}): NavigationBaker {
  const grid = gridFor(agent);
  let baked = new Map<string, BakedTile>();
  let mesh: NavigationMesh | undefined;
  const baker = {
    changedTiles: 0,
    bake(level: Level): NavigationMesh {
      const parts = partsOf(level);
      const triangles = joinTriangles(parts);
      const tiles = sortIntoTiles(grid, triangles);
      if (!tiles) throw tooLargeError(grid, parts);
      for (const tile of tiles) checkHeight(grid, tile, triangles, parts);

      const words = new Int32Array(triangles.buffer);
      const before = baked;
      baked = new Map();
      for (const tile of tiles) {
        const [key, checksum] = [`${tile.x} ${tile.z}`, checksumOf(tile, words)];
        const kept = before.get(key);
        const isBare = tile.triangles.every((at) => at < parts[0].triangles.length);
        if (kept?.checksum === checksum) baked.set(key, kept);
        else baked.set(key, { checksum, polygons: isBare ? bareFloor(grid, tile) : bakeTile(grid, tile, triangles) });
      }
      const keys = new Set([...before.keys(), ...baked.keys()]);
      baker.changedTiles = [...keys].filter((key) => before.get(key) !== baked.get(key)).length;
      // Arrays that a worker has transferred are empty.
      if (mesh?.starts.length && baker.changedTiles === 0) return mesh;
      mesh = stitch(
        grid,
        [...baked.values()].flatMap(({ polygons }) => polygons),
      );
      return mesh;
    },
  };
  return baker;
}

/**
 * Works out where an agent can walk in a level, leaving out its platforms and triggers. It takes and gives plain data,
 * so it can run in a worker. Hand the result to `createNavigation`.
 */
export function bakeNavigation(level: Level, agent?: Agent): NavigationMesh {
  return createNavigationBaker(agent).bake(level);
}

/** Bakes a world's colliders as they now stand, and has the world find its paths on the result. */
export function addNavigation(
  world: Pick<LevelWorld, 'staticLevel' | 'setNavigation'>,
  agent?: Agent,
): WorldNavigation {
  if (typeof world?.staticLevel !== 'function') {
    throw new TypeError('addNavigation takes a world from createWorld or createSceneWorld, and then the agent.');
  }
  const baker = createNavigationBaker(agent);
  let current = createNavigation(baker.bake(world.staticLevel()));
  const navigation: WorldNavigation = {
    get mesh() {
      return current.mesh;
    },
    nextCorner: (query) => current.nextCorner(query),
    findPath: ((from: never, to: never) => current.findPath(from, to)) as Navigation['findPath'],
    rebake() {
      const mesh = baker.bake(world.staticLevel());
      if (mesh !== current.mesh) current = createNavigation(mesh);
      return baker.changedTiles;
    },
  };
  world.setNavigation(navigation);
  return navigation;
}

import {
  buildCompactHeightfield,
  BuildContext,
  buildContours,
  buildPolyMesh,
  buildPolyMeshDetail,
  buildRegionsMonotone,
  ContourBuildFlags,
  createHeightfield,
  filterLowHangingWalkableObstacles,
  filterWalkableLowHeightSpans,
  MESH_NULL_IDX,
  NULL_AREA,
  rasterizeTriangles,
  WALKABLE_AREA,
  type BuildContextState,
  type Heightfield,
  type PolyMesh,
  type PolyMeshDetail,
} from 'navcat';
import type { Vec3 } from '../../runtime/program.ts';
import { CORNER_A, NORMAL } from '../collision/triangles.ts';
import {
  CELL_HEIGHT,
  flatPolygon,
  GRID_ORIGIN,
  rectangle,
  TILE_CELLS,
  type Grid,
  type Polygon,
  type Tile,
} from './grid.ts';
import { groundRange, isWalkable, MAX_GROUND_RANGE } from './limits.ts';
import { erodeKeepingPassages } from './passages.ts';

/** Cells by which an outline may stray from the voxels. */
const OUTLINE_ERROR = 1.1;
/** The same where a passage is only a few cells wide, and its two sides must not cross. */
const PASSAGE_OUTLINE_ERROR = 0.9;
/** Islands of fewer cells are dropped. */
const LEAST_REGION = 4;
const MERGED_REGION = 400;
const VERTICES_PER_POLYGON = 6;
/** Cells between samples of the ground's height, and metres by which the surface may miss them. */
const DETAIL_SPACING = 8;
const DETAIL_ERROR = 0.15;
/** Metres by which the voxels are raised, so that rounding does not lift a floor that lies on their boundary. */
const LIFT = 1e-3;

/** The voxels of a tile and its border. */
interface Voxels {
  field: Heightfield;
  /** The height of their bottom, and of one of them, in the grid's cells. */
  bottom: number;
  scale: number;
}

function rasterize(context: BuildContextState, grid: Grid, tile: Tile, all: Float64Array): Voxels {
  const positions = tile.triangles.flatMap((at) => [...all.subarray(at + CORNER_A, at + NORMAL)]);
  const indices = Array.from({ length: positions.length / 3 }, (_, i) => i);
  const areas = tile.triangles.map((at) => (isWalkable(grid, all, at) ? WALKABLE_AREA : NULL_AREA));
  const [lowest, highest] = groundRange(grid, tile, all);
  const scale = highest - lowest > MAX_GROUND_RANGE / 2 - grid.height * CELL_HEIGHT ? 2 : 1;
  const bottom = scale * (Math.floor(lowest / CELL_HEIGHT / scale) - 1);
  const cells = TILE_CELLS + 2 * grid.border;
  const side = cells * grid.cellSize;
  const x = GRID_ORIGIN + (tile.x - grid.border) * grid.cellSize;
  const z = GRID_ORIGIN + (tile.z - grid.border) * grid.cellSize;
  const y = bottom * CELL_HEIGHT + LIFT;
  const top = highest + grid.height * CELL_HEIGHT + 1;
  const field = createHeightfield(cells, cells, [x, y, z, x + side, top, z + side], grid.cellSize, scale * CELL_HEIGHT);
  rasterizeTriangles(context, field, positions, indices, areas, 2 / scale);
  return { field, bottom, scale };
}

/** The height in voxels of the one place to stand in every column, if it is the same in all. */
function levelGround({ spans }: Heightfield, headroom: number): number | undefined {
  let height: number | undefined;
  for (let span of spans) {
    for (; span?.next; span = span.next) if (span.next.min - span.max >= headroom) return undefined;
    if (!span || span.area === NULL_AREA || span.max !== (height ??= span.max)) return undefined;
  }
  return height;
}

function readOutline(mesh: PolyMesh, polygon: number, tile: Tile, { bottom, scale }: Voxels): Vec3[] {
  return mesh.polys
    .slice(polygon * VERTICES_PER_POLYGON, (polygon + 1) * VERTICES_PER_POLYGON)
    .filter((vertex) => vertex !== MESH_NULL_IDX)
    .map((vertex): Vec3 => {
      const [x, y, z] = mesh.vertices.slice(3 * vertex, 3 * vertex + 3);
      return [tile.x + x, bottom + scale * y, tile.z + z];
    })
    .reverse();
}

function readSurface(detail: PolyMeshDetail, polygon: number, { scale }: Voxels): number[] {
  const [firstVertex, , firstTriangle, count] = detail.meshes.slice(4 * polygon, 4 * polygon + 4);
  return detail.triangles
    .slice(4 * firstTriangle, 4 * (firstTriangle + count))
    .filter((_, i) => i % 4 < 3)
    .flatMap((vertex) => {
      const [x, y, z] = detail.vertices.slice(3 * (firstVertex + vertex), 3 * (firstVertex + vertex + 1));
      // navcat floats its surface a cell above the voxels.
      return [x, y - scale * CELL_HEIGHT - LIFT, z];
    });
}

/** Runs navcat's steps on one tile. */
export function bakeTile(grid: Grid, tile: Tile, triangles: Float64Array): Polygon[] {
  if (!tile.triangles.some((at) => isWalkable(grid, triangles, at))) return [];
  const context = BuildContext.create();
  const voxels = rasterize(context, grid, tile, triangles);
  const { field, bottom, scale } = voxels;
  const [height, climb] = [Math.ceil(grid.height / scale), Math.floor(grid.climb / scale)];
  const ground = levelGround(field, height);
  if (ground !== undefined) {
    return [rectangle(grid, [tile.x, bottom + scale * ground, tile.z], tile.x + TILE_CELLS, tile.z + TILE_CELLS)];
  }
  // navcat's filter for ledges is left out: it takes two risers in three cells for a cliff, as on ordinary stairs.
  filterLowHangingWalkableObstacles(field, climb);
  filterWalkableLowHeightSpans(field, height);
  const open = buildCompactHeightfield(context, height, climb, field);
  const isNarrow = erodeKeepingPassages(grid, open, tile, triangles);
  buildRegionsMonotone(context, open, grid.border, LEAST_REGION, MERGED_REGION);
  const error = isNarrow ? PASSAGE_OUTLINE_ERROR : OUTLINE_ERROR;
  const contours = buildContours(context, open, error, 0, ContourBuildFlags.CONTOUR_TESS_WALL_EDGES);
  const mesh = buildPolyMesh(context, contours, VERTICES_PER_POLYGON);
  const outlines = Array.from({ length: mesh.nPolys }, (_, polygon) => readOutline(mesh, polygon, tile, voxels));
  const isLevel = open.spans.every((span, i) => open.areas[i] === NULL_AREA || span.y === mesh.vertices[1]);
  if (isLevel || mesh.nPolys === 0) return outlines.map((outline) => flatPolygon(grid, outline));
  const detail = buildPolyMeshDetail(context, mesh, open, DETAIL_SPACING * grid.cellSize, DETAIL_ERROR);
  return outlines.map((outline, polygon) => ({ outline, triangles: readSurface(detail, polygon, voxels) }));
}

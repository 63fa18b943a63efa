import { DEFAULT_QUERY_FILTER, findPath, type NavMesh } from 'navcat';
import { generateTiledNavMesh } from 'navcat/blocks';
import { createCrowd, type Vec3 } from '../../src/runtime/index.ts';
import { addNavigation, createWorld, type Box, type Level } from '../../src/world/index.ts';
import { CELL_HEIGHT, gridFor, TILE_CELLS } from '../../src/world/navigation/grid.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';

export type Options = { side: number } & (
  { work: 'chase'; isMoving: boolean } | { work: 'crowd'; destinations: number } | { work: 'locograph' | 'navcat' }
);

export const AGENTS = 1000;
const BLOCK = 12;
const PERIOD = 256;

/** A square of ground with a building on each block, and one at its centre. Streets cross between them. */
function town(side: number): Level {
  const last = Math.floor((side / 2 - 4) / BLOCK);
  const boxes: Box[] = [{ center: [0, -0.5, 0], size: [side, 1, side] }];
  for (let x = -last; x <= last; x++) {
    for (let z = -last; z <= last; z++) {
      boxes.push({ center: [BLOCK * x, 2, BLOCK * z], size: [5, 4, 5], rotation: [0, 17 * x + 41 * z, 0] });
    }
  }
  return { floor: false, boxes };
}

/** Points on the streets, spread evenly by the golden ratio. */
function streetPoint(index: number, side: number): Vec3 {
  const spread = (ratio: number): number => (((index * ratio) % 1) - 0.5) * (side - 14);
  return [BLOCK * (Math.floor(spread(0.618034) / BLOCK) + 0.5), 0, spread(0.414214)];
}

/** Guards that are put back before each step, so that every step plans the same paths. */
function guards({ program, side }: WithProgram<Options>, starts: Vec3[], targetOf: (frame: number) => Vec3[]): Subject {
  const world = createWorld(town(side));
  addNavigation(world, program.capsule);
  const crowd = createCrowd(program, { world, count: starts.length, place: (index) => ({ position: starts[index] }) });
  const period = starts.length > 1 ? 1 : PERIOD;
  const states = Array.from({ length: period }, (_, frame) => {
    targetOf(frame).forEach((target, index) => (crowd.members[index].inputs.destination = target));
    return crowd.state.slice();
  });
  return {
    period,
    step(frame) {
      crowd.state.set(states[frame]);
      crowd.step(1 / 60);
    },
  };
}

/** The same level and voxels, baked by navcat's own generator. */
function navcatMesh(level: Level): NavMesh {
  const positions = (createWorld(level).staticLevel().meshes ?? []).flatMap((mesh) => Array.from(mesh.positions));
  const { cellSize, radius, height, climb, border } = gridFor({});
  const input = { positions, indices: Array.from({ length: positions.length / 3 }, (_, index) => index) };
  return generateTiledNavMesh(input, {
    cellSize,
    cellHeight: CELL_HEIGHT,
    tileSizeVoxels: TILE_CELLS,
    tileSizeWorld: TILE_CELLS * cellSize,
    walkableRadiusVoxels: radius,
    walkableRadiusWorld: radius * cellSize,
    walkableClimbVoxels: climb,
    walkableClimbWorld: climb * CELL_HEIGHT,
    walkableHeightVoxels: height,
    walkableHeightWorld: height * CELL_HEIGHT,
    walkableSlopeAngleDegrees: 45,
    borderSize: border,
    minRegionArea: 4,
    mergeRegionArea: 400,
    maxSimplificationError: 1.1,
    maxEdgeLength: 0,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 8 * cellSize,
    detailSampleMaxError: 0.15,
  }).navMesh;
}

/** One whole path between two streets, by either library. */
function paths({ side, work }: Options): Subject {
  const points = Array.from({ length: PERIOD + 7 }, (_, index) => streetPoint(index * index, side));
  const mesh = work === 'navcat' ? navcatMesh(town(side)) : undefined;
  const navigation = mesh ? undefined : addNavigation(createWorld(town(side)));
  const find = (from: Vec3, to: Vec3): boolean | undefined =>
    mesh
      ? findPath(mesh, [...from], [...to], [1, 1, 1], DEFAULT_QUERY_FILTER).success
      : navigation?.findPath(from, to).complete;
  return {
    period: PERIOD,
    step(frame) {
      if (!find(points[frame], points[frame + 7])) throw new Error(`${work} found no path.`);
    },
  };
}

export function create(options: WithProgram<Options>): Subject {
  if (options.work === 'chase') {
    // The target is 8 m away, behind the central building.
    const sway = (frame: number): number => (options.isMoving ? Math.sin((2 * Math.PI * (frame + 0.25)) / PERIOD) : 0);
    return guards(options, [[0.5, 0, -4]], (frame) => [[sway(frame), 0, 4]]);
  }
  if (options.work !== 'crowd') return paths(options);
  // The destinations lie close together, so that only their number changes and the paths' lengths do not.
  const starts = Array.from({ length: AGENTS }, (_, index) => streetPoint(index, options.side));
  return guards(options, starts, () => starts.map((_, index) => [6, 0, 6 + (index % options.destinations) / AGENTS]));
}

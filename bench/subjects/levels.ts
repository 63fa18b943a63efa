import { PLAYGROUND } from '../../src/editor/stage/playground.ts';
import type { Capsule } from '../../src/runtime/program.ts';
import { MOVE, QUERY_SIZE, type World } from '../../src/runtime/world.ts';
import type { Level } from '../../src/world/index.ts';
import { seededRandom } from '../harness/random.ts';

export const LEVEL_LABELS = { playground: 'The playground', hills: '80,000 triangles' } as const;
export type LevelName = keyof typeof LEVEL_LABELS;
export const LEVELS = Object.keys(LEVEL_LABELS) as LevelName[];

/** 100 m of hills in half-metre squares, which is 80,000 triangles. */
function hills(): Level {
  const squares = 200;
  const positions = [];
  const indices = [];
  for (let row = 0; row <= squares; row++) {
    for (let column = 0; column <= squares; column++) {
      const [x, z, corner] = [(row - squares / 2) / 2, (column - squares / 2) / 2, row * (squares + 1) + column];
      positions.push(x, 2 * Math.sin(x / 5) * Math.cos(z / 6) + 0.25 * Math.sin(1.3 * x + z), z);
      const across = corner + squares + 1;
      if (row < squares && column < squares) indices.push(corner, corner + 1, across, corner + 1, across + 1, across);
    }
  }
  return { floor: false, meshes: [{ positions, indices }] };
}

export const levelOf = (name: LevelName): Level => (name === 'hills' ? hills() : PLAYGROUND);

/** Frames before a character is set down somewhere else, so that it meets all of the level and never leaves it. */
export const STAY = 128;
export const PLACES = 512;

/** Places on the ground, all over the level: x, y and z of each. */
export function findPlaces(world: World, capsule: Capsule): Float64Array {
  const random = seededRandom(11);
  const query = new Float64Array(QUERY_SIZE);
  const places = new Float64Array(3 * PLACES);
  for (let place = 0; place < PLACES; place++) {
    const drop = { ...capsule, x: 48 * random() - 24, y: 30, z: 48 * random() - 24, motionY: -40 };
    for (const [name, value] of Object.entries(drop)) query[MOVE[name as keyof typeof drop]] = value;
    world.moveCapsule(query);
    places.set(query.subarray(MOVE.endX, MOVE.endZ + 1), 3 * place);
  }
  return places;
}

/** What the checksum sums for a character in a level: its speed over the ground, and whether it stands. */
export const motionObserved = (velocityX: number, velocityZ: number, grounded: boolean): number[] => [
  Math.hypot(velocityX, velocityZ),
  Number(grounded),
];

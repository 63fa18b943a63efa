import {
  createController,
  createCrowd,
  MOVE,
  type Character,
  type Program,
  type World,
} from '../../src/runtime/index.ts';
import { QUERY_SIZE } from '../../src/runtime/world.ts';
import { PLAYGROUND } from '../../src/editor/stage/playground.ts';
import { createWorld, type Level } from '../../src/world/index.ts';
import { driveByMethods, type InputDriver } from '../controllers/input-drivers.ts';
import { FRAMES, recordInput, STAGGER, STEP } from '../controllers/recorded-input.ts';
import { seededRandom } from '../harness/random.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';

export interface Options {
  level: 'playground' | 'terrain';
  /** What is timed: a whole step, one of its capsule moves, or a step of a crowd of so many. */
  work: 'step' | 'move' | number;
}

/** 100 m of hills in half-metre squares, which is 80,000 triangles. */
function terrain(): Level {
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

/** Frames before a character is set down somewhere else, so that it meets all of the level and never leaves it. */
const STAY = 128;
const PLACES = 512;

/** Places on the ground, all over the level: x, y and z of each. */
function findPlaces(world: World, { capsule }: Program): Float64Array {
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

const recording = recordInput();

/** Plays the recording through the public methods, and moves the character to its next place when its stay is over. */
function roam(character: Character, places: Float64Array, firstPlace = 0): InputDriver {
  const applyInput = driveByMethods(character, recording);
  const { state } = character;
  const position = character.slot('position.x');
  return (frame) => {
    if (frame % STAY === 0) {
      const place = (firstPlace + frame / STAY) % PLACES;
      for (let axis = 0; axis < 3; axis++) state[position + axis] = places[3 * place + axis];
    }
    applyInput(frame);
  };
}

function wholeStep(program: Program, world: World, places: Float64Array): Subject {
  const controller = createController(program, { world });
  const applyInput = roam(controller, places);
  return {
    period: FRAMES,
    step(frame) {
      applyInput(frame);
      controller.step(STEP);
    },
  };
}

/** Replays the moves that the program asks for over the recording. */
function capsuleMove(program: Program, world: World, places: Float64Array): Subject {
  const recorded: number[] = [];
  const recorder: World = Object.create(world);
  recorder.moveCapsule = (asked) => {
    recorded.push(...asked.subarray(0, MOVE.endX));
    world.moveCapsule(asked);
  };
  const player = wholeStep(program, recorder, places);
  for (let frame = 0; frame < FRAMES; frame++) player.step(frame);
  const moves = Float64Array.from(recorded);
  const query = new Float64Array(QUERY_SIZE);
  return {
    period: moves.length / MOVE.endX,
    step(move) {
      for (let slot = 0; slot < MOVE.endX; slot++) query[slot] = moves[move * MOVE.endX + slot];
      world.moveCapsule(query);
    },
  };
}

function crowdStep(program: Program, world: World, places: Float64Array, count: number): Subject {
  const at = (member: number): number => 3 * (member % PLACES);
  const crowd = createCrowd(program, {
    world,
    count,
    place: (member) => ({ position: [places[at(member)], places[at(member) + 1], places[at(member) + 2]] }),
  });
  const feeds = crowd.members.map((member, index) => roam(member, places, index));
  let clock = 0;
  return {
    period: 1,
    step() {
      clock = (clock + 1) % FRAMES;
      for (let member = 0; member < count; member++) feeds[member]((clock + member * STAGGER) % FRAMES);
      crowd.step(STEP);
    },
  };
}

export function create({ program, level, work }: WithProgram<Options>): Subject {
  const world = createWorld(level === 'terrain' ? terrain() : PLAYGROUND);
  const places = findPlaces(world, program);
  if (work === 'step') return wholeStep(program, world, places);
  return work === 'move' ? capsuleMove(program, world, places) : crowdStep(program, world, places, work);
}

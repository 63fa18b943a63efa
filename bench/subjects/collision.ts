import {
  createController,
  createCrowd,
  MOVE,
  type Character,
  type Program,
  type World,
} from '../../src/runtime/index.ts';
import { QUERY_SIZE } from '../../src/runtime/world.ts';
import { createWorld } from '../../src/world/index.ts';
import { driveByMethods, type InputDriver } from '../controllers/input-drivers.ts';
import { FRAMES, recordInput, STAGGER, STEP } from '../controllers/recorded-input.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';
import { findPlaces, levelOf, motionObserved, PLACES, STAY, type LevelName } from './levels.ts';

export interface Options {
  level: LevelName;
  /** What is timed: a whole step, one of its capsule moves, or a step of a crowd of so many. */
  work: 'step' | 'move' | number;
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
    observe: () => motionObserved(controller.velocity[0], controller.velocity[2], controller.grounded),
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
  const drivers = crowd.members.map((member, index) => roam(member, places, index));
  let clock = 0;
  return {
    period: 1,
    step() {
      clock = (clock + 1) % FRAMES;
      for (let member = 0; member < count; member++) drivers[member]((clock + member * STAGGER) % FRAMES);
      crowd.step(STEP);
    },
  };
}

export function create({ program, level, work }: WithProgram<Options>): Subject {
  const world = createWorld(levelOf(level));
  const places = findPlaces(world, program.capsule);
  if (work === 'step') return wholeStep(program, world, places);
  return work === 'move' ? capsuleMove(program, world, places) : crowdStep(program, world, places, work);
}

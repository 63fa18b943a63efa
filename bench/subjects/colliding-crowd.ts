import { createCrowd } from '../../src/runtime/index.ts';
import { createWorld, type Level } from '../../src/world/index.ts';
import { driveByMethods } from '../controllers/input-drivers.ts';
import { FRAMES, recordInput, STAGGER, STEP } from '../controllers/recorded-input.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';

export interface Options {
  count: number;
  collide: boolean;
}

/** Metres between members at the start, so that each has 6.25 m². */
const SPACING = 2.5;
/** Frames after which a member goes back to its place, so that the density stays what it was. */
const STAY = 128;

export function create({ program, count, collide }: WithProgram<Options>): Subject {
  const columns = Math.ceil(Math.sqrt(count));
  const level: Level = { floor: false, boxes: [{ center: [0, -0.5, 0], size: [1000, 1, 1000] }] };
  const crowd = createCrowd(program, { world: createWorld(level), count, collide });
  const recording = recordInput();
  const drivers = crowd.members.map((member) => driveByMethods(member, recording));
  const { state, stride } = crowd;
  const position = crowd.members[0].slot('position.x');
  let clock = 0;
  return {
    period: 1,
    step() {
      for (let member = 0; member < count; member++) {
        if (clock % STAY === 0) {
          state[member * stride + position] = SPACING * (member % columns);
          state[member * stride + position + 2] = SPACING * Math.floor(member / columns);
        }
        drivers[member]((clock + member * STAGGER) % FRAMES);
      }
      clock = (clock + 1) % FRAMES;
      crowd.step(STEP);
    },
  };
}

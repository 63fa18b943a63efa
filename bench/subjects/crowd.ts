import { createController, createCrowd, type Character } from '../../src/runtime/index.ts';
import { channelsOf } from '../controllers/input-drivers.ts';
import { FRAMES, recordInput, STAGGER, STEP } from '../controllers/recorded-input.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';

/** One step of many characters, each with its own input, as a crowd or as so many controllers. */
export function create({ program, count, apart }: WithProgram<{ count: number; apart?: boolean }>): Subject {
  const crowd = apart ? undefined : createCrowd(program, { count });
  const controllers = Array.from({ length: apart ? count : 0 }, () => createController(program));
  const members: readonly Character[] = crowd?.members ?? controllers;
  const recording = recordInput();
  const { keys, stickX, stickY } = recording;
  const { keySlots, stickXSlot, stickYSlot, lookXSlot, lookYSlot, lookX, lookY } = channelsOf(members[0], recording);
  const held = new Uint8Array(count);
  let clock = 0;

  function applyInput(member: number, state: Float64Array, at: number): void {
    const frame = (clock + member * STAGGER) % FRAMES;
    if (keys[frame] !== held[member]) {
      held[member] = keys[frame];
      for (let key = 0; key < keySlots.length; key++) {
        if (keySlots[key] >= 0) state[at + keySlots[key]] = (keys[frame] >> key) & 1;
      }
    }
    state[at + stickXSlot] = stickX[frame];
    state[at + stickYSlot] = stickY[frame];
    state[at + lookXSlot] = lookX[frame];
    state[at + lookYSlot] = lookY[frame];
  }

  return {
    // The members are all over the recording, so one step is as good as another.
    period: 8,
    step() {
      clock = (clock + 1) % FRAMES;
      if (crowd) {
        const { state, stride } = crowd;
        for (let member = 0; member < count; member++) applyInput(member, state, member * stride);
        crowd.step(STEP);
      } else {
        for (let member = 0; member < count; member++) {
          applyInput(member, controllers[member].state, 0);
          controllers[member].step(STEP);
        }
      }
    },
    observe: () => [0, 2].map((axis) => members.reduce((sum, { position }) => sum + position[axis], 0)),
  };
}

import { createController, type Character } from '../../src/runtime/index.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';
import { driveByMethods, driveBySlots } from './input-drivers.ts';
import { FRAMES, observation, recordInput, STEP } from './recorded-input.ts';

export function animatorValues(character: Character): number[] {
  const names = Object.keys(character.program.animator?.parameters ?? {});
  return names.map((name) => character.state[character.slot(`animator.${name}`)]);
}

export function create({ program, input }: WithProgram<{ input?: 'slots' | 'methods' }>): Subject {
  const controller = createController(program);
  const applyInput = (input === 'methods' ? driveByMethods : driveBySlots)(controller, recordInput());
  const read = (key: string): number => controller.state[controller.slot(key)];
  return {
    period: FRAMES,
    step(frame) {
      applyInput(frame);
      controller.step(STEP);
    },
    observe: () =>
      observation(
        { x: read('position.x'), z: read('position.z') },
        { y: read('rotation.y'), w: read('rotation.w') },
        ...animatorValues(controller),
      ),
  };
}

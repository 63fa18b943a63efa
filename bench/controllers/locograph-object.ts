import { MathUtils, Object3D, PerspectiveCamera } from 'three';
import { createController } from '../../src/runtime/index.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';
import { driveBySlots } from './input-drivers.ts';
import { animatorValues } from './locograph.ts';
import { FRAMES, observation, recordInput, STEP } from './recorded-input.ts';

/** Leaves an Object3D and a camera just as the three.js controller leaves its own. */
export function create({ program }: WithProgram): Subject {
  const controller = createController(program);
  const applyInput = driveBySlots(controller, recordInput());
  const { state } = controller;
  const [position, rotation] = [controller.slot('position.x'), controller.slot('rotation.x')];
  const [yaw, pitch] = [controller.slot('camera.yaw'), controller.slot('camera.pitch')];
  const [object, camera] = [new Object3D(), new PerspectiveCamera()];
  camera.rotation.order = 'YXZ';
  return {
    period: FRAMES,
    step(frame) {
      applyInput(frame);
      controller.step(STEP);
      object.position.fromArray(state, position);
      // Each write makes three.js work out the Euler angles, so a character that has not turned is not written.
      if (object.quaternion.y !== state[rotation + 1]) object.quaternion.fromArray(state, rotation);
      camera.rotation.set(state[pitch] * MathUtils.DEG2RAD, state[yaw] * MathUtils.DEG2RAD, 0);
    },
    observe: () => observation(object.position, object.quaternion, ...animatorValues(controller)),
  };
}

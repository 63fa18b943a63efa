import { expect, test } from 'vitest';
import * as slots from '../../src/runtime/slots.ts';

test.each([
  ['TIME', 'time'],
  ['DT', 'dt'],
  ['POSITION', 'position.x'],
  ['ROTATION', 'rotation.x'],
  ['YAW', 'rotation.yaw'],
  ['CAMERA_YAW', 'camera.yaw'],
  ['CAMERA_PITCH', 'camera.pitch'],
  ['VELOCITY', 'velocity.x'],
  ['GROUNDED', 'grounded'],
  ['SIDES', 'sides'],
  ['NORMAL', 'normal.x'],
])('%s is the index of %s', (constant, key) => {
  expect(Object.keys(slots.CORE_STATE)[slots[constant]]).toBe(key);
});

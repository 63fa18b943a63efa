import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { createInputMerger } from '../../src/viewport/devices/input-merger.ts';
import { outsideDeadZone, readGamepads } from '../../src/viewport/devices/gamepad.ts';
import { programOf, WALKER } from './graphs.ts';

const walker = programOf(WALKER);

function setUp(program = walker) {
  const [controller, feed, events] = [createController(program), createInputMerger(), []];
  controller.listener = (event) => events.push(event);
  const step = () => {
    feed.send(controller, 0.1);
    controller.step(0.1);
  };
  return { controller, feed, events, step, keyboard: feed.addSource(), pad: feed.addSource() };
}

test('a stick rests inside 0.19, reaches 1 at the rim, and keeps its direction', () => {
  expect(outsideDeadZone(0.13, 0.13)).toEqual([0, 0]);
  expect(outsideDeadZone(0.595, 0)[0]).toBeCloseTo(0.5);
  expect(outsideDeadZone(0.6, -0.8)).toEqual([expect.closeTo(0.6), expect.closeTo(-0.8)]);
  expect(Math.hypot(...outsideDeadZone(1, 1))).toBeCloseTo(1);
  expect(outsideDeadZone(NaN, 1)).toEqual([0, 0]);
});

test('a pad moves, jumps and looks through the controls, and lets go when it is unplugged', () => {
  const { controller, pad, step } = setUp();
  const resting = { axes: [0.1, 0], buttons: [] };
  readGamepads([resting, { axes: [0, -1, 0, 0], buttons: [{ pressed: true }] }], pad);
  step();
  expect([controller.position[2], controller.variables.jumps]).toEqual([expect.closeTo(0.3), 1]);
  readGamepads([{ axes: [0, 0, 1, 0], buttons: [] }], pad);
  step();
  const { looked } = controller.variables;
  expect(looked).toBeGreaterThan(0);
  readGamepads([], pad);
  step();
  expect([controller.position[2], controller.variables.looked]).toEqual([expect.closeTo(0.3), looked]);
});

test('a rebound axis follows its new stick', () => {
  const { controller, pad, step } = setUp(programOf({ ...WALKER, controls: { Vertical: { stick: 'RightY' } } }));
  readGamepads([{ axes: [0, -1, 0, 1], buttons: [] }], pad);
  step();
  expect(controller.position[2]).toBeCloseTo(-0.3);
});

test('a step sees a press exactly when a key went down since the last one', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.boolean(), { maxLength: 4 })), (rounds) => {
      const { controller, keyboard, step } = setUp();
      let [down, expected] = [false, 0];
      for (const changes of rounds) {
        if (changes.some((held, index) => held && !(changes[index - 1] ?? down))) expected++;
        for (const held of changes) keyboard.set('Space', (down = held));
        step();
        expect(controller.variables.jumps).toBe(expected);
        expect(controller.state[controller.slot('key.Space')]).toBe(Number(down));
      }
    }),
  );
});

test('only changes are sent, and a key that the host holds is left alone', () => {
  const { controller, keyboard, feed, events, step } = setUp();
  controller.press('KeyD');
  keyboard.set('KeyW', true);
  feed.moveMouse(2, 0);
  feed.moveMouse(3, 1);
  [1, 2, 3].forEach(step);
  feed.releaseAll();
  [1, 2].forEach(step);
  expect(events).toEqual([{ press: ['KeyD'] }, { press: ['KeyW'] }, { mouse: [5, 1] }, { release: ['KeyW'] }]);
});

test('after a restore, the character is brought in line with what is held now', () => {
  const { controller, keyboard, feed, events, step } = setUp();
  keyboard.set('KeyW', true);
  step();
  const saved = controller.snapshot();
  keyboard.set('KeyW', false);
  keyboard.set('KeyD', true);
  step();
  controller.restore(saved);
  feed.resync(controller);
  events.length = 0;
  step();
  expect(new Set(events)).toEqual(new Set([{ release: ['KeyW'] }, { press: ['KeyD'] }]));
});

test('a key and a stick that are held through hot swaps reach a program that reads them again', () => {
  const { controller, keyboard, pad, step } = setUp();
  keyboard.set('KeyW', true);
  pad.sticks.LeftX = 0.5;
  step();
  controller.swap(programOf({ version: 1, nodes: { step: { type: 'Output', settings: { function: 'step' } } } }));
  step();
  controller.swap(walker);
  step();
  expect(controller.position).toEqual([expect.closeTo(0.3), expect.closeTo(0), expect.closeTo(0.6)]);
});

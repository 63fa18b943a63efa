import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { createInputMerger } from '../../src/viewport/devices/input-merger.ts';
import { createGamepadReader, outsideDeadZone } from '../../src/viewport/devices/gamepad.ts';
import { dropSpikes } from '../../src/viewport/devices/mouse-spikes.ts';
import { programOf, WALKER } from './graphs.ts';

const walker = programOf(WALKER);

function setUp(program = walker) {
  const [controller, merger, events] = [createController(program), createInputMerger(), []];
  controller.listener = (event) => events.push(event);
  const step = () => {
    merger.send(controller, 0.1);
    controller.step(0.1);
  };
  const [keyboard, pad] = [merger.addSource(), merger.addSource()];
  return { controller, merger, events, step, keyboard, pad, readGamepads: createGamepadReader(pad) };
}

test('a stick rests inside 0.19, reaches 1 at the rim, and keeps its direction', () => {
  expect(outsideDeadZone(0.13, 0.13)).toEqual([0, 0]);
  expect(outsideDeadZone(0.595, 0)[0]).toBeCloseTo(0.5);
  expect(outsideDeadZone(0.6, -0.8)).toEqual([expect.closeTo(0.6), expect.closeTo(-0.8)]);
  expect(Math.hypot(...outsideDeadZone(1, 1))).toBeCloseTo(1);
  expect(outsideDeadZone(NaN, 1)).toEqual([0, 0]);
});

test('a pad moves, jumps and looks through the controls, and lets go when it is unplugged', () => {
  const { controller, readGamepads, step } = setUp();
  const resting = { axes: [0.1, 0], buttons: [] };
  readGamepads([resting, { axes: [0, -1, 0, 0], buttons: [{ pressed: true }] }]);
  step();
  expect([controller.position[2], controller.variables.jumps]).toEqual([expect.closeTo(0.3), 1]);
  readGamepads([{ axes: [0, 0, 1, 0], buttons: [] }]);
  step();
  const { looked } = controller.variables;
  expect(looked).toBeGreaterThan(0);
  readGamepads([]);
  step();
  expect([controller.position[2], controller.variables.looked]).toEqual([expect.closeTo(0.3), looked]);
});

test('a rebound axis follows its new stick', () => {
  const { controller, readGamepads, step } = setUp(
    programOf({ ...WALKER, controls: { Vertical: { stick: 'RightY' } } }),
  );
  readGamepads([{ axes: [0, -1, 0, 1], buttons: [] }]);
  step();
  expect(controller.position[2]).toBeCloseTo(-0.3);
});

const padOf = (axes, values = [], mapping = 'standard') => ({
  id: 'Pad',
  mapping,
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ value: values[index] ?? 0, pressed: values[index] > 0.12 })),
});

test('a pad without the standard mapping moves nothing at rest, works once centred, and is warned of once', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { pad, readGamepads } = setUp();
  const sticksAfter = (axes) => (readGamepads([padOf(axes, [], '')]), Object.values(pad.sticks));
  expect(sticksAfter([-1, -1, -1, -1])).toEqual([0, 0, 0, 0]);
  expect(sticksAfter([0, 0, -1, 0, 0, -1])).toEqual([0, 0, 0, 0]);
  expect(sticksAfter([1, 0, -1, 0, 0, -1])).toEqual([1, 0, 0, 0]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"Pad" has no standard mapping'));
  warn.mockRestore();
});

test('only the pad that was last used is read, or the one that was asked for', () => {
  const { pad, keyboard: other, readGamepads } = setUp();
  const readFirst = createGamepadReader(other, 0);
  const drifting = padOf([0, 0, 0.4, 0]);
  for (const second of [padOf([0, 0, 0, 0]), padOf([1, 0, 0, 0]), padOf([0, 0, 0, 0], [1]), padOf([0, 0, 0, 0], [1])]) {
    readGamepads([drifting, second]);
    readFirst([drifting, second]);
  }
  expect([pad.sticks.RightX, [...pad.held]]).toEqual([0, ['Gamepad0']]);
  expect([other.sticks.RightX, [...other.held]]).toEqual([expect.closeTo(0.26), []]);
});

test('an axis follows how far its triggers are pulled, and a button on a trigger is still pressed', () => {
  const pull = (left, right) => [padOf([0, 0, 0, 0], { 6: left, 7: right })];
  const driver = setUp(
    programOf({ ...WALKER, controls: { Vertical: { positive: ['Gamepad7'], negative: ['Gamepad6'] } } }),
  );
  const speeds = [pull(0, 0.03), pull(0, 0.525), pull(0, 1), pull(0.525, 0), pull(0, 0)].map((pads) => {
    driver.readGamepads(pads);
    driver.step();
    return driver.controller.velocity[2];
  });
  expect(speeds).toEqual([0, 1.5, 3, -1.5, 0].map((speed) => expect.closeTo(speed)));

  const jumper = setUp(programOf({ ...WALKER, controls: { Jump: { positive: ['Gamepad7'] } } }));
  jumper.readGamepads(pull(0, 0.5));
  jumper.step();
  expect(jumper.controller.variables.jumps).toBe(1);
});

test.each([
  ['a stray movement is dropped', [3, 4, -720, 5, 2], 14],
  ['also from rest, and twice', [-720, 2, -720, -3], -1],
  ['also against a quick turn', [100, 200, -720, 200], 500],
  ['a flick that builds up is kept', [20, 90, 400, 900, 300], 1710],
  ['a sudden flick that carries on is kept', [2, 600, 500, 40], 1142],
])('%s', (_, movements, expected) => {
  let sum = 0;
  const move = dropSpikes((dx) => (sum += dx));
  movements.forEach((dx, index) => move(dx, 0, 16 * index));
  expect(sum).toBe(expected);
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
  const { controller, keyboard, merger, events, step } = setUp();
  controller.press('KeyD');
  keyboard.set('KeyW', true);
  merger.moveMouse(2, 0);
  merger.moveMouse(3, 1);
  [1, 2, 3].forEach(step);
  merger.releaseAll();
  [1, 2].forEach(step);
  expect(events).toEqual([{ press: ['KeyD'] }, { press: ['KeyW'] }, { mouse: [5, 1] }, { release: ['KeyW'] }]);
});

test('after a restore, the character is brought in line with what is held now', () => {
  const { controller, keyboard, merger, events, step } = setUp();
  keyboard.set('KeyW', true);
  step();
  const saved = controller.snapshot();
  keyboard.set('KeyW', false);
  keyboard.set('KeyD', true);
  step();
  controller.restore(saved);
  merger.resync(controller);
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

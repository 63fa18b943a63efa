import { describe, expect, it } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { advance, bundled, BUNDLED, compiled } from '../graph-kit.ts';

const RATES = [20, 30, 60, 144, 240];
const programs = Object.fromEntries(BUNDLED.map((name) => [name, compiled(bundled(name)).program]));
const spawn = (name, level = {}, options = {}) =>
  createController(programs[name], { world: createWorld(level), ...options });

function highest(controller, seconds, rate = 60) {
  let peak = -Infinity;
  advance(controller, seconds, rate, () => (peak = Math.max(peak, controller.position[1])));
  return peak;
}

function stepUntil(controller, done) {
  for (let step = 0; step < 600 && !done(); step++) controller.step(1 / 60);
  expect(done()).toBe(true);
}

describe.each(BUNDLED)('%s', (name) => {
  it.each([10, 0, NaN])('stays finite and on the floor through a frame of %d s', (dt) => {
    const controller = spawn(name, {}, name === 'planet' ? { parameters: { center: [0, -1000, 0] } } : {});
    if (programs[name].navigates) addNavigation(controller.world);
    controller.press('KeyW');
    if ('destination' in controller.inputs) controller.inputs.destination = [5, 0, 9];
    controller.commands.SetDestination?.([5, 0, 9]);
    for (const length of [0.02, 0.02, dt, 0.02]) {
      controller.step(length);
      expect([...controller.state].every(Number.isFinite)).toBe(true);
      expect(controller.position[1]).toBeCloseTo(0, 3);
    }
  });
});

describe('first-person', () => {
  it('turns the body by the mouse, and tilts only the camera', () => {
    const controller = spawn('first-person');
    controller.apply({ mouse: [450, 100], press: ['KeyW'] });
    advance(controller, 1);
    expect(controller.camera).toEqual({ yaw: expect.closeTo(90), pitch: expect.closeTo(20) });
    expect(controller.position).toEqual([expect.closeTo(2.525), 0, expect.closeTo(0)]);
  });
});

describe('third-person', () => {
  const LEDGE = { boxes: [{ center: [0, 5, -4], size: [10, 10, 10] }] };

  it.each(RATES)('jumps to its height and runs as far at %i Hz, from the very first step', (rate) => {
    const controller = spawn('third-person', {}, { parameters: { jumpHeight: 2, gravity: -16, airControl: 1 } });
    controller.apply({ press: ['Space', 'KeyW'] });
    expect(highest(controller, 2, rate)).toBeCloseTo(2, 3);
    expect(controller.position[2]).toBeCloseTo(3.5 * 2 - 3.5 ** 2 / 60, 3);
  });

  it('jumps lower when Space is let go early', () => {
    const controller = spawn('third-person');
    controller.press('Space');
    advance(controller, 0.1);
    controller.release('Space');
    const [launch, gravity] = [Math.sqrt(48), 20];
    expect(highest(controller, 1)).toBeCloseTo(launch * 0.1 - 0.1 + (launch - 2) ** 2 / (2 * 3 * gravity), 2);
  });

  it.each([
    [0.12, true],
    [0, false],
  ])('with a coyote time of %d, a press just after a ledge jumps: %s', (coyoteTime, jumps) => {
    const controller = spawn('third-person', LEDGE, { position: [0, 10, 0], parameters: { coyoteTime } });
    controller.press('KeyW');
    stepUntil(controller, () => !controller.grounded);
    controller.press('Space');
    expect(highest(controller, 0.5) > 10.5).toBe(jumps);
  });

  it.each(RATES)(
    'lands on a ledge within a step of its jump at %i Hz, and is not hoisted onto a higher one',
    (rate) => {
      const heightsAfter = (top) =>
        [0.7, 1, 1.3].map((start) => {
          const controller = spawn('third-person', {
            boxes: [{ center: [0, top / 2, start + 10], size: [10, top, 20] }],
          });
          controller.apply({ press: ['KeyW', 'Space'] });
          advance(controller, 2, rate);
          return Number(controller.position[1].toFixed(3)) + 0;
        });
      expect(heightsAfter(1.2)).toEqual([1.2, 1.2, 1.2]);
      expect(heightsAfter(1.55)).toEqual([0, 0, 0]);
    },
  );

  it('keeps a press made just before landing', () => {
    const controller = spawn('third-person', {}, { position: [0, 3, 0] });
    stepUntil(controller, () => controller.position[1] < 0.5);
    controller.press('Space');
    expect(highest(controller, 0.6)).toBeCloseTo(1.2, 2);
  });

  it('falls no faster than its terminal velocity', () => {
    const controller = spawn('third-person', {}, { position: [0, 500, 0] });
    advance(controller, 4);
    expect(controller.velocity[1]).toBeCloseTo(-40);
  });

  it('steers in the air by its air control', () => {
    const controller = spawn('third-person', {}, { position: [0, 50, 0], camera: { yaw: 90 } });
    controller.press('KeyW');
    advance(controller, 0.25);
    expect(controller.position[0]).toBeCloseTo(0.5 * 30 * 0.4 * 0.25 ** 2);
  });

  it.each(RATES)('sprints down a 40° ramp and never leaves it at %i Hz', (rate) => {
    const controller = spawn(
      'third-person',
      { boxes: [{ center: [0, 0, 0], size: [10, 1, 40], rotation: [40, 0, 0] }] },
      { position: [0, 10, -10] },
    );
    stepUntil(controller, () => controller.grounded);
    controller.apply({ press: ['KeyW', 'ShiftLeft'] });
    advance(controller, 2, rate, () => expect(controller.grounded).toBe(true));
    expect(controller.position).toEqual([0, expect.closeTo(0), expect.closeTo(-10 + 14 - 49 / 60, 1)]);
  });

  it('crouches under a low roof, and stays down until it is out', () => {
    const controller = spawn('third-person', { boxes: [{ center: [0, 2, 3], size: [6, 1, 2] }] });
    const height = () => controller.state[controller.slot('capsule.height')];
    controller.apply({ press: ['KeyW', 'KeyC'] });
    stepUntil(controller, () => controller.position[2] > 3);
    controller.release('KeyC');
    advance(controller, 0.25);
    expect([height(), controller.velocity[2]]).toEqual([1.25, expect.closeTo(1.6)]);
    advance(controller, 1.5);
    expect([height(), controller.velocity[2]]).toEqual([2, expect.closeTo(3.5)]);
  });
});

describe('platformer', () => {
  it('jumps twice and no more', () => {
    const controller = spawn('platformer', {}, { parameters: { jumpHeight: 2, gravity: -16 } });
    const peaks = [1, 2, 3].map(
      () => (controller.apply({ release: ['Space'] }), controller.press('Space'), highest(controller, 0.5)),
    );
    expect(peaks).toEqual([expect.closeTo(2), expect.closeTo(4), expect.closeTo(4)]);
  });

  it.each([20, 30, 60, 240])('dashes level for its time at %i Hz, and not again until it has cooled', (rate) => {
    const controller = spawn('platformer', {}, { position: [0, 50, 0] });
    controller.apply({ press: ['ShiftLeft'], release: ['ShiftLeft'] });
    advance(controller, 0.2, rate);
    expect(controller.position).toEqual([0, expect.closeTo(50), expect.closeTo(18 * 0.2)]);
    controller.press('ShiftLeft');
    advance(controller, 0.3, rate);
    expect(controller.position[2]).toBeCloseTo(18 * 0.2);
  });
});

import { describe, expect, it } from 'vitest';
import { createController, createCrowd } from '../../src/runtime/index.ts';
import { createWorld } from '../../src/world/index.ts';
import { advance, compiled, graphOf, node, output } from '../graph-kit.ts';

/** A graph whose nodes run in a command, 50 times a second. */
const timed = (nodes) =>
  compiled({
    version: 1,
    commands: { tick: { rate: 50 } },
    nodes: { ...nodes, tick: output(`${Object.keys(nodes).at(-1)}.character`, 'tick'), step: node('Output') },
  }).program;

const body = (inputs = {}, push = undefined, physics = '3D') =>
  timed({
    push: push ?? node('AddForce'),
    body: node('RigidBody', { character: 'push.character', ...inputs }, { physics }),
  });

describe('a command with a rate', () => {
  const program = timed({
    move: node('Translate', { motion: [0, 0, 0.1] }, { space: 'world' }),
    turn: node('Rotate', { character: 'move.character', yaw: 1 }),
  });

  it.each([7, 30, 50, 60, 144])('moves and turns evenly at %d steps a second', (rate) => {
    const controller = createController(program);
    advance(controller, 2, rate, () => {
      expect(controller.position[2]).toBeCloseTo(5 * controller.time, 5);
      expect(controller.yaw).toBeCloseTo(50 * controller.time, 2);
    });
    expect(controller.position[2]).toBeCloseTo(10, 6);
  });

  it('goes on from a teleport, and exactly from a snapshot', () => {
    const controller = createController(program);
    advance(controller, 0.1, 70);
    controller.teleport({ position: [3, 0, 0] });
    const snapshot = controller.snapshot();
    advance(controller, 0.5, 70);
    const end = controller.snapshot();
    expect(controller.position).toEqual([3, 0, expect.closeTo(2.5, 6)]);
    controller.restore(snapshot);
    advance(controller, 0.5, 70);
    expect(controller.snapshot()).toEqual(end);
  });

  it('runs for each member of a crowd', () => {
    const crowd = createCrowd(program, { count: 2, place: (index) => ({ position: [index, 0, 0] }) });
    advance(crowd, 1);
    expect(crowd.members[1].position).toEqual([1, 0, expect.closeTo(5, 6)]);
  });
});

describe('RigidBody', () => {
  const floating = { gravity: [0, 0, 0], mass: 2 };
  const after = (program, seconds, prepare = () => {}, options = { position: [0, 50, 0] }) => {
    const controller = createController(program, options);
    prepare(controller);
    advance(controller, seconds, 50);
    return controller;
  };

  it('falls by the new velocity of each step', () => {
    expect(after(body(), 1).position[1]).toBeCloseTo(50 - (9.81 * 0.02 * 0.02 * 50 * 51) / 2, 6);
  });

  it.each([
    ['force', 0.1],
    ['acceleration', 0.2],
    ['impulse', 5],
    ['velocityChange', 10],
  ])('gains from a %s of 10 on 2 kg %d m/s in a step', (mode, speed) => {
    expect(after(body(floating, node('AddForce', { force: [10, 0, 0] }, { mode })), 0.02).velocity[0]).toBeCloseTo(
      speed,
      6,
    );
  });

  it.each([
    ['3D', 1 - 0.1],
    ['2D', 1 / 1.1],
  ])('loses speed to drag as %s physics does', (physics, share) => {
    const { velocity } = after(body({ ...floating, drag: 5 }, undefined, physics), 0.1, (controller) =>
      controller.setVelocity([4, 0, 4]),
    );
    expect(velocity).toEqual([
      expect.closeTo(4 * share ** 5, 6),
      0,
      expect.closeTo(physics === '2D' ? 0 : 4 * share ** 5, 6),
    ]);
  });

  it('slides v² / 2μg on the floor', () => {
    const { position } = after(
      body(),
      2,
      (controller) => (advance(controller, 0.1), controller.addImpulse([6, 0, 0])),
      {},
    );
    expect(position[0]).toBeCloseTo(36 / (2 * 0.6 * 9.81) - 6 * 0.01, 1);
  });

  it.each([
    [25, false],
    [38, true],
  ])('on a slope of %d°, slides: %s', (angle, slides) => {
    const world = createWorld({
      floor: false,
      boxes: [{ center: [0, -0.5, 0], size: [60, 1, 60], rotation: [angle, 0, 0] }],
    });
    const controller = after(body(), 0.5, undefined, { world, position: [0, 0.3, 0] });
    const [, , start] = controller.position;
    advance(controller, 1, 50, () => expect(controller.grounded).toBe(true));
    expect(controller.position[2] - start > 0.5).toBe(slides);
    expect(Math.abs(controller.position[2] - start) < 0.01).toBe(!slides);
  });

  it('is stopped on its way to a position by a wall, unless it is kinematic', () => {
    const world = createWorld({ boxes: [{ center: [0, 2, 3.5], size: [10, 4, 1] }] });
    const reached = (kinematic) =>
      after(body({ kinematic }, node('MovePosition', { position: [0, 0, 9] })), 0.1, undefined, { world }).position[2];
    expect([reached(false), reached(true)]).toEqual([expect.closeTo(3 - 0.58, 2), 9]);
  });
});

describe('Random', () => {
  const { program } = compiled(
    graphOf(
      {
        draw: node('Random', { min: 2, max: 4, seed: '$seed' }),
        keep: node('SetVariable', { character: 'draw.character', value: 'draw.value' }, { name: 'drawn' }),
      },
      { parameters: { seed: { type: 'float' } }, variables: { drawn: { type: 'float' } } },
    ),
  );
  const draws = (controller, count) =>
    Array.from({ length: count }, () => (controller.step(0.01), controller.variables.drawn));
  const shares = (values) =>
    [2, 2.5, 3, 3.5].map((low) => values.filter((value) => value >= low && value < low + 0.5).length / values.length);

  it('is even, along a sequence and over the first draws of neighbouring seeds and positions', () => {
    const firsts = (optionsFor) =>
      Array.from({ length: 1000 }, (_, index) => draws(createController(program, optionsFor(index)), 1)[0]);
    for (const values of [
      draws(createController(program), 1000),
      firsts((seed) => ({ parameters: { seed } })),
      firsts((x) => ({ position: [x, 0, 0] })),
    ]) {
      expect(shares(values)).toEqual(Array(4).fill(expect.closeTo(0.25, 1)));
    }
  });

  it('draws the same again from a snapshot', () => {
    const controller = createController(program);
    draws(controller, 3);
    const snapshot = controller.snapshot();
    const first = draws(controller, 5);
    controller.restore(snapshot);
    expect(draws(controller, 5)).toEqual(first);
  });
});

it('Delay ends a duration after its first start, whatever starts follow', () => {
  const nodes = {
    delay: node('Delay', { start: true, duration: 0.3 }),
    move: node('Translate', { motion: [1, 0, 0], when: 'delay.finished' }),
  };
  const controller = createController(compiled(graphOf(nodes)).program);
  const positions = [];
  advance(controller, 0.7, 10, () => positions.push(controller.position[0]));
  expect(positions).toEqual([0, 0, 0, 1, 1, 1, 2]);
});

it('the pointer holds until it is changed, and the wheel lasts one step', () => {
  const nodes = {
    pointer: node('Pointer'),
    wheel: node('MouseWheel'),
    hit: node('Raycast', { origin: 'pointer.origin', direction: 'pointer.direction' }),
    place: node('SetPosition', { position: 'hit.point' }),
    turn: node('Rotate', { character: 'place.character', yaw: 'wheel.notches' }),
  };
  const controller = createController(compiled(graphOf(nodes)).program);
  controller.setPointer({ origin: [0, 4, 0], direction: [3, -4, 0] });
  controller.turnWheel(1);
  controller.apply({ wheel: 2 });
  advance(controller, 0.1);
  expect([...controller.position, controller.yaw]).toEqual([3, 0, 0, 3].map((value) => expect.closeTo(value, 6)));
  expect(() => controller.setPointer({ origin: [0, 4], direction: [0, 0, 1] })).toThrow(
    "The pointer's origin is a list of 3",
  );
});

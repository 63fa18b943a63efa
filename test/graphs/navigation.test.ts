import { expect, test } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { bundled, programOf } from '../viewport/graphs.ts';

const RATES = [20, 60, 240];

/** Moves at exactly the velocity that NavAgent gives. */
const agent = (inputs) =>
  programOf({
    version: 1,
    inputs: { destination: { type: 'vector' } },
    nodes: {
      destination: { type: 'GetInput', settings: { name: 'destination' } },
      agent: { type: 'NavAgent', inputs: { destination: { from: 'destination.value' }, ...inputs } },
      move: { type: 'SimpleMove', inputs: { velocity: { from: 'agent.desiredVelocity' } } },
      step: { type: 'Output', settings: { function: 'step' }, inputs: { character: { from: 'move.character' } } },
    },
  });

const play = (subject, seconds, rate, afterStep = () => {}) => {
  for (let step = 0; step < seconds * rate; step++) {
    subject.step(1 / rate);
    afterStep();
  }
};

test.each(RATES)('an agent that brakes stops exactly on its destination, and never passes it, at %i Hz', (rate) => {
  const world = createWorld({ floor: false, boxes: [{ center: [0, -0.5, 0], size: [16, 1, 16] }] });
  addNavigation(world);
  const controller = createController(agent({ speed: 4, braking: 2, stoppingDistance: 0 }), { world });
  controller.inputs.destination = [0, 0, 6];
  const samples = [];
  play(controller, 4, rate, () => samples.push({ z: controller.position[2], speed: controller.velocity[2] }));
  expect(samples.at(-1)).toEqual({ z: expect.closeTo(6, 5), speed: 0 });
  expect(Math.max(...samples.map(({ z }) => z))).toBeLessThan(6 + 1e-9);
  // Braking at 2 m/s² takes 4 m from 4 m/s, and 1 m from 2 m/s.
  expect(samples.find(({ z }) => z > 1.5).speed).toBeCloseTo(4);
  expect(samples.find(({ z }) => z > 5).speed).toBeCloseTo(2, 0);
});

test.each([
  ['a slow walker', 60, { parameters: { walkSpeed: 1 } }],
  ['a fast clock', 500, {}],
  ['a start in the air', 240, { position: [0, 1, 0] }],
])('click-to-move walks to its first destination with %s', (_, rate, options) => {
  const controller = createController(programOf(bundled('click-to-move')), options);
  controller.commands.SetDestination([3, 0, 0]);
  play(controller, 4, rate);
  expect(controller.position[0]).toBeGreaterThan(2.4);
});

test('click-to-move gives up when a wall stops it', () => {
  const world = createWorld({ boxes: [{ center: [3, 1, 0], size: [1, 2, 20] }] });
  const controller = createController(programOf(bundled('click-to-move')), { world });
  controller.commands.SetDestination([8, 0, 0]);
  play(controller, 2, 60);
  expect([controller.position[0], controller.variables.arrived]).toEqual([expect.closeTo(1.92), true]);
});

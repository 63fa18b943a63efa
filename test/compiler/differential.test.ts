import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPERATIONS } from '../../src/ir/operations.ts';
import { createController } from '../../src/runtime/index.ts';
import { createWorld } from '../../src/world/index.ts';
import { bundled, BUNDLED, compiled } from '../graph-kit.ts';
import { dice, PLACEABLE, randomEvent, randomGraph, randomMachine } from './random-graphs.ts';

const level = createWorld({
  boxes: [
    { center: [0, 1, 3], size: [4, 2, 1], rotation: [0, 20, 0] },
    { center: [0, 0, 0], size: [3, 3, 3], trigger: true, tags: ['water'] },
  ],
});
/** Collision from a real level, and straight paths. */
const world = {
  moveCapsule: (query) => level.moveCapsule(query),
  measureHeadroom: (query) => level.measureHeadroom(query),
  cast: (query) => level.cast(query),
  overlapSphere: (query) => level.overlapSphere(query),
  overlapTriggers: (query) => level.overlapTriggers(query),
  bindTags: (tags) => level.bindTags(tags),
  nextCorner: (query) => query.copyWithin(7, 4, 7).fill(1, 10, 12),
};

const near = (a, b) => Math.abs(a - b) <= 1e-6 * Math.max(1, Math.abs(b));

/** Runs with angles, sines and cosines that are off in their last digit. */
function withRoughTrigonometry(random, run) {
  const error = () => (random.below(5) - 2) * 2e-16;
  const exact = ['sin', 'cos'].map((name) => [OPERATIONS[name], OPERATIONS[name].evaluate]);
  for (const [operation, evaluate] of exact) operation.evaluate = (angle) => evaluate(angle * (1 + error())) + error();
  try {
    return run();
  } finally {
    for (const [operation, evaluate] of exact) operation.evaluate = evaluate;
  }
}

/** Steps the compiled code and the interpreter of the unoptimized code from the same state, again and again. */
function expectAgreement(graph, random, steps = 12, watch = (_controller) => {}) {
  const { program, interpret } = compiled(graph);
  const [fast, slow] = [program, interpret().program].map((each) => createController(each, { world, yaw: 30 }));
  for (let step = 0; step < steps; step++) {
    slow.restore(fast.snapshot());
    // The yaw is kept current only for programs that read it. The two must not differ by its last digit.
    fast.state[fast.slot('rotation.yaw')] = slow.state[slow.slot('rotation.yaw')];
    const [before, event, dt] = [
      slow.snapshot(),
      randomEvent(random, graph),
      random.pick([1 / 240, 1 / 60, 1 / 20, 10]),
    ];
    const keys = fast.snapshot().keys.filter((key) => key !== 'rotation.yaw');
    const run = (controller) => {
      controller.apply(event);
      controller.step(dt);
      return keys.map((key) => controller.state[controller.slot(key)]);
    };
    const [actual, expected] = [run(fast), run(slow)];
    // The optimizer's identities change last digits. A borderline value, such as the sign of a cross product that
    // should be zero, is excused only if the interpreter's own answer turns on them too.
    const rough = () => withRoughTrigonometry(random, () => (slow.restore(before), run(slow)));
    const isSteady = (slot) => Array.from({ length: 30 }).every(() => near(rough()[slot], expected[slot]));
    const differing = keys.flatMap((key, slot) =>
      !near(actual[slot], expected[slot]) && isSteady(slot) ? `${key} is ${actual[slot]}, not ${expected[slot]}` : [],
    );
    expect(differing, `step ${step}`).toEqual([]);
    watch(fast);
    expect([...fast.state].every(Number.isFinite)).toBe(true);
  }
  return program;
}

/** A fork can leave most of a graph dead, and so short. */
const UNFORKED = PLACEABLE.filter(({ name }) => name !== 'Select');

const seeds = fc.noShrink(fc.noBias(fc.integer()));

describe('compiled code agrees with the interpreter and stays finite', () => {
  it.each(PLACEABLE.map((definition) => [definition.name, definition]))(
    'for %s, fed with any values and with itself',
    (_, definition) => {
      fc.assert(
        fc.property(seeds, (seed) => void expectAgreement(randomGraph(dice(seed), 3, [definition]), dice(seed), 5)),
        { numRuns: 4 },
      );
    },
  );

  it('for random graphs', () => {
    fc.assert(
      fc.property(
        seeds,
        fc.integer({ min: 2, max: 50 }),
        (seed, size) => void expectAgreement(randomGraph(dice(seed), size), dice(seed)),
      ),
      {
        numRuns: Number(process.env.RUNS ?? 120),
      },
    );
  });

  it('for graphs that are mostly forks and conditions', () => {
    const forks = PLACEABLE.filter(({ name }) =>
      /^(Select|Less|Not|And|GetButton|[GS]etVariable|Translate|Position|Length|Toggle|Add|SetYaw)$/.test(name),
    );
    fc.assert(
      fc.property(seeds, (seed) => void expectAgreement(randomGraph(dice(seed), 60, forks), dice(seed))),
      { numRuns: 60 },
    );
  });

  it('for graphs of directions that are made from angles, which the identities rewrite', () => {
    const turning = PLACEABLE.filter(({ name }) =>
      /^(Camera.*|ProjectOnPlane|Flatten|Normalize|ClampMagnitude|Multiply|Add|Length|SetForward|SetYaw)$/.test(name),
    );
    fc.assert(
      fc.property(seeds, (seed) => void expectAgreement(randomGraph(dice(seed), 14, turning), dice(seed))),
      { numRuns: 60 },
    );
  });

  it('for random state machines, which emit events', () => {
    const emitting = [...PLACEABLE, ...Array(12).fill(PLACEABLE.find(({ name }) => name === 'Emit'))];
    const entered = new Set();
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 14 }), (seed, size) => {
        const watch = (controller) => controller.modes.forEach((mode) => entered.add(mode));
        expectAgreement(randomMachine(dice(seed), size, emitting), dice(seed), 16, watch);
      }),
      { numRuns: Number(process.env.RUNS ?? 120) / 3 },
    );
    expect(entered.size).toBeGreaterThan(8);
  });

  it.each(BUNDLED)('for %s', (name) => void expectAgreement(bundled(name), dice(1), 200));

  it('for graphs so long that they are cut into chunks', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const program = expectAgreement(randomGraph(dice(seed), 500, UNFORKED), dice(seed), 6);
        expect(String(program.bind).includes('function step$2(')).toBe(true);
      }),
      { numRuns: 3 },
    );
  });
});

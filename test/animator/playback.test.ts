import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { AnimatorData, Layer } from '../../src/runtime/animator/data.ts';
import { play } from './harness.ts';

const base: Layer = {
  name: 'Base',
  initial: 'Move',
  states: {
    Move: {
      motion: {
        type: '1d',
        parameter: 'Speed',
        children: [
          { at: 0, motion: 'idle' },
          { at: 1, motion: 'walk' },
          { at: 5, motion: 'run' },
        ],
      },
    },
    Roll: { motion: 'roll' },
    Fall: { motion: 'fall' },
  },
  transitions: [
    { to: 'Roll', conditions: [{ parameter: 'Roll', is: 'true' }], duration: 0.2 },
    { from: 'Roll', to: 'Roll', conditions: [{ parameter: 'Roll', is: 'true' }], duration: 0.2 },
    { to: 'Fall', conditions: [{ parameter: 'Grounded', is: 'false' }], duration: 0.4 },
    { from: 'Roll', to: 'Move', after: 1, conditions: [{ parameter: 'Speed', is: 'greater', value: 0.5 }] },
    { from: 'Fall', to: 'Move', conditions: [{ parameter: 'Grounded', is: 'true' }], duration: 0.2 },
  ],
};
const data: AnimatorData = {
  parameters: { Speed: { type: 'float' }, Grounded: { type: 'bool', default: true }, Roll: { type: 'trigger' } },
  motions: {
    idle: { duration: 4 },
    walk: { duration: 1, stride: 1, velocity: [0, 0, 1] },
    run: { duration: 0.6, stride: 3, velocity: [0, 0, 5], turnRate: 40 },
    roll: { duration: 0.5, loop: false, velocity: [2, 0, 0] },
    fall: { duration: 2 },
  },
  layers: [base],
};
const withLayers = (...layers: Layer[]) => ({ ...data, layers });

describe('root motion', () => {
  it('is the weighted mean of the motions', () => {
    expect(play(data).set({ Speed: 2 }).step(0.02)).toEqual({ velocity: [0, 0, 2], turnRate: 10 });
  });

  it.each([20, 33, 240])('of a one-shot ends with it, at %i Hz', (rate) => {
    const player = play(withLayers({ name: 'Base', initial: 'Roll', states: base.states }));
    let metres = 0;
    for (let step = 0; step < rate; step++) metres += player.step(1 / rate).velocity[0] / rate;
    expect(metres).toBeCloseTo(2 * 0.5, 9);
    expect(player.phases().roll).toBe(1);
  });

  it('comes from the first layer alone', () => {
    const player = play(withLayers(base, { name: 'Top', initial: 'Run', states: { Run: { motion: 'run' } } }));
    expect(player.step(0.02).velocity).toEqual([0, 0, 0]);
    expect(player.weights(1).run).toBe(1);
  });
});

describe('the phase', () => {
  const after = (distance: number, player = play(data)) => {
    player.set({ Speed: 3 }).step(0.1, distance);
    return player.phases();
  };

  it('is shared, and follows the ground over the blended stride', () => {
    expect(after(0.3)).toMatchObject({ walk: expect.closeTo(0.3 / 2), run: expect.closeTo(0.3 / 2) });
  });

  it('follows the clock against a wall', () => expect(after(0).run).toBeCloseTo(0.1 / 0.8));

  it('does not whirr across a teleport', () => expect(after(100.5).run).toBeCloseTo((3 * 0.1) / 0.8));

  it('leaves an idle at its own pace beside a walk', () => {
    const player = play(data).set({ Speed: 0.5 });
    player.step(0.1, 0.05);
    expect(player.phases()).toMatchObject({ idle: expect.closeTo(0.025, 9), walk: expect.closeTo(0.1, 9) });
  });

  it('takes measured strides, which leave root motion alone', () => {
    const player = play(data);
    player.animator.clips[Object.keys(player.animator.data.motions).indexOf('run')].setPace({ stride: 5, duration: 1 });
    expect(after(0.3, player).run).toBeCloseTo(0.3 / 3);
    expect(player.step(0.1).velocity).toEqual([0, 0, 3]);
  });

  it.each([0, -1, NaN])('stays put in a step of %d s', (dt) => {
    const player = play(data).set({ Speed: 3, Roll: true });
    const before = player.state.slice();
    player.step(dt, 1);
    expect(player.state).toEqual(before);
  });
});

describe('states', () => {
  it('cross-fade linearly', () => {
    const player = play(data).set({ Grounded: false });
    player.step(0.05, 0, 2);
    expect(player.current()).toBe('Fall');
    expect(player.weights()).toMatchObject({ idle: expect.closeTo(0.75, 9), fall: expect.closeTo(0.25, 9) });
    player.step(0.05, 0, 6);
    expect(player.weights()).toMatchObject({ idle: 0, fall: 1 });
  });

  it('take the first transition that holds, and consume its trigger', () => {
    const player = play(data).set({ Grounded: false, Roll: true });
    player.step(0.02);
    expect([player.current(), player.get('Roll')]).toEqual(['Roll', 0]);
  });

  it('keep a trigger until a transition takes it', () => {
    const conditions = [
      { parameter: 'Roll', is: 'true' },
      { parameter: 'Speed', is: 'less', value: 1 },
    ] as const;
    const player = play(withLayers({ ...base, transitions: [{ to: 'Roll', conditions }] }));
    player.set({ Roll: true, Speed: 2 }).step(0.02);
    expect([player.current(), player.get('Roll')]).toEqual(['Move', 1]);
    player.set({ Speed: 0 }).step(0.02);
    expect(player.current()).toBe('Roll');
  });

  it('show one trigger to every layer', () => {
    const player = play(withLayers(base, { ...base, name: 'Top', weight: 0 })).set({ Roll: true });
    player.step(0.02);
    expect([player.current(0), player.current(1), player.get('Roll')]).toEqual(['Roll', 'Roll', 0]);
  });

  it('wait for `after`', () => {
    const player = play(data).set({ Roll: true, Speed: 1 });
    player.step(0.1, 0, 10);
    expect(player.current()).toBe('Roll');
    player.step(0.1);
    expect(player.current()).toBe('Move');
  });

  it('play a one-shot anew when it is entered again', () => {
    const player = play(data).set({ Roll: true });
    player.step(0.05, 0, 40);
    player.set({ Roll: true }).step(0.05, 0, 5);
    expect(player.phases().roll).toBeCloseTo(0.25 / 0.5);
  });

  it('never pop, however they are interrupted', () => {
    const inputs = fc.record({ Grounded: fc.boolean(), Roll: fc.boolean() });
    fc.assert(
      fc.property(fc.array(fc.tuple(inputs, fc.integer({ min: 1, max: 25 }))), (changes) => {
        const player = play(data).set({ Speed: 1 });
        for (const [values, steps] of changes) {
          player.set(values);
          for (let step = 0; step < steps; step++) {
            const [before] = player.read(player.state);
            player.step(0.02);
            const [now] = player.read(player.state);
            const jumps = now.weights.map((weight, motion) => Math.abs(weight - before.weights[motion]));
            expect(Math.max(...jumps)).toBeLessThan(0.02 / 0.2 + 1e-9);
            expect(now.weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 9);
            if (now.weights[3]) expect(Math.abs(now.phases[3] - before.phases[3])).toBeLessThan(0.15);
          }
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('a hot reload', () => {
  const falling = () => {
    const player = play(data).set({ Grounded: false });
    player.step(0.1, 0, 2);
    return player;
  };

  it('keeps the state and the fade when states are added, reordered or made initial', () => {
    const { Move, Roll, Fall } = base.states;
    const layer = { ...base, initial: 'New', states: { New: { motion: 'run' }, Fall, Roll, Move } };
    const player = play(withLayers(layer), falling());
    player.step(0.1);
    expect(player.current()).toBe('Fall');
    expect(player.weights()).toMatchObject({ fall: expect.closeTo(0.75, 9), run: 0 });
  });

  it('returns to the initial state when the current one is gone', () => {
    const { Move, Roll } = base.states;
    const layer = { ...base, states: { Roll, Move }, transitions: base.transitions!.slice(0, 1) };
    const player = play(withLayers(layer), falling());
    expect([player.current(), player.weights().idle]).toEqual(['Move', 1]);
    player.step(0.1);
    expect([player.current(), player.weights().idle]).toEqual(['Move', 1]);
  });
});

it('reads a copy of the slots, at any offset, as it was', () => {
  const player = play(data).set({ Speed: 2, Roll: true });
  player.step(0.05, 0.1, 2);
  const then = player.read(player.state);
  const copy = Float64Array.from([7, 7, ...player.state]);
  player.set({ Speed: 0 }).step(0.05, 0, 9);
  expect(player.read(copy, 2)).toEqual(then);
});

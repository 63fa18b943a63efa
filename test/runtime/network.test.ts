import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { createController, createRollback, decodeSnapshot, encodeSnapshot } from '../../src/runtime/index.ts';
import { Reader, Writer } from '../../src/runtime/network/packing.ts';
import { anyPlay, bitsOf, bundled, GRAPHS, prepare, RATE } from '../replay/harness.ts';
import { CART } from '../testing/cart.ts';

const DT = 1 / RATE;
const bitsIn = (controller) => bitsOf(controller.snapshot());

test('any finite numbers are packed to the bit', () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: -2, max: 300 }),
    fc.constantFrom(-0, 0.5),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number)), (pairs) => {
      const [values, defaults] = [pairs.map(([value]) => value), pairs.map(([, usual]) => usual)];
      const writer = new Writer(9 * values.length);
      writer.numbers(values, defaults);
      expect([...new Reader(writer.bytes, Infinity, 'It').numbers(values.length, defaults)]).toEqual(values);
    }),
  );
});

describe.each(GRAPHS)('%s', (name) => {
  test('a server, a resimulation and a snapshot through JSON or bytes all give the bits of the play', () => {
    const { program, world } = prepare(bundled(name));
    const options = { inputs: Object.keys(program.inputs), commands: Object.keys(program.commands) };
    fc.assert(
      fc.property(anyPlay(program), fc.nat(), (moves, pick) => {
        const [client, server, copy] = [0, 1, 2].map(() => createController(program, { world }));
        const [predicted, authority] = [client, server].map((controller) => createRollback(controller, options));
        const [inputs, snapshots] = [[], []];
        for (const [steps, events] of moves) {
          for (const { call, args, parameters, restart, ...controls } of events) {
            if (call) predicted.call(call, ...args);
            client.apply(controls);
          }
          for (let step = 0; step < steps; step++) {
            snapshots.push(server.snapshot());
            inputs.push(predicted.captureInput());
            client.step(DT);
            authority.applyInput(inputs.at(-1));
            server.step(DT);
          }
        }
        const played = bitsIn(client);
        expect(bitsIn(server)).toBe(played);

        const from = pick % inputs.length;
        for (const sent of [
          JSON.parse(JSON.stringify(snapshots[from])),
          decodeSnapshot(program, encodeSnapshot(program, snapshots[from])),
        ]) {
          copy.restore(sent);
          expect(bitsIn(copy)).toBe(bitsOf(snapshots[from]));
          expect(predicted.resimulate(sent, inputs.slice(from), DT)).toBe(0);
          expect(bitsIn(client)).toBe(played);
        }
      }),
      { numRuns: 4 },
    );
  });
});

describe('rollback', () => {
  const hero = prepare(bundled('third-person'));
  const cart = compile(CART).program;

  test('a resimulation calls no listener, keeps a key pressed since the last step, and tells how far it moved', () => {
    const controller = createController(hero.program);
    const rollback = createRollback(controller);
    const [jumped, listener] = [vi.fn(), vi.fn()];
    controller.on('jumped', jumped);
    controller.step(DT);
    const start = controller.snapshot();
    controller.press('Space');
    const inputs = Array.from({ length: 60 }, () => [rollback.captureInput(), controller.step(DT)][0]);
    expect(jumped).toHaveBeenCalledOnce();

    controller.apply({ release: ['Space'] });
    controller.press('Space');
    controller.listener = listener;
    start.values[controller.slot('position.x')] = 2;
    expect(rollback.resimulate(start, inputs, DT)).toBeCloseTo(2);
    expect([jumped.mock.calls.length, listener.mock.calls.length]).toEqual([1, 0]);
    controller.step(DT);
    expect(jumped).toHaveBeenCalledTimes(2);
  });

  test('a player sets only the inputs and commands that are listed', () => {
    const [client, server] = [createController(cart), createController(cart)];
    client.inputs.wind = 50;
    createRollback(server).applyInput(createRollback(client).captureInput());
    expect(server.inputs.wind).toBe(0);
    const greedy = createRollback(client, { inputs: ['wind'] }).captureInput();
    expect(() => createRollback(server, { inputs: [], commands: ['Mark'] }).applyInput(greedy)).toThrow(
      'for other inputs',
    );
    expect(() => createRollback(client).call('Mark', [0, 0, 0])).toThrow('not among the commands');
    expect(() => createRollback(client, { inputs: ['wnid'] })).toThrow('no input "wnid"');
  });

  test('bytes that no device could give are refused, with the reason', () => {
    const controller = createController(hero.program);
    const rollback = createRollback(controller);
    const valid = rollback.captureInput();
    const forged = (key, value) => {
      const cheat = createController(hero.program);
      cheat.state[cheat.slot(key)] = value;
      return createRollback(cheat).captureInput();
    };
    const cases = [
      [forged('stick.Vertical', 5), 'holds 5 for "stick.Vertical", which is out of range'],
      [forged('key.KeyW', 2), 'out of range'],
      [forged('camera.yaw', NaN), 'holds NaN'],
      [valid.subarray(0, -1), 'cut short'],
      [Uint8Array.of(...valid, 0), 'left over'],
      [new Uint8Array(1e6), `has 1000000 bytes, and the limit is ${rollback.maxInputBytes}`],
      [createRollback(createController(cart)).captureInput(), 'another graph'],
      ['KeyW', 'must be bytes'],
    ];
    for (const [bytes, reason] of cases) expect(() => rollback.applyInput(bytes)).toThrow(reason);
    expect(() => decodeSnapshot(hero.program, encodeSnapshot(cart, createController(cart).snapshot()))).toThrow(
      'another graph',
    );
    expect(() => encodeSnapshot(cart, controller.snapshot())).toThrow('of that program');
  });

  test('damaged bytes either throw and change nothing, or play on with finite numbers', () => {
    const controller = createController(cart);
    const rollback = createRollback(controller, { inputs: ['wind'], commands: ['Mark'] });
    controller.apply({ press: ['KeyW'], inputs: { wind: 0.1 } });
    rollback.call('Mark', [0.1, 2, 3]);
    const [input, snapshot] = [rollback.captureInput(), encodeSnapshot(cart, controller.snapshot())];
    const damaged = (bytes) =>
      fc
        .array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 2 })
        .map((changes) => Object.assign(bytes.slice(), Object.fromEntries(changes)));
    const outcomes = { played: 0, refused: 0 };
    fc.assert(
      fc.property(damaged(input), damaged(snapshot), (badInput, badSnapshot) => {
        const before = bitsIn(controller);
        try {
          rollback.resimulate(decodeSnapshot(cart, badSnapshot), [input, badInput], DT);
        } catch (error) {
          outcomes.refused++;
          return void expect([error.name, bitsIn(controller)]).toEqual(['RangeError', before]);
        }
        outcomes.played++;
        expect(controller.state.every(Number.isFinite)).toBe(true);
      }),
      { numRuns: 500 },
    );
    expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(50);
  });
});

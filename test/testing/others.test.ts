import { expect, test } from 'vitest';
import { recordScenario, replay } from '../../src/replay/replay.ts';
import { toTest } from '../../src/replay/to-scenario.ts';
import { matchers, parseScenario, play, runScenario, stringifyScenario } from '../../src/testing/index.ts';
import { bitsOf, bundled, prepare } from '../replay/harness.ts';
import { CART } from './cart.ts';

expect.extend(matchers);

const hero = prepare(bundled('third-person'), {});
const HEAD_ON = {
  seconds: 2,
  events: [{ press: ['KeyW'] }],
  others: [{ position: [0.2, 0, 5], events: [{ at: 0.25, press: ['KeyS'] }] }],
};

test('gap is the least horizontal distance between any two characters', () => {
  const others = [
    { position: [30, 9, 4] },
    { position: [30, 0, 10], events: [{ press: ['KeyS'] }] },
    { position: [3, 0, 4] },
  ];
  const { gap } = runScenario(CART, { rate: 4, seconds: 2, others }).trace.columns;
  // The first and the last are 5 m apart, until the second has rolled at 2 m/s to within that of the third.
  expect(gap).toEqual([5, 5, 4.5, 4, 3.5, 3, 2.5, 2]);
});

test('the events of others are checked, and gap needs them', () => {
  const messagesFor = (scenario) =>
    parseScenario(JSON.stringify({ seconds: 1, ...scenario }), { program: hero.program }).diagnostics.map(
      ({ path, message }) => `${path.join('.')}: ${message}`,
    );
  expect(messagesFor({ others: [{ position: [0, 0, 2], events: [{ press: ['W'] }] }] })).toEqual([
    expect.stringMatching(/^others.0.events.0.press.0: .*"KeyW"/),
  ]);
  expect(messagesFor({ expect: [{ column: 'gap', min: 1 }] })).toEqual([expect.stringContaining('needs "others"')]);
  expect(messagesFor({ seconds: 100, others: Array(1000).fill({ position: [0, 0, 0] }) })).toEqual([
    expect.stringContaining('the limit is 4995'),
  ]);
  expect(() => runScenario(CART, { seconds: 1, events: [{ impulse: [1, 0, 0] }] })).toThrow(
    'Move it with MoveAndSlide',
  );
});

test('a play with others gives a scenario that replays all of them', () => {
  const played = play(hero.program, { others: HEAD_ON.others }).hold('KeyW').wait(1);
  played.others[0].press('KeyA');
  played.wait(1);
  expect(played).toStayWithin('gap', { min: 0.9 });
  expect(runScenario(hero.program, JSON.parse(stringifyScenario(played.toScenario())))).toMatchTrace(played, 0);
});

test('a recording keeps what the character met, so it replays alone to the bit, and so does its saved test', () => {
  const frames = recordScenario(HEAD_ON, hero.graph, hero.program, hero.world);
  const alone = runScenario(hero.program, { ...HEAD_ON, others: [] }).trace.columns['position.x'].at(-1);
  const met = runScenario(hero.program, HEAD_ON).trace.columns['position.x'].at(-1);
  expect([alone, met < -0.2]).toEqual([0, true]);
  expect(replay(frames, hero.program, hero).map(({ state }) => bitsOf(state))).toEqual(
    frames.map(({ state }) => bitsOf(state)),
  );

  const saved = JSON.parse(stringifyScenario(toTest(frames, hero.program, hero)));
  const { trace, failures } = runScenario(hero.program, saved);
  expect([saved.others, failures, trace.columns['position.x'].at(-1)]).toEqual([undefined, [], expect.closeTo(met, 9)]);
});

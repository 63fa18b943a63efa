import { expect, test } from 'vitest';
import { matchers, parseScenario, play, runScenario } from '../../src/testing/index.ts';
import { stateOf } from '../../src/testing/playback.ts';
import { compiled } from '../graph-kit.ts';
import { POOL, WADER } from './wader.ts';

expect.extend(matchers);

const { program } = compiled(WADER);
const waded = (seconds) => play(program, { level: POOL }).hold('KeyW').wait(seconds);

test('a play tells its modes and its events, with their arguments and times', () => {
  expect([waded(0.25).mode, waded(1).mode, waded(3).modes]).toEqual(['Walk', 'Wade', ['Walk']]);
  expect(waded(3).events).toEqual([
    { name: 'dried', args: [4], time: 1 / 60 },
    { name: 'splashed', args: [1], time: expect.closeTo(0.5, 1) },
    { name: 'dried', args: [4], time: expect.closeTo(2.5, 0.5) },
  ]);
});

test('the matchers assert modes and events, and say what they found', () => {
  const wader = waded(3);
  expect(wader).toBeInMode('Walk');
  expect(wader).toBeInMode('Wade', { from: 0.6, to: 2.3 });
  expect(wader).toHaveEmitted('dried', { times: 2 });
  expect(wader).toHaveEmitted('splashed', { from: 0.4, to: 0.6 });
  expect(wader).not.toHaveEmitted('splashed', { from: 0.6 });
  expect(() => expect(wader).toBeInMode('Walk', { at: 1 })).toThrow('frame 60 (1 s): the mode is Wade, expected Walk');
  expect(() => expect(wader).toHaveEmitted('splashed', { times: 2 })).toThrow(
    /emitted once from frame 1 .* expected 2 times/,
  );
  expect(() => expect(wader).not.toBeInMode('Wdae')).toThrow('Did you mean "mode.Wade"?');
  expect(() => expect(wader).not.toHaveEmitted('splash')).toThrow('Did you mean "event.splashed"?');
});

test('events are counted from the start of the run, through a respawn', () => {
  const start = { state: stateOf(waded(3).controller.snapshot()) };
  const { trace } = runScenario(program, { seconds: 2, level: POOL, start, events: [{ at: 1, restart: {} }] });
  expect([0, 119].map((row) => trace.columns['event.splashed'][row])).toEqual([0, 1]);
});

test('a scenario sets and adds velocity, and a teleport keeps it only if told to', () => {
  const events = [
    { velocity: [1, 0, 0], impulse: [2, 0, 0] },
    { at: 1, teleport: { position: [0, 0, 0], keepVelocity: true } },
    { at: 2, teleport: { position: [0, 0, 0] } },
  ];
  const { columns } = runScenario(program, { seconds: 3, events }).trace;
  expect([59, 119, 179].map((row) => columns['position.x'][row])).toEqual([expect.closeTo(3), expect.closeTo(3), 0]);
});

test("a level's tag that is nearly the graph's gets a warning at its line, and any other gets none", () => {
  const diagnosticsFor = (...tags) =>
    parseScenario(JSON.stringify({ seconds: 1, level: { boxes: [{ ...POOL.boxes[0], tags }] } }, null, 1), { program })
      .diagnostics;
  expect(diagnosticsFor('watr')).toMatchObject([
    { severity: 'warning', line: 17, message: expect.stringContaining('looks for "water"') },
  ]);
  expect([diagnosticsFor('WATER', 'later'), diagnosticsFor('lava')]).toEqual([[], []]);
});

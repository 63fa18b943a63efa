import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Inspector } from '../../src/replay/inspector.ts';
import { recordScenario, replay } from '../../src/replay/replay.ts';
import { toTest } from '../../src/replay/to-scenario.ts';
import { runScenario } from '../../src/testing/run.ts';
import { parseScenarioText, stringifyScenario } from '../../src/testing/scenario-text.ts';
import { anyPlay, bitsOf, bundled, GRAPHS, prepare, RATE, startRecording } from './harness.ts';

const WALK = {
  'click-to-move': { call: 'SetDestination', args: [[1, 0, 9]] },
  'stealth-guard': { inputs: { destination: [1, 0, 9] } },
};

describe.each(GRAPHS)('%s', (name) => {
  const subject = prepare(bundled(name));
  const { program, graph, world } = subject;

  function recorded(moves, onStep = (_recording) => {}) {
    const recording = startRecording(subject);
    for (const [steps, events] of moves) {
      recording.play(steps, ...events);
      onStep(recording);
    }
    return recording.all();
  }

  test('restoring any frame and replaying gives the same bits', () => {
    const property = fc.property(anyPlay(program), fc.nat(), (moves, any) => {
      const frames = recorded(moves);
      const rest = frames.slice(any % frames.length);
      expect(replay(rest, program, subject).map(({ state }) => bitsOf(state))).toEqual(
        rest.map(({ state }) => bitsOf(state)),
      );
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('inspecting frames and scrubbing over them changes no bit of what follows', () => {
    const inspector = new Inspector(subject.analysis, world);
    const property = fc.property(anyPlay(program), fc.nat(), (moves, any) => {
      const watched = recorded(moves, ({ recorder }) => {
        const { recording } = recorder;
        recorder.seek(1 + (any % recording.last));
        inspector.inspect(recording.frame(recorder.cursor - 1), recording.frame(recorder.cursor), RATE).activity();
        recorder.seek(recording.last);
      });
      expect(bitsOf(watched.at(-1).state)).toBe(bitsOf(recorded(moves).at(-1).state));
    });
    fc.assert(property, { numRuns: 5 });
  });

  test('any range, saved and read back, passes with no warning and ends as it was played', () => {
    const property = fc.property(anyPlay(program), fc.nat(), (moves, any) => {
      const frames = recorded(moves);
      const range = frames.slice(any % (frames.length - 1));
      const { scenario, diagnostics } = parseScenarioText(stringifyScenario(toTest(range, program, subject)), {
        program,
      });
      expect(diagnostics).toEqual([]);
      expect(runScenario(program, scenario, { world }).failures).toEqual([]);
      const ends = [recordScenario(scenario, graph, program, world), range].map((play) =>
        Array.from(play.at(-1).state.values, (value) => value + 0),
      );
      expect(ends[0]).toEqual(ends[1]);
    });
    fc.assert(property, { numRuns: 8 });
  });

  test('a saved walk passes in a world made from its file, and fails when the parameters are a tenth larger', () => {
    const frames = recorded([
      [20, []],
      [150, [WALK[name] ?? { press: ['KeyW', 'KeyD'] }]],
    ]).slice(30);
    const scenario = JSON.parse(stringifyScenario(toTest(frames, program, subject)));
    expect(runScenario(graph, scenario).failures).toEqual([]);
    const changed = structuredClone(graph);
    for (const parameter of Object.values(changed.parameters)) if (parameter.type === 'float') parameter.default *= 1.1;
    expect(runScenario(changed, scenario, { world }).failures).not.toEqual([]);
  });
});

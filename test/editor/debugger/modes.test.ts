import { expect, test, vi } from 'vitest';
import { lanesOf } from '../../../src/editor/debugger/lanes.ts';
import { createSavedTest } from '../../../src/editor/debugger/saved-test.ts';
import { labelledOf } from '../../../src/editor/debugger/track-view.ts';
import { Watches } from '../../../src/editor/debugger/watches.ts';
import { declare } from '../../../src/graph/edits/declarations.ts';
import { runScenario } from '../../../src/testing/index.ts';
import { POOL, WADER } from '../../testing/wader.ts';
import { openEditor } from './harness.ts';

const wadeAt = (speed) => declare('parameters', 'wadeSpeed', { type: 'float', default: speed });
const near = (frame) => expect.toSatisfy((found) => Math.abs(found - frame) <= 12);

function waded() {
  const farAway = { positions: [90, 0, 0, 91, 0, 0, 90, 0, 1] };
  const editor = openEditor(WADER, { ...POOL, meshes: [farAway] });
  const heard = vi.fn();
  editor.session.controller.on('splashed', heard);
  editor.play(60, { press: ['KeyW'] });
  editor.play(120, { impulse: [1, 0, 0] });
  return { ...editor, heard, lanes: () => lanesOf(editor.transport.recorder.recording, 0, 180) };
}

test('the lanes show modes, events and impulses, and follow an edit of the past', () => {
  const { lanes, transport, history, session } = waded();
  expect(lanes()).toMatchObject({
    modes: [
      { label: 'Walk', from: 0 },
      { label: 'Wade', from: near(30), to: near(155) },
      { label: 'Walk', to: 180 },
    ],
    events: [
      { label: 'dried', frame: 1 },
      { label: 'splashed', frame: near(30) },
      { label: 'dried', frame: near(155) },
    ],
    marks: [{ label: 'Impulse', frame: 61 }],
  });
  transport.seek(120);
  expect(session.controller.mode).toBe('Wade');
  history.edit('', wadeAt(2));
  expect(lanes().modes[1].to).toEqual(near(92));
  expect([session.controller.mode, session.controller.position[0]]).toEqual(['Walk', expect.closeTo(1)]);
});

test('no listener hears a rewind, a replay or an edit of the past, and each hears play again after', () => {
  const { transport, stage, history, heard, play } = waded();
  transport.seek(0);
  history.edit('', wadeAt(2));
  transport.replay();
  stage.advance(100);
  expect([transport.recorder.cursor, heard.mock.calls]).toEqual([100, [[1]]]);
  transport.seek(10);
  transport.resume();
  play(30);
  expect(heard.mock.calls).toEqual([[1], [2]]);
});

test('a wire that reads a trigger can be watched, and one in an inactive mode did not run', () => {
  const { session, transport } = waded();
  const watches = new Watches(session, transport);
  const wires = (frame) =>
    ['Wade/pool.inside', 'Wade/wish.result', 'Walk/wish.result'].map((wire) =>
      watches.inspect(frame).read(...`machine/${wire}`.split('.')),
    );
  expect(wires(10)).toEqual([false, undefined, [0, -1, 4]]);
  expect(wires(50)).toEqual([true, [0, -1, 1], undefined]);
  expect(
    watches
      .inspect(50)
      .queries()
      .filter(({ kind }) => kind === 'moveCapsule'),
  ).toHaveLength(1);
});

test('a saved test keeps the tags and triggers of the level nearby, and expects the modes and events', () => {
  const { session, transport } = waded();
  transport.choose([20, 180]);
  const scenario = JSON.parse(createSavedTest(session, transport).text);
  expect(scenario.level).toEqual(POOL);
  expect(runScenario(WADER, scenario).failures).toEqual([]);
  const silent = structuredClone(WADER);
  silent.subgraphs.Wade.nodes.tell.inputs.when = false;
  expect(runScenario(silent, scenario).failures).toMatchObject([{ expectation: { column: 'event.splashed', min: 1 } }]);
  const dry = runScenario(WADER, { ...scenario, level: {} }).failures.map(({ expectation }) => expectation.column);
  expect(dry).toContain('mode.Wade');
});

test("a tag that the stage's level spells otherwise is a problem, until the level changes", () => {
  const { session } = openEditor(WADER, POOL);
  const codes = () => session.compilation.diagnostics.map(({ code }) => code);
  session.setLevelTags(['watter']);
  expect(codes()).toContain('unknown-tag');
  session.setLevelTags(['Water']);
  expect(codes()).not.toContain('unknown-tag');
});

test('a rare event is named before the frequent ones around it', () => {
  const events = [10, 20, 25, 30, 60].map((frame) => ({ frame, label: frame === 25 ? 'landed' : 'footstep' }));
  const labelled = labelledOf({ from: 0, to: 100, rate: 60 }, events, () => 0.2);
  expect(labelled.map(({ frame }) => frame)).toEqual([25, 60]);
});

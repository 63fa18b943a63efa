import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSavedTest } from '../../../src/editor/debugger/saved-test.ts';
import { importFromLibrary } from '../../../src/editor/canvas/model/imports.ts';
import { chain } from '../../../src/graph/edits/body.ts';
import { declare, rename, undeclare } from '../../../src/graph/edits/declarations.ts';
import { addMode, machineAt, renameMode } from '../../../src/graph/edits/machine.ts';
import { stringifyGraph } from '../../../src/graph/write.ts';
import { matchers } from '../../../src/testing/index.ts';
import { bundled } from '../../replay/harness.ts';
import { openEditor } from './harness.ts';

expect.extend(matchers);

const scale = (name, factor) => (graph) => {
  const parameter = graph.parameters[name];
  return declare('parameters', name, { ...parameter, default: parameter.default * factor })(graph);
};
const asSaved = (graph) => JSON.parse(stringifyGraph(graph));

test('a test of two jumps, with jumpHeight dragged between them, passes before and after the graph is saved', () => {
  const opened = bundled('third-person');
  const { session, transport, history, play } = openEditor(opened, {});
  play(70, { press: ['Space'] });
  history.edit('', scale('jumpHeight', 1.6));
  play(1, { release: ['Space'] });
  play(80, { press: ['Space'] });

  const scenario = JSON.parse(createSavedTest(session, transport, opened).text);
  expect(scenario.parameters).toEqual({ jumpHeight: 1.2 });
  const tops = scenario.expect.filter(({ description }) => description).map(({ min, max }) => (min + max) / 2);
  expect(tops).toEqual([expect.closeTo(1.2, 1), expect.closeTo(1.92, 1)]);
  expect(asSaved(history.graph)).toPassScenario(scenario);
  expect(asSaved(opened)).toPassScenario(scenario);
});

const floats = ({ parameters }) => Object.keys(parameters).filter((name) => parameters[name].type === 'float');
const pick = (list, index) => list[index % list.length];

const MACHINE = { subgraph: undefined, node: 'movement' };

/** Each takes the editor and a number from 0 to 99. */
const ACTIONS = {
  play: ({ play }, n) => play(1 + (n % 30)),
  press: ({ play }, n) => play(8, { press: [pick(['KeyW', 'KeyD', 'Space', 'ShiftLeft'], n)] }),
  release: ({ play }, n) => play(3, { release: [pick(['KeyW', 'KeyD', 'Space'], n)] }),
  look: ({ play }, n) => play(2, { camera: { yaw: n * 7, pitch: 10 } }),
  push: ({ play }, n) => play(4, { impulse: [n / 20, 3, 0] }),
  respawn: ({ play }, n) => play(1, { restart: { yaw: n } }),
  tune: ({ history }, n) => history.edit('', scale(pick(floats(history.graph), n), 0.6 + n / 100)),
  tuneJump: ({ history }, n) =>
    history.graph.parameters.jumpHeight && history.edit('', scale('jumpHeight', 0.6 + n / 100)),
  rename({ history, session }, n) {
    const name = pick(floats(history.graph), n);
    history.edit('', rename(session.compilation.analysis.registry, 'parameters', name, `${name}2`));
  },
  remove: ({ history }, n) => history.edit('', undeclare('parameters', pick(floats(history.graph), n))),
  resize: ({ history }, n) => history.edit('', (graph) => ({ ...graph, capsule: { radius: 0.3 + n / 500 } })),
  addMode({ history, session }, n) {
    const name = pick(['Dash', 'Swim', 'Mantle'], n);
    if (session.compilation.analysis.imported.has(name)) return;
    history.edit('', chain(importFromLibrary(session.compilation.analysis, name), addMode(MACHINE, name, name)));
  },
  renameMode({ history }, n) {
    const { name } = pick(machineAt(history.graph, MACHINE).modes, n);
    history.edit('', renameMode(MACHINE, name, `${name}2`));
  },
  undo: ({ history }) => history.undo(),
  rewind: ({ transport }, n) => transport.seek((transport.recorder.recording.last * n) / 99),
  choose: ({ transport }, n) => transport.choose([n, 2 * n + 20]),
  resume: ({ transport }) => transport.resume(),
};

test('after any mix of play, edits, rewinds and resumes, the saved test passes, or there is a reason for none', () => {
  const opened = bundled('third-person');
  const action = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(99));
  let passed = 0;
  fc.assert(
    fc.property(fc.array(action, { minLength: 8, maxLength: 20 }), fc.boolean(), (actions, isFile) => {
      const editor = openEditor(opened);
      editor.play(20, { press: ['KeyW', 'Space'] });
      for (const [name, n] of actions) ACTIONS[name](editor, n);
      const save = () => createSavedTest(editor.session, editor.transport, isFile ? undefined : opened);
      if (!editor.session.compilation.program) return expect(save).toThrow('The graph has errors');
      if (editor.transport.recorder.frames.length < 2) return expect(save).toThrow('Nothing has been recorded');
      expect(asSaved(editor.history.graph)).toPassScenario(JSON.parse(save().text));
      passed++;
    }),
    { numRuns: 25 },
  );
  expect(passed).toBeGreaterThan(10);
});

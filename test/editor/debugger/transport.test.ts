import { expect, test } from 'vitest';
import { renameAnimatorParameter, renameLayer, renameState } from '../../../src/graph/edits/animator.ts';
import { rename } from '../../../src/graph/edits/declarations.ts';
import { renameMode } from '../../../src/graph/edits/machine.ts';
import { bundled, graphOf, modeOf, node } from '../../graph-kit.ts';
import { openEditor } from './harness.ts';

/** Adds the input `rate` to the variable `total` in each step. */
const COUNTER = {
  version: 1,
  inputs: { rate: { type: 'float' } },
  variables: { total: { type: 'float' } },
  nodes: {
    rate: { type: 'GetInput', settings: { name: 'rate' } },
    total: { type: 'GetVariable', settings: { name: 'total' } },
    sum: {
      type: 'Formula',
      settings: { formula: 'a + b' },
      inputs: { a: { from: 'total.value' }, b: { from: 'rate.value' } },
    },
    keep: { type: 'SetVariable', settings: { name: 'total' }, inputs: { value: { from: 'sum.result' } } },
    step: { type: 'Output', inputs: { character: { from: 'keep.character' } } },
  },
};

test('a renamed variable or input keeps its value: live, in the past, and through undo', () => {
  const { session, history, transport, play } = openEditor(COUNTER);
  const { registry } = session.compilation.analysis;
  play(10, { inputs: { rate: 2 } });
  history.edit('', rename(registry, 'variables', 'total', 'score'));
  history.edit('', rename(registry, 'inputs', 'rate', 'pace'));
  play(5);
  expect({ ...session.controller.variables }).toEqual({ score: 30 });

  transport.seek(4);
  expect(session.controller.variables.score).toBe(8);
  // An edit while paused plays the past again, with the input under its new name.
  history.edit('', rename(registry, 'variables', 'score', 'points'));
  transport.seek(15);
  expect(session.controller.variables.points).toBe(30);

  transport.resume();
  history.undo();
  expect(session.controller.variables.score).toBe(30);
});

test('a mode that is renamed while it is active stays so, with its state, live and in the past', () => {
  const machine = { modes: [{ name: 'Wait' }, { name: 'Go' }], transitions: [{ from: 'Wait', to: 'Go', after: 0.5 }] };
  const subgraphs = {
    Wait: modeOf({ stay: node('Translate') }),
    Go: modeOf({
      time: node('ModeTime'),
      motion: node('CombineVector', { z: 'time.time' }),
      go: node('Translate', { motion: 'motion.result' }),
    }),
  };
  const graph = { ...graphOf({ modes: { ...node('StateMachine'), machine } }), subgraphs };
  const [renamed, untouched] = [openEditor(graph), openEditor(graph)];
  renamed.play(50);
  renamed.history.edit('', renameMode({ subgraph: undefined, node: 'modes' }, 'Go', 'Dash'));
  renamed.play(10);
  untouched.play(60);
  expect(untouched.session.controller.position[2]).toBeGreaterThan(1);
  expect(renamed.session.controller).toMatchObject({ mode: 'Dash', position: untouched.session.controller.position });
  renamed.transport.seek(45);
  expect(renamed.session.controller.mode).toBe('Dash');
});

test("a rename of the animator's state, layer or parameter changes no value", () => {
  const { session, history, play } = openEditor(bundled('manual-gravity'));
  const { registry } = session.compilation.analysis;
  const { layers, parameters } = history.graph.animator!;
  const values = () => Array.from(session.controller.snapshot().values).sort();
  play(40, { press: ['KeyW'] });
  const before = values();
  for (const edit of [
    renameState(0, layers[0].initial, 'Renamed'),
    renameLayer(registry, 0, 'Renamed'),
    renameAnimatorParameter(registry, Object.keys(parameters)[0], 'Renamed'),
  ]) {
    history.edit('', edit);
    expect(values()).toEqual(before);
  }
});

test('a replay that a dialog pauses goes on afterwards, and the recording stays whole', () => {
  const { stage, transport, play } = openEditor(COUNTER);
  play(100);
  transport.replay();
  stage.advance(10);
  stage.paused = true;
  stage.paused = false;
  stage.advance(5);
  expect([transport.recorder.cursor, transport.recorder.recording.last]).toEqual([15, 100]);
});

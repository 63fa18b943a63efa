import { expect, test } from 'vitest';
import { rename } from '../../../src/graph/edits/declarations.ts';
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

import { expect, test } from 'vitest';
import { selfContained } from '../../src/compiler/imports/edits.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { findDrift } from '../../src/replay/drift.ts';
import { bundled, plainThirdPerson, prepare } from './harness.ts';

const from = (source) => ({ from: source });
const formula = (text, inputs) => ({ type: 'Formula', settings: { formula: text }, inputs });

/** Eases a variable toward the stick, and moves by it. */
function glider({
  ease = formula('lerp(a, b, 1 - exp(-6 * dt))', {}),
  direction = 'vec(0, 0, speed) * dt',
  mover = 'Translate',
}) {
  const nodes = {
    axis: { type: 'GetAxisRaw', settings: { axis: 'Vertical' } },
    mouse: { type: 'GetAxis', settings: { axis: 'Mouse X' } },
    turn: formula('x * 2', { x: from('mouse.value') }),
    old: { type: 'GetVariable', settings: { name: 'speed' } },
    ease: { ...ease, inputs: { ...ease.inputs, a: from('old.value'), b: from('axis.value') } },
    keep: { type: 'SetVariable', settings: { name: 'speed' }, inputs: { value: from('ease.result') } },
    direction: formula(`${direction} + vec(turn / 100, 0, 0)`, {
      speed: from('ease.result'),
      turn: from('turn.result'),
    }),
    move: {
      type: mover,
      inputs: { character: from('keep.character'), motion: from('direction.result') },
    },
    step: { type: 'Output', settings: { function: 'step' }, inputs: { character: from('move.character') } },
  };
  return { ...emptyGraph(), variables: { speed: { type: 'float' } }, nodes };
}

// The times fall between the steps of 30 Hz.
const events = [
  { at: 0.517, press: ['KeyW'] },
  { at: 0.9, mouse: [30, 0] },
  { at: 0.91, mouse: [20, 0] },
  { at: 1.49, release: ['KeyW'] },
];

function driftOf(graph) {
  const { analysis, world } = prepare(graph, {});
  return findDrift(analysis, { seconds: 3, events }, world);
}

test('no node drifts in a graph that uses dt rightly, whatever the timing of keys and the mouse', () => {
  expect(driftOf(glider({}))).toBeUndefined();
});

test('a Lerp by a constant each step is named, and not the variable that feeds it', () => {
  const drift = driftOf(glider({ ease: { type: 'Lerp', inputs: { t: 0.1 } } }));
  expect(drift).toMatchObject({ node: 'ease', type: 'Lerp', value: 'result' });
  const steps = Math.round(drift.time * 30) - 16;
  expect([drift.slow, drift.fast]).toEqual([expect.closeTo(1 - 0.9 ** steps), expect.closeTo(1 - 0.9 ** (steps * 8))]);
});

test('with dt applied twice, the node that does it is named', () => {
  expect(driftOf(glider({ direction: 'vec(0, 0, speed * 50) * dt * dt' }))).toMatchObject({
    node: 'direction',
    value: 'result.z',
  });
});

test.each(['Translate', 'CharacterMove'])('with no dt, the %s that takes a speed for a distance is named', (mover) => {
  expect(driftOf(glider({ direction: 'vec(0, 0, speed / 10)', mover }))).toMatchObject({ node: 'move' });
});

test('modes that change at different moments at each rate are no drift, and a wrong node inside one is named', () => {
  const graph = selfContained(bundled('third-person'));
  const { world } = prepare(graph, {});
  const jump = { seconds: 2, events: [...events, { at: 1.1, press: ['Space'] }] };
  expect(findDrift(prepare(graph).analysis, jump, world)).toBeUndefined();
  const { nodes } = (graph.subgraphs.Walk = structuredClone(graph.subgraphs.Walk));
  nodes.drift = formula('vec(2, 0, 0) * dt * dt', {});
  nodes.shift = { type: 'Translate', inputs: { character: nodes.out.inputs.character, motion: from('drift.result') } };
  nodes.out.inputs.character = from('shift.character');
  expect(findDrift(prepare(graph).analysis, jump, world)).toMatchObject({ node: 'movement/Walk/drift' });
});

test('in third-person, nothing drifts until a Lerp by a constant takes the place of its acceleration', () => {
  const graph = plainThirdPerson();
  expect(driftOf(graph)).toBeUndefined();
  const { nodes } = graph.subgraphs.Run;
  nodes.ease = { type: 'Lerp', inputs: { a: from('contact.velocity'), b: from('target.result'), t: 0.2 } };
  nodes.level = formula('flatten(v)', { v: from('ease.result') });
  nodes.out.inputs.velocity = from('level.result');
  expect(driftOf(graph)).toMatchObject({ node: 'run/ease' });
});

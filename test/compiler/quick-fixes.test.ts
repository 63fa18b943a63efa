import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { connectionError } from '../../src/compiler/check/connection.ts';
import { check, compile } from '../../src/compiler/index.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { nearest, suggest } from '../../src/graph/suggest.ts';
import { keyCodeError } from '../../src/graph/key-codes.ts';
import { createController } from '../../src/runtime/controller.ts';
import { formula, graphOf, modeOf, node } from '../graph-kit.ts';

const problemsOf = (graph) => check(graph).diagnostics.filter(({ severity }) => severity !== 'hint');

/** Applies the fix of a graph's one problem, and expects none to be left. */
function fixed(graph, code, words, title) {
  const problems = problemsOf(graph).filter((problem) => problem.code !== 'bad-formula');
  expect(problems).toMatchObject([{ code, message: expect.stringContaining(words), fix: { title } }]);
  const result = problems[0].fix!.apply(graph);
  expect(problemsOf(result)).toEqual([]);
  return result;
}

function distanceIn(graph, seconds) {
  const controller = createController(compile(graph).program!);
  controller.step(seconds);
  return controller.position[2];
}

describe('an unbound name in a formula', () => {
  const moving = (text, inputs, declared) => ({
    ...graphOf({ f: formula(text, inputs), move: node('Translate', { motion: 'f.result' }) }),
    ...declared,
  });
  const speed = { speed: { type: 'float', default: 3 } };

  test('is a warning whose fix binds the parameter of that name', () => {
    const { graph } = parseGraph(readFileSync('test/fixtures/faults/unbound-name.graph.json'));
    const bound = fixed(graph, 'unbound-name', '"speed", so it is always 0', 'Bind speed to the parameter speed');
    expect(distanceIn(bound, 0.25)).toBeCloseTo(1.25);
  });

  test.each([
    ['sped', {}, { parameters: speed }, 'Bind sped to the parameter speed', 3],
    ['speed', {}, { variables: speed }, 'Bind speed to the variable speed', 3],
    ['Speed', {}, { inputs: speed }, 'Bind Speed to the input speed', 3],
    ['gap + gpa', { gap: 2 }, {}, 'Change gpa to gap', 4],
    ['ture == true ? 1 : 0', {}, {}, 'Change ture to true', 1],
    ['height', {}, { parameters: speed }, 'Set height to 0', 0],
  ])('%s is bound to the likely name', (text, inputs, declared, title, distance) => {
    const graph = moving(`vec(0, 0, ${text})`, inputs, declared);
    expect(distanceIn(fixed(graph, 'unbound-name', 'Nothing is bound', title), 0.1)).toBe(distance);
  });

  test.each([
    ['speed > 1', 'Bind speed to the parameter speed'],
    ['ture', 'Change ture to true'],
  ])("in a state machine's condition %s gets the same warning", (when, title) => {
    const machine = { modes: [{ name: 'Idle' }, { name: 'Go' }], transitions: [{ to: 'Go', when }] };
    const subgraphs = {
      Idle: modeOf({ stay: node('Translate') }),
      Go: modeOf({ go: node('Translate', { motion: [0, 0, 1] }) }),
    };
    const graph = { ...graphOf({ modes: { ...node('StateMachine'), machine } }), subgraphs, parameters: speed };
    expect(distanceIn(fixed(graph, 'unbound-name', 'Nothing is bound', title), 0.1)).toBe(1);
  });

  test('is no problem in a node that does not run', () => {
    expect(problemsOf(graphOf({ f: formula('a + b'), move: node('Translate') }))).toEqual([]);
  });
});

describe('a loop of wires', () => {
  const looped = (grounded, others = {}) =>
    graphOf({
      ...others,
      fall: { ...formula('vec(0, g ? 0 : -1, 0)', { g: grounded }), label: 'Fall' },
      move: node('CharacterMove', { motion: 'fall.result' }),
    });

  test("is named by its nodes' titles, and through a move's grounded it is fixed with IsGrounded", () => {
    fixed(
      looped('move.grounded'),
      'cycle',
      'CharacterMove → Fall → CharacterMove. Use an IsGrounded',
      'Use IsGrounded',
    );
  });

  test('through IsGrounded is fixed by removing its wire', () => {
    const graph = looped('is.grounded', { is: node('IsGrounded', { character: 'move.character' }) });
    fixed(graph, 'cycle', 'CharacterMove → IsGrounded → Fall → CharacterMove', 'Remove the wire into IsGrounded');
  });
});

test.each([
  [{ spcae: 'world' }, 'Rename spcae to space', { settings: { space: 'world' } }],
  [{ motion: [0, 0, 1] }, 'Move motion to the inputs', { inputs: { motion: [0, 0, 1] } }],
  [{ space: 'world', colour: 'red' }, 'Remove colour', { settings: { space: 'world' } }],
])('the unknown setting in %j has a quick fix', (settings, title, result) => {
  const graph = graphOf({ move: { type: 'Translate', settings } });
  expect(fixed(graph, 'unknown-setting', 'has no setting', title).nodes.move).toEqual({ type: 'Translate', ...result });
});

test.each([
  [node('Translate', {}, { space: 'wrold' }), 'bad-setting', 'Change wrold to world'],
  [node('Emit', {}, { event: 'landde' }), 'unknown-name', 'Change landde to landed'],
  [node('Emit', {}, { event: 'hit' }), 'unknown-name', 'Declare the event hit'],
])('a misspelt value in %j is corrected, and only a new name is declared', (effect, code, title) => {
  fixed({ ...graphOf({ effect }), events: { landed: {} } }, code, '', title);
});

test('a formula that gives the wrong type for lack of a wire is told which input to wire', () => {
  const graph = graphOf({
    f: formula('speed * heading * dt', { speed: 3 }),
    move: node('Translate', { motion: 'f.result' }),
  });
  const advice = '"motion" takes a vector, not a float. Wire a vector to "heading" of the formula';
  expect(problemsOf(graph)[0].message).toContain(advice);
  const [from, to] = [
    { node: 'f', socket: 'result' },
    { node: 'move', socket: 'motion' },
  ];
  expect(connectionError(check(graph), undefined, from, to)).toContain(advice);
});

test("a formula in a file's form, as a list of lines, compiles without being parsed first", () => {
  const graph = graphOf({ f: formula(['let z = 2', 'vec(0, 0, z)']), move: node('Translate', { motion: 'f.result' }) });
  expect(distanceIn(graph, 0.1)).toBe(2);
});

test('a suggestion sees swapped letters', () => {
  expect(keyCodeError('KyeW')).toContain('Did you mean "KeyW"?');
  expect(nearest('ture', ['Time', 'turn', 'true'])).toBe('true');
  expect(nearest('ture', ['Time'])).toBeUndefined();
});

test('a suggestion explains a name that differs only in how its accents are encoded', () => {
  expect(suggest('vélocité'.normalize('NFD'), ['vélocité'])).toContain('accents are encoded differently');
});

import { describe, expect, it } from 'vitest';
import { check, compile, connectionError } from '../../src/compiler/index.ts';
import { bundled, BUNDLED, formula, graphOf, node, output } from '../graph-kit.ts';

const move = node('Translate');
const saying = (text) => expect.stringContaining(text);
const walking = {
  parameters: {},
  motions: { walk: { duration: 1 } },
  layers: [{ name: 'Base', initial: 'go', states: { go: { motion: 'walk' } } }],
};

describe('diagnostics', () => {
  it.each(BUNDLED)('%s has none', (name) => expect(check(bundled(name)).diagnostics).toEqual([]));

  it('come all at once, each with its node, its socket and its fix', () => {
    const { diagnostics, program } = compile({
      version: 1,
      nodes: {
        axis: node('GetAxis'),
        typo: node('Normalise'),
        a: node('Add', { a: 'b.result' }),
        b: node('Add', { b: 'a.result' }),
        move: node('Translate', { motion: 'axis.value', when: 'ghost.result' }),
      },
    });
    expect(program).toBeUndefined();
    expect(diagnostics).toMatchObject([
      { code: 'cycle', node: 'b', socket: 'b', message: saying('Add → Add → Add') },
      { code: 'unknown-node', node: 'typo', message: saying('Did you mean "Normalize"?') },
      { code: 'dangling-wire', node: 'move', socket: 'when', message: saying('"ghost"') },
      { code: 'wrong-type', node: 'move', socket: 'motion', message: saying('CombineVector') },
      { code: 'missing-output', message: saying('Add an Output') },
    ]);
  });

  it.each([
    [
      'a misspelt input',
      { move: node('Translate', { moton: [0, 0, 1] }) },
      {},
      'unknown-socket',
      'Did you mean "motion"?',
    ],
    [
      'a misspelt output',
      { p: node('Position'), move: node('Translate', { motion: 'p.postion' }) },
      {},
      'unknown-socket',
      '"position"',
    ],
    [
      'a wire with no output',
      { p: node('Position'), move: node('Translate', { motion: 'p' }) },
      {},
      'unknown-socket',
      'p.position',
    ],
    [
      'a misspelt parameter',
      { move: node('SetYaw', { yaw: '$trun' }) },
      { parameters: { turn: { type: 'float' } } },
      'unknown-name',
      '"turn"',
    ],
    [
      "an object's own method as a name",
      { move: node('SetYaw', { yaw: '$toString' }) },
      {},
      'unknown-name',
      '"toString"',
    ],
    ['a misspelt setting', { move: node('Translate', {}, { spce: 'world' }) }, {}, 'unknown-setting', '"space"'],
    [
      'a setting among the inputs',
      { move: node('Translate', { space: 1 }) },
      {},
      'unknown-socket',
      'move it to "settings"',
    ],
    ['a choice that is not offered', { move: node('Translate', {}, { space: 'World' }) }, {}, 'bad-setting', '"world"'],
    [
      "Unity's name for a key",
      { key: node('GetKey', {}, { key: 'LeftShift' }), move },
      {},
      'unknown-name',
      '"ShiftLeft"',
    ],
    ["Unity's name for a node", { n: node('Vector3.magnitude'), move }, {}, 'unknown-node', '"Length"'],
    ['a node wired to itself', { move: node('Translate', { character: 'move.character' }) }, {}, 'cycle', 'move'],
    [
      'generic inputs that disagree',
      { sum: node('Add', { a: [1, 2, 3], b: 1 }), move },
      {},
      'wrong-type',
      '"b" takes a vector, not a float',
    ],
    [
      'a literal for the Character',
      { move: node('Translate', { character: 1 }) },
      {},
      'wrong-type',
      'takes the Character',
    ],
    [
      'a default of the wrong type',
      { move },
      { variables: { v: { type: 'vector', default: 1 } } },
      'wrong-type',
      '[x, y, z]',
    ],
    ['a second Output', { again: output(undefined), move }, {}, 'duplicate-output', 'already ends step'],
    ['a capsule wider than it is tall', { move }, { capsule: { radius: 2 } }, 'bad-declaration', 'at least 4 tall'],
    [
      'a misspelt key in the input map',
      { move },
      { controls: { Jump: { positive: ['Spcae'] } } },
      'unknown-name',
      '"Space"',
    ],
    [
      'a stage binding of another type',
      { move },
      { inputs: { i: { type: 'bool', stage: 'click' } } },
      'bad-declaration',
      'is a vector',
    ],
    [
      'a misspelt motion',
      { move },
      { animator: { ...walking, motions: { walks: { duration: 1 } } } },
      'unknown-name',
      '"walks"',
    ],
    [
      'two Animate nodes',
      { a: node('Animate'), b: node('Animate', { character: 'a.character' }) },
      { animator: walking },
      'misplaced-node',
      'once a step',
    ],
    [
      'Animate in a fork',
      {
        a: node('Animate'),
        join: node('Select', { ifTrue: 'a.character' }),
        move: node('Translate', { character: 'join.result' }),
      },
      { animator: walking },
      'misplaced-node',
      'outside any fork',
    ],
    [
      'a stateful node in start',
      {
        axis: node('GetAxis'),
        turn: node('SetYaw', { yaw: 'axis.value' }),
        begin: output('turn.character', 'start'),
        move,
      },
      {},
      'misplaced-node',
      'cannot feed start',
    ],
  ])('name %s, and nothing else', (_, nodes, rest, code, text) => {
    const graph = JSON.parse(JSON.stringify(graphOf(nodes, rest)));
    expect(check(graph).diagnostics).toMatchObject([{ code, severity: 'error', message: saying(text) }]);
  });

  it('do not cascade from a node whose type is not known', () => {
    const nodes = {
      odd: node('Odd'),
      sum: node('Add', { a: 'odd.out' }),
      f: formula('v.x', { v: 'sum.result' }),
      move: node('Translate', { motion: 'sum.result' }),
    };
    const analysis = check(graphOf(nodes));
    expect(analysis.diagnostics.map(({ code }) => code)).toEqual(['unknown-node']);
    expect(analysis.nodesOf().get('odd')!.outputs).toMatchObject([{ name: 'out' }]);
  });

  it('let a node fresh from the palette wait, greyed, while the graph runs', () => {
    const { program, diagnostics, analysis } = compile(graphOf({ fresh: node('SetVariable'), move }));
    expect(diagnostics).toMatchObject([{ code: 'unset-name', severity: 'warning' }]);
    expect([program !== undefined, analysis.nodesOf().get('fresh')!.live]).toEqual([true, false]);
  });

  it('add a missing Output in one step', () => {
    const graph = { version: 1, commands: { Halt: {} }, nodes: { step: move } };
    const fixed = check(graph).diagnostics.reduce((current, { fix }) => fix!.apply(current), graph);
    expect(check(fixed).diagnostics).toEqual([]);
  });

  it('give no hint for reads that were all in use before their field changed', () => {
    const nodes = {
      forward: node('Forward'),
      right: node('Right'),
      both: node('Add', { a: 'forward.direction', b: 'right.direction' }),
      face: node('SetForward', { direction: 'both.result' }),
      last: node('LookAt', { character: 'face.character', point: 'forward.direction' }),
    };
    expect(check(graphOf(nodes)).diagnostics).toEqual([]);
  });

  it('hint at an unwired read that is used after its field has changed', () => {
    const nodes = (read) => ({
      first: node('Translate', { motion: [0, 0, 1] }),
      at: node('Position', read),
      last: node('LookAt', { character: 'first.character', point: 'at.position' }),
    });
    expect(check(graphOf(nodes({}))).diagnostics).toMatchObject([{ code: 'stale-read', severity: 'hint', node: 'at' }]);
    expect(check(graphOf(nodes({ character: 'first.character' }))).diagnostics).toEqual([]);
  });
});

describe('a wire is refused', () => {
  const analysis = check(
    graphOf({
      at: node('Position'),
      axis: node('GetAxis'),
      sum: node('Add', { a: 'at.position' }),
      free: node('Add', { a: 1 }),
      size: node('Length', { vector: 'sum.result' }),
      move,
    }),
  );
  const errorOf = (from, to) =>
    connectionError(
      analysis,
      undefined,
      ...[from, to].map((end) => ({ node: end.split('.')[0], socket: end.split('.')[1] })),
    );

  it('for its type, beside the other wires of a generic node', () => {
    expect(errorOf('axis.value', 'sum.b')).toContain('takes a vector, not a float');
    expect(errorOf('axis.value', 'sum.a')).toBeUndefined();
    expect(errorOf('at.position', 'free.b')).toBeUndefined();
  });

  it('for closing a loop', () => expect(errorOf('size.result', 'sum.a')).toContain('loop'));
});

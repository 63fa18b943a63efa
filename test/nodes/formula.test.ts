import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check, compile } from '../../src/compiler/index.ts';
import { locateDiagnostics, parseGraph } from '../../src/graph/read.ts';
import { stringifyGraph } from '../../src/graph/write.ts';
import { formula, graphOf, node } from '../graph-kit.ts';
import { expectNear, resultOf } from './harness.ts';

const valueOf = (text, inputs = {}) => resultOf('Formula', inputs, { settings: { formula: text } });
const graphWith = (text, inputs = {}) => graphOf({ f: formula(text, inputs), move: node('Translate') });

describe('a formula', () => {
  it.each([
    ['1 + 2 * 3 - 4 / 8', {}, 6.5],
    ['10 - 3 - 2', {}, 5],
    ['-(1 + 2) * -2 % 4', {}, 2],
    ['1.5f + .5 + 1e1', {}, 12],
    ['a < 1 || a > 2 && !b ? 10 : b ? 20 : 30', { a: 3, b: true }, 20],
    [
      'normalize(right * h + forward * v) * speed',
      { right: [1, 0, 0], h: 3, forward: [0, 0, 1], v: 4, speed: 10 },
      [6, 0, 8],
    ],
    ['(euler(0, 90, 0) * vec(0, 0, 2)).x', {}, 2],
    ['findAngle(vec(0, 0, 1), to).degrees', { to: [1, 0, 0] }, 90],
    ['clamp(größe, 0) + cos(pi) + dt * 60', { größe: 5 }, 1],
    ['constructor + toString + when', { constructor: 1, toString: 2, when: 3 }, 6],
    ['let twice = a * 2\nlet more = twice + 1 // Odd.\nmore * twice', { a: 3 }, 42],
    ['let a = a * 2; let v = vec(a, 0, 0); v.x + a;', { a: 3 }, 12],
    ['let b = a\n-b', { a: 3 }, -3],
    ['let b = a\r\n(b + 1) * 2', { a: 3 }, 8],
    ['let b = a\n  - 1\nlet c = (b\n- 1) +\n-4\nc\n- 1', { a: 3 }, -4],
    ['let turn = findAngle(vec(0, 0, 1), to)\nturn.degrees', { to: [1, 0, 0] }, 90],
    ['let + 1', { let: 2 }, 3],
  ])('%s is worked out', (text, inputs, expected) => expectNear(valueOf(text, inputs), expected));

  it('has an input for each free name, in order, even while it is half typed', () => {
    const { inputs } = check(graphWith('lerp(b, a.x, dt) * b + (c')).nodesOf().get('f')!;
    expect(inputs.map(({ name }) => name)).toEqual(['b', 'a', 'c']);
  });

  it.each([
    ['', 1, 'Expected a value, but the formula ends'],
    ['(a + b', 7, 'Expected ")"'],
    ['a b', 3, 'Expected an operator'],
    ['a = b', 3, 'write =='],
    ['2 * normalise(v)', 5, 'Did you mean "normalize"?'],
    ['1 + v', 3, '"+" takes (float, float) or (vector, vector), but was given (float, v: vector)'],
    ['dot(v)', 1, 'dot takes (a, b), but was given 1'],
    ['1 + (a ? 1 : 2)', 6, 'The condition of "?" must be a bool, but "a" is a float. Wire a bool to "a"'],
    ['a && true', 1, 'This argument of "&&" must be a bool, but "a" is a float'],
    ['v.w', 3, '"v" is a vector, which has no "w"'],
    ['b * length(a)', 12, 'Wire a vector to "a"'],
    ['b + v', 3, 'Wire a vector to "b"'],
    ['let a = 1', 10, 'The result is missing'],
    ['let a = 1 a', 11, 'a new line or ";"'],
    ['let a = 1\nlet a = 2\na', 15, 'Line 2: "a" already has a value'],
    ['let dt = 1\ndt', 5, '"dt" is built in'],
    ['let a = 1 +\nlet b = 2\nb', 13, 'found a "let"'],
    ['let unused = nope(1)\n2', 14, 'There is no function "nope"'],
    ['gravity()', 1, 'cannot call Gravity'],
    ['1e999', 1, 'too large'],
    ['('.repeat(60), 51, 'may nest 50 deep'],
    ['a+'.repeat(5000), 2000, 'may be 2000 characters long'],
  ])('error %# is named at its column', (text, column, message) => {
    const { diagnostics } = check(graphWith(text, /\bv\b/.test(text) ? { v: [1, 2, 3] } : {}));
    expect(diagnostics).toMatchObject([
      { code: 'bad-formula', node: 'f', column, message: expect.stringContaining(message) },
    ]);
  });

  it('builds a value once, however often let repeats it', () => {
    const lines = Array.from({ length: 60 }, (_, index) => `let a${index + 1} = a${index} + a${index}`);
    expect(valueOf([...lines, 'a60'].join('\n'), { a0: 1 })).toBe(2 ** 60);
  });

  it('has no input for a name that let defines, even while it is half typed', () => {
    const { inputs } = check(graphWith('let c = a * b\nc +')).nodesOf().get('f')!;
    expect(inputs.map(({ name }) => name)).toEqual(['a', 'b']);
  });

  it('is saved one line to a line, and an error points at its line of the file', () => {
    const graph = graphWith('let b = 1\nb + nope(b)');
    const text = stringifyGraph(graph);
    expect(text).toMatch(/"formula": \[\n +"let b = 1",\n +"b \+ nope\(b\)"\n +\]/);
    expect(parseGraph(text).graph).toEqual(graph);
    const [{ line, message }] = locateDiagnostics(text, graph, check(graph).diagnostics);
    expect(text.split('\n')[line! - 1]).toContain('nope');
    expect(message).toContain('Column 5 of line 2');
  });

  it('gives a result or an error with a column for any text', () => {
    const piece = fc.constantFrom(
      ...'let = ; // a b dt pi true 1 0 2.5 + - * / % ( ) , . x ? : < == && ! vec( lerp( pow( euler( length( __proto__ " ` \\ \n 😀'.split(
        ' ',
      ),
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join(' ')),
          fc.string({ unit: 'binary' }),
        ),
        (text) => {
          const graph = graphOf({
            f: formula(text),
            same: node('Equal', { a: 'f.result' }),
            move: node('Translate', { when: 'same.result' }),
          });
          const { program, diagnostics } = compile(graph);
          const errors = diagnostics.filter(({ severity }) => severity === 'error');
          expect(errors.map(({ code, column }) => [code, column! >= 1])).toEqual(
            program ? [] : [['bad-formula', true]],
          );
        },
      ),
      { numRuns: 1500 },
    );
  });
});

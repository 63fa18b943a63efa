import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addImport, makeLocalCopy, removeImport, selfContained } from '../../src/compiler/imports/edits.ts';
import { LIBRARY, LIBRARY_SOURCE } from '../../src/compiler/imports/library.ts';
import { check, compile } from '../../src/compiler/index.ts';
import { formatDiagnostic } from '../../src/graph/diagnostic.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { stringifyGraph } from '../../src/graph/write.ts';
import { createController } from '../../src/runtime/controller.ts';
import { MOVES, mover, running, use } from './graphs.ts';

const reading = (files) => ({ readImport: (path) => files[path] });
const FILES = reading({ './moves.graph.json': MOVES });
const HOPPER = running('Hop', { './moves.graph.json': ['Hop'] });
const errorsOf = (graph, options = FILES) =>
  check(graph, options).diagnostics.flatMap((each) => (each.severity === 'error' ? formatDiagnostic(each) : []));

function positionAfterStep(graph, options = FILES) {
  const { program, diagnostics } = compile(graph, options);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const controller = createController(program!);
  controller.step(0.1);
  return controller.position;
}

describe('an import', () => {
  test('brings the subgraph, those that it uses, and only the declarations that they need', () => {
    const { graph, document, imported } = check(HOPPER, FILES);
    expect(document).toBe(HOPPER);
    expect([...imported.keys()]).toEqual(['Hop', 'Nudge']);
    expect([graph.imports, graph.parameters]).toEqual([undefined, { reach: MOVES.parameters.reach }]);
    expect(positionAfterStep(HOPPER)).toEqual([0, 0, 2]);
  });

  test("gives way to the importer's declarations, but not to its subgraphs", () => {
    const parameters = { reach: { type: 'vector', default: [0, 0, 5] } };
    expect(positionAfterStep({ ...HOPPER, parameters, subgraphs: { Nudge: mover([9, 0, 0]) } })).toEqual([0, 0, 5]);
  });

  test('finds the imports of an imported file from that file, and reads each file once', () => {
    const middle = { ...emptyGraph(), imports: { '../../moves.graph.json': ['Hop'] }, subgraphs: { Skip: use('Hop') } };
    const files = { './a/middle.graph.json': middle, '../moves.graph.json': MOVES };
    const read = [];
    const graph = running('Skip', { './b/../a/middle.graph.json': ['Skip'], '../moves.graph.json': ['Nudge'] });
    expect(positionAfterStep(graph, { readImport: (path) => (read.push(path), files[path]) })).toEqual([0, 0, 2]);
    expect(read).toEqual(Object.keys(files));
  });

  const circle = (next) => ({ ...MOVES, imports: { [next]: [] } });
  const BROKEN = reading({
    './moves.graph.json': MOVES,
    './again.graph.json': MOVES,
    './a.graph.json': circle('./b.graph.json'),
    './b.graph.json': circle('./a.graph.json'),
    './bad.graph.json': { version: 1 },
  });
  test.each([
    [{ './gone.graph.json': ['Hop'] }, 'Cannot import "./gone.graph.json". There is no such file.'],
    [{ './a.graph.json': ['Hop'] }, 'circular: ./a.graph.json → ./b.graph.json → ./a.graph.json'],
    [{ './bad.graph.json': ['Hop'] }, 'The field "nodes" is missing'],
    [{ './moves.graph.json': ['Hpo'] }, 'has no subgraph "Hpo". Did you mean "Hop"?'],
    [{ './moves.graph.json': ['Hop'], './again.graph.json': ['Hop'] }, 'already imported from "./moves.graph.json"'],
    [{ './moves.ts': ['Hop'] }, 'ends in .graph.json'],
    [{ '/moves.graph.json': ['Hop'] }, 'starts with ./ or ../'],
    [{ '.\\moves.graph.json': ['Hop'] }, 'forward slashes'],
    [{ 'locograph/libary': ['Hop'] }, 'Did you mean "locograph/library"?'],
  ])('of %j is one clear error', (imports, words) => {
    expect(errorsOf(running(Object.values(imports)[0][0], imports), BROKEN)).toEqual([expect.stringContaining(words)]);
  });

  test('that never ends is stopped, and one with no reader says what is needed', () => {
    const endless = { readImport: () => circle('./x/moves.graph.json') };
    expect(errorsOf(HOPPER, endless)).toEqual([expect.stringContaining('16 deep at most')]);
    expect(errorsOf(HOPPER, {})).toEqual([expect.stringContaining('"readImport"')]);
  });

  test('says which file holds an error, and offers no fix that could not reach it', () => {
    const { diagnostics } = check({ ...HOPPER, parameters: { reach: { type: 'bool' } } }, FILES);
    expect(diagnostics).toMatchObject([{ code: 'wrong-type', path: ['imports', './moves.graph.json'] }]);
    expect(diagnostics[0].message).toMatch(/[^)] \(In "Nudge", imported from "\.\/moves.graph.json"\.\)$/);
    expect(diagnostics[0].fix).toBeUndefined();
  });
});

describe("an imported subgraph's animation", () => {
  const when = (parameter, is = 'true') => ({ parameter, is });
  const node = (type, settings) => ({ type, settings });
  const motion = { duration: 1 };
  const source = {
    ...emptyGraph(),
    events: { splash: {}, unused: {} },
    controls: { Dive: { positive: ['KeyQ'] }, Jump: { positive: ['KeyJ'] } },
    animator: {
      parameters: { Swimming: { type: 'bool' }, Flying: { type: 'bool' }, Stroke: { type: 'float' } },
      motions: { idle: motion, swim: { ...motion, markers: [{ at: 0.5, event: 'splash' }] }, fly: motion },
      layers: [
        {
          name: 'Base',
          initial: 'Move',
          states: { Move: { motion: 'idle' }, Swim: { motion: 'swim', speed: 'Stroke' }, Fly: { motion: 'fly' } },
          transitions: [
            { to: 'Fly', conditions: [when('Flying')] },
            { to: 'Swim', conditions: [when('Swimming'), when('Flying', 'false')] },
            { from: 'Swim', to: 'Move', after: 5 },
          ],
        },
      ],
    },
    subgraphs: {
      Swim: mover([0, 0, 0], {
        set: node('SetAnimatorBool', { name: 'Swimming' }),
        dive: node('GetButton', { button: 'Dive' }),
        jump: node('GetButton', { button: 'Jump' }),
      }),
    },
  };
  const layer = { name: 'Body', initial: 'Stand', states: { Stand: { motion: 'stand' } } };
  const importer = { ...emptyGraph(), animator: { parameters: {}, motions: { stand: motion }, layers: [layer] } };
  const options = reading({ './swim.graph.json': source });

  test("comes with it, and returns to the importer's own initial state", () => {
    const graph = addImport('./swim.graph.json', 'Swim', options)(importer);
    expect(graph.animator.layers[0].transitions).toEqual([
      { to: 'Swim', conditions: [when('Swimming')] },
      { from: 'Swim', to: 'Stand', after: 5 },
    ]);
    const { parameters, motions, layers } = graph.animator;
    expect([parameters, motions, layers[0].states, graph.events, graph.controls].map(Object.keys)).toEqual([
      ['Swimming', 'Stroke'],
      ['stand', 'swim'],
      ['Stand', 'Swim'],
      ['splash'],
      ['Dive'],
    ]);
    expect([graph.subgraphs, errorsOf(graph, options)]).toEqual([undefined, []]);
    expect(check(graph, options).graph.animator).toBe(graph.animator);
  });
});

describe('editing imports', () => {
  test('a self-contained graph needs no files, and plays the same after it is saved', () => {
    expect(positionAfterStep(parseGraph(stringifyGraph(selfContained(HOPPER, FILES))).graph, {})).toEqual([0, 0, 2]);
  });

  test('a local copy keeps what it uses imported, and takes along what uses it', () => {
    const outer = makeLocalCopy('Hop', FILES)(HOPPER);
    expect([Object.keys(outer.subgraphs), outer.imports]).toEqual([['Hop'], { './moves.graph.json': ['Nudge'] }]);
    const inner = makeLocalCopy('Nudge', FILES)(HOPPER);
    expect([Object.keys(inner.subgraphs), inner.imports]).toEqual([['Hop', 'Nudge'], undefined]);
  });

  test('local copies in any order change nothing that runs', () => {
    const clashing = { ...HOPPER, subgraphs: { Nudge: mover([9, 0, 0]) } };
    const names = fc.array(fc.constantFrom('Hop', 'Nudge', 'Nudge2'), { maxLength: 3 });
    const property = fc.property(fc.constantFrom(HOPPER, clashing), names, (graph, order) => {
      const edited = order.reduce((each, name) => makeLocalCopy(name, FILES)(each), graph);
      expect(positionAfterStep(edited)).toEqual([0, 0, 2]);
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('an import is not added over a subgraph of its name, nor removed while it is used', () => {
    const graph = { ...emptyGraph(), subgraphs: { Hop: mover([1, 0, 0]) } };
    expect(() => addImport('./moves.graph.json', 'Hop', FILES)(graph)).toThrow('This graph has its own "Hop"');
    expect(removeImport('Hop')(HOPPER)).toBe(HOPPER);
    expect(removeImport('Hop')({ ...HOPPER, nodes: {} }).imports).toBeUndefined();
  });
});

test("the package's library is a graph file, and each of its subgraphs can be imported alone with no options", () => {
  expect(parseGraph(readFileSync('library/movement.graph.json'))).toEqual({ graph: LIBRARY, diagnostics: [] });
  const names = Object.keys(LIBRARY.subgraphs!);
  expect(names).toContain('Swim');
  for (const name of names) {
    expect(errorsOf({ ...emptyGraph(), imports: { [LIBRARY_SOURCE]: [name] } }, {})).toEqual([]);
  }
});

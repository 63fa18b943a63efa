import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { formula, graphOf, node } from '../graph-kit.ts';

const table = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
const chain = (count, type, inputs) =>
  table(count, (index) => [
    `n${index}`,
    node(type, { ...inputs, ...(index > 0 && { character: `n${index - 1}.character` }) }),
  ]);

/** It adds no operation, so only its length counts. */
const PADDED = formula(`${'('.repeat(40)}a${')'.repeat(40)}`.padEnd(2000), { a: [0, 0, 1] });

const wideSubgraph = {
  inputs: Array.from({ length: 1000 }, (_, index) => ({ name: `in${index}`, type: 'float' })),
  outputs: [],
  nodes: { out: { type: 'SubgraphOutput' } },
};

const manyFunctions = {
  version: 1,
  commands: table(300, (index) => [`c${index}`, {}]),
  nodes: {
    padded: PADDED,
    move: node('Translate', { motion: 'padded.result' }),
    step: node('Output'),
    ...table(300, (index) => [
      `c${index}`,
      { ...node('Output', { character: 'move.character' }), settings: { function: `c${index}` } },
    ]),
  },
};

test.each([
  [
    'long formulas in nested subgraphs',
    () => parseGraph(readFileSync('test/fixtures/faults/slow-formulas.graph.json')).graph,
    'With its subgraphs expanded',
  ],
  [
    'many long formulas',
    () => graphOf({ ...table(300, (index) => [`f${index}`, PADDED]), move: node('Translate') }),
    'In all',
  ],
  ['a long formula in many functions', () => manyFunctions, 'Over all its functions'],
  [
    'many uses of a subgraph with many sockets',
    () => ({
      version: 1,
      subgraphs: { Wide: wideSubgraph },
      nodes: table(500, (index) => [`n${index}`, { type: 'Subgraph', settings: { name: 'Wide' } }]),
    }),
    'In all',
  ],
  ['19,800 chained moves', () => graphOf(chain(19_800, 'CharacterMove', { motion: [0, 0, 1] })), '200000 operations'],
])('a graph of %s is rejected with the limit that it passed', (_, make, words) => {
  const { program, diagnostics } = compile(make());
  expect(program).toBeUndefined();
  expect(diagnostics).toMatchObject([{ code: 'too-large', message: expect.stringContaining(words) }]);
});

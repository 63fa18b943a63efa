const CHARACTER = [{ name: 'character', type: 'character' }];

/** A subgraph from Character to Character that runs one node. */
const around = (node, others = {}) => ({
  inputs: CHARACTER,
  outputs: CHARACTER,
  nodes: {
    in: { type: 'SubgraphInput' },
    work: { ...node, inputs: { character: { from: 'in.character' }, ...node.inputs } },
    out: { type: 'SubgraphOutput', inputs: { character: { from: 'work.character' } } },
    ...others,
  },
});

export const mover = (motion, others?) =>
  around({ type: 'Translate', settings: { space: 'world' }, inputs: { motion } }, others);
export const use = (name) => around({ type: 'Subgraph', settings: { name } });

/** Hop uses Nudge, which moves the character by `reach` each step. */
export const movesBy = (reach) => ({
  version: 1,
  parameters: { reach: { type: 'vector', default: [0, 0, reach] }, unused: { type: 'float' } },
  nodes: {},
  subgraphs: { Hop: use('Nudge'), Nudge: mover({ parameter: 'reach' }), Other: mover({ parameter: 'unused' }) },
});
export const MOVES = movesBy(2);

/** A graph whose step is one subgraph. */
export const running = (name, imports) => ({
  version: 1,
  imports,
  nodes: {
    run: { type: 'Subgraph', settings: { name } },
    step: { type: 'Output', inputs: { character: { from: 'run.character' } } },
  },
});

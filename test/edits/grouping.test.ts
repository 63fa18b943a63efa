import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { linksOf } from '../../src/graph/edits/body.ts';
import { copyPart, paste } from '../../src/graph/edits/clipboard.ts';
import { group, ungroup } from '../../src/graph/edits/grouping.ts';
import { changeSocket, renameSubgraph } from '../../src/graph/edits/subgraphs.ts';
import { createRegistry } from '../../src/nodes/index.ts';
import { createController } from '../../src/runtime/index.ts';
import { dice, PLACEABLE, randomEvent, randomGraph } from '../compiler/random-graphs.ts';
import { advance, BUNDLED, bundled, compiled, formula, graphOf, node } from '../graph-kit.ts';
import { selfContained } from '../../src/compiler/imports/edits.ts';

const grouped = (graph, ids) => group(graph, undefined, ids, check(graph).nodesOf());

/** The character and its variables after each of some steps of seeded play. */
function behaviourOf(graph, seed) {
  const random = dice(seed);
  const controller = createController(compiled(graph).program, { yaw: 30 });
  return Array.from({ length: 10 }, () => {
    controller.apply(randomEvent(random, graph));
    controller.step(1 / 30);
    return [
      ...controller.position,
      controller.yaw,
      ...Object.values({ ...controller.variables }).flatMap((value) => Array.from([value].flat(), Number)),
    ];
  }).flat();
}

function expectSameBehaviour(graph, other, seed) {
  const [expected, actual] = [behaviourOf(graph, seed), behaviourOf(other, seed)];
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 6 - Math.log10(1 + Math.abs(value)))));
}

/** A run of nodes in flow order, which no wire leaves and comes back to. */
function runOf(graph, { below }) {
  const ids = [...check(graph).nodesOf().values()]
    .filter(({ node }) => !/^(Output|Arguments)$/.test(node.type))
    .map(({ id }) => id);
  const first = below(ids.length);
  return ids.slice(first, first + 1 + below(8));
}

function ungrouped(graph) {
  const use = Object.keys(graph.nodes).find((id) => graph.nodes[id].type === 'Subgraph');
  return use ? ungrouped(ungroup(graph, undefined, use).graph) : graph;
}

function expectGroupingKeepsBehaviour(graph, seed) {
  const random = dice(seed);
  const once = grouped(graph, runOf(graph, random));
  const twice = grouped(once.graph, runOf(once.graph, random));
  expectSameBehaviour(graph, twice.graph, seed);
  const [flat, expected] = [twice.graph, graph].map(ungrouped);
  expectSameBehaviour(graph, flat, seed);
  // Only a machine's modes, and what they use, are left.
  expect(flat.subgraphs).toEqual(expected.subgraphs);
  expect(Object.keys(flat.nodes)).toHaveLength(Object.keys(expected.nodes).length);
  expect(linksOf(flat)).toHaveLength(linksOf(expected).length);
}

const walker = graphOf({
  first: node('Translate', { motion: [1, 0, 0] }),
  second: node('Translate', { character: 'first.character', motion: [0, 0, 2] }),
  third: node('Translate', { character: 'second.character', motion: [0, 4, 0] }),
});

describe('grouping and ungrouping', () => {
  const seeds = fc.noShrink(fc.noBias(fc.integer()));

  it('keep the behaviour of random graphs', () => {
    const nodes = PLACEABLE.filter(({ name }) => name !== 'NavAgent');
    fc.assert(
      fc.property(seeds, (seed) => expectGroupingKeepsBehaviour(randomGraph(dice(seed), 20, nodes), seed)),
      { numRuns: 15 },
    );
  });

  it.each(BUNDLED)('keep the behaviour of %s', (name) => {
    fc.assert(
      fc.property(seeds, (seed) => expectGroupingKeepsBehaviour(selfContained(bundled(name)), seed)),
      { numRuns: bundled(name).imports ? 1 : 2 },
    );
  });

  it('give one typed socket to each value that crosses, and a Character input to the head of the chain', () => {
    const graph = graphOf({
      axis: node('GetAxis'),
      way: formula('vec(a, 0, b)', { a: 'axis.value', b: 'axis.value' }),
      move: node('Translate', { motion: 'way.result' }),
    });
    const { inputs, outputs } = grouped(graph, ['way', 'move', 'end']).graph.subgraphs!.Group;
    expect(inputs).toEqual([
      { name: 'character', type: 'character' },
      { name: 'axis', type: 'float' },
    ]);
    expect(outputs).toEqual([{ name: 'character', type: 'character' }]);
  });

  it('refuse a selection that a wire leaves and comes back to, and name the node between', () => {
    expect(() => grouped(walker, ['first', 'third'])).toThrow(/comes back through second/);
  });

  it('write out defaults and pass-throughs, and keep a rotation a rotation', () => {
    const graph = graphOf(
      {
        use: node('Subgraph', {}, { name: 'Turn' }),
        move: node('Translate', { motion: 'use.way' }, { space: 'world' }),
        turn: node('SetRotation', { character: 'move.character', rotation: 'use.same' }),
      },
      {
        subgraphs: {
          Turn: {
            inputs: [{ name: 'by', type: 'rotation', default: [0, 90, 0] }],
            outputs: [
              { name: 'way', type: 'vector' },
              { name: 'same', type: 'rotation' },
            ],
            nodes: {
              move: node('SubgraphInput'),
              use: formula('by * vec(0, 0, 3)', { by: 'move.by' }),
              out: node('SubgraphOutput', { way: 'use.result', same: 'move.by' }),
            },
          },
        },
      },
    );
    const controller = createController(compiled(ungroup(graph, undefined, 'use').graph).program);
    controller.step(0.1);
    expect([...controller.position, controller.yaw]).toEqual([3, 0, 0, 90].map((value) => expect.closeTo(value)));
  });
});

describe('a subgraph', () => {
  const registry = createRegistry();

  it('has its own state at each use, and stays defined until its last use is ungrouped', () => {
    const source = graphOf({
      goal: node('Constant', { value: 1 }),
      ease: node('Accelerate', { target: 'goal.value' }),
      way: formula('vec(x, 0, 0)', { x: 'ease.velocity' }),
      move: node('SetPosition', { position: 'way.result' }),
    });
    const { graph } = grouped(source, ['ease']);
    const { graph: both, nodes } = paste(
      graph,
      undefined,
      copyPart(graph, undefined, { nodes: ['group'] }, registry),
      [0, 0],
      registry,
    );
    both.nodes[nodes[0]].inputs = { target: -1 };
    both.nodes.way = formula('vec(x, 0, z)', { x: 'group.velocity', z: `${nodes[0]}.velocity` });
    const controller = createController(compiled(both).program);
    advance(controller, 3);
    expect([...controller.position]).toEqual([1, 0, -1].map((value) => expect.closeTo(value)));
    expect(Object.keys(ungroup(both, undefined, 'group').graph.subgraphs!)).toEqual(['Group']);
  });

  it('keeps its wires, inside and at its uses, when it or a socket is renamed, and loses them with the socket', () => {
    const { graph } = grouped(walker, ['second']);
    const edits = [
      changeSocket('Group', 'inputs', 'character', { name: 'before', type: 'character' }),
      changeSocket('Group', 'outputs', 'character', { name: 'after', type: 'character' }),
      renameSubgraph('Group', 'constructor'),
    ];
    const renamed = edits.reduce((edited, edit) => edit(edited), graph);
    const controller = createController(compiled(renamed).program);
    controller.step(0.1);
    expect([...controller.position]).toEqual([1, 4, 2]);
    const cut = changeSocket('constructor', 'inputs', 'before', undefined)(renamed);
    expect([cut.nodes.group.inputs, cut.subgraphs!.constructor.nodes.second.inputs]).toEqual([
      undefined,
      { motion: [0, 0, 2] },
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { copyPart, paste } from '../../src/graph/edits/clipboard.ts';
import { group } from '../../src/graph/edits/grouping.ts';
import { placeNodes, removeNodes } from '../../src/graph/edits/nodes.ts';
import { freshName } from '../../src/graph/edits/tables.ts';
import { stringifyGraph } from '../../src/graph/write.ts';
import { createRegistry } from '../../src/nodes/index.ts';
import { BUNDLED, bundled, formula, graphOf, node } from '../graph-kit.ts';
import { selfContained } from '../../src/compiler/imports/edits.ts';
import { pasteWithImports } from '../../src/editor/canvas/model/imports.ts';

const registry = createRegistry();
const without = (graph, ...ids) => removeNodes(ids, check(graph).nodesOf())(graph);
const copy = (graph, ...nodes) => copyPart(graph, undefined, { nodes }, registry);
const errorsOf = (graph) => check(graph).diagnostics.filter(({ severity }) => severity === 'error');

describe('deleting', () => {
  const graph = graphOf(
    {
      way: node('CameraForward'),
      bend: node('Reroute', { value: 'way.direction' }),
      a: node('Translate', { motion: 'bend.value' }),
      b: node('Translate', { character: 'a.character' }),
      join: node('Select', { ifTrue: 'b.character', ifFalse: 'a.character' }),
      c: node('Translate', { character: 'join.result' }),
    },
    { layout: { nodes: { b: [0, 0] }, frames: { only: { label: '', nodes: ['b'] } } } },
  );

  it('closes the Character chain over one node or several', () => {
    expect(without(graph, 'c').nodes.end.inputs).toEqual({ character: { from: 'join.result' } });
    expect(without(graph, 'b', 'join', 'c').nodes.end.inputs).toEqual({ character: { from: 'a.character' } });
    expect(without(graph, 'a').nodes.b.inputs).toBeUndefined();
  });

  it('keeps a wire whose Reroute goes, and cuts one whose source goes', () => {
    expect(without(graph, 'bend').nodes.a.inputs).toEqual({ motion: { from: 'way.direction' } });
    expect(without(graph, 'way', 'bend').nodes.a.inputs).toBeUndefined();
  });

  it('takes the place and the emptied frame along, and shares the nodes that it leaves alone', () => {
    const edited = without(graph, 'b');
    expect(edited.layout).toBeUndefined();
    expect(edited.nodes.a).toBe(graph.nodes.a);
  });

  it('ends on a cycle', () => {
    const loop = graphOf({
      a: node('Translate', { character: 'b.character' }),
      b: node('Translate', { character: 'a.character' }),
    });
    expect(Object.keys(without(loop, 'a', 'b').nodes)).toEqual(['end']);
  });
});

it('moving a node changes one line of the file', () => {
  const graph = placeNodes({ move: [1, 2], fall: [3, 4] })(bundled('manual-gravity'));
  const [before, after] = [graph, placeNodes({ move: [10.4, -0.2] })(graph)].map((each) =>
    stringifyGraph(each).split('\n'),
  );
  expect(after.filter((line, index) => line !== before[index])).toEqual([expect.stringMatching(/"move": \[10, 0\]/)]);
});

it('a fresh name is valid and free, whatever was wished for', () => {
  const preferredNames = ['constructor', '__proto__', 'a.b/c', 'speed', 'speed2'];
  expect(preferredNames.map((preferred) => freshName(preferred, { speed: 1, speed2: 1 }))).toEqual([
    'constructor',
    'unnamed',
    'a b c',
    'speed3',
    'speed3',
  ]);
});

describe('pasting', () => {
  const source = graphOf(
    {
      held: node('GetVariable', {}, { name: 'height' }),
      way: formula('vec(0, y, speed)', { y: 'held.value', speed: '$speed' }),
      move: node('Translate', { motion: 'way.result' }),
    },
    {
      parameters: { speed: { type: 'float', default: 3 }, unused: { type: 'bool' } },
      variables: { height: { type: 'float' } },
    },
  );

  it.each(BUNDLED)('all of %s into a new graph gives a graph with no errors', (name) => {
    const graph = bundled(name);
    const copied = copy(selfContained(graph), ...Object.keys(graph.nodes));
    const { graph: pasted } = pasteWithImports(check(emptyGraph()), emptyGraph(), undefined, copied, [0, 0]);
    expect(errorsOf(pasted)).toEqual([]);
    expect(pasted.nodes).toEqual(graph.nodes);
    // What was imported is imported again, with the values that it was tuned to.
    expect([pasted.subgraphs, pasted.imports?.['locograph/library'].toSorted()]).toEqual([
      graph.subgraphs,
      graph.imports?.['locograph/library'].toSorted(),
    ]);
    expect(graph.parameters ?? {}).toMatchObject(pasted.parameters ?? {});
  });

  it('brings only the declarations that are needed, and cuts the wires from nodes that stayed behind', () => {
    const { graph } = paste(emptyGraph(), undefined, copy(source, 'way'), [0, 0], registry);
    expect([graph.parameters, graph.variables]).toEqual([{ speed: { type: 'float', default: 3 } }, undefined]);
    expect(graph.nodes.way.inputs).toEqual({ speed: { parameter: 'speed' } });
  });

  it('shares a name of the same type, and renames one of another', () => {
    const target = {
      ...emptyGraph(),
      parameters: { speed: { type: 'float', default: 9 } },
      variables: { height: { type: 'bool' } },
    };
    const { graph } = paste(target, undefined, copy(source, 'held', 'way'), [0, 0], registry);
    expect(graph.parameters).toEqual(target.parameters);
    expect(graph.variables).toEqual({ height: { type: 'bool' }, height2: { type: 'float' } });
    expect(graph.nodes.held.settings).toEqual({ name: 'height2' });
  });

  it('brings nested subgraphs, once, and renames them where the graph has others of their names', () => {
    const inner = group(source, undefined, ['held', 'way'], check(source).nodesOf()).graph;
    const { graph: outer, nodes } = group(inner, undefined, ['group', 'move'], check(inner).nodesOf());
    const clip = copy(outer, ...nodes);
    const pasteInto = (graph) => paste(graph, undefined, clip, [0, 0], registry).graph;
    expect(pasteInto(pasteInto(emptyGraph())).subgraphs).toEqual(outer.subgraphs);

    const other = { inputs: [], outputs: [], nodes: { out: { type: 'SubgraphOutput' } } };
    const clashed = pasteInto({ ...emptyGraph(), subgraphs: { Group: other } });
    expect(Object.keys(clashed.subgraphs!).sort()).toEqual(['Group', 'Group2', 'Group3']);
    expect([clashed.subgraphs!.Group, errorsOf(clashed)]).toEqual([other, []]);
    expect(() => paste(outer, 'Group', clip, [0, 0], registry)).toThrow(/cannot hold a use of itself/);
  });
});

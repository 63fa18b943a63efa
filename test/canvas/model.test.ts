import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { paletteFor, typesOfNewNode } from '../../src/editor/canvas/model/palette.ts';
import { search } from '../../src/editor/canvas/model/search.ts';
import { insertion, wire } from '../../src/editor/canvas/model/wiring.ts';
import { CanvasState } from '../../src/editor/canvas/model/canvas-state.ts';
import { keysOf } from '../../src/editor/widgets/shortcuts.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { group } from '../../src/graph/edits/grouping.ts';
import { createHistory } from '../../src/graph/edits/history.ts';
import { placeNodes, setInput } from '../../src/graph/edits/nodes.ts';
import { renameSubgraph } from '../../src/graph/edits/subgraphs.ts';
import { formula, graphOf, node } from '../graph-kit.ts';

const graph = graphOf({
  way: node('CameraForward'),
  axis: node('GetAxis'),
  sum: node('Add', { a: 1, b: 2 }),
  product: node('Multiply', { a: 1, b: 2 }),
  sine: node('Sin'),
  mix: formula('a * b', { a: 'way.direction', b: 'axis.value' }),
  move: node('Translate', { motion: 'way.direction' }),
});
const analysis = check(graph);
const from = { node: 'way', socket: 'direction' };

describe('the search', () => {
  const items = paletteFor(check(emptyGraph()), undefined);
  const entries = items.map(({ title, unity, summary, keywords, variant }) => ({
    title,
    alias: unity,
    summary,
    keywords,
    minor: variant,
  }));

  it.each([
    ['gravity', 'Gravity'],
    ['get axis', 'GetAxis'],
    ['horizontal', 'GetAxis Horizontal'],
    ['smdampang', 'SmoothDampAngle'],
    ['Quaternion.Euler', 'Euler'],
    ['CharacterController.Move', 'CharacterMove'],
    ['Mathf.Atan2', 'Atan2'],
    ['graivty', 'Gravity'],
    ['sprint', 'GetButton Sprint'],
    ['swim', 'Swim'],
    ['shift', 'GetButton Sprint'],
  ])('finds %s as %s', (query, title) => {
    expect(search(query, entries)[0].title).toBe(title);
  });

  it('finds every node first by its own name', () => {
    const missed = entries.filter(({ title }) => search(title, entries)[0].title !== title);
    expect(missed.map(({ title }) => title)).toEqual([]);
  });

  it('knows the types of generic and of shaped sockets', () => {
    const gives = (offered) =>
      new Set(
        typesOfNewNode(
          { ...analysis, graph: { ...graph, variables: { on: { type: 'bool' } } } },
          undefined,
          offered,
          'output',
        ),
      );
    expect(gives({ type: 'Negate' })).toEqual(new Set(['float', 'vector']));
    expect(gives({ type: 'GetVariable', settings: { name: 'on' } })).toEqual(new Set(['bool']));
  });

  it('offers neither an Output nor the subgraph itself inside a subgraph', () => {
    const grouped = check(group(graph, undefined, ['sine'], analysis.nodesOf()).graph);
    const titles = (subgraph) =>
      paletteFor(grouped, subgraph)
        .map(({ title }) => title)
        .filter((title) => /^(Output|Group|SubgraphInput)$/.test(title));
    expect([titles(undefined), titles('Group')]).toEqual([['Output', 'Group'], ['SubgraphInput']]);
  });
});

describe('wiring', () => {
  it('drops the literals that no longer fit a generic node, and keeps those that do', () => {
    const inputsOf = (id) => wire(analysis, undefined, { from, to: { node: id, socket: 'a' } })(graph).nodes[id].inputs;
    expect(inputsOf('sum')).toEqual({ a: { from: 'way.direction' } });
    expect(inputsOf('product')).toEqual({ a: { from: 'way.direction' }, b: 2 });
  });

  it('inserts a node on a wire only if it takes and gives what the wire carries', () => {
    const link = { from, to: { node: 'move', socket: 'motion' } };
    expect(insertion(analysis, undefined, 'product', link)!(graph).nodes.move.inputs).toEqual({
      motion: { from: 'product.result' },
    });
    expect(insertion(analysis, undefined, 'sine', link)).toBeUndefined();
  });
});

describe('the canvas state', () => {
  async function opened(source) {
    const history = createHistory(source);
    let checks = 0;
    const state = new CanvasState({ history, analyze: (each) => (checks++, check(each)) });
    await state.placing;
    return { history, state, checks: () => checks };
  }

  it('places nodes for display without changing the document, and keeps them still when one is moved', async () => {
    const { history, state, checks } = await opened(graph);
    const placesOf = ({ scene }) => Object.fromEntries([...scene.nodes.values()].map(({ id, x, y }) => [id, [x, y]]));
    const before = placesOf(state);
    expect([Object.keys(before), history.graph]).toEqual([Object.keys(graph.nodes), graph]);
    state.edit('Move', placeNodes({ sine: [-500, -500] }));
    expect([history.graph.layout, checks()]).toEqual([{ nodes: { sine: [-500, -500] } }, 1]);
    expect(placesOf(state)).toEqual({ ...before, sine: [-500, -500] });
    expect(placesOf((await opened(history.graph)).state)).toEqual(placesOf(state));
  });

  it('gives a new view model only to the node that an edit changed', async () => {
    const { state } = await opened(graph);
    const before = state.scene.nodes;
    state.edit('Change', setInput({ node: 'sum', socket: 'b' }, 5));
    expect(
      [...state.scene.nodes.values()]
        .filter(({ id, viewModel }) => viewModel !== before.get(id)!.viewModel)
        .map(({ id }) => id),
    ).toEqual(['sum']);
  });

  it('follows the shown subgraph through a rename, and leaves it when it is undone', async () => {
    const { history, state } = await opened(graph);
    state.make('Group', (positioned) => group(positioned, undefined, ['sine'], state.types));
    state.go([{ subgraph: 'Group', instance: 'group' }]);
    history.edit('Rename', renameSubgraph('Group', 'Wave'));
    const shown = [state.subgraph, (history.undo(), state.subgraph), (history.undo(), state.subgraph)];
    expect(shown).toEqual(['Wave', 'Group', undefined]);
  });
});

it.each([
  [{ key: 'Z', code: 'KeyY', ctrlKey: true, shiftKey: true }, 'Mod+Shift+Z'],
  [{ key: 'я', code: 'KeyZ', metaKey: true }, 'Mod+Z'],
  [{ key: '¬', code: 'KeyL', altKey: true }, 'Alt+L'],
  [{ key: '?', code: 'Slash', shiftKey: true }, '?'],
  [{ key: ' ', code: 'Space' }, 'Space'],
])('reads the key press %o as %s', (event, keys) => {
  expect(keysOf(event)).toBe(keys);
});

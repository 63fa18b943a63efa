import type { Analysis, CheckedBody, CheckedNode } from '../compiler/analysis.ts';
import { bodyOf, type Body } from '../graph/document.ts';
import { editNote } from '../graph/edits/annotations.ts';
import { editLayout, inBody, linksOf, outputType, reachable, sequence } from '../graph/edits/body.ts';
import type { BodyEdit, Point } from '../graph/edits/body.ts';
import { roundPoint } from '../graph/edits/nodes.ts';
import type { Graph } from '../graph/schema.ts';
import { viewModelOf, offsetOf } from './node-view-model.ts';
import { boundsOf, boxBetween, type Box } from './geometry.ts';
import { frameBox, HEADER, noteBox } from './metrics.ts';
import { placeHorizontally } from './horizontal.ts';
import { collapse, groupBy, inFlowOrder, type Edge, type Item } from './diagram.ts';
import { placeVertically, type Lanes } from './vertical.ts';
import { revealHiddenWires } from './hidden-wires.ts';
import { wrapIntoRows } from './rows.ts';

const NOTE_GAP = 16;

/** The step comes first, then the other functions, then what does not run. */
function rankOf({ node, settings, live }: CheckedNode): number {
  return node.type === 'Output' && settings.function === 'step' ? 0 : live ? 1 : 2;
}

/** Of the Character wires into each node, the one at the end of the longest chain is on the main chain. */
function markMainChain(items: Item[], characters: Edge[]): void {
  const arriving = groupBy(characters, ({ to }) => to);
  const lengths = new Map<Item, number>();
  for (const item of inFlowOrder(items, characters)) {
    const [onMainChain] = (arriving.get(item) ?? []).sort(
      (a, b) => (lengths.get(b.from) ?? 0) - (lengths.get(a.from) ?? 0),
    );
    if (!onMainChain) continue;
    lengths.set(item, (lengths.get(onMainChain.from) ?? 0) + 1);
    onMainChain.onMainChain = true;
    onMainChain.start.y = onMainChain.end.y = HEADER / 2;
  }
}

function diagramOf(
  body: Body,
  checked: CheckedBody,
  unfolded: ReadonlySet<string> | undefined,
): { items: Map<string, Item>; edges: Edge[] } {
  const nodes = new Map(
    Object.keys(body.nodes).flatMap((id) => {
      const node = checked.get(id);
      if (!node) return [];
      const viewModel = viewModelOf(node, unfolded?.has(id));
      const passesOn = node.outputs.length === 0 || node.outputs.some(({ type }) => type === 'character');
      return [
        [
          id,
          {
            viewModel,
            passesOn,
            item: { x: 0, y: 0, width: viewModel.width, height: viewModel.height, rank: rankOf(node) },
          },
        ],
      ];
    }),
  );
  const characters: Edge[] = [];
  const edges = linksOf(body).flatMap(({ from, to }) => {
    const [source, target] = [nodes.get(from.node), nodes.get(to.node)];
    if (!source || !target || source === target) return [];
    const start = { x: source.item.width, y: offsetOf(source.viewModel, 'output', from.socket) };
    const end = { x: 0, y: offsetOf(target.viewModel, 'input', to.socket) };
    const edge = { from: source.item, to: target.item, start, end, onMainChain: false };
    if (target.passesOn && outputType(checked, from) === 'character') characters.push(edge);
    return edge;
  });
  const items = new Map([...nodes].map(([id, { item }]) => [id, item]));
  markMainChain([...items.values()], characters);
  return { items, edges };
}

/** Each frame's nodes, and each other node by itself. A node that two frames list belongs to the first. */
function blocksOf(body: Body, items: ReadonlyMap<string, Item>): { blocks: Item[][]; framed: Set<Item> } {
  const framed = new Set<Item>();
  const frames = Object.values(body.layout?.frames ?? {}).map(({ nodes }) =>
    nodes.flatMap((id) => items.get(id) ?? []).filter((item) => !framed.has(item) && framed.add(item)),
  );
  const loose = [...items.values()].filter((item) => !framed.has(item)).map((item) => [item]);
  return { blocks: [...frames.filter(({ length }) => length > 0), ...loose], framed };
}

/** Frames that feed one another cannot be placed one after the other, so they are spread across as one. */
function mergeCyclicFrames(blocks: Item[][], edges: Edge[]): Item[][] {
  const blockOf = new Map(blocks.flatMap((block) => block.map((item) => [item, block] as const)));
  const steps = edges.map(({ from, to }) => [blockOf.get(from), blockOf.get(to)] as const);
  const back = steps.map(([from, to]) => [to, from] as const);
  const leaderOf = new Map<Item[], Item[]>();
  for (const block of blocks.filter(({ length }) => length > 1)) {
    if (leaderOf.has(block)) continue;
    const before = reachable([block], back);
    for (const other of reachable([block], steps)) if (other && before.has(other)) leaderOf.set(other, block);
  }
  return [...groupBy(blocks, (block) => leaderOf.get(block) ?? block).values()].map((cycle) => cycle.flat());
}

function chainWiresOf(edges: readonly Edge[]): Map<Item, { edge: Edge }[]> {
  const ends = edges
    .filter(({ onMainChain }) => onMainChain)
    .flatMap((edge) => [edge.from, edge.to].map((item) => ({ item, edge })));
  return groupBy(ends, ({ item }) => item);
}

/** The level lines on which the chain runs between a frame's nodes and the rest, which its other nodes keep clear of. */
function lanesOf(chainWiresAt: ReadonlyMap<Item, { edge: Edge }[]>, members: readonly Item[]): Lanes {
  const inside = new Set(members);
  return (item) =>
    (chainWiresAt.get(item) ?? []).flatMap(({ edge: { from, to, start, end } }) => {
      const y = item.y + (from === item ? start.y : end.y);
      return inside.has(from) && inside.has(to) ? [] : boxBetween([from.x + from.width, y], [to.x, y]);
    });
}

/** Places blocks so that the wires among them run left to right, frames stay whole and apart, and nothing overlaps. */
function placeRow(blocks: Item[][], edges: Edge[], outline: (members: Item[]) => Box): void {
  const across = collapse(mergeCyclicFrames(blocks, edges), edges, (members, inner) => {
    placeHorizontally(members, inner);
    return outline(members);
  });
  placeHorizontally(across.items, across.edges);
  across.settle('x');

  const chainWiresAt = chainWiresOf(edges);
  const down = collapse(blocks, edges, (members, inner) => {
    placeVertically(members, inner, lanesOf(chainWiresAt, members));
    return outline(members);
  });
  placeVertically(down.items, down.edges);
  down.settle('y');
  revealHiddenWires(blocks, edges, outline);
}

/** A place for every node of a body. One that is too wide to read whole continues on further rows, as text does. */
export function arrangeNodes(body: Body, checked: CheckedBody, unfolded?: ReadonlySet<string>): Map<string, Point> {
  const { items, edges } = diagramOf(body, checked, unfolded);
  const { blocks, framed } = blocksOf(body, items);
  const outline = (members: Item[]): Box =>
    (members.some((item) => framed.has(item)) ? frameBox(members) : boundsOf(members)) ?? members[0];
  // A frame's part of the chain must be its top line, even where it is one node long.
  for (const item of chainWiresOf(edges).keys()) item.rank -= 0.5;
  placeRow(blocks, edges, outline);
  wrapIntoRows(blocks, edges, outline, (row, inner) => placeRow(row, inner, outline));
  return new Map([...items].map(([id, { x, y }]) => [id, roundPoint([x, y])]));
}

/** Places a body's nodes anew, and sets its notes in a row above them. */
export function arrange(checked: CheckedBody, unfolded?: ReadonlySet<string>): BodyEdit {
  return (body) => {
    let x = 0;
    const notes = Object.entries(body.layout?.notes ?? {}).map(([id, note]) => {
      const { width, height } = noteBox(note);
      x += width + NOTE_GAP;
      return editNote(id, { at: roundPoint([x - width - NOTE_GAP, -height - NOTE_GAP]) });
    });
    return sequence(
      editLayout('nodes', () => Object.fromEntries(arrangeNodes(body, checked, unfolded))),
      ...notes,
    )(body);
  };
}

/** The checked document, with its nodes and those of all its own subgraphs laid out. It needs no DOM. */
export function layOut(analysis: Analysis): Graph {
  const graph = analysis.document;
  return [undefined, ...Object.keys(graph.subgraphs ?? {})]
    .filter((name) => bodyOf(graph, name))
    .reduce((laid, name) => inBody(name, arrange(analysis.nodesOf(name)))(laid), graph);
}

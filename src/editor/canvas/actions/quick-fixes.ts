import type { Diagnostic } from '../../../graph/diagnostic.ts';
import { bodyOf, own } from '../../../graph/document.ts';
import { inBody, linksOf } from '../../../graph/edits/body.ts';
import { placeNodes } from '../../../graph/edits/nodes.ts';
import type { Graph } from '../../../graph/schema.ts';
import type { Context } from '../context.ts';
import { viewModelOf } from '../../../layout/node-view-model.ts';
import { dropClear } from '../../../layout/geometry.ts';
import { HEADER } from '../../../layout/metrics.ts';
import { wireId } from '../model/scene.ts';
import { recheck } from '../model/wiring.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { GAP, nearestFree } from '../model/placement.ts';
import { joinFrameAt, makeRoom } from './adding.ts';
import { makeRoomFor } from './growing.ts';
import { reveal, showBody } from './viewing.ts';

/** Places a node that a fix has added clear of the others, and between the ends of the wire that it was put on. */
function placeAdded({ analysis, subgraph, scene }: CanvasState, id: string, graph: Graph): Graph {
  const target = linksOf(bodyOf(graph, subgraph) ?? { nodes: {} }).find(({ from }) => from.node === id)?.to;
  const on = target && scene.wires.get(wireId(target));
  const checked = recheck(analysis, graph).nodesOf(subgraph).get(id);
  const at = own(bodyOf(graph, subgraph)?.layout?.nodes, id);
  if (!at || !checked) return graph;
  const { width, height } = viewModelOf(checked);
  if (!on) {
    const { x, y } = nearestFree(scene, { x: at[0], y: at[1], width, height });
    return inBody(subgraph, placeNodes({ [id]: [x, y] }))(graph);
  }
  const preferred = { x: on.start[0], y: on.end[1] - HEADER / 2, width, height };
  const spaced = inBody(subgraph, makeRoom(scene, on, id, preferred))(graph);
  const places = bodyOf(spaced, subgraph)?.layout?.nodes;
  const others = [...scene.nodes.values()].map((node) => ({ ...node, x: own(places, node.id)?.[0] ?? node.x }));
  const { x, y } = dropClear({ ...preferred, x: own(places, id)?.[0] ?? preferred.x }, others, GAP);
  return inBody(subgraph, placeNodes({ [id]: [x, y] }), joinFrameAt(scene, on.end, [id]))(spaced);
}

/** Applies a diagnostic's fix as one step to undo, makes room for what it adds or rewrites, and shows that. */
export function applyFix(context: Context, { fix, subgraph }: Diagnostic): void {
  if (!fix) return;
  const { state } = context;
  showBody(context, subgraph);
  const before = state.body.nodes;
  state.make(fix.title, (positioned) => {
    const fixed = fix.apply(positioned);
    const after = Object.entries(bodyOf(fixed, state.subgraph)?.nodes ?? {});
    const nodes = after.filter(([id, { settings }]) => settings !== own(before, id)?.settings).map(([id]) => id);
    const place = (graph: Graph, id: string): Graph => (own(before, id) ? makeRoomFor : placeAdded)(state, id, graph);
    return { graph: nodes.reduce(place, fixed), nodes };
  });
  const node = state.selection.nodes.at(0);
  if (node !== undefined) void reveal(context, { subgraph: state.subgraph, node });
}

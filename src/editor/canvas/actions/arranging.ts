import type { Part } from '../../../graph/edits/fragments.ts';
import { group, ungroup, type EditResult } from '../../../graph/edits/grouping.ts';
import type { Gesture } from '../../../graph/edits/history.ts';
import { inBody } from '../../../graph/edits/body.ts';
import { subgraphOf } from '../../../graph/edits/subgraphs.ts';
import type { Graph } from '../../../graph/schema.ts';
import type { Context } from '../context.ts';
import { boundsOf, overlaps, type Box, type Point } from '../../../layout/geometry.ts';
import { loadAutoLayout } from '../model/auto-placement.ts';
import { sceneOf } from '../model/scene.ts';
import { recheck } from '../model/wiring.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { selectedBounds, selectedPart, shift } from './selection.ts';
import { focusOn, zoomToFit } from './viewing.ts';
import { placeModes } from '../../../graph/edits/machine.ts';

const NUDGE = 20;

export async function autoLayout(context: Context): Promise<void> {
  const { state } = context;
  if (state.machine) return void state.attempt('Auto-layout', placeModes(state.machine, {}));
  const layout = await loadAutoLayout().catch(() => undefined);
  if (!layout)
    return state.events.emit('message', 'The layout could not be loaded. Check the connection, and reload the page.');
  state.edit('Auto-layout', layout.arrange(state.types, state.unfolded));
  zoomToFit(context);
}

export function groupSelection(context: Context): void {
  const { state } = context;
  const { nodes } = selectedPart(state);
  const grouped = state.make('Group', (graph) =>
    group(graph, state.subgraph, nodes, state.types, state.graph.subgraphs),
  );
  if (grouped) void focusOn(context, 'nodes', state.selection.nodes[0]);
}

export function selectedUses({ selection, scene }: CanvasState): string[] {
  return selection.nodes.filter((id) => subgraphOf(scene.nodes.get(id)?.checked.node) !== undefined);
}

/** If a use's nodes would cover others, what was to its right moves right and what was below moves down. */
function makeRoomAfter(state: CanvasState, before: Graph, use: string, { graph, nodes }: EditResult): Graph {
  const [old, now] = [before, graph].map((each) => sceneOf(recheck(state.analysis, each), state.subgraph));
  const made = nodes.flatMap((id) => now.nodes.get(id) ?? []);
  const [from, to] = [old.nodes.get(use), boundsOf(made)];
  const others = [...old.nodes.values()].filter(({ id }) => id !== use);
  if (!from || !to || !others.some((other) => made.some((node) => overlaps(node, other)))) return graph;

  const [right, bottom] = [from.x + from.width, from.y + from.height];
  const part = (holds: (box: Box) => boolean): Part => ({
    nodes: others.filter(holds).map(({ id }) => id),
    notes: [...old.notes.values()].filter(holds).map(({ id }) => id),
  });
  const [beside, below] = [part(({ x }) => x >= right), part(({ x, y }) => x < right && y >= bottom)];
  return inBody(
    state.subgraph,
    shift(old, beside, [Math.max(0, to.x + to.width - right), 0]),
    shift(old, below, [0, Math.max(0, to.y + to.height - bottom)]),
  )(graph);
}

export function ungroupSelection({ state }: Context): void {
  const open = (before: EditResult, id: string): EditResult => {
    const result = ungroup(before.graph, state.subgraph, id, state.graph.subgraphs);
    return { graph: makeRoomAfter(state, before.graph, id, result), nodes: [...before.nodes, ...result.nodes] };
  };
  state.make('Ungroup', (graph) => selectedUses(state).reduce(open, { graph, nodes: [] }));
}

/** Returns a function to move the selection by a key. A key that is held down is one step to undo. */
export function createNudge({ state, camera, root }: Context): (direction: Point) => void {
  let gesture: Gesture | undefined;
  let held = false;
  root.addEventListener('keydown', ({ repeat }) => (held = repeat), true);
  const release = (): void => {
    gesture?.commit();
    gesture = undefined;
  };
  for (const type of ['keyup', 'focusout']) root.addEventListener(type, release);
  return ([right, down]) => {
    if (!held || !gesture) gesture = state.begin('Move');
    const move = shift(state.scene, selectedPart(state), [right * NUDGE, down * NUDGE]);
    gesture?.update(inBody(state.subgraph, move));
    const bounds = selectedBounds(state);
    if (bounds && bounds.width < camera.visible.width / 2) camera.bringIntoView(bounds);
  };
}

import type { Part } from '../../../graph/edits/fragments.ts';
import { group, ungroup, type Outcome } from '../../../graph/edits/grouping.ts';
import type { Gesture } from '../../../graph/edits/history.ts';
import { inBody } from '../../../graph/edits/body.ts';
import { subgraphOf } from '../../../graph/edits/subgraphs.ts';
import type { Graph } from '../../../graph/schema.ts';
import type { Context } from '../context.ts';
import { boundsOf, overlaps, type Box, type Point } from '../../../layout/geometry.ts';
import { loadArranger } from '../model/provisional.ts';
import { sceneOf } from '../model/scene.ts';
import { recheck } from '../model/wiring.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { selectedBounds, selectedPart, shift } from './selection.ts';
import { focusOn, zoomToFit } from './viewing.ts';

const NUDGE = 20;

export async function autoLayout(context: Context): Promise<void> {
  const { workspace } = context;
  const arranger = await loadArranger().catch(() => undefined);
  if (!arranger)
    return workspace.said.emit('The layout could not be loaded. Check the connection, and reload the page.');
  workspace.edit('Auto-layout', arranger.arrange(workspace.typing));
  zoomToFit(context);
}

export function groupSelection(context: Context): void {
  const { workspace } = context;
  const { nodes } = selectedPart(workspace);
  const grouped = workspace.make('Group', (graph) => group(graph, workspace.subgraph, nodes, workspace.typing));
  if (grouped) void focusOn(context, 'nodes', workspace.selection.nodes[0]);
}

export function selectedUses({ selection, scene }: CanvasState): string[] {
  return selection.nodes.filter((id) => subgraphOf(scene.nodes.get(id)?.checked.node) !== undefined);
}

/** If a use's nodes would cover others, what stood to its right moves right and what stood below moves down. */
function makeRoomAfter(workspace: CanvasState, before: Graph, use: string, { graph, nodes }: Outcome): Graph {
  const [old, now] = [before, graph].map((each) => sceneOf(recheck(workspace.analysis, each), workspace.subgraph));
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
    workspace.subgraph,
    shift(old, beside, [Math.max(0, to.x + to.width - right), 0]),
    shift(old, below, [0, Math.max(0, to.y + to.height - bottom)]),
  )(graph);
}

export function ungroupSelection({ workspace }: Context): void {
  const open = (before: Outcome, id: string): Outcome => {
    const outcome = ungroup(before.graph, workspace.subgraph, id);
    return { graph: makeRoomAfter(workspace, before.graph, id, outcome), nodes: [...before.nodes, ...outcome.nodes] };
  };
  workspace.make('Ungroup', (graph) => selectedUses(workspace).reduce(open, { graph, nodes: [] }));
}

/** Returns the way to move the selection by a key. A key that is held down is one step to undo. */
export function createNudge({ workspace, camera, root }: Context): (direction: Point) => void {
  let gesture: Gesture | undefined;
  let held = false;
  root.addEventListener('keydown', ({ repeat }) => (held = repeat), true);
  const release = (): void => {
    gesture?.commit();
    gesture = undefined;
  };
  for (const type of ['keyup', 'focusout']) root.addEventListener(type, release);
  return ([right, down]) => {
    if (!held || !gesture) gesture = workspace.history.begin('Move');
    const move = shift(workspace.scene, selectedPart(workspace), [right * NUDGE, down * NUDGE]);
    gesture.update(inBody(workspace.subgraph, move));
    const bounds = selectedBounds(workspace);
    if (bounds && bounds.width < camera.visible.width / 2) camera.bringIntoView(bounds);
  };
}

import { removeFrames, removeNotes, editNote } from '../../../graph/edits/annotations.ts';
import { reachable, sequence, type BodyEdit } from '../../../graph/edits/body.ts';
import type { Part } from '../../../graph/edits/fragments.ts';
import { placeNodes, removeNodes, roundPoint, setInput } from '../../../graph/edits/nodes.ts';
import { boundsOf, type Box, type Point } from '../../../layout/geometry.ts';
import type { Scene, SceneNode, SceneWire } from '../model/scene.ts';
import { KINDS, type CanvasState } from '../model/canvas-state.ts';

export function countSelected({ selection }: CanvasState): number {
  return KINDS.reduce((sum, kind) => sum + selection[kind].length, 0);
}

/** What moves or is copied with the selection: a frame brings its nodes. */
export function selectedPart({ selection, scene }: CanvasState): Required<Part> {
  const framed = selection.frames.flatMap((id) => scene.frames.get(id)?.frame.nodes ?? []);
  return {
    nodes: [...new Set([...selection.nodes, ...framed])].filter((id) => scene.nodes.has(id)),
    notes: selection.notes,
  };
}

export function selectedBounds({ selection, scene }: CanvasState): Box | undefined {
  return boundsOf(
    (['nodes', 'frames', 'notes'] as const).flatMap((kind) =>
      selection[kind].flatMap((id): Box | [] => scene[kind].get(id) ?? []),
    ),
  );
}

export function selectedNode(state: CanvasState): SceneNode | undefined {
  return countSelected(state) === 1 ? state.scene.nodes.get(state.selection.nodes[0]) : undefined;
}

export function selectedWire(state: CanvasState): SceneWire | undefined {
  return countSelected(state) === 1 ? state.scene.wires.get(state.selection.wires[0]) : undefined;
}

/** Adds to the selection all that feeds it, or all that it feeds. */
export function selectLinked(state: CanvasState, direction: 'upstream' | 'downstream'): void {
  const { nodes } = state.selection;
  const steps = [...state.scene.wires.values()].map(({ from, to }): [string, string] =>
    direction === 'upstream' ? [to.node, from.node] : [from.node, to.node],
  );
  state.select({ nodes: [...nodes, ...reachable(nodes, steps)] });
}

/** Moves a part from where it is in a scene. */
export function shift(scene: Scene, { nodes, notes = [] }: Part, [right, down]: Point): BodyEdit {
  const moved = ({ x, y }: Box): Point => roundPoint([x + right, y + down]);
  const places = nodes.flatMap((id) => scene.nodes.get(id) ?? []).map((node) => [node.id, moved(node)]);
  return sequence(
    placeNodes(Object.fromEntries(places)),
    ...notes.flatMap((id) => scene.notes.get(id) ?? []).map((note) => editNote(note.id, { at: moved(note) })),
  );
}

/** A selected frame goes, and its nodes stay. */
export function deleteSelection(state: CanvasState, label = 'Delete'): void {
  const { selection, scene, types } = state;
  state.edit(
    label,
    ...selection.wires.flatMap((id) => scene.wires.get(id) ?? []).map(({ to }) => setInput(to, undefined)),
    removeNodes(selection.nodes, types),
    removeFrames(selection.frames),
    removeNotes(selection.notes),
  );
}

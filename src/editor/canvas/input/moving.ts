import { editNote } from '../../../graph/edits/annotations.ts';
import { inBody, type BodyEdit } from '../../../graph/edits/body.ts';
import type { Gesture } from '../../../graph/edits/history.ts';
import { joinFrameAt, makeRoom } from '../actions/adding.ts';
import { selectedPart, shift } from '../actions/selection.ts';
import type { Context } from '../context.ts';
import { boxBetween, contains, distance, grow, overlaps, type Box, type Point } from '../../../layout/geometry.ts';
import { pointsAlong } from '../../../layout/wires.ts';
import { NOTE } from '../../../layout/metrics.ts';
import type { SceneWire } from '../model/scene.ts';
import { insertion } from '../model/wiring.ts';
import { KINDS, type Selection, type CanvasState } from '../model/canvas-state.ts';
import { placeBox } from '../view/annotations.ts';
import { element } from '../view/dom.ts';
import { drag } from './drag.ts';
import { removeNodes } from '../../../graph/edits/nodes.ts';
import { subgraphOf } from '../../../graph/edits/subgraphs.ts';
import { addModeTo, isMachine } from '../actions/modes.ts';

/** While Ctrl is held, a move goes in steps of the grid. */
const GRID = 20;
/** How far a wire may swing outside the box between its ends. */
const WIRE_MARGIN = 60;

interface Splice {
  on: SceneWire;
  edit: BodyEdit;
}

/** Returns a function to find the wire that a dragged node would be inserted on. Only a node that feeds nothing is. */
function spliceFinder(
  { scene, analysis, subgraph }: CanvasState,
  id: string,
): (box: Box, pointer: Point) => Splice | undefined {
  const all = [...scene.wires.values()];
  const wires = all.some(({ from }) => from.node === id) ? [] : all.filter(({ to }) => to.node !== id);
  const edits = new Map<SceneWire, BodyEdit | undefined>();
  const editFor = (on: SceneWire): BodyEdit | undefined =>
    (edits.has(on) ? edits : edits.set(on, insertion(analysis, subgraph, id, on))).get(on);
  return (box, pointer) => {
    const crossing = wires.flatMap((on) => {
      if (!on.corners && !overlaps(grow(boxBetween(on.start, on.end), WIRE_MARGIN), box)) return [];
      const inside = pointsAlong(on).filter((point) => contains(box, point));
      return inside.length > 0 ? { on, gap: Math.min(...inside.map((point) => distance(point, pointer))) } : [];
    });
    const on = crossing.sort((a, b) => a.gap - b.gap).find((candidate) => editFor(candidate.on))?.on;
    const edit = on && editFor(on);
    return edit && { on, edit };
  };
}

/** Drags the selection. A node that is dropped on a wire is inserted, and one that is dropped in a frame joins it. */
export function moveSelection(context: Context, down: PointerEvent, click: () => void): void {
  const { state, camera, renderer } = context;
  const { scene, subgraph, selection } = state;
  const part = selectedPart(state);
  const lone = part.nodes.length === 1 && selection.frames.length === 0 ? scene.nodes.get(part.nodes[0]) : undefined;
  const findSplice = lone && spliceFinder(state, lone.id);
  const framed = new Set([...scene.frames.values()].flatMap(({ frame }) => frame.nodes));
  const origin = camera.toCanvas(down);
  let gesture: Gesture | undefined;
  let splice: Splice | undefined;
  let drop: BodyEdit[] = [];
  // A Subgraph node with no wires becomes a mode of the machine that it is dropped on.
  const isWired = [...scene.wires.values()].some(({ from, to }) => from.node === lone?.id || to.node === lone?.id);
  const mode = isWired ? undefined : subgraphOf(lone?.checked.node);
  const machines = mode === undefined ? [] : [...scene.nodes.values()].filter(isMachine);
  let machine: string | undefined;

  function aimAtMachine(id: string | undefined): void {
    for (const each of machines)
      renderer.elementOf('nodes', each.id)?.toggleAttribute('data-drop-target', each.id === id);
    machine = id;
  }

  function aimAt(next: Splice | undefined): void {
    if (splice) renderer.wires.get(splice.on.id)?.removeAttribute('data-target');
    if (next) renderer.wires.get(next.on.id)?.setAttribute('data-target', '');
    splice = next;
  }

  drag(context, down, {
    pans: true,
    click,
    start: () => (gesture = state.begin('Move')),
    move(event) {
      const pointer = camera.toCanvas(event);
      const snap = (length: number): number =>
        event.ctrlKey || event.metaKey ? Math.round(length / GRID) * GRID : length;
      const by: Point = [snap(pointer[0] - origin[0]), snap(pointer[1] - origin[1])];
      const box = lone && { ...lone, x: lone.x + by[0], y: lone.y + by[1] };
      const move = shift(scene, part, by);
      aimAtMachine(event.altKey ? undefined : machines.find((each) => contains(each, pointer))?.id);
      aimAt(box && !event.altKey && machine === undefined ? findSplice?.(box, pointer) : undefined);
      drop = [
        move,
        joinFrameAt(
          scene,
          pointer,
          part.nodes.filter((id) => !framed.has(id)),
        ),
      ];
      if (splice && box) drop.push(splice.edit, makeRoom(scene, splice.on, box.id, box));
      gesture?.update(inBody(subgraph, move));
    },
    end() {
      if (machine !== undefined && mode !== undefined) {
        gesture?.cancel();
        addModeTo(state, machine, mode, inBody(subgraph, removeNodes(part.nodes, state.types)));
      }
      gesture?.update(inBody(subgraph, ...drop));
      gesture?.commit();
      aimAtMachine(undefined);
      aimAt(undefined);
    },
    cancel() {
      gesture?.cancel();
      aimAtMachine(undefined);
      aimAt(undefined);
    },
  });
}

export function resizeNote(context: Context, down: PointerEvent, id: string): void {
  const { state, camera } = context;
  const { x = 0 } = state.scene.notes.get(id) ?? {};
  const gesture = state.begin('Resize note');
  if (!gesture) return;
  const move = (event: PointerEvent): void => {
    const width = Math.max(NOTE.minWidth, Math.round(camera.toCanvas(event)[0] - x));
    gesture.update(inBody(state.subgraph, editNote(id, { width })));
  };
  drag(context, down, { move, end: gesture.commit, click: gesture.cancel, cancel: gesture.cancel });
}

/** Selects the nodes and notes that a box touches, and the frames that it holds whole. */
export function selectInBox(context: Context, down: PointerEvent, extend: boolean): void {
  const { state, camera, renderer } = context;
  const before = state.selection;
  const origin = camera.toCanvas(down);
  const outline = element('div', { class: 'lg-box' });
  drag(context, down, {
    pans: true,
    click: () => extend || state.select({}),
    start: () => renderer.area.area.content.add(outline),
    move(event) {
      const box = boxBetween(origin, camera.toCanvas(event));
      const { nodes, notes, frames } = state.scene;
      const touched = (things: Iterable<Box & { id: string }>): string[] =>
        [...things].filter((thing) => overlaps(thing, box)).map(({ id }) => id);
      const whole = [...frames.values()].filter(
        ({ x, y, width, height }) => contains(box, [x, y]) && contains(box, [x + width, y + height]),
      );
      const next: Selection = {
        nodes: touched(nodes.values()),
        notes: touched(notes.values()),
        frames: touched(whole),
        wires: [],
      };
      if (extend) for (const kind of KINDS) next[kind] = [...before[kind], ...next[kind]];
      placeBox(outline, box);
      state.select(next);
    },
    end: () => outline.remove(),
    cancel() {
      outline.remove();
      state.select(before);
    },
  });
}

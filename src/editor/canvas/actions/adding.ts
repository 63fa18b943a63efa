import type { Analysis } from '../../../compiler/analysis.ts';
import { own, zeroOf } from '../../../graph/document.ts';
import { joinFrame } from '../../../graph/edits/annotations.ts';
import { chain, inBody, reachable, sequence, type BodyEdit } from '../../../graph/edits/body.ts';
import { checkLimits } from '../../../graph/edits/clipboard.ts';
import { addNode, freshId, placeNodes } from '../../../graph/edits/nodes.ts';
import { subgraphOf } from '../../../graph/edits/subgraphs.ts';
import type { GraphNode, SocketType } from '../../../graph/schema.ts';
import type { Context } from '../context.ts';
import { paletteFor, socketsOfNewNode, typesOfNewNode, type PaletteItem } from '../model/palette.ts';
import { viewModelOf } from '../../../layout/node-view-model.ts';
import { centreOf, contains, distance, grow, overlaps, type Box, type Point } from '../../../layout/geometry.ts';
import { HEADER, REROUTE } from '../../../layout/metrics.ts';
import type { Scene, SceneWire } from '../model/scene.ts';
import {
  bestSocket,
  insertion,
  linkBetween,
  opposite,
  recheck,
  socketAt,
  socketsOf,
  wire,
  type End,
} from '../model/wiring.ts';
import { pick, type Choice } from '../overlay/picker.tsx';
import type { ClientPoint } from '../view/camera.ts';
import { shift } from './selection.ts';
import { focusOn } from './viewing.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { importFromLibrary, libraryAnalysis } from '../model/imports.ts';
import { GAP, nearestFree } from '../model/placement.ts';
import { addModeTo, machineFor } from './modes.ts';

/** Where a new node goes, and what it is wired to. */
export interface Placement {
  at?: Point;
  /** The end of a wire that was dropped on empty canvas. */
  end?: End;
  /** The new node's socket that takes that wire. Left out, it is the first that fits. */
  via?: string;
  /** A wire to lead through it. */
  on?: SceneWire;
}

const WIRE_GAP = 32;
/** Sockets that so many nodes have that nobody searches by them. */
const COMMON_SOCKETS = /^(character|when|value|result|a|b)$/;

/** The free spot nearest to the middle of the view. */
export function freeSpot({ state, camera, renderer }: Context, width: number, height: number): Point {
  const view = grow(camera.visible, -50 / camera.view.k);
  const taken = [...renderer.inView(), ...state.scene.notes.values(), ...state.scene.frames.values()];
  const steps = Array.from({ length: 13 }, (_, index) => index / 12);
  const spots = steps.flatMap((across) =>
    steps.map((down) => ({
      x: view.x + (view.width - width) * across,
      y: view.y + (view.height - height) * down,
      width,
      height,
    })),
  );
  spots.sort((a, b) => distance(centreOf(a), centreOf(view)) - distance(centreOf(b), centreOf(view)));
  const free = spots.find((spot) => !taken.some((box) => overlaps(grow(spot, GAP), box)));
  const { x, y } = nearestFree(state.scene, free ?? spots[0]);
  return [x, y];
}

export function joinFrameAt({ frames }: Scene, point: Point, ids: readonly string[]): BodyEdit {
  const frame = [...frames.values()].findLast((candidate) => contains(candidate, point));
  return frame ? joinFrame(frame.id, ids) : sequence();
}

/** Puts a node between the ends of a wire, and moves what comes after it to the right if there is no room. */
export function makeRoom(scene: Scene, on: SceneWire, id: string, box: Box): BodyEdit {
  if (on.end[0] < on.start[0] || box.width === REROUTE) return placeNodes({ [id]: [box.x, box.y] });
  const x = Math.max(box.x, on.start[0] + WIRE_GAP);
  const lack = x + box.width + WIRE_GAP - on.end[0];
  const steps = [...scene.wires.values()].map(({ from, to }) => [from.node, to.node] as const);
  const after = [...scene.nodes.values()].filter((node) => node.x >= on.end[0] - REROUTE).map((node) => node.id);
  const nodes = [...new Set([...after, ...reachable([on.to.node], steps)])].filter((other) => other !== id);
  return sequence(lack > 0 ? shift(scene, { nodes }, [lack, 0]) : sequence(), placeNodes({ [id]: [x, box.y] }));
}

/** A generic node that is to feed a socket starts in the form that gives that socket's type. */
function shapedFor({ registry }: Analysis, node: GraphNode, type: SocketType | undefined, gives: boolean): GraphNode {
  const zero = (of: SocketType | undefined): [] | [ReturnType<typeof zeroOf>] =>
    of === 'bool' || of === 'vector' ? [zeroOf(of)] : [];
  if (node.type === 'Formula') {
    const inputs = gives ? zero(type).map((value) => ['a', value]) : [];
    return { ...node, settings: { formula: 'a' }, ...(inputs.length > 0 && { inputs: Object.fromEntries(inputs) }) };
  }
  const definition = registry.get(node.type);
  const form = definition?.overloads?.find((candidate) =>
    Object.keys(definition.outputs).some((name) => candidate[name] === type),
  );
  const inputs = Object.keys(definition?.inputs ?? {}).flatMap((name) =>
    zero(own(form, name)).map((value) => [name, value]),
  );
  return gives && inputs.length > 0 ? { ...node, inputs: Object.fromEntries(inputs) } : node;
}

function boxFor(context: Context, { at, end, on }: Placement, width: number, height: number): Box {
  const [x, y] = at ?? freeSpot(context, width, height);
  const left = on ? x - width / 2 : end?.side === 'input' ? x - width : x;
  const box = { x: at ? left : x, y: at ? y - HEADER / 2 : y, width, height };
  return on ? box : nearestFree(context.state.scene, box);
}

/** Wires a new node to an end. With no socket that fits yet, as on a Select with no inputs, it takes one that can. */
function attach(trial: Analysis, subgraph: string | undefined, id: string, end: End, via?: string): BodyEdit {
  const type = socketAt(trial, subgraph, end)?.type;
  const side = opposite(end.side);
  if (via !== undefined) return wire(trial, subgraph, linkBetween(end, { node: id, socket: via, side }));
  const able = socketsOf(trial.nodesOf(subgraph).get(id), side).find(({ accepts }) => type && accepts.includes(type));
  const own = bestSocket(trial, subgraph, id, end) ?? (able && { node: id, socket: able.name, side });
  return own ? wire(trial, subgraph, linkBetween(end, own)) : sequence();
}

/** Adds a node, wires it as its placement says, and selects it. All that is one step to undo. */
export function add(context: Context, chosen: GraphNode, placement: Placement = {}, ...first: Edit[]): string {
  const { state, camera } = context;
  const { analysis, subgraph, scene } = state;
  const { end, via, on, at } = placement;
  const type = end ? socketAt(analysis, subgraph, end)?.type : on?.type;
  const node = end || on ? shapedFor(analysis, chosen, type, end?.side === 'input') : chosen;
  const id = freshId(state.body, subgraphOf(node) ?? node.type);
  state.make(`Add ${node.type}`, (graph) => {
    const trial = recheck(analysis, chain(...first, inBody(subgraph, addNode(id, node, [0, 0])))(graph));
    checkLimits(trial.document);
    const checked = trial.nodesOf(subgraph).get(id);
    const { width = 0, height = 0 } = checked ? viewModelOf(checked) : {};
    const box = boxFor(context, placement, width, height);
    const inserted = on && insertion(trial, subgraph, id, on);
    const edits = [
      placeNodes({ [id]: [box.x, box.y] }),
      ...(end ? [attach(trial, subgraph, id, end, via)] : []),
      ...(on && inserted ? [inserted, makeRoom(scene, on, id, box)] : []),
      ...(at ? [joinFrameAt(scene, [box.x + width / 2, box.y], [id])] : []),
    ];
    return { graph: inBody(subgraph, ...edits)(trial.document), nodes: [id] };
  });
  const added = state.scene.nodes.get(id);
  if (added) camera.bringIntoView(added);
  return id;
}

/**
 * Imports a subgraph of the library and adds a use of it. It becomes a mode if it is put on a machine, or if it starts
 * by itself and the body has just one machine.
 */
export function addFromLibrary(context: Context, name: string, placement: Placement = {}): void {
  const { state } = context;
  const importing = importFromLibrary(state.analysis, name);
  const definition = own(libraryAnalysis().graph.subgraphs, name);
  const machine = placement.on || placement.end ? undefined : machineFor(state, definition, placement.at);
  if (machine !== undefined) return addModeTo(state, machine, name, importing);
  void focusOn(context, 'nodes', add(context, { type: 'Subgraph', settings: { name } }, placement, importing));
}

/** The nodes that the search offers, narrowed to those that fit the placement's wire, and their sockets by name. */
export function choicesFor(context: Context, placement: Placement): Choice[] {
  const { analysis, subgraph } = context.state;
  const { end, on } = placement;
  const socket = end && socketAt(analysis, subgraph, end);
  const taken = end?.side === 'output' && socket?.type ? [socket.type] : socket?.accepts;
  const choiceOf = (
    { title, unity, summary, category, variant, keywords, node, fromLibrary }: PaletteItem,
    via?: string,
  ): Choice => ({
    title: via === undefined ? title : `${title} › ${via}`,
    ...(via === undefined && { alias: unity, keywords }),
    summary,
    category,
    hidden: variant || via !== undefined,
    minor: variant || via !== undefined,
    run() {
      if (fromLibrary) return addFromLibrary(context, title, { ...placement, via });
      const id = add(context, node, { ...placement, via });
      void focusOn(context, 'nodes', id, node.type === 'Formula' ? 'formula' : undefined);
    },
  });
  return paletteFor(analysis, subgraph).flatMap((item) => {
    const known = item.fromLibrary ? libraryAnalysis() : analysis;
    if (on) {
      const passes = (side: End['side']): boolean =>
        typesOfNewNode(known, subgraph, item.node, side).some((type) => type === on.type);
      return passes('input') && passes('output') ? choiceOf(item) : [];
    }
    if (!end || !taken) return choiceOf(item);
    const sockets = socketsOfNewNode(known, subgraph, item.node, opposite(end.side));
    const fitting = sockets.filter(({ types }) => types.some((type) => taken.includes(type)));
    const named = sockets.length > 1 && !item.variant ? fitting.filter(({ name }) => !COMMON_SOCKETS.test(name)) : [];
    return fitting.length > 0 ? [choiceOf(item), ...named.map(({ name }) => choiceOf(item, name))] : [];
  });
}

export function openSearch(
  context: Context,
  at: ClientPoint,
  placement: Placement,
  others: readonly Choice[] = [],
): void {
  const { analysis, subgraph } = context.state;
  const { end, on } = placement;
  const socket = end && socketAt(analysis, subgraph, end);
  const type =
    socket && end.side === 'input' && socket.accepts.length > 1 ? 'value' : (socket?.type ?? on?.type ?? 'value');
  const noun = type === 'character' ? 'Character' : type;
  const label = on
    ? 'Insert a node'
    : end
      ? `Add a node that ${end.side === 'input' ? 'gives' : 'takes'} a ${noun}`
      : 'Add a node';
  pick(context, { label, at, choices: [...choicesFor(context, placement), ...others] });
}

export function addReroute(context: Context, on: SceneWire, at: Point): void {
  void focusOn(context, 'nodes', add(context, { type: 'Reroute' }, { on, at }));
}

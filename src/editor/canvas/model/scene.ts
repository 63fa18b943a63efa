import type { Analysis, CheckedNode } from '../../../compiler/analysis.ts';
import type { Diagnostic } from '../../../graph/diagnostic.ts';
import { bodyOf, own, type Body, type SocketRef } from '../../../graph/document.ts';
import { linksOf, outputType, type Link } from '../../../graph/edits/body.ts';
import { sameData } from '../../../graph/edits/history.ts';
import type { Frame, Note, SocketType } from '../../../graph/schema.ts';
import { subgraphsIn, withNested } from '../../../graph/edits/subgraphs.ts';
import { viewModelOf, offsetOf, type NodeViewModel, type Side } from '../../../layout/node-view-model.ts';
import { boundsOf, boxBetween, type Box, type Point } from '../../../layout/geometry.ts';
import { frameBox, noteBox } from '../../../layout/metrics.ts';
import { createRouter, type WireShape } from '../../../layout/wires.ts';

export interface SceneNode extends Box {
  id: string;
  checked: CheckedNode;
  /** The same object for as long as the node looks the same. */
  viewModel: NodeViewModel;
  unfolded: boolean;
  diagnostics: readonly Diagnostic[];
}

export interface SceneWire extends Link, WireShape {
  id: string;
  type: SocketType | undefined;
  invalid: boolean;
  live: boolean;
}

export type SceneFrame = Box & { id: string; frame: Frame };
export type SceneNote = Box & { id: string; note: Note };

/** The body that is shown, as boxes and curves in the canvas's own units. */
export interface Scene {
  nodes: ReadonlyMap<string, SceneNode>;
  wires: ReadonlyMap<string, SceneWire>;
  frames: ReadonlyMap<string, SceneFrame>;
  notes: ReadonlyMap<string, SceneNote>;
}

export interface SceneSource {
  analysis: Analysis;
  subgraph: string | undefined;
  body: Body;
  unfolded: ReadonlySet<string>;
  /** A node with no place yet is left out. */
  placeOf(id: string): Point | undefined;
}

export const EMPTY_SCENE: Scene = { nodes: new Map(), wires: new Map(), frames: new Map(), notes: new Map() };
const SHOWN = ['name', 'type', 'default', 'optional', 'unit', 'min', 'max'] as const;
/** In a larger body every wire is a plain curve, since routing would slow a drag. */
const MAX_ROUTED_NODES = 100;
const NONE: readonly Diagnostic[] = [];

const byId = <T extends { id: string }>(things: T[]): Map<string, T> =>
  new Map(things.map((thing) => [thing.id, thing]));

/** An input takes one wire, so it names that wire. */
export function wireId({ node, socket }: SocketRef): string {
  return `${node}.${socket}`;
}

export function socketPoint(node: SceneNode, side: Side, socket: string): Point {
  const inset = node.checked.node.type === 'Reroute' ? node.width / 2 : 0;
  return [
    side === 'input' ? node.x + inset : node.x + node.width - inset,
    node.y + offsetOf(node.viewModel, side, socket),
  ];
}

export function boundsOfScene({ nodes, frames, notes, wires }: Scene): Box | undefined {
  const routes = [...wires.values()].flatMap(({ corners }) => (corners ? boxBetween(corners[1], corners[2]) : []));
  return boundsOf([...routes, ...nodes.values(), ...frames.values(), ...notes.values()]);
}

/** Edits share the nodes that they leave alone, so only what the checker adds has to be compared. */
function looksAlike(a: CheckedNode, b: CheckedNode): boolean {
  const alike = (side: 'inputs' | 'outputs'): boolean =>
    a[side].length === b[side].length &&
    a[side].every((socket, index) => SHOWN.every((key) => sameData(socket[key], b[side][index][key])));
  return a === b || (a.node === b.node && a.definition === b.definition && alike('inputs') && alike('outputs'));
}

/** The errors and warnings inside subgraphs, at any depth, as a node that uses them shows them. */
export function diagnosticsInside({ graph, diagnostics }: Analysis, names: readonly string[]): readonly Diagnostic[] {
  if (names.length === 0 || diagnostics.length === 0) return NONE;
  const nested = withNested(graph, names);
  return diagnostics.flatMap(({ code, severity, message, subgraph }) =>
    subgraph !== undefined && nested.has(subgraph) && severity !== 'hint'
      ? { code, severity, message: `Inside ${subgraph}: ${message}` }
      : [],
  );
}

function nodesOf({ analysis, subgraph, body, unfolded: open, placeOf }: SceneSource, previous: Scene): SceneNode[] {
  const diagnosed = new Map<string | undefined, Diagnostic[]>();
  for (const diagnostic of analysis.diagnostics) {
    if (diagnostic.subgraph !== subgraph) continue;
    diagnosed.set(diagnostic.node, [...(diagnosed.get(diagnostic.node) ?? []), diagnostic]);
  }
  const all = analysis.nodesOf(subgraph);
  return Object.keys(body.nodes).flatMap((id) => {
    const [checked, at, old] = [all.get(id), placeOf(id), previous.nodes.get(id)];
    if (!checked || !at) return [];
    const unfolded = open.has(id);
    const viewModel =
      old?.unfolded === unfolded && looksAlike(old.checked, checked) ? old.viewModel : viewModelOf(checked, unfolded);
    const { width, height } = viewModel;
    const diagnostics = [
      ...(diagnosed.get(id) ?? NONE),
      ...diagnosticsInside(analysis, subgraphsIn({ nodes: { [id]: checked.node } })),
    ];
    return { id, x: at[0], y: at[1], width, height, checked, viewModel, unfolded, diagnostics };
  });
}

export function buildScene(source: SceneSource, previous: Scene): Scene {
  const { analysis, subgraph, body } = source;
  const nodes = byId(nodesOf(source, previous));
  const types = analysis.nodesOf(subgraph);
  const wires = linksOf(body).flatMap(({ from, to }): SceneWire | [] => {
    const [source, target] = [nodes.get(from.node), nodes.get(to.node)];
    if (!source || !target) return [];
    return {
      id: wireId(to),
      from,
      to,
      start: socketPoint(source, 'output', from.socket),
      end: socketPoint(target, 'input', to.socket),
      type: outputType(types, from),
      invalid: target.diagnostics.some(({ severity, socket }) => severity === 'error' && socket === to.socket),
      live: target.checked.live,
    };
  });
  const frames = Object.entries(body.layout?.frames ?? {}).flatMap(([id, frame]) => {
    const box = frameBox(frame.nodes.flatMap((member) => nodes.get(member) ?? []));
    return box ? { ...box, id, frame } : [];
  });
  const notes = Object.entries(body.layout?.notes ?? {}).map(([id, note]) => ({ ...noteBox(note), id, note }));
  const route = nodes.size <= MAX_ROUTED_NODES ? createRouter([...nodes.values()], frames) : undefined;
  for (const wire of wires) wire.corners = route?.(wire);
  return { nodes, wires: byId(wires), frames: byId(frames), notes: byId(notes) };
}

/** A body as its file places it, with every node folded. */
export function sceneOf(analysis: Analysis, subgraph?: string): Scene {
  const body = bodyOf(analysis.graph, subgraph) ?? analysis.graph;
  const placeOf = (id: string): Point | undefined => own(body.layout?.nodes, id);
  return buildScene({ analysis, subgraph, body, unfolded: new Set(), placeOf }, EMPTY_SCENE);
}

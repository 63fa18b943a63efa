import { isWire, own, sourceOf, type Body, type SocketRef } from '../document.ts';
import type { Graph, GraphNode, InputValue, Layout, Literal, SocketType } from '../schema.ts';
import type { Edit } from './history.ts';
import { mapEntries, withEntry, withField } from './tables.ts';

export type Point = [x: number, y: number];
/** A pure change to the nodes and layout of the graph or of one subgraph. */
export type BodyEdit = <B extends Body>(body: B) => B;

export interface TypedSocket {
  name: string;
  type: SocketType | undefined;
  default?: Literal;
}

/** The sockets of each node in a body, as the checker works them out. */
export type SocketTypes = ReadonlyMap<string, { inputs: readonly TypedSocket[]; outputs: readonly TypedSocket[] }>;

export interface Link {
  from: SocketRef;
  to: SocketRef;
}

export function sequence(...edits: BodyEdit[]): BodyEdit {
  return (body) => edits.reduce((edited, edit) => edit(edited), body);
}

/** Applies edits to the whole graph, in order. */
export function chain(...edits: Edit[]): Edit {
  return (graph) => edits.reduce((edited, edit) => edit(edited), graph);
}

/** Applies edits, in order, to a subgraph, or to the graph itself when `subgraph` is undefined. */
export function inBody(subgraph: string | undefined, ...edits: BodyEdit[]): Edit {
  return (graph) => {
    if (subgraph === undefined) return sequence(...edits)(graph);
    const body = own(graph.subgraphs, subgraph);
    if (!body) return graph;
    return { ...graph, subgraphs: withEntry(graph.subgraphs, subgraph, sequence(...edits)(body)) };
  };
}

/** Applies an edit to the graph and to all its subgraphs. */
export function inEveryBody(edit: BodyEdit): Edit {
  return (graph) => withField(edit(graph), 'subgraphs', graph.subgraphs && mapEntries(graph.subgraphs, edit));
}

export function bodiesOf(graph: Graph): Body[] {
  return [graph, ...Object.values(graph.subgraphs ?? {})];
}

export function mapNodes(change: (node: GraphNode, id: string) => GraphNode | undefined): BodyEdit {
  return (body) => {
    const nodes = mapEntries(body.nodes, change);
    return nodes === body.nodes ? body : { ...body, nodes };
  };
}

export function editLayout<K extends keyof Layout>(
  part: K,
  change: (table: NonNullable<Layout[K]>) => Layout[K],
): BodyEdit {
  return (body) => {
    const before = body.layout?.[part];
    const after = change(before ?? {});
    if (!before && Object.keys(after ?? {}).length === 0) return body;
    return withField(body, 'layout', withField(body.layout ?? {}, part, after));
  };
}

/** Replaces each wire into a node by what `change` makes of it. Undefined leaves the input unset. */
export function mapWires(
  node: GraphNode,
  change: (from: SocketRef, wire: InputValue) => InputValue | undefined,
): GraphNode {
  if (!node.inputs) return node;
  const inputs = mapEntries(node.inputs, (value) => (isWire(value) ? change(sourceOf(value), value) : value));
  return withField(node, 'inputs', inputs);
}

export function linksOf({ nodes }: Pick<Body, 'nodes'>): Link[] {
  return Object.entries(nodes).flatMap(([node, { inputs }]) =>
    Object.entries(inputs ?? {}).flatMap(([socket, value]) =>
      isWire(value) ? { from: sourceOf(value), to: { node, socket } } : [],
    ),
  );
}

export function inputAt(body: Body, { node, socket }: SocketRef): InputValue | undefined {
  return own(own(body.nodes, node)?.inputs, socket);
}

export function outputType(types: SocketTypes, { node, socket }: SocketRef): SocketType | undefined {
  return types.get(node)?.outputs.find(({ name }) => name === socket)?.type;
}

/** Everything that can be reached from `start` in one step or more. */
export function reachable<T>(start: Iterable<T>, steps: readonly (readonly [from: T, to: T])[]): Set<T> {
  const next = new Map<T, T[]>();
  for (const [from, to] of steps) (next.get(from) ?? next.set(from, []).get(from))?.push(to);
  const reached = new Set([...start].flatMap((item) => next.get(item) ?? []));
  for (const item of reached) for (const to of next.get(item) ?? []) reached.add(to);
  return reached;
}

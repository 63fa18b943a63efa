import { bodyOf, isWire, own, sourceOf, wireFrom, zeroOf, type Body, type SocketRef } from '../document.ts';
import type { Graph, GraphNode, InputValue, SocketType, Subgraph } from '../schema.ts';
import { joinFrame } from './annotations.ts';
import {
  inBody,
  inputAt,
  linksOf,
  mapNodes,
  mapWires,
  outputType,
  reachable,
  sequence,
  type BodyEdit,
  type Link,
  type Point,
  type SocketTypes,
} from './body.ts';
import { cornerOf, fragmentOf, mergeFragment } from './fragments.ts';
import { addNode, connect, freshId, removeNodes } from './nodes.ts';
import { belongsIn, countUses, removeSubgraph, subgraphOf, type SubgraphSocket } from './subgraphs.ts';
import { freshName, EditError, withEntry, withField } from './tables.ts';

/** A graph after an edit, and the nodes that the edit made. */
export interface EditResult {
  graph: Graph;
  nodes: readonly string[];
}

/** One socket of a new subgraph: the output that it carries across the boundary, and the inputs that take it. */
interface BoundarySocket {
  socket: SubgraphSocket;
  from: SocketRef | undefined;
  to: SocketRef[];
}

const NO_TYPES: SocketTypes = new Map();
/** How far the boundary nodes are from the first and the last column inside. */
const [BEFORE, AFTER] = [190, 250];
const GENERIC_NAME = /^(value|result|[a-z])$/;

function boundarySocketsOf(links: readonly Link[], types: SocketTypes): BoundarySocket[] {
  const crossings = new Map<string, BoundarySocket>();
  const names = new Set<string>();
  for (const { from, to } of links) {
    const type = outputType(types, from);
    if (!type) throw new EditError(`The type of ${from.node}.${from.socket} is not known. Fix that node, then group.`);
    const key = wireFrom(from).from;
    if (!crossings.has(key)) {
      const name = freshName([from.socket, to.socket].find((word) => !GENERIC_NAME.test(word)) ?? from.node, names);
      names.add(name);
      crossings.set(key, { socket: { name, type }, from, to: [] });
    }
    crossings.get(key)?.to.push(to);
  }
  const isCharacter = ({ socket }: BoundarySocket): number => Number(socket.type === 'character');
  return [...crossings.values()].sort((a, b) => isCharacter(b) - isCharacter(a));
}

/** A group that begins the Character chain still gets a Character input, so that it can be used again further on. */
function chainHead(
  fragment: Body,
  types: SocketTypes,
  inputs: BoundarySocket[],
  outputs: BoundarySocket[],
): BoundarySocket[] {
  const carriesCharacter = ({ socket }: BoundarySocket): boolean => socket.type === 'character';
  if (inputs.some(carriesCharacter) || !outputs.some(carriesCharacter)) return [];
  const to = Object.keys(fragment.nodes)
    .flatMap((node) => (types.get(node)?.inputs ?? []).map(({ name, type }) => ({ node, socket: name, type })))
    .filter((input) => input.type === 'character' && inputAt(fragment, input) === undefined);
  const name = freshName('character', new Set(inputs.map(({ socket }) => socket.name)));
  return [{ socket: { name, type: 'character' }, from: undefined, to }];
}

function checkNoCycleThroughGroup(links: readonly Link[], inside: ReadonlySet<string>): void {
  const steps = links.map(({ from, to }) => [from.node, to.node] as const);
  const downstream = reachable(inside, steps);
  const detour = links.find(
    ({ from, to }) => !inside.has(from.node) && downstream.has(from.node) && inside.has(to.node),
  );
  if (detour)
    throw new EditError(`A wire leaves the selection and comes back through ${detour.from.node}. Select that too.`);
}

/** Wires the targets of each boundary socket to a node's socket of that name. */
function feedFrom(node: string, crossings: readonly BoundarySocket[]): BodyEdit[] {
  return crossings.flatMap(({ socket, to }) =>
    to.map((input) => connect({ from: { node, socket: socket.name }, to: input })),
  );
}

function feedInto(node: string, crossings: readonly BoundarySocket[]): BodyEdit[] {
  return crossings.flatMap(({ socket, from }) => (from ? connect({ from, to: { node, socket: socket.name } }) : []));
}

function definitionOf(fragment: Body, inputs: BoundarySocket[], outputs: BoundarySocket[]): Subgraph {
  const [left, top] = cornerOf(fragment);
  const right = Object.values(fragment.layout?.nodes ?? {}).reduce((most, [x]) => Math.max(most, x), left);
  const [input, output] = [freshName('input', fragment.nodes), freshName('output', fragment.nodes)];
  const socketsOf = (crossings: BoundarySocket[]): SubgraphSocket[] => crossings.map(({ socket }) => socket);
  return sequence(
    addNode(input, { type: 'SubgraphInput' }, [left - BEFORE, top]),
    addNode(output, { type: 'SubgraphOutput' }, [right + AFTER, top]),
    ...feedFrom(input, inputs),
    ...feedInto(output, outputs),
  )({ inputs: socketsOf(inputs), outputs: socketsOf(outputs), ...fragment });
}

/** Keeps what replaces some nodes in the frame in which they were, if that frame is still there. */
function inheritFrame(body: Body, old: readonly string[], ids: readonly string[]): BodyEdit {
  const frames = Object.entries(body.layout?.frames ?? {});
  const [name] = frames.find(([, { nodes }]) => old.every((id) => nodes.includes(id))) ?? [];
  return (edited) => (name !== undefined && own(edited.layout?.frames, name) ? joinFrame(name, ids)(edited) : edited);
}

/**
 * Moves nodes into a new subgraph, with a socket for each wire that crosses, and puts one use of it in their place.
 * `known` are all the graph's subgraphs, with those that it imports.
 */
export function group(
  graph: Graph,
  subgraph: string | undefined,
  ids: readonly string[],
  types: SocketTypes,
  known = graph.subgraphs,
): EditResult {
  const body = bodyOf(graph, subgraph) ?? { nodes: {} };
  const movable = (node: GraphNode | undefined): boolean =>
    node !== undefined && belongsIn(node.type, undefined) && belongsIn(node.type, '');
  const members = ids.filter((id) => movable(own(body.nodes, id)));
  if (members.length === 0)
    throw new EditError('Select the nodes to group. Outputs and Arguments stay where they are.');
  const inside = new Set(members);
  const links = linksOf(body);
  checkNoCycleThroughGroup(links, inside);

  const fragment = fragmentOf(body, { nodes: members });
  const crossing = links.filter(({ from, to }) => inside.has(from.node) !== inside.has(to.node));
  const outputs = boundarySocketsOf(
    crossing.filter(({ from }) => inside.has(from.node)),
    types,
  );
  const wired = boundarySocketsOf(
    crossing.filter(({ to }) => inside.has(to.node)),
    types,
  );
  const inputs = [...chainHead(fragment, types, wired, outputs), ...wired];

  const name = freshName(Object.values(fragment.layout?.frames ?? {})[0]?.label || 'Group', known);
  const id = freshId(body, name);
  const edited = inBody(
    subgraph,
    addNode(id, { type: 'Subgraph', settings: { name } }, cornerOf(fragment)),
    ...feedInto(id, inputs),
    ...feedFrom(id, outputs),
    removeNodes(members, NO_TYPES),
    inheritFrame(body, members, [id]),
  )(graph);
  const subgraphs = withEntry(edited.subgraphs, name, definitionOf(fragment, inputs, outputs));
  return { graph: { ...edited, subgraphs }, nodes: [id] };
}

/**
 * What crosses a subgraph's socket, as a value that needs no socket to type it. Three numbers alone would be read as a
 * vector by a generic input, so a rotation is made by a node.
 */
function valueAt(
  given: InputValue | undefined,
  socket: SubgraphSocket | undefined,
  rotate: Rotate,
): InputValue | undefined {
  const type: SocketType | undefined = socket?.type;
  const value = given ?? (type && type !== 'character' ? (socket?.default ?? zeroOf(type)) : undefined);
  return type === 'rotation' && Array.isArray(value) ? rotate(value) : value;
}

type Rotate = (degrees: [number, number, number]) => InputValue;

/** Puts a subgraph's nodes in the place of one use of it. The definition goes with its last use. */
export function ungroup(graph: Graph, subgraph: string | undefined, id: string, known = graph.subgraphs): EditResult {
  const body = bodyOf(graph, subgraph) ?? { nodes: {} };
  const name = subgraphOf(own(body.nodes, id));
  const definition = name === undefined ? undefined : (own(graph.subgraphs, name) ?? own(known, name));
  if (name === undefined || !definition) throw new EditError('Select a Subgraph node to ungroup.');
  const idsOf = (type: string): string[] =>
    Object.keys(definition.nodes).filter((key) => definition.nodes[key].type === type);
  const [entries, [exit]] = [idsOf('SubgraphInput'), idsOf('SubgraphOutput')];

  // The boundary nodes come along at first, so that wires can be followed through them under their new ids.
  const at: Point = own(body.layout?.nodes, id) ?? [0, 0];
  const inner = Object.keys(definition.nodes).filter((key) => belongsIn(definition.nodes[key].type, undefined));
  const shown = fragmentOf(definition, { nodes: inner, notes: Object.keys(definition.layout?.notes ?? {}) });
  const merge = mergeFragment(body, withField<Body, 'layout'>({ nodes: definition.nodes }, 'layout', shown.layout), at);
  const renamed = (keys: readonly string[]): string[] => keys.map((key) => merge.ids.get(key) ?? key);
  const merged = merge.edit(body);
  const [entryIds, [exitId]] = [renamed(entries), renamed([exit])];

  const made = new Map<string, BodyEdit>();
  const rotate: Rotate = ([pitch, yaw, roll]) => {
    const node = freshName('euler', new Set([...Object.keys(merged.nodes), ...made.keys()]));
    made.set(
      node,
      addNode(node, { type: 'Euler', inputs: { pitch, yaw, roll } }, [at[0], at[1] - 110 * (made.size + 1)]),
    );
    return wireFrom({ node, socket: 'result' });
  };
  const follow = (value: InputValue | undefined, depth = 0): InputValue | undefined => {
    if (!isWire(value)) return value;
    const { node, socket } = sourceOf(value);
    if (node !== id && !entryIds.includes(node)) return value;
    const [holder, sockets] = node === id ? [exitId, definition.outputs] : [id, definition.inputs];
    const declared = sockets.find((candidate) => candidate.name === socket);
    // Only a use that feeds itself is followed further than out and in again.
    return depth > 1
      ? undefined
      : follow(valueAt(inputAt(merged, { node: holder, socket }), declared, rotate), depth + 1);
  };

  const boundary = merge.nodes.filter((key) => !belongsIn(merged.nodes[key].type, undefined));
  const gone = [id, ...boundary];
  const framed = new Set(renamed(Object.values(shown.layout?.frames ?? {}).flatMap(({ nodes }) => nodes)));
  const rewired = inBody(
    subgraph,
    merge.edit,
    mapNodes((node, key) => (gone.includes(key) ? node : mapWires(node, (_, wire) => follow(wire)))),
    inheritFrame(
      body,
      [id],
      renamed(inner).filter((key) => !framed.has(key)),
    ),
    removeNodes(gone, NO_TYPES),
  )(graph);
  const edited = inBody(subgraph, ...made.values())(rewired);
  const nodes = [...renamed(inner), ...made.keys()];
  return { graph: countUses(edited, name) === 0 ? removeSubgraph(name)(edited) : edited, nodes };
}

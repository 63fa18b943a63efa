import { own, subgraphOfMode, wireFrom, type Body } from '../document.ts';
import type { Graph, GraphNode, Mode, Subgraph } from '../schema.ts';
import { bodiesOf, chain, inBody, inEveryBody, mapNodes, mapWires, reachable, type BodyEdit } from './body.ts';
import type { Edit } from './history.ts';
import { withEntry, withField, withKeyRenamed, withoutEntries } from './tables.ts';

export type SubgraphSocket = Subgraph['inputs'][number];
export type SocketSide = 'inputs' | 'outputs';

/** The name of the subgraph that a Subgraph node uses. */
export function subgraphOf(node: GraphNode | undefined): string | undefined {
  const name = node?.type === 'Subgraph' ? node.settings?.name : undefined;
  return typeof name === 'string' ? name : undefined;
}

/** One place where a body runs a subgraph: a Subgraph node, or a mode of a StateMachine node. */
export interface SubgraphUse {
  subgraph: string;
  node: string;
  mode?: string;
}

export function usesIn({ nodes }: Body): SubgraphUse[] {
  return Object.entries(nodes).flatMap(([id, node]): SubgraphUse[] => {
    const subgraph = subgraphOf(node);
    if (subgraph !== undefined) return [{ subgraph, node: id }];
    return node.machine?.modes.map((mode) => ({ subgraph: subgraphOfMode(mode), node: id, mode: mode.name })) ?? [];
  });
}

export function subgraphsIn(body: Body): string[] {
  return usesIn(body).map(({ subgraph }) => subgraph);
}

/** The subgraph is left out when it has the mode's name. */
export function withSubgraph(mode: Mode, subgraph: string): Mode {
  return withField(mode, 'subgraph', subgraph === mode.name ? undefined : subgraph);
}

export function countUses(graph: Graph, name: string): number {
  return bodiesOf(graph)
    .flatMap(subgraphsIn)
    .filter((used) => used === name).length;
}

/** These subgraphs, and all that they use at any depth. */
export function withNested(graph: Graph, names: readonly string[]): Set<string> {
  const uses = Object.entries(graph.subgraphs ?? {}).flatMap(([name, body]) =>
    subgraphsIn(body).map((used) => [name, used] as const),
  );
  return new Set([...names, ...reachable(names, uses)]);
}

/** Whether a node of this type is allowed in a subgraph, or in the graph itself when `subgraph` is undefined. */
export function belongsIn(type: string, subgraph: string | undefined): boolean {
  const barred = subgraph === undefined ? ['SubgraphInput', 'SubgraphOutput'] : ['Output', 'Arguments'];
  return !barred.includes(type);
}

export function editSubgraph(name: string, change: (subgraph: Subgraph) => Subgraph): Edit {
  return (graph) => {
    const subgraph = own(graph.subgraphs, name);
    return subgraph ? { ...graph, subgraphs: withEntry(graph.subgraphs, name, change(subgraph)) } : graph;
  };
}

/** Points every use of one subgraph at another. Modes keep their own names. */
export function redirectUses(from: string, to: string): Edit {
  const redirect = (mode: Mode): Mode => (subgraphOfMode(mode) === from ? withSubgraph(mode, to) : mode);
  return inEveryBody(
    mapNodes((node) => {
      if (subgraphOf(node) === from) return { ...node, settings: { ...node.settings, name: to } };
      const { machine } = node;
      if (!machine?.modes.some((mode) => subgraphOfMode(mode) === from)) return node;
      return { ...node, machine: { ...machine, modes: machine.modes.map(redirect) } };
    }),
  );
}

export function renameSubgraph(from: string, to: string): Edit {
  return (graph) =>
    graph.subgraphs
      ? redirectUses(from, to)({ ...graph, subgraphs: withKeyRenamed(graph.subgraphs, from, to) })
      : graph;
}

/** Removes a definition. Nodes that still use it are left for the checker to report. */
export function removeSubgraph(name: string): Edit {
  return (graph) => withField(graph, 'subgraphs', withoutEntries(graph.subgraphs, [name]));
}

type Match = (node: GraphNode | undefined, id: string) => boolean;

/** Renames an input on the matching nodes, or drops it when there is no new name. */
export function followInput(matches: Match, from: string, to: string | undefined): BodyEdit {
  return mapNodes((node, id) => {
    if (!matches(node, id) || !node.inputs || !Object.hasOwn(node.inputs, from)) return node;
    const inputs = to === undefined ? withoutEntries(node.inputs, [from]) : withKeyRenamed(node.inputs, from, to);
    return withField(node, 'inputs', inputs);
  });
}

/** Moves the wires that leave an output of the matching nodes to its new name, or drops them when there is none. */
export function followOutput(matches: Match, from: string, to: string | undefined): BodyEdit {
  return (body) =>
    mapNodes((node) =>
      mapWires(node, (source, wire) => {
        if (source.socket !== from || !matches(own(body.nodes, source.node), source.node)) return wire;
        return to === undefined ? undefined : wireFrom({ ...source, socket: to });
      }),
    )(body);
}

/** The same for an input of a mode's subgraph. A machine's modes and conditions share inputs by name, so it may stay. */
function followModeInput(graph: Graph, subgraph: string, from: string, to: string | undefined): BodyEdit {
  return mapNodes((node) => {
    const value = own(node.inputs, from);
    const used = node.machine?.modes.map(subgraphOfMode) ?? [];
    if (value === undefined || from === to || !used.includes(subgraph)) return node;
    const isShared =
      used.some(
        (name) => name !== subgraph && own(graph.subgraphs, name)?.inputs.some((input) => input.name === from),
      ) || node.machine?.transitions?.some(({ when }) => when?.split(/[^\p{L}\p{N}_]/u).includes(from));
    const inputs = withoutEntries(node.inputs, isShared ? [] : [from]);
    return withField(node, 'inputs', to === undefined ? inputs : withEntry(inputs, to, own(inputs, to) ?? value));
  });
}

export function addSocket(name: string, side: SocketSide, socket: SubgraphSocket): Edit {
  return editSubgraph(name, (subgraph) => ({ ...subgraph, [side]: [...subgraph[side], socket] }));
}

/**
 * Replaces a subgraph's socket, or removes it when `next` is undefined. Wires inside and at every use follow a new
 * name. With a new type they stay, and the checker marks those that no longer fit.
 */
export function changeSocket(name: string, side: SocketSide, socket: string, next: SubgraphSocket | undefined): Edit {
  return (graph) => {
    const old = own(graph.subgraphs, name)?.[side].find((candidate) => candidate.name === socket);
    if (!old) return graph;
    const to = next?.name;
    const [outside, inside] = side === 'inputs' ? [followInput, followOutput] : [followOutput, followInput];
    const boundary = side === 'inputs' ? 'SubgraphInput' : 'SubgraphOutput';
    const edits = [
      editSubgraph(name, (subgraph) => ({
        ...subgraph,
        [side]: subgraph[side].flatMap((candidate) => (candidate === old ? (next ?? []) : candidate)),
      })),
      inBody(
        name,
        inside((node) => node?.type === boundary, socket, to),
      ),
      inEveryBody(outside((node) => subgraphOf(node) === name, socket, to)),
      ...(side === 'inputs' && old.type !== 'character' ? [inEveryBody(followModeInput(graph, name, socket, to))] : []),
    ];
    return chain(...edits)(graph);
  };
}

/** Swaps a socket with the one above it. */
export function raiseSocket(name: string, side: SocketSide, socket: string): Edit {
  return editSubgraph(name, (subgraph) => {
    const sockets = [...subgraph[side]];
    const index = sockets.findIndex((candidate) => candidate.name === socket);
    if (index > 0) sockets.splice(index - 1, 2, sockets[index], sockets[index - 1]);
    return { ...subgraph, [side]: sockets };
  });
}

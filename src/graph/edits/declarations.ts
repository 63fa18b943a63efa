import { isParameter, own, zeroOf } from '../document.ts';
import type { Command, Declaration, Graph, GraphNode, InputValue, ValueType } from '../schema.ts';
import { bodiesOf, chain, inEveryBody, mapNodes, type Point } from './body.ts';
import type { Edit } from './history.ts';
import { addNode, removeNodes } from './nodes.ts';
import {
  freshName,
  mapEntries,
  onlyEntries,
  withEntry,
  withField,
  withKeyRenamed,
  withList,
  withoutEntries,
  type Table,
} from './tables.ts';
import type { Motion } from '../animator-schema.ts';
import { followInput, followOutput } from './subgraphs.ts';

/** As much of the node registry as tells which settings name what. */
export type NodeSettings = ReadonlyMap<string, { settings?: Table<{ kind: string; default: string; to?: string }> }>;

/** Each of a graph's tables of names, and what a node's setting calls one of its entries. */
const REFERENTS = {
  parameters: ['parameter'],
  inputs: ['input'],
  variables: ['variable'],
  commands: ['command', 'function'],
  events: ['event'],
  controls: ['control'],
};

export type Declared = keyof typeof REFERENTS;
export type EntryOf<K extends Declared> = NonNullable<Graph[K]>[string];

export const sameTag = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The settings of a node that name this thing, whether they are written out or left to their defaults. */
function settingsNaming(node: GraphNode, registry: NodeSettings, referents: readonly string[], name: string): string[] {
  return Object.entries(registry.get(node.type)?.settings ?? {})
    .filter(([key, { to = '', default: usual }]) => {
      const value = String(own<unknown>(node.settings, key) ?? usual);
      return referents.includes(to) && (to === 'tag' ? sameTag(value, name) : value === name);
    })
    .map(([key]) => key);
}

export function renameReferences(registry: NodeSettings, referents: readonly string[], from: string, to: string): Edit {
  return inEveryBody(
    mapNodes((node) =>
      settingsNaming(node, registry, referents, from).reduce(
        (renamed, key) => ({ ...renamed, settings: withEntry(renamed.settings, key, to) }),
        node,
      ),
    ),
  );
}

const holds = (value: InputValue, parameter: string): boolean => isParameter(value) && value.parameter === parameter;

function replaceParameter(name: string, replacement: InputValue): Edit {
  const replace = (value: InputValue): InputValue => (holds(value, name) ? replacement : value);
  return inEveryBody(mapNodes((node) => withField(node, 'inputs', node.inputs && mapEntries(node.inputs, replace))));
}

/** Gives the markers of an event its new name, or removes them when there is none. */
function followMarkers(from: string, to: string | undefined): Edit {
  const follow = (motion: Motion): Motion => {
    if (!motion.markers?.some(({ event }) => event === from)) return motion;
    const markers = motion.markers.flatMap((marker) =>
      marker.event !== from ? marker : to === undefined ? [] : { ...marker, event: to },
    );
    return withList(motion, 'markers', markers);
  };
  return (graph) => {
    const { animator } = graph;
    return animator ? { ...graph, animator: { ...animator, motions: mapEntries(animator.motions, follow) } } : graph;
  };
}

/** The motions that have a marker of an event. */
export function motionsEmitting({ animator }: Graph, event: string): string[] {
  return Object.entries(animator?.motions ?? {}).flatMap(([name, { markers }]) =>
    markers?.some((marker) => marker.event === event) ? name : [],
  );
}

/** The nodes that name a thing, in the graph and in its subgraphs. */
export function usesOf(
  graph: Graph,
  registry: NodeSettings,
  referents: readonly string[],
  name: string,
): { subgraph?: string; node: string }[] {
  const uses = (node: GraphNode): boolean =>
    settingsNaming(node, registry, referents, name).length > 0 ||
    (referents.includes('parameter') && Object.values(node.inputs ?? {}).some((value) => holds(value, name)));
  const subgraphs = [undefined, ...Object.keys(graph.subgraphs ?? {})];
  return bodiesOf(graph).flatMap(({ nodes }, index) =>
    Object.keys(nodes).flatMap((node) => (uses(nodes[node]) ? { subgraph: subgraphs[index], node } : [])),
  );
}

export function referentsOf(table: Declared): readonly string[] {
  return REFERENTS[table];
}

function editTable<K extends Declared>(table: K, change: (entries: Table<EntryOf<K>>) => Table<EntryOf<K>>): Edit {
  return (graph) => withField(graph, table, change((graph[table] ?? {}) as Table<EntryOf<K>>) as Graph[K]);
}

/** Adds an entry, or replaces the one of that name in its place. */
export function declare<K extends Declared>(table: K, name: string, entry: EntryOf<K>): Edit {
  return editTable(table, (entries) => withEntry(entries, name, entry));
}

/** Renames an entry in its place, and every use of it. It does nothing if the new name is taken. */
export function rename(registry: NodeSettings, table: Declared, from: string, to: string): Edit {
  return (graph) => {
    const entries = graph[table] ?? {};
    if (!Object.hasOwn(entries, from) || Object.hasOwn(entries, to)) return graph;
    const declared = editTable(table, (all) => withKeyRenamed(all, from, to))(graph);
    const renamed = renameReferences(registry, REFERENTS[table], from, to)(declared);
    if (table === 'events') return followMarkers(from, to)(renamed);
    return table === 'parameters' ? replaceParameter(from, { parameter: to })(renamed) : renamed;
  };
}

/**
 * Removes an entry. Inputs that held a parameter keep its value, a command's Output goes with it, and so do an event's markers.
 * Any other node that names the entry is left for the checker to report.
 */
export function undeclare(table: Declared, name: string): Edit {
  return (graph) => {
    const removed = editTable(table, (entries) => withoutEntries(entries, [name]))(graph);
    const parameter = table === 'parameters' && own(graph.parameters, name);
    if (parameter) return replaceParameter(name, parameter.default ?? zeroOf(parameter.type))(removed);
    if (table === 'events') return followMarkers(name, undefined)(removed);
    return table === 'commands' ? removeNodes(outputsOf(graph, name), new Map())(removed) : removed;
  };
}

function outputsOf({ nodes }: Graph, command: string): string[] {
  return Object.keys(nodes).filter((id) => nodes[id].type === 'Output' && nodes[id].settings?.function === command);
}

/** Far enough under the lowest node to clear a tall one. */
const ROW_GAP = 260;

/** Declares a command, with an Output node for it under all the others. */
export function addCommand(name: string): Edit {
  return (graph) => {
    const declared = declare('commands', name, {})(graph);
    if (outputsOf(graph, name).length > 0) return declared;
    const places = Object.values(graph.layout?.nodes ?? {});
    const furthest = (axis: 0 | 1): number => places.reduce((most, place) => Math.max(most, place[axis]), 0);
    const at: Point = [furthest(0), furthest(1) + ROW_GAP];
    return addNode(freshName(name, graph.nodes), { type: 'Output', settings: { function: name } }, at)(declared);
  };
}

/** Renames a command's argument, and the wires that leave the output of that name on the nodes that read it. */
export function renameArgument(registry: NodeSettings, command: string, from: string, to: string): Edit {
  const reads = (node: GraphNode | undefined): boolean =>
    node !== undefined && settingsNaming(node, registry, ['command'], command).length > 0;
  const rewire = inEveryBody(followOutput(reads, from, to));
  return (graph) => {
    const declared: Command | undefined = own(graph.commands, command);
    if (!declared?.arguments || declared.arguments.some(({ name }) => name === to)) return graph;
    const renamed = declared.arguments.map((given) => (given.name === from ? { ...given, name: to } : given));
    return rewire(declare('commands', command, { ...declared, arguments: renamed })(graph));
  };
}

/** Renames an event's argument, and the socket of that name on the nodes that emit or read it. */
export function renameEventArgument(registry: NodeSettings, event: string, from: string, to: string): Edit {
  const namesEvent = (node: GraphNode | undefined): boolean =>
    node !== undefined && settingsNaming(node, registry, ['event'], event).length > 0;
  return (graph) => {
    const declared = own(graph.events, event);
    if (!declared?.arguments || declared.arguments.some(({ name }) => name === to)) return graph;
    const renamed = declared.arguments.map((given) => (given.name === from ? { ...given, name: to } : given));
    return chain(
      declare('events', event, { ...declared, arguments: renamed }),
      inEveryBody(followInput(namesEvent, from, to)),
      inEveryBody(followOutput(namesEvent, from, to)),
    )(graph);
  };
}

/** Declares a tag, unless the graph has it in any letter case. */
export function addTag(name: string): Edit {
  return (graph) =>
    graph.tags?.some((tag) => sameTag(tag, name)) ? graph : { ...graph, tags: [...(graph.tags ?? []), name] };
}

export function renameTag(registry: NodeSettings, from: string, to: string): Edit {
  return chain(
    (graph) =>
      withList(
        graph,
        'tags',
        graph.tags?.map((tag) => (tag === from ? to : tag)),
      ),
    renameReferences(registry, ['tag'], from, to),
  );
}

export function removeTag(name: string): Edit {
  return (graph) =>
    withList(
      graph,
      'tags',
      graph.tags?.filter((tag) => tag !== name),
    );
}

const TYPED_FIELDS = ['default', 'unit', 'min', 'max', 'stage'];

/** A declaration of another type. The fields that depend on the type are those of `earlier`, or are left out. */
export function retyped<T extends Declaration>(declaration: T, type: ValueType, earlier?: T): T {
  if (type === declaration.type) return declaration;
  return { ...withoutEntries(declaration, TYPED_FIELDS), type, ...onlyEntries(earlier, TYPED_FIELDS) } as T;
}

import { bodyOf, controlsOf, DEFAULT_CONTROLS, own, type Body } from '../document.ts';
import { LIMITS } from '../limits.ts';
import { FORMAT_VERSION, type Graph, type GraphNode, type Subgraph } from '../schema.ts';
import { ANIMATOR_REFERENTS } from './animator.ts';
import { bodiesOf, chain, inBody, mapNodes, mapWires, type Point } from './body.ts';
import {
  addTag,
  motionsEmitting,
  referentsOf,
  rename,
  renameReferences,
  usesOf,
  type Declared,
  type NodeSettings,
} from './declarations.ts';
import { fragmentOf, mergeFragment, type Part } from './fragments.ts';
import { sameData } from './history.ts';
import { removeNodes } from './nodes.ts';
import { belongsIn, renameSubgraph, subgraphsIn, withNested } from './subgraphs.ts';
import { freshName, mapEntries, onlyEntries, EditError, withEntry, withField, withList, type Table } from './tables.ts';

const TABLES: readonly Declared[] = ['parameters', 'inputs', 'variables', 'commands', 'events', 'controls'];
const ANIMATOR_PARAMETERS = Object.values(ANIMATOR_REFERENTS);

/** The entries of a table that a copy's nodes name. */
function usedIn<T>(copy: Graph, registry: NodeSettings, referents: readonly string[], table: Table<T> = {}): Table<T> {
  return mapEntries(table, (entry, name) => (usesOf(copy, registry, referents, name).length > 0 ? entry : undefined));
}

/** A part of a body as a graph of its own, with the declarations and subgraphs that it needs, and no loose wire. */
export function copyPart(graph: Graph, subgraph: string | undefined, part: Part, registry: NodeSettings): Graph {
  const inside = new Set(part.nodes);
  const cutWires = mapNodes((node) => mapWires(node, (from, wire) => (inside.has(from.node) ? wire : undefined)));
  const fragment = cutWires(fragmentOf(bodyOf(graph, subgraph) ?? { nodes: {} }, part));
  const subgraphs = onlyEntries(graph.subgraphs, withNested(graph, subgraphsIn(fragment)));
  let copy = withField<Graph, 'subgraphs'>({ version: FORMAT_VERSION, ...fragment }, 'subgraphs', subgraphs);
  for (const table of TABLES) {
    const needed = usedIn<object>(copy, registry, referentsOf(table), graph[table]);
    copy = withField(copy, table, needed as Graph[Declared]);
  }
  copy = withList(
    copy,
    'tags',
    graph.tags?.filter((tag) => usesOf(copy, registry, ['tag'], tag).length > 0),
  );
  const layers = Object.fromEntries(graph.animator?.layers.map((layer) => [layer.name, layer]) ?? []);
  const named = usedIn<object>(copy, registry, [...ANIMATOR_PARAMETERS, 'layer'], {
    ...graph.animator?.parameters,
    ...layers,
  });
  if (Object.keys(named).length === 0) return copy;
  const marked = Object.keys(graph.events ?? {}).filter((event) => motionsEmitting(graph, event).length > 0);
  return withField({ ...copy, animator: graph.animator }, 'events', {
    ...copy.events,
    ...onlyEntries(graph.events, marked),
  });
}

/** The graph that takes a paste, and the copy as it is renamed to fit. */
type Pair = [graph: Graph, copy: Graph];

/** Two declarations of one name can serve as one when nodes would be wired to them alike. */
function signatureOf(entry: object): unknown {
  return 'type' in entry ? entry.type : 'arguments' in entry ? entry.arguments : undefined;
}

function mergeTable([graph, copy]: Pair, table: Declared, registry: NodeSettings): Pair {
  let entries: Table<object> = graph[table] ?? {};
  for (const [name, entry] of Object.entries<object>(copy[table] ?? {})) {
    // A control that the graph has not rebound exists too, with its default keys.
    const existing = own(entries, name) ?? (table === 'controls' ? own(DEFAULT_CONTROLS, name) : undefined);
    if (existing && sameData(signatureOf(existing), signatureOf(entry))) continue;
    const free = existing ? freshName(name, { ...entries, ...copy[table] }) : name;
    entries = withEntry(entries, free, entry);
    if (existing) copy = rename(registry, table, name, free)(copy);
  }
  return [withField(graph, table, entries as Graph[Declared]), copy];
}

function mergeAnimator([graph, copy]: Pair, registry: NodeSettings): Pair {
  if (!copy.animator) return [graph, copy];
  if (!graph.animator) return [{ ...graph, animator: copy.animator }, copy];
  let { parameters } = graph.animator;
  const used = usedIn(copy, registry, ANIMATOR_PARAMETERS, copy.animator.parameters);
  for (const [name, entry] of Object.entries(used)) {
    if (own(parameters, name)?.type === entry.type) continue;
    const free = own(parameters, name) ? freshName(name, { ...parameters, ...used }) : name;
    parameters = withEntry(parameters, free, entry);
    copy = renameReferences(registry, ANIMATOR_PARAMETERS, name, free)(copy);
  }
  return [{ ...graph, animator: { ...graph.animator, parameters } }, copy];
}

/** Whether two subgraphs differ at most in layout and description. */
export function sameSubgraph(a: Subgraph | undefined, b: Subgraph | undefined): boolean {
  return a !== undefined && b !== undefined && sameData([a.inputs, a.outputs, a.nodes], [b.inputs, b.outputs, b.nodes]);
}

/** A subgraph that the graph has under the same name, and alike, is shared. Another of that name gets a new one. */
function mergeSubgraphs([graph, copy]: Pair): Pair {
  const clashes = ([name, definition]: [string, Subgraph]): boolean => {
    const existing = own(graph.subgraphs, name);
    return existing !== undefined && !sameSubgraph(existing, definition);
  };
  // A rename changes the subgraphs that use the renamed one, so these may clash next.
  for (let clash; (clash = Object.entries(copy.subgraphs ?? {}).find(clashes));) {
    copy = renameSubgraph(clash[0], freshName(clash[0], { ...graph.subgraphs, ...copy.subgraphs }))(copy);
  }
  return [withField(graph, 'subgraphs', { ...graph.subgraphs, ...copy.subgraphs, ...graph.subgraphs }), copy];
}

export function checkLimits(graph: Graph): void {
  const nodes = bodiesOf(graph).reduce((sum, body) => sum + Object.keys(body.nodes).length, 0);
  if (nodes > LIMITS.nodes) throw new EditError(`That would make ${nodes} nodes, and the limit is ${LIMITS.nodes}.`);
  if ((graph.tags?.length ?? 0) > LIMITS.tags)
    throw new EditError(`That would make more than ${LIMITS.tags} tags, which is the limit.`);
  for (const table of [...TABLES, 'subgraphs'] as const) {
    if (Object.keys(graph[table] ?? {}).length <= LIMITS.declarations) continue;
    throw new EditError(`That would make more than ${LIMITS.declarations} ${table}, which is the limit.`);
  }
}

export interface Pasted extends Required<Part> {
  graph: Graph;
}

/** Adds a fragment to a body of the graph. To duplicate nodes, add a fragment of that same body. */
export function addFragment(graph: Graph, subgraph: string | undefined, fragment: Body, at: Point): Pasted {
  const { edit, nodes, notes } = mergeFragment(bodyOf(graph, subgraph) ?? { nodes: {} }, fragment, at);
  const edited = inBody(subgraph, edit)(graph);
  checkLimits(edited);
  return { graph: edited, nodes, notes };
}

/** The Outputs with nothing wired to them that a copy has its own of, as when a whole graph is pasted into a new one. */
function unwiredOutputs(graph: Graph, copy: Graph): string[] {
  const functionOf = ({ type, settings }: GraphNode): unknown =>
    type === 'Output' ? (settings?.function ?? 'step') : undefined;
  const pasted = new Set(Object.values(copy.nodes).map(functionOf));
  const isIdle = (node: GraphNode): boolean => node.type === 'Output' && !node.inputs && pasted.has(functionOf(node));
  return Object.keys(graph.nodes).filter((id) => isIdle(graph.nodes[id]));
}

/** Adds a copied graph's nodes with their top left at a point, and declares what they need and the graph lacks. */
export function paste(
  graph: Graph,
  subgraph: string | undefined,
  source: Graph,
  at: Point,
  registry: NodeSettings,
): Pasted {
  const nodes = Object.keys(source.nodes).filter((id) => belongsIn(source.nodes[id].type, subgraph));
  const notes = Object.keys(source.layout?.notes ?? {});
  if (nodes.length + notes.length === 0) throw new EditError('None of the copied nodes is allowed here.');
  const fitting = copyPart(source, undefined, { nodes, notes }, registry);
  const declared = TABLES.reduce<Pair>(
    (pair, table) => mergeTable(pair, table, registry),
    [chain(...(fitting.tags ?? []).map(addTag))(graph), fitting],
  );
  const [target, copy] = mergeSubgraphs(mergeAnimator(declared, registry));
  if (subgraph !== undefined && withNested(target, subgraphsIn(copy)).has(subgraph)) {
    throw new EditError(`The subgraph "${subgraph}" cannot hold a use of itself.`);
  }
  return addFragment(removeNodes(unwiredOutputs(target, copy), new Map())(target), subgraph, copy, at);
}

/** What pasted nodes will find set otherwise in a graph than in the one that they were copied from. */
export function differences(graph: Graph, copy: Graph, registry: NodeSettings): string[] {
  const controls = Object.entries(usedIn(copy, registry, ['control'], controlsOf(copy))).filter(
    ([name, binding]) => !sameData(binding, own(controlsOf(graph), name)),
  );
  const parameters = Object.entries(usedIn(copy, registry, ['parameter'], copy.parameters)).filter(([name, theirs]) => {
    const ours = own(graph.parameters, name);
    return ours?.type === theirs.type && !sameData(ours.default, theirs.default);
  });
  return [...controls.map(([name]) => `keys for ${name}`), ...parameters.map(([name]) => `value of ${name}`)];
}

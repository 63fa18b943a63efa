import type { Analysis } from '../../../compiler/analysis.ts';
import { controlsOf, own } from '../../../graph/document.ts';
import { belongsIn, withNested } from '../../../graph/edits/subgraphs.ts';
import { SOCKET_TYPES, VALUE_TYPES, type Binding, type GraphNode, type SocketType } from '../../../graph/schema.ts';
import type { NodeDefinition } from '../../../nodes/define.ts';
import { REFERENTS } from '../../../nodes/referents.ts';
import type { Side } from '../../../layout/node-view-model.ts';
import { libraryAnalysis, libraryNamesFor } from './imports.ts';
import { isMode } from '../../../graph/edits/machine.ts';

/** Something that the search can add. */
export interface PaletteItem {
  title: string;
  category: string;
  summary: string;
  unity: string | undefined;
  node: GraphNode;
  /** Listed only once something is typed: each axis of GetAxis, for instance, or a part of a library mode. */
  variant: boolean;
  /** The keys that work it, if it reads a control. */
  keywords?: string;
  /** A subgraph that must be imported first. */
  fromLibrary?: boolean;
}

/** Whether a control is what a setting called `axis` or `button` usually names. One with no keys yet may be either. */
function suits(setting: string, { positive, negative, mouse, stick }: Binding): boolean {
  const isAxis = Boolean(negative?.length || mouse || stick);
  return setting === 'button' ? !isAxis : setting !== 'axis' || isAxis || !positive?.length;
}

function paletteItemsOf(definition: NodeDefinition, analysis: Analysis): PaletteItem[] {
  const { graph } = analysis;
  const { name: type, category = 'Custom', summary, unity } = definition;
  const plain: PaletteItem = { title: type, category, summary, unity, node: { type }, variant: false };
  const [setting, declared] =
    Object.entries(definition.settings ?? {}).find(([, { kind }]) => kind === 'reference') ?? [];
  if (setting === undefined || declared?.kind !== 'reference' || declared.to === 'key') return [plain];
  const names = REFERENTS[declared.to].namesIn(graph);
  const set = (name: string): GraphNode => ({ type, settings: { [setting]: name } });
  if (type === 'Subgraph') {
    const describe = (name: string): string => own(graph.subgraphs, name)?.description ?? 'A subgraph of this graph.';
    const fromLibrary = libraryNamesFor(analysis).map((name) => ({
      ...plain,
      title: name,
      category: 'Library',
      summary: own(libraryAnalysis().graph.subgraphs, name)?.description ?? '',
      unity: 'Library',
      node: set(name),
      variant: !isMode(own(libraryAnalysis().graph.subgraphs, name)),
      fromLibrary: true,
    }));
    const ofGraph = names.map((name) => ({
      ...plain,
      title: name,
      category: 'Subgraphs',
      summary: describe(name),
      variant: analysis.imported.has(name) && !isMode(own(graph.subgraphs, name)),
      node: set(name),
    }));
    return [...ofGraph, ...fromLibrary];
  }
  const controls = declared.to === 'control' ? controlsOf(graph) : undefined;
  const variants = names.flatMap((name): PaletteItem | [] => {
    const binding = own(controls, name);
    if (binding && !suits(setting, binding)) return [];
    const keywords = binding && [...(binding.positive ?? []), ...(binding.negative ?? [])].join(' ');
    return { ...plain, title: `${type} ${name}`, node: set(name), variant: true, keywords };
  });
  const first = type === 'Output' ? names.find((name) => !hasOutput(graph.nodes, name)) : declared.default || names[0];
  return [first ? { ...plain, node: set(first) } : plain, ...variants];
}

function hasOutput(nodes: Record<string, GraphNode>, name: string): boolean {
  return Object.values(nodes).some(
    ({ type, settings }) => type === 'Output' && (settings?.function ?? 'step') === name,
  );
}

/** All that can be added to a body. A subgraph is not offered inside itself. */
export function paletteFor(analysis: Analysis, subgraph: string | undefined): PaletteItem[] {
  const recurs = ({ node, title }: PaletteItem): boolean =>
    node.type === 'Subgraph' && subgraph !== undefined && withNested(analysis.graph, [title]).has(subgraph);
  return [...analysis.registry.values()]
    .filter(({ name }) => belongsIn(name, subgraph))
    .flatMap((definition) => paletteItemsOf(definition, analysis))
    .filter((item) => !recurs(item));
}

/** The sockets that a new node would have on one side, and the types that each could have. */
export function socketsOfNewNode(
  { graph, registry }: Analysis,
  subgraph: string | undefined,
  node: GraphNode,
  side: Side,
): { name: string; types: readonly SocketType[] }[] {
  const definition = registry.get(node.type);
  if (!definition) return [];
  if (node.type === 'Reroute') return [{ name: 'value', types: SOCKET_TYPES }];
  if (node.type === 'Formula') return [{ name: side === 'input' ? 'a' : 'result', types: VALUE_TYPES }];
  const settings = Object.fromEntries(
    Object.entries(definition.settings ?? {}).map(([name, setting]) => [
      name,
      String(own(node.settings, name) ?? setting.default),
    ]),
  );
  const inside = subgraph === undefined ? undefined : own(graph.subgraphs, subgraph);
  const shape = definition.shape?.({ settings, graph, subgraph: inside, registry, typeAt: () => undefined });
  const sockets = (shape && !shape.error ? shape : definition)[side === 'input' ? 'inputs' : 'outputs'];
  return Object.entries(sockets).map(([name, { type }]) => ({
    name,
    types: type === 'generic' ? (definition.overloads?.map((form) => form[name]) ?? VALUE_TYPES) : [type],
  }));
}

/** The types that a new node could take, or give, on one side. */
export function typesOfNewNode(
  analysis: Analysis,
  subgraph: string | undefined,
  node: GraphNode,
  side: Side,
): SocketType[] {
  return socketsOfNewNode(analysis, subgraph, node, side).flatMap(({ types }) => types);
}

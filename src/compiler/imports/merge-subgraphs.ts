import { own, subgraphOfMode, type Body } from '../../graph/document.ts';
import { mapNodes } from '../../graph/edits/body.ts';
import { subgraphOf } from '../../graph/edits/subgraphs.ts';
import { freshName, withField } from '../../graph/edits/tables.ts';
import type { Graph, GraphNode, Subgraph } from '../../graph/schema.ts';

export interface MergedSubgraphs {
  graph: Graph;
  /** The name in the source of each subgraph that was added, by its name in `graph`. */
  added: ReadonlyMap<string, string>;
  bodies: Subgraph[];
}

/** The subgraphs that a body's Subgraph nodes and modes run. */
export function subgraphsUsedBy({ nodes }: Body): string[] {
  return Object.values(nodes).flatMap((node) => subgraphOf(node) ?? node.machine?.modes.map(subgraphOfMode) ?? []);
}

function withUsesRenamed(node: GraphNode, renamed: ReadonlyMap<string, string>): GraphNode {
  const name = renamed.get(subgraphOf(node) ?? '');
  if (name !== undefined) return { ...node, settings: { ...node.settings, name } };
  if (!node.machine) return node;
  const modes = node.machine.modes.map((mode) =>
    withField(mode, 'subgraph', renamed.get(subgraphOfMode(mode)) ?? mode.subgraph),
  );
  return { ...node, machine: { ...node.machine, modes } };
}

/**
 * Adds the named subgraphs of `source` under those names, and the subgraphs that they use. One of the latter is renamed
 * if its name is in use or `reserved`, so that an imported subgraph always runs what it ran in its own file.
 */
export function mergeSubgraphs(
  graph: Graph,
  source: Graph,
  names: readonly string[],
  reserved: ReadonlySet<string>,
): MergedSubgraphs {
  const taken = new Set([...Object.keys(graph.subgraphs ?? {}), ...reserved]);
  const added = new Map<string, string>();
  const renamed = new Map<string, string>();
  const entries: [string, Subgraph][] = [];
  const wanted = new Set(names);
  for (const original of wanted) {
    const subgraph = own(source.subgraphs, original);
    if (!subgraph) continue;
    const name = names.includes(original) ? original : freshName(original, taken);
    taken.add(name);
    added.set(name, original);
    if (name !== original) renamed.set(original, name);
    entries.push([name, subgraph]);
    for (const used of subgraphsUsedBy(subgraph)) wanted.add(used);
  }
  const rename = mapNodes((node) => (renamed.size > 0 ? withUsesRenamed(node, renamed) : node));
  const subgraphs = Object.fromEntries(entries.map(([name, subgraph]) => [name, rename(subgraph)]));
  return {
    graph: withField(graph, 'subgraphs', { ...graph.subgraphs, ...subgraphs }),
    added,
    bodies: Object.values(subgraphs),
  };
}

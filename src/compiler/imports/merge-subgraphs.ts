import { own } from '../../graph/document.ts';
import { renameSubgraph, withNested } from '../../graph/edits/subgraphs.ts';
import { freshName, onlyEntries, withField } from '../../graph/edits/tables.ts';
import type { Graph, Subgraph } from '../../graph/schema.ts';

export interface MergedSubgraphs {
  graph: Graph;
  /** The name in the source of each subgraph that was added, by its name in `graph`. */
  added: ReadonlyMap<string, string>;
  bodies: Subgraph[];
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
  const originals = [...withNested(source, names)].filter((name) => own(source.subgraphs, name));
  const inImporter = new Set([...Object.keys(graph.subgraphs ?? {}), ...reserved]);
  const taken = new Set([...inImporter, ...originals]);
  const added = new Map<string, string>();
  let part: Graph = { ...source, nodes: {}, subgraphs: onlyEntries(source.subgraphs, originals) };
  for (const original of originals) {
    const name = inImporter.has(original) && !names.includes(original) ? freshName(original, taken) : original;
    if (name !== original) part = renameSubgraph(original, name)(part);
    taken.add(name);
    added.set(name, original);
  }
  return {
    graph: withField(graph, 'subgraphs', { ...graph.subgraphs, ...part.subgraphs }),
    added,
    bodies: Object.values(part.subgraphs ?? {}),
  };
}

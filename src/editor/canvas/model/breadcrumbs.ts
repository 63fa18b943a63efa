import { bodyOf, own } from '../../../graph/document.ts';
import { usesIn, type SubgraphUse } from '../../../graph/edits/subgraphs.ts';
import type { Graph } from '../../../graph/schema.ts';

/** One step into a subgraph or into a machine's diagram. */
export interface BreadcrumbEntry {
  /** The body that it shows. For a machine, that is the body which holds the node. */
  subgraph: string | undefined;
  /** The node or the mode through which it was entered. */
  instance: string | undefined;
  isMachine?: true;
  /** On the first step: the subgraph is the library's own, opened to be read. */
  inLibrary?: true;
}

/** The steps from a body into a subgraph that it uses. */
export function stepsInto(from: string | undefined, { subgraph, node, mode }: SubgraphUse): BreadcrumbEntry[] {
  if (mode === undefined) return [{ subgraph, instance: node }];
  return [
    { subgraph: from, instance: node, isMachine: true },
    { subgraph, instance: mode },
  ];
}

/** The breadcrumbs of a subgraph, through the first use of it. */
export function breadcrumbsTo(graph: Graph, subgraph: string | undefined): BreadcrumbEntry[] {
  const paths = new Map<string | undefined, BreadcrumbEntry[]>([[undefined, []]]);
  for (const [name, path] of paths) {
    for (const use of usesIn(bodyOf(graph, name) ?? { nodes: {} })) {
      if (!paths.has(use.subgraph)) paths.set(use.subgraph, [...path, ...stepsInto(name, use)]);
    }
  }
  return paths.get(subgraph) ?? [{ subgraph, instance: undefined }];
}

/** The breadcrumbs after a change. They follow a subgraph's rename, and end before the first step that is gone. */
export function followChange(breadcrumbs: readonly BreadcrumbEntry[], before: Graph, after: Graph): BreadcrumbEntry[] {
  const [oldNames, names] = [before, after].map(({ subgraphs }) => Object.keys(subgraphs ?? {}));
  // A rename keeps a subgraph's place among the others.
  const nameNow = (name: string): string =>
    names.includes(name) || oldNames.length !== names.length ? name : names[oldNames.indexOf(name)];
  const followed = breadcrumbs.map((step) => ({ ...step, subgraph: step.subgraph && nameNow(step.subgraph) }));
  const lost = followed.findIndex(({ subgraph, instance = '', isMachine }) => {
    const body = bodyOf(after, subgraph);
    return !body || (isMachine && !own(body.nodes, instance));
  });
  return lost < 0 ? followed : followed.slice(0, lost);
}

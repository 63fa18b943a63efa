import { own } from '../../graph/document.ts';
import { bodiesOf, reachable } from '../../graph/edits/body.ts';
import type { Edit } from '../../graph/edits/history.ts';
import { EditError, mapEntries, onlyEntries, withEntry, withField } from '../../graph/edits/tables.ts';
import { subgraphsIn } from '../../graph/edits/subgraphs.ts';
import type { Graph } from '../../graph/schema.ts';
import type { CompileOptions } from '../analysis.ts';
import { resolveImports } from './resolve.ts';

/** The graph with everything that it imports copied into it, for a share link or a download. */
export function selfContained(graph: Graph, options?: CompileOptions): Graph {
  return resolveImports(graph, options).graph;
}

function withImport(graph: Graph, source: string, name: string): Graph {
  const names = own(graph.imports, source) ?? [];
  return names.includes(name) ? graph : { ...graph, imports: withEntry(graph.imports, source, [...names, name]) };
}

function withoutImports(graph: Graph, gone: readonly string[]): Graph {
  const imports = mapEntries(graph.imports ?? {}, (names) => {
    const kept = names.filter((name) => !gone.includes(name));
    return kept.length === names.length ? names : kept.length > 0 ? kept : undefined;
  });
  return withField(graph, 'imports', imports);
}

/** `graph` with the declarations of `resolved`, so that the user can tune them. */
function withDeclarationsOf(resolved: Graph, graph: Graph): Graph {
  return withField(withField(resolved, 'subgraphs', graph.subgraphs), 'imports', graph.imports);
}

/** Imports a subgraph under its own name, and copies the declarations that it needs. It throws an EditError if it cannot. */
export function addImport(source: string, name: string, options?: CompileOptions): Edit {
  return (graph) => {
    const importing = withImport(graph, source, name);
    if (importing === graph) return graph;
    const before = new Set(resolveImports(graph, options).diagnostics.map(({ message }) => message));
    const { graph: resolved, diagnostics } = resolveImports(importing, options);
    const error = diagnostics.find(({ message }) => !before.has(message));
    if (error) throw new EditError(error.message);
    return withDeclarationsOf(resolved, importing);
  };
}

/** Removes a name from `imports`, unless a node or a mode of the graph still uses it. Its declarations stay. */
export function removeImport(name: string): Edit {
  return (graph) => (bodiesOf(graph).flatMap(subgraphsIn).includes(name) ? graph : withoutImports(graph, [name]));
}

/**
 * Replaces an imported subgraph with a copy that can be edited. The imported subgraphs that use it are copied too, so
 * that an edit reaches every use. Those that the copies use stay imported where their names allow.
 */
export function makeLocalCopy(name: string, options?: CompileOptions): Edit {
  return (graph) => {
    const { graph: resolved, imported } = resolveImports(graph, options);
    if (!imported.has(name)) return graph;
    const usesOf = (user: string): string[] => subgraphsIn(own(resolved.subgraphs, user) ?? { nodes: {} });
    const users = [...imported.keys()].flatMap((user) => usesOf(user).map((used) => [used, user] as const));
    const copied = new Set([name, ...reachable([name], users)]);
    let edited = withDeclarationsOf(resolved, graph);
    for (const user of copied) {
      for (const used of usesOf(user)) {
        const origin = imported.get(used);
        if (origin?.name === used) edited = withImport(edited, origin.source, used);
        else if (origin) copied.add(used);
      }
    }
    const subgraphs = { ...graph.subgraphs, ...onlyEntries(resolved.subgraphs, copied) };
    return { ...withoutImports(edited, [...copied]), subgraphs };
  };
}

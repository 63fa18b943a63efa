import { formatDiagnostic, messageOf, type Diagnostic } from '../../graph/diagnostic.ts';
import { own } from '../../graph/document.ts';
import { withField } from '../../graph/edits/tables.ts';
import { LIMITS } from '../../graph/limits.ts';
import { toGraph } from '../../graph/parse.ts';
import type { Graph } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import { createRegistry } from '../../nodes/index.ts';
import type { CompileOptions, ImportOrigin } from '../analysis.ts';
import { reportInto } from '../diagnostics.ts';
import { LIBRARY, LIBRARY_SOURCE } from './library.ts';
import { mergeDeclarations } from './merge-declarations.ts';
import { mergeSubgraphs } from './merge-subgraphs.ts';
import { pathFrom, sourceError } from './paths.ts';

export interface Resolution {
  /** Self-contained: its `imports` holds only those that failed. A graph that imports nothing is returned as it is. */
  graph: Graph;
  /** Each subgraph that an import added, by its name in `graph`. */
  imported: ReadonlyMap<string, ImportOrigin>;
  diagnostics: readonly Diagnostic[];
}

/** A graph that can be imported from, or why there is none. */
type Loaded = { graph: Graph } | { error: string };

const NO_READER =
  'This graph was given without its folder. Open it with "locograph edit", or pass "readImport" to compile.';

/** Reads the files that one graph imports, each once, and resolves their own imports. */
class Resolver {
  private readonly files = new Map<string, Loaded>();
  private readonly options: CompileOptions;

  constructor(options: CompileOptions) {
    this.options = options;
  }

  /** `chain` holds the paths of the files that led to this graph, ending with its own. */
  resolve(document: Graph, chain: readonly string[] = []): Resolution {
    const registry = createRegistry(this.options.nodes);
    const imported = new Map<string, ImportOrigin>();
    const diagnostics: Diagnostic[] = [];
    const report = reportInto(diagnostics);
    const failed: Record<string, string[]> = {};
    const reserved = new Set(Object.values(document.imports ?? {}).flat());
    const sources = new Map<string, string>();
    let graph = document;

    for (const [source, listed] of Object.entries(document.imports ?? {})) {
      const loaded = this.load(source, chain);
      if ('error' in loaded) {
        report('bad-import', `Cannot import "${source}". ${loaded.error}`, { path: ['imports', source] });
        failed[source] = listed;
        continue;
      }
      const offered = Object.keys(loaded.graph.subgraphs ?? {});
      const errorOf = (name: string): string | undefined => {
        if (!offered.includes(name)) return `"${source}" has no subgraph "${name}". ${suggest(name, offered)}`;
        if (own(document.subgraphs, name)) return `This graph has its own "${name}". Rename it, or remove the import.`;
        const other = sources.get(name) ?? source;
        return other === source ? undefined : `"${name}" is already imported from "${other}". Remove one of the two.`;
      };
      const names = listed.filter((name, index) => {
        const error = errorOf(name);
        if (error === undefined) return sources.set(name, source);
        report('bad-import', error, { path: ['imports', source, index] });
        (failed[source] ??= []).push(name);
        return false;
      });
      const merged = mergeSubgraphs(graph, loaded.graph, names, reserved);
      for (const [name, original] of merged.added) imported.set(name, { source, name: original });
      graph = mergeDeclarations(merged.graph, loaded.graph, merged.bodies, registry);
      if (Object.keys(graph.subgraphs ?? {}).length <= LIMITS.declarations) continue;
      const message = `With its imports the graph has more than ${LIMITS.declarations} subgraphs, the limit.`;
      report('too-large', message, { path: ['imports', source] });
      return { graph: document, imported: new Map(), diagnostics };
    }
    return { graph: withField(graph, 'imports', failed), imported, diagnostics };
  }

  private load(source: string, chain: readonly string[]): Loaded {
    if (source === LIBRARY_SOURCE) return { graph: LIBRARY };
    const error = sourceError(source);
    if (error) return { error };
    const path = pathFrom(chain.at(-1) ?? '', source);
    if (chain.includes(path)) {
      const circle = [...chain.slice(chain.indexOf(path)), path].join(' → ');
      return { error: `The imports are circular: ${circle}. Move what these files share into another file.` };
    }
    const known = this.files.get(path);
    if (known) return known;
    if (chain.length >= LIMITS.importDepth) return { error: `Imports may nest ${LIMITS.importDepth} deep at most.` };
    if (this.files.size >= LIMITS.importedFiles) {
      return { error: `A graph may import ${LIMITS.importedFiles} files at most, directly or not.` };
    }
    const loaded = this.read(path, chain);
    this.files.set(path, loaded);
    return loaded;
  }

  private read(path: string, chain: readonly string[]): Loaded {
    if (!this.options.readImport) return { error: NO_READER };
    let data: object | undefined;
    try {
      data = this.options.readImport(path);
    } catch (error) {
      return { error: messageOf(error) };
    }
    if (data === undefined) return { error: 'There is no such file.' };
    const parsed = toGraph(data);
    if (!parsed.graph) return { error: formatDiagnostic(parsed.diagnostics[0], path) };
    const { graph, diagnostics } = this.resolve(parsed.graph, [...chain, path]);
    return diagnostics.length > 0 ? { error: diagnostics[0].message } : { graph };
  }
}

const NO_IMPORTS: ReadonlyMap<string, ImportOrigin> = new Map();

/**
 * Replaces a graph's imports with the subgraphs that they name, the subgraphs that those use, and the declarations that
 * they need and the graph lacks. It never throws.
 */
export function resolveImports(document: Graph, options: CompileOptions = {}): Resolution {
  if (!document.imports) return { graph: document, imported: NO_IMPORTS, diagnostics: [] };
  return new Resolver(options).resolve(document);
}

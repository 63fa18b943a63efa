import { createHash } from 'node:crypto';
import { basename, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'sucrase';
import type { Plugin } from 'vite';
import { loadCustomNodes } from '../project/custom-nodes/load.ts';
import { readGraphFile } from '../project/graph-file.ts';
import { messageOf, formatDiagnostic } from '../graph/diagnostic.ts';
import { compile } from '../compiler/index.ts';
import type { NodeDefinition } from '../nodes/define.ts';
import { writeDeclaration } from '../project/declaration.ts';
import { overlayErrorOf } from './overlay.ts';
import { dropUnusedDecoders } from './unused-decoders.ts';

export interface LocographOptions {
  /** Custom nodes: the paths of modules that export them, from the project's root, or the definitions themselves. */
  nodes?: string | readonly (string | NodeDefinition)[];
  /** False writes no NAME.graph.d.json.ts beside each graph. */
  types?: boolean;
}

/** Ids begin with a null and end in `.js`, so that Vite's JSON plugin leaves them alone. */
const ID = /^\0locograph-(code|hot):(.+)\.js$/;
const idOf = (kind: 'code' | 'hot', key: string): string => `\0locograph-${kind}:${key}.js`;

/** Represents a graph's path in ids. With `node_modules` in an id, vitest would hand the module to Node. */
function keyOf(path: string): string {
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 12);
  return `${basename(path, '.graph.json').replace(/[^\w-]/g, '_')}-${hash}`;
}

/** Vite writes every path with forward slashes. */
const normalizePath = (path: string): string => path.replaceAll(sep, '/');

const HOT_RUNTIME = normalizePath(fileURLToPath(import.meta.url).replace(/index(?=\.[jt]s$)/, 'hot'));

/** It stays in the page while the code that it imports is replaced. */
function hotModule(key: string): string {
  const code = JSON.stringify(idOf('code', key).slice(1));
  return `import first from ${code};
import { makeHot } from ${JSON.stringify(HOT_RUNTIME)};
const graph = makeHot(first, () => globalThis.location.reload?.());
export default graph.program;
if (import.meta.hot) import.meta.hot.accept(${code}, (next) => next && graph.update(next.default));
`;
}

/** Compiles each imported `.graph.json` file to a program. In development, it swaps edits into the running game. */
export function locograph({ nodes = [], types = true }: LocographOptions = {}): Plugin {
  const sources = [nodes].flat();
  /** By key. */
  const graphFiles = new Map<string, string>();
  /** By key: the graph's file, the graphs that it imports, and the custom nodes' files. */
  const dependencies = new Map<string, Set<string>>();
  let root = '';

  function loadNodes(watch: (path: string) => void): NodeDefinition[] {
    const modules = sources.flatMap((source) => (typeof source === 'string' ? [resolve(root, source)] : []));
    const paths: string[] = [];
    try {
      return [...sources.filter((source) => typeof source !== 'string'), ...loadCustomNodes(modules, paths)];
    } finally {
      paths.forEach(watch);
    }
  }

  return {
    name: 'locograph',
    enforce: 'pre',

    configResolved(config) {
      root = config.root;
    },

    async resolveId(source, importer) {
      const id = source.replace(/^\0?/, '\0');
      if (ID.test(id)) return graphFiles.has(ID.exec(id)?.[2] ?? '') ? id : undefined;
      // Vite resolves a watched file as an import of the module that watches it, and that must stay the file.
      if (!source.endsWith('.graph.json') || !importer || ID.test(importer)) return undefined;
      const resolved = await this.resolve(source, importer);
      if (!resolved || resolved.external) return resolved;
      const file = resolved.id.replace(/\?.*/, '');
      const key = keyOf(relative(root, file));
      graphFiles.set(key, file);
      const { mode, config } = this.environment;
      return idOf(mode === 'dev' && config.consumer === 'client' ? 'hot' : 'code', key);
    },

    load(id) {
      const [, kind, key] = ID.exec(id) ?? [];
      const file = graphFiles.get(key);
      if (file === undefined) return undefined;
      if (kind === 'hot') return hotModule(key);
      this.addWatchFile(file);
      const watched = new Set([file]);
      const watch = (path: string): void => {
        watched.add(normalizePath(path));
        this.addWatchFile(normalizePath(path));
      };
      dependencies.set(key, watched);
      const { source, graph, diagnostics, readImport, locate } = readGraphFile(file, watch);
      if (!graph) return this.error(overlayErrorOf(file, source, diagnostics));
      const compiled = compile(graph, { nodes: loadNodes(watch), readImport });
      const located = [...diagnostics, ...locate(compiled.analysis)];
      if (!compiled.program || !compiled.typescript) return this.error(overlayErrorOf(file, source, located));
      for (const diagnostic of located)
        if (diagnostic.severity === 'warning') this.warn(formatDiagnostic(diagnostic, file));
      try {
        if (types && !file.includes('/node_modules/'))
          writeDeclaration(file, compiled.program, (message) => this.warn(message));
      } catch (error) {
        this.warn(messageOf(error));
      }
      return transform(compiled.typescript().code, { transforms: ['typescript'], disableESTransforms: true }).code;
    },

    generateBundle: (_, bundle) => dropUnusedDecoders(bundle),

    hotUpdate({ file, modules }) {
      const changed = [...graphFiles.keys()].filter((key) => dependencies.get(key)?.has(file));
      if (changed.length === 0) return undefined;
      const { moduleGraph, hot } = this.environment;
      const compiled = changed.flatMap((key) => moduleGraph.getModuleById(idOf('code', key)) ?? []);
      // Vite passes over a module that has never loaded, so the fix to a graph that began broken would go unseen.
      if (compiled.some((module) => module.isSelfAccepting === undefined)) hot.send({ type: 'full-reload' });
      return [...new Set([...modules, ...compiled])];
    },
  };
}

export default locograph;

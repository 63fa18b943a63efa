import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { transform } from 'sucrase';
import { decode } from '../../graph/json/decode.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { readBytes } from '../files.ts';
import { messageOf } from '../../graph/diagnostic.ts';
import { UsageError } from '../usage-error.ts';
import { evaluateNodes, type NodeBundle, type NodeModule } from './evaluate.ts';

const SUFFIXES = ['', '.ts', '.js', '.mts', '.mjs', '/index.ts', '/index.js'];

/** As bundlers and TypeScript resolve: the extension may be left out, and `.js` may mean `.ts`. */
function resolveImport(specifier: string, importer: string): string | undefined {
  const path = resolve(dirname(importer), specifier);
  const candidates = [...SUFFIXES.map((suffix) => path + suffix), path.replace(/js$/, 'ts')];
  return candidates.find((candidate) => {
    try {
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  });
}

function toCommonJs(name: string, text: string): string {
  try {
    if (name.endsWith('.json')) return `module.exports = ${JSON.stringify(JSON.parse(text))};`;
    return transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  } catch (error) {
    throw new UsageError(`${name}: ${messageOf(error)}`);
  }
}

/** Gathers modules and the files that they import, with their types stripped. `paths` receives each as it is read. */
export function bundleNodes(files: readonly string[], paths: string[] = []): NodeBundle {
  const modules: NodeModule[] = [];
  const add = (path: string): number => {
    if (paths.includes(path)) return paths.indexOf(path);
    const index = paths.push(path) - 1;
    const name = relative('', path);
    const module: NodeModule = { name, code: toCommonJs(name, decode(readBytes(name))), imports: {} };
    modules[index] = module;
    for (const [, , specifier] of module.code.matchAll(/\brequire\((['"])(\.\.?(?:\/.*?)?)\1\)/g)) {
      const imported = resolveImport(specifier, path);
      if (imported !== undefined) module.imports[specifier] = add(imported);
    }
    return index;
  };
  return { entries: files.map((file) => add(resolve(file))), modules };
}

/** Runs users' modules with no cache, on any version of Node. Only a command's or a plugin's options ever name them. */
export function loadCustomNodes(files: readonly string[], paths: string[] = []): NodeDefinition[] {
  return evaluateNodes(bundleNodes(files, paths), (specifier, importer) => {
    try {
      return createRequire(paths[importer])(specifier);
    } catch (error) {
      // The rest of Node's message is a stack of files.
      throw new UsageError(messageOf(error).split('\n')[0]);
    }
  });
}

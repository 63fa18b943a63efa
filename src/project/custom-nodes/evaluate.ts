import { messageOf } from '../../graph/diagnostic.ts';
import * as locograph from '../../index.ts';
import type { NodeDefinition } from '../../nodes/define.ts';

/** One of a user's files as CommonJS. `imports` gives the index of each other file that it names. */
export interface NodeModule {
  name: string;
  code: string;
  imports: Record<string, number>;
}

/** A user's modules as data, which runs the same in Node and in the editor's page. */
export interface NodeBundle {
  modules: NodeModule[];
  /** The indexes of the modules whose exports are nodes. */
  entries: number[];
}

/** Loads a package other than `locograph` for the module at an index. */
export type PackageLoader = (specifier: string, importer: number) => unknown;

function isDefinition(value: unknown): value is NodeDefinition {
  const { name, build } = Object(value) as Partial<NodeDefinition>;
  return typeof name === 'string' && typeof build === 'function';
}

/** Nodes may be exported one by one, in a list or in an object. */
function definitionsIn(value: unknown, depth = 2): NodeDefinition[] {
  if (isDefinition(value)) return [value];
  if (depth === 0 || typeof value !== 'object' || value === null) return [];
  return Object.values(value).flatMap((entry) => definitionsIn(entry, depth - 1));
}

const rejectPackage: PackageLoader = (specifier) => {
  throw new Error(`In the editor, custom nodes can import "locograph" and their own files, but not "${specifier}".`);
};

/**
 * Runs a bundle and gathers its nodes. `locograph` is always this same copy, since a node's expressions must come
 * from the compiler that builds it.
 */
export function evaluateNodes({ modules, entries }: NodeBundle, loadPackage = rejectPackage): NodeDefinition[] {
  const loaded = new Map<number, { exports: unknown }>();
  const load = (index: number): unknown => {
    const known = loaded.get(index);
    if (known) return known.exports;
    const { name, code, imports } = modules[index];
    const module = { exports: {} };
    loaded.set(index, module);
    const require = (specifier: string): unknown => {
      if (Object.hasOwn(imports, specifier)) return load(imports[specifier]);
      return specifier === 'locograph' ? locograph : loadPackage(specifier, index);
    };
    try {
      new Function('module', 'exports', 'require', code)(module, module.exports, require);
    } catch (cause) {
      throw new Error(`${name}: ${messageOf(cause)}`, { cause });
    }
    return module.exports;
  };
  const nodes = entries.flatMap((entry) => {
    const found = definitionsIn(load(entry));
    if (found.length === 0) throw new Error(`${modules[entry].name} exports no node. Export what defineNode returns.`);
    return found;
  });
  return [...new Set(nodes)];
}

import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

/** The source file of each module that the package exports, by the name that a game imports. */
export const ENTRY_POINTS: Record<string, string> = Object.fromEntries(
  Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string' || !target.default.endsWith('.js')) return [];
    const source = target.default.replace('./dist/', '../../src/').replace(/\.js$/, '.ts');
    return [[`locograph${subpath.slice(1)}`, fileURLToPath(new URL(source, import.meta.url))]];
  }),
);

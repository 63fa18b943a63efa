import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The seconds at which hashes are kept. An engine with no JIT plays only to the first. */
export const TIMES = [10, 600];

export const committedHashes = () => JSON.parse(readFileSync(here('hashes.json'), 'utf8'));

/** A script that defines `playAll(times)`. */
export async function bundlePlay() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { 'locograph/runtime': here('../../src/runtime/index.ts') } },
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry: here('play.ts'), formats: ['iife'], name: 'play' },
    },
  });
  return output[0].code;
}

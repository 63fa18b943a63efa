import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { inlineQueryFields } from '../../scripts/inline-query-fields.ts';
import { compile } from '../../src/compiler/index.ts';
import type { Graph } from '../../src/graph/schema.ts';

/** One thing to measure. */
export interface Case {
  /** A module under bench/ whose `create(options)` gives a `Subject`. */
  module: string;
  /** Plain data. */
  options?: object;
  /** Exported as TypeScript, bundled with the module, and given to it as `program`. */
  graph?: Graph;
  /**
   * A round is whole periods of the input, unless the case is too slow for that. Its rounds are then as short as the
   * others', and the quickest of them have more than their share of idle frames, which is in its favour.
   */
  slow?: boolean;
}

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'locograph-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
let bundles = 0;

/** Builds one file as `vite build` builds a game, and gives its path. `readable` keeps names, for a profile. */
export async function bundle(entry: string, readable = false): Promise<string> {
  const name = `bundle-${bundles++}.mjs`;
  await build({
    configFile: false,
    root: inProject('bench'),
    logLevel: 'error',
    plugins: [inlineQueryFields()],
    resolve: { alias: { 'locograph/runtime': inProject('src/runtime/index.ts') } },
    build: {
      outDir: scratch,
      emptyOutDir: false,
      modulePreload: false,
      reportCompressedSize: false,
      minify: !readable,
      sourcemap: readable,
      rolldownOptions: {
        input: entry,
        external: /^node:/,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: name, codeSplitting: false },
      },
    },
  });
  return join(scratch, name);
}

function exportGraph(graph: Graph): string {
  const { typescript, diagnostics } = compile(graph);
  if (!typescript) throw new Error(`"${graph.name}" does not compile: ${diagnostics[0].message}`);
  return typescript().code;
}

/** Gives a file whose default export makes the case's `Runner`. */
export function bundleCase({ module, options = {}, graph }: Case, readable = false): Promise<string> {
  const folder = join(scratch, `case-${bundles}`);
  const quoted = (path: string): string => JSON.stringify(inProject(`bench/${path}`));
  mkdirSync(folder);
  writeFileSync(join(folder, 'program.ts'), graph ? exportGraph(graph) : 'export default undefined;');
  const entry = [
    `import { createRunner } from ${quoted('harness/subject.ts')};`,
    `import { create } from ${quoted(module)};`,
    `import program from './program.ts';`,
    `export default async () => createRunner(await create({ ...${JSON.stringify(options)}, program }));`,
  ];
  writeFileSync(join(folder, 'entry.ts'), entry.join('\n'));
  return bundle(join(folder, 'entry.ts'), readable);
}

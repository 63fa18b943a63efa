import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { programOf } from '../src/testing/subjects.ts';
import { declarationOf } from '../src/project/declaration.ts';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

await build({ configFile: 'vite.package.config.ts' });
chmodSync('dist/cli/main.js', 0o755);

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.package.json'], { stdio: 'inherit' });

// The types of `import player from 'locograph/graphs/NAME.graph.json'`.
mkdirSync('dist/graphs');
for (const name of readdirSync('graphs').filter((file) => file.endsWith('.graph.json'))) {
  const declaration = declarationOf(programOf(join('graphs', name)));
  writeFileSync(join('dist/graphs', name.replace('.graph.json', '.d.ts')), declaration);
}

await build({ logLevel: 'error', build: { license: { fileName: 'LICENSES.md' } } });

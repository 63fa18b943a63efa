// Plays the whole ten minutes in other engines' shells: npm run test:engines -- jsc js102
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundlePlay, committedHashes, TIMES } from './bundle.ts';

const shells = process.argv.slice(2);
if (shells.length === 0) throw new Error('Name the shells: npm run test:engines -- jsc js102');

const folder = mkdtempSync(join(tmpdir(), 'locograph-engines-'));
try {
  const file = join(folder, 'play.js');
  writeFileSync(file, `${await bundlePlay()};\nprint(playAll(${JSON.stringify(TIMES)}));`);
  const expected = committedHashes();
  for (const shell of shells) {
    const hashes = JSON.parse(execFileSync(shell, [file], { encoding: 'utf8' }));
    const differing = Object.keys(expected).filter(
      (name) => JSON.stringify(hashes[name]) !== JSON.stringify(expected[name]),
    );
    console.log(`${shell}: ${differing.length > 0 ? `differs in ${differing.join(', ')}` : 'the same bits'}`);
    if (differing.length > 0) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { locograph } from '../../src/vite/index.ts';

const THREE_ENTRY = fileURLToPath(new URL('../../src/viewport/index.ts', import.meta.url));

async function filesOfGameUsing(name: string) {
  const root = mkdtempSync(join(tmpdir(), 'locograph-decoders-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const input = join(root, 'main.js');
  writeFileSync(input, `import { ${name} } from ${JSON.stringify(THREE_ENTRY)};\nconsole.log(${name});`);
  const options = { write: false, minify: false, rolldownOptions: { input } };
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [locograph()],
    build: options,
  });
  return output.map(({ fileName }) => fileName).join(' ');
}

test('a game ships the loaders and their decoders, each in a file of its own, only if it loads files', async () => {
  expect(await filesOfGameUsing('createCharacter')).toMatch(/^assets\/main-\S+$/);
  const loading = await filesOfGameUsing('loadCharacter');
  for (const part of [/read-gltf/, /read-fbx/, /read-vrm/, /draco_decoder\S+wasm/, /basis_transcoder\S+wasm/]) {
    expect(loading).toMatch(part);
  }
});

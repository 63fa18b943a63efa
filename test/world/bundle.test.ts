import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'locograph-world-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function bundle(entry) {
  const options = { ssr: entry, write: false };
  const { output } = await build({ configFile: false, logLevel: 'silent', build: options, ssr: { noExternal: true } });
  return output[0];
}

async function bundlesNavcat(name) {
  const entry = join(folder, `${name}.js`);
  writeFileSync(entry, `export { ${name} } from ${JSON.stringify(resolve('src/world/index.ts'))};`);
  const { modules } = await bundle(entry);
  return Object.entries(modules).some(
    ([path, { renderedLength }]) => /navcat|mathcat/.test(path) && renderedLength > 0,
  );
}

test('only a game that bakes bundles navcat', async () => {
  expect(await bundlesNavcat('createWorld')).toBe(false);
  expect(await bundlesNavcat('createNavigation')).toBe(false);
  expect(await bundlesNavcat('addNavigation')).toBe(true);
});

test('the Rapier adapter bundles none of Rapier itself', async () => {
  const { modules } = await bundle(resolve('src/rapier/index.ts'));
  const paths = Object.keys(modules);
  expect(paths.some((path) => path.endsWith('scene-world.ts'))).toBe(true);
  expect(paths.filter((path) => path.includes('@dimforge'))).toEqual([]);
});

test('warm queries allocate less than one number each', async () => {
  const script = join(folder, 'probe.mjs');
  writeFileSync(script, (await bundle(resolve('test/world/allocation-probe.ts'))).code);
  // With no threads for the optimizer or the collector, the figures are the same on a loaded machine.
  const output = execFileSync(process.execPath, ['--predictable', script], { encoding: 'utf8' });
  const bytes = Object.entries(JSON.parse(output));
  expect(bytes).toHaveLength(8);
  expect(bytes.filter(([, perCall]) => perCall >= 12)).toEqual([]);
});

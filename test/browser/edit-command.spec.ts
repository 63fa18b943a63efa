import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { chooseFromMenu, enter, openEditor, play } from '../../scripts/editor-driver.ts';
import { serveEditor } from '../../src/cli/editing/server.ts';
import { movesBy, running } from '../imports/graphs.ts';
import { expect, test } from './fixtures.ts';

const NODES = `
import { defineNode, float } from 'locograph';
export const Triple = defineNode({
  name: 'Triple',
  summary: 'Three times a number.',
  inputs: { value: float() },
  outputs: { result: float() },
  build: ({ value }) => ({ result: value.mul(3) }),
});`;

/** Glides along x at three times `speed`. */
const glider = (speed: number) =>
  JSON.stringify({
    version: 1,
    parameters: { speed: { type: 'float', default: speed } },
    nodes: {
      triple: { type: 'Triple', inputs: { value: { parameter: 'speed' } } },
      motion: { type: 'Formula', settings: { formula: 'vec(x, 0, 0) * dt' }, inputs: { x: { from: 'triple.result' } } },
      move: { type: 'CharacterMove', inputs: { motion: { from: 'motion.result' } } },
      step: { type: 'Output', inputs: { character: { from: 'move.character' } } },
    },
  });

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'locograph-edit-'))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

async function builtEditor() {
  if (process.env.LOCOGRAPH_SITE) return process.env.LOCOGRAPH_SITE;
  const outDir = join(folder, 'editor');
  await build({ root: fileURLToPath(new URL('../..', import.meta.url)), logLevel: 'error', build: { outDir } });
  return outDir;
}

test('locograph edit runs custom nodes, saves to its file, and asks before overwriting', async ({
  page,
  pageErrors,
}) => {
  const [file, nodes] = [join(folder, 'player.graph.json'), join(folder, 'nodes.js')];
  writeFileSync(file, glider(1));
  writeFileSync(nodes, NODES);
  const onDisk = () => readFileSync(file, 'utf8');
  const speedOnDisk = () => JSON.parse(onDisk()).parameters.speed.default;
  const speed = page.getByRole('tabpanel').getByRole('textbox', { name: 'speed', exact: true });
  const server = await serveEditor({ editor: await builtEditor(), file, nodes: [nodes] });
  try {
    await openEditor(page, '', server.url);
    expect((await play(page, 30)).position[0]).toBeCloseTo(1.5);
    expect(onDisk()).toBe(glider(1));
    await enter(speed, 2);
    await expect.poll(speedOnDisk).toBe(2);
    await expect(page.getByRole('note', { name: 'Saving' })).toHaveText('Saved to player.graph.json');

    // With nothing unsaved, a change made outside is loaded, and the file keeps its bytes.
    writeFileSync(file, glider(3));
    await expect(speed).toHaveValue('3');
    await expect(page.getByRole('note', { name: 'Saving' })).toHaveText('Saved to player.graph.json');
    expect(onDisk()).toBe(glider(3));

    writeFileSync(file, '<<<<<<< a merge went wrong');
    await enter(speed, 4);
    await page.getByRole('dialog', { name: 'changed outside' }).getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('note', { name: 'Saving' })).toHaveText('Not saved');
    writeFileSync(file, glider(5));
    await enter(speed, 6);
    await page.getByRole('button', { name: 'Load the file' }).click();
    await expect(speed).toHaveValue('5');
    await expect(page.getByRole('note', { name: 'Saving' })).toHaveText('Saved to player.graph.json');
    expect(onDisk()).toBe(glider(5));

    writeFileSync(file, 'damaged again');
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await page.getByRole('button', { name: 'Overwrite the file' }).click();
    await expect.poll(onDisk).toContain('"default": 6');

    // An example is edited in the browser, and never written over the file.
    await chooseFromMenu(page, 'Examples', 'Manual gravity');
    await expect(speed).toHaveValue('4');
    await enter(speed, 9);
    await expect(page.getByRole('note', { name: 'Saving' })).toHaveText('Saved in this browser');
    await chooseFromMenu(page, 'File', 'Open player.graph.json');
    await expect(speed).toHaveValue('6');
    expect(speedOnDisk()).toBe(6);
  } finally {
    await page.close();
    await server.close();
  }
  // The browser logs each refused save.
  expect(pageErrors.splice(0).filter((error) => !error.includes('/file'))).toEqual([]);
});

test('locograph edit plays imported subgraphs, follows their file, and saves the import as it is', async ({ page }) => {
  const [file, moves] = [join(folder, 'hopper.graph.json'), join(folder, 'moves.graph.json')];
  const imports = { './moves.graph.json': ['Hop'] };
  writeFileSync(file, JSON.stringify({ ...running('Hop', imports), parameters: { speed: { type: 'float' } } }));
  writeFileSync(moves, JSON.stringify(movesBy(0.01)));
  const stride = async () => -(await play(page, 1)).position[2] + (await play(page, 1)).position[2];
  const server = await serveEditor({ editor: await builtEditor(), file, port: 0 });
  try {
    await openEditor(page, '', server.url);
    expect(await stride()).toBeCloseTo(0.01, 6);
    await enter(page.getByRole('tabpanel').getByRole('textbox', { name: 'speed', exact: true }), 2);
    await expect.poll(() => readFileSync(file, 'utf8')).toContain('"default": 2');
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    expect([saved.imports, saved.subgraphs]).toEqual([imports, undefined]);

    rmSync(moves);
    await expect
      .poll(() => page.evaluate(() => window.locograph.session.compilation.diagnostics[0]?.code))
      .toBe('bad-import');
    writeFileSync(moves, JSON.stringify(movesBy(0.02)));
    await expect.poll(stride).toBeCloseTo(0.02, 6);
  } finally {
    await page.close();
    await server.close();
  }
});

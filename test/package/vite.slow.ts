import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.ts';
import { enter, openEditor } from '../../scripts/editor-driver.ts';
import { BOOSTED_CART, boostFiles, CART, cartWith } from '../testing/cart.ts';
import { gamesIn, ON_ANY_PORT, openPage, pageOf, runBin, startServer, writeFiles } from './project.ts';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

const withSpeed = (speed) => ({ ...CART, parameters: { speed: { type: 'float', default: speed } } });
const MISSPELT = cartWith({ clock: { type: 'DeltaTim' } });

/** A game with no line about hot swapping. `roll()` plays a quarter of a second and gives the distance covered. */
function writeGame(game, name, graph) {
  const folder = join(game, name);
  writeFiles(folder, {
    ...boostFiles(10),
    'cart.graph.json': graph,
    'index.html': pageOf('main.ts'),
    'vite.config.ts': `import { locograph } from 'locograph/vite';
      export default { plugins: [locograph({ nodes: './nodes.ts' })], cacheDir: '.cache' };`,
    'tsconfig.json': { extends: '../tsconfig.json', include: ['main.ts'] },
    'main.ts': `import { createController, createCrowd } from 'locograph/runtime';
      import cart from './cart.graph.json';
      const first = createController(cart);
      first.commands.Mark([1, 2, 3]);
      function roll(controller = first) {
        const before = controller.position[2];
        controller.press('KeyW');
        controller.step(0.25);
        return controller.position[2] - before;
      }
      const rollNew = () => roll(createController(cart));
      Object.assign(window, { first, roll, rollNew, addCrowd: () => void createCrowd(cart, { count: 2 }) });`,
  });
  return (files) => writeFiles(folder, files);
}

async function serveGame(game, name, graph) {
  const write = writeGame(game, name, graph);
  const server = await startServer(game, 'vite', name, ...ON_ANY_PORT);
  onTestFinished(server.stop);
  const { page } = await openPage(browser, server.url);
  onTestFinished(() => page.close());
  const rolls = (distance) => expect.poll(() => page.evaluate('window.roll?.()').catch(() => NaN)).toBe(distance);
  return { page, write, rolls, overlay: page.locator('vite-error-overlay .message') };
}

describe.each(gamesIn(inject('folders')))('installed $how', ({ project: game }) => {
  test('edits to a graph and to its custom nodes swap in, with the state kept, even past a broken edit', async () => {
    const { page, write, rolls, overlay } = await serveGame(game, 'hot', CART);
    await rolls(0.5);
    await page.evaluate('first.commands.Mark([7, 8, 9])');

    write({ 'cart.graph.json': withSpeed(4) });
    await rolls(1);
    expect(await page.evaluate('rollNew()')).toBe(1);

    write({ 'cart.graph.json': MISSPELT });
    expect(await overlay.textContent()).toMatch(/cart\.graph\.json:\d+:5: error .*Did you mean "DeltaTime"\?/);
    await rolls(1);

    write({ 'cart.graph.json': BOOSTED_CART });
    await rolls(5);
    expect(await overlay.count()).toBe(0);
    write({ 'factor.ts': 'export const FACTOR = 20;' });
    await rolls(10);
    expect(await page.evaluate('first.variables.flag')).toEqual([7, 8, 9]);
  });

  test('a graph that is broken from the start shows its error, and plays once it is fixed', async () => {
    const { write, rolls, overlay } = await serveGame(game, 'broken', '{ "version": 1, "nodes": ');
    expect(await overlay.textContent()).toContain('The file ends too soon');
    write({ 'cart.graph.json': CART });
    await rolls(0.5);
  });

  test('a page with a crowd reloads instead', async () => {
    const { page, write, rolls } = await serveGame(game, 'crowd', CART);
    await rolls(0.5);
    await page.evaluate('addCrowd()');
    await Promise.all([page.waitForEvent('load'), write({ 'cart.graph.json': withSpeed(4) })]);
    await rolls(1);
  });

  test('a build writes the types, by which a misspelt name fails to compile, and stops at an invalid graph', async () => {
    const write = writeGame(game, 'types', CART);
    await runBin(game, 'vite', 'build', 'types');
    expect(await runBin(game, 'tsc', '-p', 'types')).toBe('');
    write({ 'main.ts': readFileSync(join(game, 'types/main.ts'), 'utf8').replace('.Mark(', '.Mrak(') });
    await expect(runBin(game, 'tsc', '-p', 'types')).rejects.toThrow("Property 'Mrak' does not exist");
    write({ 'cart.graph.json': MISSPELT });
    await expect(runBin(game, 'vite', 'build', 'types')).rejects.toThrow('Did you mean "DeltaTime"?');
  });
});

test('an edit in the installed editor reaches the running game', async () => {
  const { game } = inject('folders');
  const { rolls } = await serveGame(game, 'edited', BOOSTED_CART);
  await rolls(5);
  const options = ['--nodes', 'edited/nodes.ts', '--port', '0'];
  const server = await startServer(game, 'locograph', 'edit', 'edited/cart.graph.json', ...options);
  onTestFinished(server.stop);
  const { page, errors } = await openPage(browser, 'about:blank', { width: 1280, height: 720 });
  await openEditor(page, '', server.url);
  await enter(page.getByRole('tabpanel').getByRole('textbox', { name: 'speed', exact: true }), 3);
  await rolls(7.5);
  expect(errors).toEqual([]);
  await page.close();
});

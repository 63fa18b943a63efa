import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.ts';
import { characterFile } from '../viewport/files.ts';
import { CHECKOUT, ON_ANY_PORT, openPage, pageOf, readJson, run, runBin, startServer, writeFiles } from './project.ts';

const { scratch, game } = inject('folders');
const PACKAGES = 'react react-dom three @react-three/fiber @types/react @types/react-dom @types/three typescript vite';
const samples = [...readFileSync(join(CHECKOUT, 'docs/react.md'), 'utf8').matchAll(/^```tsx\n([^]*?)^```/gm)];

const MAIN = `import { _roots } from '@react-three/fiber';
  import { Character } from 'locograph/react';
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  import { Game } from './game.tsx';
  import player from './player.graph.json';
  // @ts-expect-error
  export const misspeltParameter = <Character program={player} parameters={{ walkSped: 1 }} />;
  // @ts-expect-error
  export const misspeltEvent = <Character program={player} onLandd={() => {}} />;
  const state = () => [..._roots.values()][0]?.store.getState();
  const depth = () => state()?.scene.getObjectByName('Hips')?.matrixWorld.elements[14];
  Object.assign(window, { state, depth });
  createRoot(document.body.appendChild(document.createElement('div'))).render(<StrictMode><Game /></StrictMode>);`;

test("the manual's React game type-checks, plays in StrictMode, decodes a Draco model, and hot-swaps its graph", async () => {
  const project = join(scratch, 'react-game');
  const versions = PACKAGES.split(' ').map((name) => [
    name,
    readJson(CHECKOUT, 'node_modules', name, 'package.json').version,
  ]);
  const { locograph } = readJson(game, 'package.json').dependencies;
  const graph = readJson(CHECKOUT, 'graphs/third-person.graph.json');
  const { compilerOptions } = readJson(game, 'tsconfig.json');
  writeFiles(project, {
    'package.json': { private: true, type: 'module', dependencies: { locograph, ...Object.fromEntries(versions) } },
    'tsconfig.json': { compilerOptions: { ...compilerOptions, jsx: 'react-jsx' }, include: ['*.tsx'] },
    'vite.config.ts': `import { locograph } from 'locograph/vite';\nexport default { plugins: [locograph()] };`,
    'index.html': pageOf('main.tsx'),
    'player.graph.json': graph,
    'game.tsx': samples[0][1],
    'guard.tsx': samples[1][1],
    'main.tsx': MAIN,
  });
  writeFileSync(join(project, 'hero.glb'), await characterFile({ Idle: 0 }, 'draco'));
  expect(samples[0][1].trim().split('\n').length).toBeLessThan(15);
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
  await runBin(project, 'locograph', 'types', 'player.graph.json');
  expect(await runBin(project, 'tsc')).toBe('');

  const server = await startServer(project, 'vite', ...ON_ANY_PORT);
  onTestFinished(server.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, errors } = await openPage(browser, server.url);
  await page.waitForFunction('window.depth?.() !== undefined');
  await page.evaluate("state().setFrameloop('never'), window.time = 0");
  /** Metres covered in the second half of a second. */
  const walk = () =>
    page.evaluate(`[0, 1].map(() => {
      const before = depth();
      for (let frame = 0; frame < 5; frame++) state().advance((time += 0.1));
      return before - depth();
    })[1]`);
  await page.keyboard.down('KeyW');
  expect(await walk()).toBeCloseTo(3.5 / 2, 1);

  graph.parameters.walkSpeed.default = 0.5;
  const swapped = page.waitForEvent('console', (message) => message.text().includes('hot updated'));
  writeFiles(project, { 'player.graph.json': graph });
  await swapped;
  expect(await walk()).toBeCloseTo(0.5 / 2, 1);
  expect([await page.evaluate('depth() < -3'), errors]).toEqual([true, []]);
});

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inject, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.ts';
import { parseScenario } from '../../src/testing/index.ts';
import { binOf, CHECKOUT, ON_ANY_PORT, openPage, pageOf, run, runBin, startServer, writeFiles } from './project.ts';
import { samplesOf } from './samples.ts';

const { game } = inject('folders');
const pagesIn = (folder) =>
  readdirSync(join(CHECKOUT, folder)).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));
const pages = ['.', 'docs']
  .flatMap(pagesIn)
  .map((page) => ({ page, ...samplesOf(readFileSync(join(CHECKOUT, page), 'utf8')) }))
  .filter(({ files, commands }) => Object.keys(files).length + commands.length > 0);

const NEEDS_A_PAGE = /\b(document|window)\.|WebGLRenderer|requestAnimationFrame/;

/** Every sample finds the bundled graphs beside it, two of them as player and guard, and the player's export. */
async function furnish(folder, files, modules) {
  const graphs = join(game, 'node_modules/locograph/graphs');
  cpSync(graphs, folder, { recursive: true });
  cpSync(join(graphs, 'third-person.graph.json'), join(folder, 'player.graph.json'));
  cpSync(join(graphs, 'stealth-guard.graph.json'), join(folder, 'guard.graph.json'));
  const code = Object.values(files).join();
  if (/\/player(\.[jt]s)?'/.test(code)) {
    await runBin(game, 'locograph', 'compile', join(folder, 'player.graph.json'), '-o', join(folder, 'player.ts'));
  }
  const nodes = modules.filter((name) => /export .*defineNode\(/.test(files[name]));
  const input = modules.filter((name) => NEEDS_A_PAGE.test(files[name])).map((name) => join(folder, `${name}.html`));
  writeFiles(folder, {
    ...files,
    'tsconfig.json': { extends: '../../tsconfig.json', compilerOptions: { types: ['vite/client'] }, include: modules },
    'samples.config.ts': `import { locograph } from 'locograph/vite';
      export default { plugins: [locograph({ nodes: ${JSON.stringify(nodes)} })], build: { rollupOptions: { input: ${JSON.stringify(input)} } }, test: { include: ['run-*'], testTimeout: 120000 } };`,
  });
  const imported = readdirSync(folder).filter((name) => name.endsWith('.graph.json') && code.includes(`./${name}`));
  const options = nodes.flatMap((name) => ['--nodes', name]);
  if (imported.length > 0) await run(folder, binOf(game, 'locograph'), 'types', ...imported, ...options);
}

async function runInNode(folder, modules) {
  const wrap = (name) => `import { test } from 'vitest';\nimport './${name}';\ntest('runs', () => {});`;
  writeFiles(folder, Object.fromEntries(modules.map((name, index) => [`run-${index}.test.ts`, wrap(name)])));
  await run(folder, binOf(game, 'vitest'), 'run', '--config', 'samples.config.ts');
}

async function runInBrowser(folder, modules, { expect, onTestFinished }) {
  writeFiles(folder, Object.fromEntries(modules.map((name) => [`${name}.html`, pageOf(name)])));
  // Built, since the development server may reload a page while it finds the dependencies.
  const site = [folder, '-c', join(folder, 'samples.config.ts')];
  await runBin(game, 'vite', 'build', ...site);
  const server = await startServer(game, 'vite', 'preview', ...site, ...ON_ANY_PORT);
  onTestFinished(server.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  for (const name of modules) {
    const { page, errors } = await openPage(browser, `${server.url}${name}.html`);
    for (let frame = 0; frame < 3; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
    expect(errors, name).toEqual([]);
    await page.close();
  }
}

test('the docs have samples', ({ expect }) => {
  expect(pages.flatMap(({ modules }) => modules).length).toBeGreaterThan(5);
});

test.concurrent.for(pages)('the samples of $page compile and run', async (samples, context) => {
  const [{ page, files, modules, commands }, { expect }] = [samples, context];
  const folder = join(game, 'samples', basename(page, '.md'));
  await furnish(folder, files, modules);
  for (const name of Object.keys(files).filter((file) => file.endsWith('.scenario.json'))) {
    expect(parseScenario(files[name]).diagnostics, name).toEqual([]);
  }
  const bin = JSON.stringify(binOf(game, 'locograph'));
  for (const command of commands) await run(folder, 'sh', '-c', command.replaceAll('npx locograph', bin));
  if (modules.length > 0) expect(await runBin(game, 'tsc', '-p', folder)).toBe('');
  const inBrowser = modules.filter((name) => NEEDS_A_PAGE.test(files[name]));
  const inNode = modules.filter((name) => !inBrowser.includes(name));
  if (inNode.length > 0) await runInNode(folder, inNode);
  if (inBrowser.length > 0) await runInBrowser(folder, inBrowser, context);
});

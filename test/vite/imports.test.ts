import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { locograph } from '../../src/vite/index.ts';
import { movesBy, running } from '../imports/graphs.ts';
import { ENTRY_POINTS } from '../release/entry-points.ts';
import { folderWith } from '../testing/cart.ts';

test('a change to an imported file updates the graphs that import it, even after it went missing', async () => {
  const root = realpathSync(
    folderWith({
      'hopper.graph.json': running('Hop', { './moves.graph.json': ['Hop'] }),
      'moves.graph.json': movesBy(2),
      'game.js': "export { default } from './hopper.graph.json';",
    }),
  );
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [locograph({ types: false })],
    resolve: { alias: { 'locograph/runtime': ENTRY_POINTS['locograph/runtime'] } },
    server: { middlewareMode: true, ws: false },
  });
  onTestFinished(() => server.close());
  const reach = () =>
    createServerModuleRunner(server.environments.ssr, { hmr: false })
      .import('/game.js')
      .then((game) => game.default.parameters.reach.default[2], String);
  const moves = join(root, 'moves.graph.json');
  const eventually = () => expect.poll(reach, { timeout: 30_000 });

  expect(await reach()).toBe(2);
  writeFileSync(moves, JSON.stringify(movesBy(3)));
  await eventually().toBe(3);
  rmSync(moves);
  await eventually().toContain('Cannot import "./moves.graph.json"');
  writeFileSync(moves, JSON.stringify(movesBy(4)));
  await eventually().toBe(4);
});

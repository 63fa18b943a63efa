import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.ts';
import {
  CHECKOUT,
  gamesIn,
  ON_ANY_PORT,
  openPage,
  pageOf,
  readJson,
  run,
  runBin,
  startServer,
  writeFiles,
} from './project.ts';

const { game } = inject('folders');
const graphFile = (name) => `node_modules/locograph/graphs/${name}.graph.json`;

/** Opens a page of the project's build. */
async function openBuilt(project, ...options) {
  const server = await startServer(project, 'vite', 'preview', ...ON_ANY_PORT, ...options);
  onTestFinished(server.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return openPage(browser, server.url);
}

describe.each(gamesIn(inject('folders')))('installed $how', ({ project, three }) => {
  test("it brings graphs, schemas, maps and the editor, and none of the editor's packages", () => {
    const files = ['graphs/third-person.graph.json', 'schema/graph.schema.json', 'dist/site/index.html'];
    for (const file of [...files, 'dist/runtime/controller.js.map', 'dist/vendor/LICENSES.md']) {
      expect(existsSync(join(project, 'node_modules/locograph', file)), file).toBe(true);
    }
    const installed = Object.keys(readJson(project, 'node_modules/.package-lock.json').packages);
    expect(installed.filter((path) => /\/(rete|react|styled-comp|@pmndrs|@viverse)|tree-sitter/.test(path))).toEqual(
      [],
    );
    expect(readJson(project, 'node_modules/three/package.json').version).toContain(three);
  });

  test('the command line imports a script, and the graph checks', async () => {
    await runBin(
      project,
      'locograph',
      'import',
      join(CHECKOUT, 'test/unity/scripts/GravityMover.cs'),
      '-o',
      'faller.graph.json',
    );
    expect(await runBin(project, 'locograph', 'check', 'faller.graph.json')).toContain('ok');
  });

  test('the command line runs bundled graphs, one of which navigates', async () => {
    const scenario = (name) => join(CHECKOUT, `test/fixtures/course/${name}.scenario.json`);
    const csv = await runBin(
      project,
      'locograph',
      'run',
      graphFile('manual-gravity'),
      '-s',
      scenario('manual-gravity.thin-wall'),
    );
    // The wall's face is at z = 5, and the capsule's radius is 0.5.
    expect(Number(csv.trim().split('\n').at(-1).split(',')[4])).toBeCloseTo(4.45, 1);
    expect(
      await runBin(
        project,
        'locograph',
        'test',
        graphFile('stealth-guard'),
        '-s',
        scenario('stealth-guard.round-a-wall'),
      ),
    ).toContain('1 of 1 scenario passed');
  });

  test('an export and every entry point type-check strictly, and a misspelt name does not', async () => {
    await runBin(project, 'locograph', 'compile', graphFile('click-to-move'), '-o', 'typed/walker.ts');
    const entries = ['', '/runtime', '/world', '/three', '/rapier', '/testing'];
    writeFiles(join(project, 'typed'), {
      'entries.ts': entries.map((entry, index) => `export * as entry${index} from 'locograph${entry}';`).join('\n'),
      'use.ts': `import { createController } from 'locograph/runtime';
        import walker from './walker.js';
        const { commands, variables } = createController(walker);
        commands.SetDestination([1, 0, 2]);
        export const arrived: boolean = variables.arrived;
        // @ts-expect-error
        commands.SetDestinaton([1, 0, 2]);
        // @ts-expect-error
        commands.SetDestination(1);`,
      'tsconfig.json': {
        compilerOptions: {
          strict: true,
          noUnusedLocals: true,
          noEmit: true,
          module: 'NodeNext',
          target: 'ES2022',
          // Rapier's own types need the last.
          lib: ['ES2022', 'DOM', 'ESNext.Disposable'],
        },
      },
    });
    expect(await runBin(project, 'tsc', '-p', 'typed')).toBe('');
  });

  test('a character pushes a crate in Rapier', async () => {
    writeFiles(join(project, 'physics'), {
      'push.js': `import RAPIER from '@dimforge/rapier3d-compat';
        import { compile } from 'locograph';
        import { connectRapier } from 'locograph/rapier';
        import { createCharacter, createSceneWorld } from 'locograph/three';
        import { readFileSync } from 'node:fs';
        const { program } = compile(JSON.parse(readFileSync('${graphFile('third-person')}', 'utf8')));
        await RAPIER.init();
        const [physics, world] = [new RAPIER.World({ x: 0, y: -9.81, z: 0 }), createSceneWorld()];
        physics.createCollider(RAPIER.ColliderDesc.cuboid(20, 0.5, 20).setTranslation(0, -0.5, 0));
        const crate = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0.5, -3));
        physics.createCollider(RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5).setMass(30), crate);
        connectRapier(world, RAPIER, physics);
        world.onStep(() => physics.step());
        const player = createCharacter(program, { world });
        player.press('KeyW');
        for (let frame = 0; frame < 120; frame++) world.update(1 / 60);
        console.log(JSON.stringify([player.grounded, crate.translation().z < Math.min(-4, player.position.z)]));`,
    });
    expect(JSON.parse(await run(project, 'node', 'physics/push.js'))).toEqual([true, true]);
  });

  test("the example game's own tests pass", async () => {
    expect(await run(project, 'npm', 'test', '--', '--dir', 'test', '--testTimeout', '120000')).toMatch(/2 passed/);
  });

  test('the example game builds, and in Chromium walking collects a gem', async () => {
    await run(project, 'npm', 'run', 'build');
    const { page, errors } = await openBuilt(project);
    await page.getByText('Gems 0 of 5').waitFor();
    await page.keyboard.down('KeyW');
    await page.getByText('Gems 1 of 5').waitFor();
    expect(errors).toEqual([]);
  });
});

describe("a game's bundle", () => {
  /** Builds a script as a page, and gives its code and the modules that it holds. */
  async function bundle(name, script, head) {
    writeFiles(join(game, name), { 'main.ts': script, 'index.html': pageOf('main.ts', head) });
    await runBin(game, 'vite', 'build', name, '-c', 'vite.config.ts', '--sourcemap', 'hidden');
    const assets = join(game, name, 'dist/assets');
    const read = (suffix) =>
      readdirSync(assets).flatMap((file) => (file.endsWith(suffix) ? readFileSync(join(assets, file), 'utf8') : []));
    return { code: read('.js').join(''), modules: read('.map').flatMap((map) => JSON.parse(map).sources) };
  }

  const importPlayer = "import player from 'locograph/graphs/third-person.graph.json';";

  test('of the runtime and the third-person graph is under 15 kB gzipped, and runs with no eval', async () => {
    const { code } = await bundle(
      'small',
      `${importPlayer}
      import { createController } from 'locograph/runtime';
      const controller = createController(player);
      controller.press('KeyW');
      for (let step = 0; step < 60; step++) controller.step(1 / 60);
      document.body.textContent = controller.position[2] > 1 ? 'moved' : 'stood still';`,
      `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`,
    );
    console.log(`The runtime with the third-person graph is ${gzipSync(code).length} bytes gzipped.`);
    expect(gzipSync(code).length).toBeLessThan(15_000);
    expect(code).not.toContain('WeakRef');
    const { page, errors } = await openBuilt(game, 'small');
    expect([await page.textContent('body'), errors]).toEqual([expect.stringContaining('moved'), []]);
  });

  test('holds navcat only if the game navigates, and never the compiler or the mannequin', async () => {
    const script = (more) => `${importPlayer}
      import { createCharacter, createSceneWorld } from 'locograph/three';
      import { addNavigation, createWorld } from 'locograph/world';
      const world = createSceneWorld();
      console.log(createCharacter(player, { world }), createWorld(), ${more});`;
    const holding = ({ modules }, pattern) => modules.filter((path) => pattern.test(path));
    const [plain, navigating] = [
      await bundle('plain', script('')),
      await bundle('paths', script('addNavigation(world)')),
    ];
    expect(holding(plain, /navcat|mathcat/)).toEqual([]);
    expect(holding(plain, /loaders\/|three-vrm|\/react/)).toEqual([]);
    expect(readdirSync(join(game, 'plain/dist/assets')).filter((file) => !file.startsWith('index-'))).toEqual([]);
    expect(holding(navigating, /navcat/)).not.toEqual([]);
    expect(holding(navigating, /zod|vendor|mannequin|\/(compiler|editor|nodes|ir)\//)).toEqual([]);
  });
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { MOVES, running } from '../imports/graphs.ts';
import { BOOSTED_CART, boostFiles, CART, cartWith, folderWith } from '../testing/cart.ts';

const ROLL = { rate: 4, seconds: 1, events: [{ at: 0, press: ['KeyW'] }] };
const folder = folderWith({
  ...boostFiles(10),
  'cart.graph.json': Buffer.from(`\uFEFF${JSON.stringify(CART)}`, 'utf16le'),
  'boosted.graph.json': BOOSTED_CART,
  'wrong.graph.json': cartWith({ clock: { type: 'DeltaTim' } }),
  'broken.graph.json': '{\n  "version": 1,\n  "nodes": {]\n}',
  'broken.ts': 'export const = ;',
  'empty.ts': 'export const nothing = 0;',
  'pass.scenario.json': { ...ROLL, expect: [{ column: 'position.z', at: 1, min: 1.99, max: 2.01 }] },
  'fail.scenario.json': { ...ROLL, expect: [{ column: 'position.z', max: 1 }] },
  'typo.json': { ...ROLL, parameters: { sped: 1 } },
  'long.json': { seconds: 2000 },
});
const main = join(folder, 'package/dist/cli/main.js');

// The command as it ships, but built apart from dist/.
beforeAll(async () => {
  mkdirSync(join(folder, 'package'));
  cpSync('package.json', join(folder, 'package/package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'package/node_modules'), 'junction');
  await build({ configFile: 'vite.package.config.ts', build: { outDir: join(folder, 'package/dist') } });
});

function locograph(line) {
  const words = line.split(' ').filter(Boolean);
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...words], { cwd: folder, encoding: 'utf8' });
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, stdout, stderr };
}

const columnZ = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((row) => row.split(',')[4]);

describe('import', () => {
  const script = (line) =>
    `class Cart : MonoBehaviour {\n public float pace = 1; public bool go;\n void Update() { ${line} }\n}`;

  test('writes a laid-out graph that runs, with the fields named as inputs', () => {
    writeFileSync(join(folder, 'Cart.cs'), script('if (!go) transform.Translate(0, 0, pace); print(go);'));
    const { status, stderr } = locograph('import Cart.cs -o cs.graph.json --input go');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^Cart.cs:3:\d+: hint skipped/)]);
    const { inputs, nodes, layout } = JSON.parse(readFileSync(join(folder, 'cs.graph.json'), 'utf8'));
    expect(Object.keys(inputs)).toEqual(['go']);
    expect(Object.keys(layout.nodes).sort()).toEqual(Object.keys(nodes).sort());
    expect(columnZ(locograph('run cs.graph.json --scenario pass.scenario.json')).at(-1)).toBe('4');
  });

  test('writes nothing for a script with errors unless asked to, and never over a script', () => {
    writeFileSync(join(folder, 'Typo.cs'), script('transfrom.Translate(0, 0, pace);'));
    const { status, stderr } = locograph('import Typo.cs -o typo.graph.json');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Typo.cs:3:18: error .*"transform"/)]);
    expect(existsSync(join(folder, 'typo.graph.json'))).toBe(false);
    expect(locograph('import Typo.cs -o typo.graph.json --partial').status).toBe(2);
    expect(readFileSync(join(folder, 'typo.graph.json'), 'utf8')).toContain('Gap: line 3');
    expect(locograph('import Typo.cs -o Typo.cs').stderr).toContain('would overwrite');
  });
});

describe('run', () => {
  test('prints the trace at the rate asked for, and does not check it', () => {
    const result = locograph('run cart.graph.json --scenario fail.scenario.json --rate 8');
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(columnZ(result)).toEqual(['position.z', '0.25', '0.5', '0.75', '1', '1.25', '1.5', '1.75', '2']);
  });

  test('loads custom nodes from TypeScript files', () => {
    expect(columnZ(locograph('run boosted.graph.json -s pass.scenario.json --nodes nodes.ts')).at(-1)).toBe('20');
  });

  test('stops quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [main, 'run', 'cart.graph.json', '-s', 'long.json'], { cwd: folder });
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    child.stdout.once('data', () => child.stdout.destroy());
    expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
  });
});

test('check exits 0 on a valid graph, 1 on an invalid one and 2 on a broken file, and checks them all', () => {
  expect(locograph('check cart.graph.json')).toMatchObject({ status: 0, stdout: 'cart.graph.json: ok\n' });
  const invalid = locograph('check wrong.graph.json');
  expect(invalid.status).toBe(1);
  expect(invalid.stderr).toMatch(/^wrong\.graph\.json:\d+:5: error .*Did you mean "DeltaTime"\?/m);
  const broken = locograph('check broken.graph.json wrong.graph.json');
  expect(broken).toMatchObject({ status: 2, stdout: expect.stringContaining('wrong.graph.json: 1 error') });
  expect(broken.stderr).toContain('broken.graph.json:3:13: error syntax');
});

test('test exits 0 or 1, takes a folder, and names the first frame that fails', () => {
  expect(locograph('test cart.graph.json --scenario pass.scenario.json').status).toBe(0);
  const { status, stdout } = locograph('test cart.graph.json --scenario .');
  expect(status).toBe(1);
  expect(stdout).toContain('frame 3 (0.75 s): position.z is 1.5, expected at most 1');
  expect(stdout).toContain('1 of 2 scenarios passed');
});

test('compile writes a module, and --check tells when it is stale', () => {
  expect(locograph('compile cart.graph.json -o out/cart.ts').status).toBe(0);
  expect(readFileSync(join(folder, 'out/cart.ts'), 'utf8')).toContain('export default');
  expect(locograph('compile cart.graph.json -o out/cart.ts --check').status).toBe(0);
  writeFileSync(join(folder, 'out/cart.ts'), 'stale');
  expect(locograph('compile cart.graph.json -o out/cart.ts --check').status).toBe(1);
  expect(locograph('compile wrong.graph.json -o out/wrong.ts').status).toBe(2);
  expect(existsSync(join(folder, 'out/wrong.ts'))).toBe(false);
});

test('rates finds no drift in a graph that has none', () => {
  const { drift, runs, node } = JSON.parse(
    locograph('rates cart.graph.json --scenario pass.scenario.json --json').stdout,
  );
  expect(runs.map(({ rate }) => rate)).toEqual([30, 60, 144, 240]);
  expect(runs[0].position[2]).toBeCloseTo(2);
  expect(drift).toBeLessThan(1e-9);
  expect(node).toBeNull();
});

test('help lists examples and exits 0', () => {
  expect(locograph('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  expect(locograph('run --help').stdout).toContain('locograph run player.graph.json');
});

test.each([
  ['', 'Usage:'],
  ['chek cart.graph.json', 'Did you mean check?'],
  ['run cart.graph.json', '--scenario'],
  ['run cart.graph.json -s pass.scenario.json --rate fast', 'a number above 0'],
  ['run cart.graph.json -s typo.json', 'typo.json:13:5: error unknown-parameter'],
  ['run pass.scenario.json -s cart.graph.json', 'This is a scenario, not a graph'],
  ['check crat.graph.json', 'Did you mean cart.graph.json?'],
  ['check .', 'It is a folder'],
  ['check cart.graph.json --nodes broken.ts', 'broken.ts: Unexpected token (1:14)'],
  ['check cart.graph.json --nodes empty.ts', 'exports no node'],
  ['compile cart.graph.json -o cart.graph.json', 'would overwrite'],
  ['edit broken.graph.json', 'broken.graph.json:3:13'],
])('"locograph %s" exits 2 with the cause and no result', (line, words) => {
  expect(locograph(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

describe('imports', () => {
  const write = (name, graph) => writeFileSync(join(folder, name), JSON.stringify(graph, undefined, 2));

  test("are read from the graph's folder, and a missing one is named at its line", () => {
    mkdirSync(join(folder, 'game'));
    write('game/hopper.graph.json', running('Hop', { '../moves.graph.json': ['Hop'] }));
    const missing = locograph('check game/hopper.graph.json');
    expect(missing.status).toBe(1);
    expect(missing.stderr).toMatch(/^game\/hopper.graph.json:4:5: error bad-import.*There is no such file.*\n$/);
    write('moves.graph.json', MOVES);
    expect(columnZ(locograph('run game/hopper.graph.json --scenario pass.scenario.json')).at(-1)).toBe('8');
  });
});

describe('an output file', () => {
  const read = (name) => readFileSync(join(folder, name), 'utf8');

  test('that was written by hand is backed up, and no backup is ever replaced', () => {
    for (const backup of ['main.ts.bak', 'main.ts.bak2']) {
      writeFileSync(join(folder, 'main.ts'), `// ${backup}`);
      const { status, stderr } = locograph('compile cart.graph.json -o main.ts');
      expect([status, stderr]).toEqual([0, expect.stringContaining(`which is now in ${backup}.`)]);
    }
    expect(locograph('compile boosted.graph.json --nodes nodes.ts -o main.ts').stderr).not.toContain('.bak');
    expect(['main.ts.bak', 'main.ts.bak2'].map(read)).toEqual(['// main.ts.bak', '// main.ts.bak2']);
  });

  test('that holds another graph is backed up by import, which also clears what a killed save left', () => {
    const temporary = (pid) => join(folder, `.locograph-${pid}-${crypto.randomUUID()}.tmp`);
    const [abandoned, inProgress] = [spawnSync(process.execPath, ['-e', '']).pid, process.pid].map(temporary);
    for (const path of [abandoned, inProgress]) writeFileSync(path, '{');
    writeFileSync(
      join(folder, 'Still.cs'),
      'class Still : MonoBehaviour { void Update() { transform.Rotate(0, 1, 0); } }',
    );
    writeFileSync(join(folder, 'mine.graph.json'), JSON.stringify(CART));
    expect(locograph('import Still.cs -o mine.graph.json').stderr).toContain('now in mine.graph.json.bak.');
    expect(JSON.parse(read('mine.graph.json.bak'))).toEqual(CART);
    expect([abandoned, inProgress].map(existsSync)).toEqual([false, true]);
  });
});

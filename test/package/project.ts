import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** As in a user's terminal: nothing of the npm script or the vitest that runs these tests. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_ENV$|NODE_PATH$|TEST$|GIT_)/.test(name),
  ),
);

/** Runs a command in a folder and gives its output. It throws, with all of that output, on a status other than 0. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1 << 28 })).stdout;
  } catch (cause) {
    throw new Error(`${command} ${args.join(' ')} failed in ${cwd}:\n${cause.stdout}\n${cause.stderr}`, { cause });
  }
}

export const binOf = (project, name) => join(project, 'node_modules/.bin', name);

/** Runs a command that the project has installed, and never one from the registry. */
export const runBin = (project, name, ...args) => run(project, binOf(project, name), ...args);

/** Starts a project's server, and gives the address that it prints. */
export function startServer(project, name, ...args) {
  const child = spawn(binOf(project, name), args, { cwd: project, env });
  let output = '';
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(`${name} stopped:\n${output}`)));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(output))?.[0];
        if (url) resolve({ url, stop: () => void child.kill() });
      });
    }
  });
}

export const ON_ANY_PORT = ['--host', '127.0.0.1', '--port', '0'];

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, undefined, 2));
  }
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

const RAPIER = '@dimforge/rapier3d-compat';

/** Copies the example game to a folder and installs it and Rapier, with the versions of this checkout but for those given. */
export async function installGame(folder, versions) {
  const filter = (path) => !['node_modules', 'dist'].includes(basename(path));
  cpSync(join(CHECKOUT, 'examples/night-garden'), folder, { recursive: true, filter });
  const manifest = readJson(folder, 'package.json');
  manifest.dependencies[RAPIER] = '*';
  for (const table of [manifest.dependencies, manifest.devDependencies]) {
    for (const name of Object.keys(table)) {
      table[name] = versions[name] ?? readJson(CHECKOUT, 'node_modules', name, 'package.json').version;
    }
  }
  writeFiles(folder, { 'package.json': manifest });
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
}

const { peerDependencies } = readJson(CHECKOUT, 'package.json');
const [, OLDEST_THREE, NEXT_THREE] = /^>=(\S+) <0\.(\d+)\.0$/.exec(peerDependencies.three);

export const OLDEST_PEERS = {
  three: OLDEST_THREE,
  '@types/three': OLDEST_THREE,
  [RAPIER]: peerDependencies[RAPIER].replace('>=', ''),
  vite: peerDependencies.vite.replace('>=', ''),
};

/** The example game twice, at the two ends of the peers' ranges. */
export const gamesIn = ({ game, gameFromGit }) => [
  { how: 'packed, with the newest peers', project: game, three: `0.${NEXT_THREE - 1}.` },
  { how: 'by git URL, with the oldest peers', project: gameFromGit, three: OLDEST_THREE },
];

/** A small page whose errors are gathered in `errors`. */
export async function openPage(browser, url, viewport = { width: 480, height: 320 }) {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}

export const pageOf = (script, head = '') =>
  `<!doctype html><link rel="icon" href="data:,">${head}<body><script type="module" src="./${script}"></script></body>`;

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { inProject } from './bundle.ts';

const readJson = (path: string): Record<string, unknown> => JSON.parse(readFileSync(inProject(path), 'utf8'));

/** Installs bench/'s own package, unless each peer is there at its pinned version. npm reports on standard error. */
export function installPeers(): void {
  const { dependencies, devDependencies } = readJson('bench/package.json') as Record<string, object>;
  const pinned = { ...dependencies, ...devDependencies };
  const installed = Object.entries(pinned).every(([name, version]) => {
    const manifest = `bench/node_modules/${name}/package.json`;
    return existsSync(inProject(manifest)) && readJson(manifest).version === version;
  });
  if (installed) return;
  console.error('Installing the peers in bench/.');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: inProject('bench'),
    stdio: ['ignore', 2, 2],
  });
}

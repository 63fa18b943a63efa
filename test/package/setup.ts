import { cpSync, existsSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, installGame, OLDEST_PEERS, run } from './project.ts';

/** A git repository of the checkout as it stands, uncommitted work included. */
async function copyCheckout(repository) {
  const listed = await run(CHECKOUT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const name of listed.split('\0')) {
    if (name && existsSync(join(CHECKOUT, name))) cpSync(join(CHECKOUT, name), join(repository, name));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init', '--quiet');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '-m', 'Copy');
}

async function installPacked(repository, scratch, game) {
  symlinkSync(join(CHECKOUT, 'node_modules'), join(repository, 'node_modules'), 'junction');
  const tarball = (await run(repository, 'npm', 'pack', '--pack-destination', scratch)).trim().split('\n').at(-1);
  await installGame(game, { locograph: `file:${join(scratch, tarball)}` });
}

/** Installs the package in two copies of the example game, outside the checkout: packed, and by its git URL. */
export default async function setup(project) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'locograph-package-')));
  const remove = () => rm(scratch, { recursive: true, force: true });
  const [repository, game, gameFromGit] = ['repository', 'game', 'game-from-git'].map((name) => join(scratch, name));
  try {
    await copyCheckout(repository);
    const installs = [
      installPacked(repository, scratch, game),
      installGame(gameFromGit, { ...OLDEST_PEERS, locograph: `git+${pathToFileURL(repository)}` }),
    ];
    // Neither may still be writing when the folder is removed.
    await Promise.allSettled(installs);
    await Promise.all(installs);
  } catch (error) {
    await remove();
    throw error;
  }
  project.provide('folders', { scratch, game, gameFromGit });
  return remove;
}

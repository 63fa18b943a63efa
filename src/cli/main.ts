#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { codeOf } from '../project/files.ts';
import { EXIT, failWith, showError } from './errors.ts';
import { createCli } from './program.ts';

const MANIFEST = '../../package.json';

function stopWriting(error: Error): never {
  // A reader such as `head` may close the pipe early, which is not an error.
  if (codeOf(error) !== 'EPIPE') showError(error);
  process.exit();
}

process.stdout.on('error', stopWriting);
process.stderr.on('error', () => {});

const { version } = JSON.parse(readFileSync(new URL(MANIFEST, import.meta.url), 'utf8')) as { version: string };

try {
  await createCli(version).parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) showError(error);
  else if (error.exitCode !== 0) failWith(EXIT.badInput);
}

#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.ts';
import { addCompile } from './commands/compile.ts';
import { addEdit } from './commands/edit.ts';
import { addImport } from './commands/import.ts';
import { addRates } from './commands/rates.ts';
import { addRun } from './commands/run.ts';
import { addTest } from './commands/test.ts';
import { addTypes } from './commands/types.ts';
import { codeOf } from '../project/files.ts';
import { examples } from './options.ts';
import { EXIT, failWith, showError } from './errors.ts';

const COMMANDS = [addEdit, addCheck, addRun, addTest, addRates, addCompile, addTypes, addImport];
const MANIFEST = '../../package.json';

const EPILOGUE = `${examples(
  'edit player.graph.json',
  'test player.graph.json --scenario jump.scenario.json',
  'compile player.graph.json -o player.ts',
)}

Exit status: 0 success, 1 a check or an expectation failed, 2 bad input or usage.`;

function stopWriting(error: Error): never {
  // A reader such as `head` may leave early, and that is no fault.
  if (codeOf(error) !== 'EPIPE') showError(error);
  process.exit();
}

process.stdout.on('error', stopWriting);
process.stderr.on('error', () => {});

const { version } = JSON.parse(readFileSync(new URL(MANIFEST, import.meta.url), 'utf8')) as { version: string };
const cli = new Command('locograph')
  .description('Edit, check, test and compile character controller graphs.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help for usage and examples.')
  .addHelpText('after', EPILOGUE);
for (const add of COMMANDS) add(cli);

try {
  await cli.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) showError(error);
  else if (error.exitCode !== 0) failWith(EXIT.badInput);
}

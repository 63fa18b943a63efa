import { Command } from 'commander';
import { addCheck } from './commands/check.ts';
import { addCompile } from './commands/compile.ts';
import { addEdit } from './commands/edit.ts';
import { addImport } from './commands/import.ts';
import { addRates } from './commands/rates.ts';
import { addRun } from './commands/run.ts';
import { addTest } from './commands/test.ts';
import { addTypes } from './commands/types.ts';
import { examples } from './options.ts';

const COMMANDS = [addEdit, addCheck, addRun, addTest, addRates, addCompile, addTypes, addImport];

const EPILOGUE = `${examples(
  'edit player.graph.json',
  'test player.graph.json --scenario jump.scenario.json',
  'compile player.graph.json -o player.ts',
)}

Exit status: 0 success, 1 a check or an expectation failed, 2 bad input or usage.`;

/** The `locograph` command with all its subcommands. It throws where commander would exit. */
export function createCli(version: string): Command {
  const cli = new Command('locograph')
    .description('Edit, check, test and compile character controller graphs.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help for usage and examples.')
    .addHelpText('after', EPILOGUE);
  for (const add of COMMANDS) add(cli);
  return cli;
}

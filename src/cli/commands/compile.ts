import type { Command } from 'commander';
import { decode } from '../../graph/json/decode.ts';
import { isSameFile, readBytes } from '../../project/files.ts';
import { loadGraph } from '../load.ts';
import { examples, nodesOption, type NodesOption } from '../options.ts';
import { printLines, warn, writeOutput } from '../output.ts';
import { UsageError } from '../../project/usage-error.ts';
import { EXIT, failWith } from '../errors.ts';

const MODULE_HEADER = '// Compiled by Locograph';

async function compile(file: string, options: NodesOption & { output?: string; check?: boolean }): Promise<void> {
  const { output, check, nodes = [] } = options;
  if (output === undefined && check) throw new UsageError('--check needs -o, to know which file to compare.');
  if (output !== undefined && [file, ...nodes].some((input) => isSameFile(input, output))) {
    throw new UsageError(`The output would overwrite ${output}, which is an input. Name another .ts file.`);
  }
  if (/\.([cm]?js|json)$/i.test(output ?? '')) throw new UsageError('The output is TypeScript. Name a .ts file.');
  const code = (await loadGraph(file, options)).code();
  if (output === undefined) await printLines([code]);
  else if (!check) writeOutput(output, code, (old) => old.startsWith(MODULE_HEADER));
  else if (decode(readBytes(output)).replaceAll('\r\n', '\n') !== code) {
    warn(`${output} is not what ${file} compiles to. Run this again without --check.`);
    failWith(EXIT.failed);
  }
}

export function addCompile(cli: Command): void {
  cli
    .command('compile')
    .summary('write a graph as a TypeScript module')
    .description('Writes a graph as a TypeScript module. The same graph always gives the same bytes.')
    .argument('<graph>', 'a graph file')
    .option('-o, --output <file>', 'the .ts file to write; by default, standard output')
    .option('--check', 'write nothing, and fail if that file is out of date')
    .addOption(nodesOption())
    .addHelpText(
      'after',
      examples('compile player.graph.json -o src/player.ts', 'compile player.graph.json -o src/player.ts --check'),
    )
    .action(compile);
}

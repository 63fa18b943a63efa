import type { Command } from 'commander';
import { writeDeclaration } from '../../project/declaration.ts';
import { loadGraph } from '../load.ts';
import { examples, nodesOption, type NodesOption } from '../options.ts';
import { print, warn } from '../output.ts';
import { catchErrors } from '../errors.ts';

export function addTypes(cli: Command): void {
  cli
    .command('types')
    .summary('write the types of graphs that the Vite plugin imports')
    .description('Writes NAME.graph.d.json.ts beside each graph, as the Vite plugin does, for a tsc that runs first.')
    .argument('<graph...>', 'graph files')
    .addOption(nodesOption())
    .addHelpText('after', examples('types src/player.graph.json src/guard.graph.json'))
    .action(async (files: string[], options: NodesOption) => {
      for (const file of files) {
        await catchErrors(async () => print(writeDeclaration(file, (await loadGraph(file, options)).program, warn)));
      }
    });
}

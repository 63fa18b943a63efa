import type { Command } from 'commander';
import { check } from '../../compiler/index.ts';
import { hasErrors } from '../../graph/diagnostic.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { readGraphFile } from '../../project/graph-file.ts';
import { loadNodes } from '../load.ts';
import { examples, nodesOption, type NodesOption } from '../options.ts';
import { counted, print, report } from '../output.ts';
import { UsageError } from '../../project/usage-error.ts';
import { EXIT, failWith, catchErrors } from '../errors.ts';

function checkFile(file: string, nodes: NodeDefinition[]): void {
  const { graph, diagnostics, readImport, locate } = readGraphFile(file);
  report(file, diagnostics);
  if (!graph) throw new UsageError();
  const problems = locate(check(graph, { nodes, readImport }));
  report(file, problems);
  if (hasErrors(problems)) failWith(EXIT.failed);
  const tally = (['error', 'warning'] as const).flatMap((severity) => {
    const count = [...diagnostics, ...problems].filter((problem) => problem.severity === severity).length;
    return count > 0 ? [counted(count, severity)] : [];
  });
  print(`${file}: ${tally.join(', ') || 'ok'}`);
}

export function addCheck(cli: Command): void {
  cli
    .command('check')
    .summary("print graphs' diagnostics")
    .description(
      "Prints each graph's errors, warnings and hints, with their places and how to fix them. Only errors fail.",
    )
    .argument('<graph...>', 'graph files')
    .addOption(nodesOption())
    .addHelpText('after', examples('check graphs/*.graph.json', 'check player.graph.json --nodes my-nodes.ts'))
    .action(async (files: string[], options: NodesOption) => {
      const nodes = await loadNodes(options);
      for (const file of files) await catchErrors(() => checkFile(file, nodes));
    });
}

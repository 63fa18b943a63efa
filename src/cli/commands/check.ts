import type { Command } from 'commander';
import { check } from '../../compiler/index.ts';
import { hasErrors } from '../../graph/diagnostic.ts';
import { inFileOrder } from '../../graph/json/positions.ts';
import { locateDiagnostics, parseGraph } from '../../graph/read.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { readBytes } from '../../project/files.ts';
import { loadNodes } from '../load.ts';
import { examples, nodesOption, type NodesOption } from '../options.ts';
import { counted, print, report } from '../output.ts';
import { UsageError } from '../../project/usage-error.ts';
import { EXIT, failWith, survive } from '../errors.ts';

function checkFile(file: string, nodes: NodeDefinition[]): void {
  const source = readBytes(file);
  const { graph, diagnostics } = parseGraph(source);
  report(file, diagnostics);
  if (!graph) throw new UsageError();
  const faults = inFileOrder(locateDiagnostics(source, graph, check(graph, { nodes }).diagnostics));
  report(file, faults);
  if (hasErrors(faults)) failWith(EXIT.failed);
  const tally = (['error', 'warning'] as const).flatMap((severity) => {
    const count = faults.filter((fault) => fault.severity === severity).length;
    return count > 0 ? [counted(count, severity)] : [];
  });
  print(`${file}: ${tally.join(', ') || 'ok'}`);
}

export function addCheck(cli: Command): void {
  cli
    .command('check')
    .summary("print graphs' diagnostics")
    .description('Prints every fault of each graph, with its place and its mend. Warnings and hints do not fail.')
    .argument('<graph...>', 'graph files')
    .addOption(nodesOption())
    .addHelpText('after', examples('check graphs/*.graph.json', 'check player.graph.json --nodes my-nodes.ts'))
    .action(async (files: string[], options: NodesOption) => {
      const nodes = await loadNodes(options);
      for (const file of files) await survive(() => checkFile(file, nodes));
    });
}

import type { Command } from 'commander';
import { csvLines } from '../../testing/csv.ts';
import { traceScenario } from '../../testing/playback.ts';
import { loadGraph, loadScenario, loadWorld, rateOption } from '../load.ts';
import { examples, nodesOption, oneScenarioOption, type NodesOption } from '../options.ts';
import { printLines } from '../output.ts';

async function run(file: string, options: NodesOption & { scenario: string; rate?: number }): Promise<void> {
  const { program } = await loadGraph(file, options);
  const scenario = loadScenario(options.scenario, { program, rate: options.rate, judged: false });
  await printLines(csvLines(traceScenario(program, scenario, await loadWorld(program, scenario, options.scenario))));
}

export function addRun(cli: Command): void {
  cli
    .command('run')
    .summary('play a scenario and print its trace as CSV')
    .description('Plays a scenario and prints one CSV row for each step. It does not check "expect": test does.')
    .argument('<graph>', 'a graph file')
    .addOption(oneScenarioOption())
    .addOption(rateOption())
    .addOption(nodesOption())
    .addHelpText(
      'after',
      examples(
        'run player.graph.json --scenario jump.scenario.json > jump.csv',
        'run player.graph.json --scenario jump.scenario.json --rate 144',
      ),
    )
    .action(run);
}

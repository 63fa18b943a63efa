import type { Command } from 'commander';
import { compareRates, RATES, type RateComparison } from '../../testing/rates.ts';
import { describeDrift, findDrift, type Drift } from '../../replay/drift.ts';
import { loadGraph, loadScenario, loadWorld } from '../load.ts';
import { examples, nodesOption, numberThat, oneScenarioOption, type NodesOption } from '../options.ts';
import { print, warn } from '../output.ts';
import { EXIT, failWith } from '../errors.ts';

interface RatesOptions extends NodesOption {
  scenario: string;
  json?: boolean;
  maxDrift?: number;
}

function asTable({ runs, drift, between }: RateComparison, first: Drift | undefined): string {
  const row = (cells: string[]): string => cells.map((cell) => cell.padStart(11)).join('');
  return [
    row(['rate', 'x', 'y', 'z', 'yaw']),
    ...runs.map(({ rate, position, yaw }) => row([`${rate} Hz`, ...[...position, yaw].map((at) => at.toFixed(3))])),
    `drift: ${drift.toFixed(3)} m, between ${between[0]} and ${between[1]} Hz`,
    first ? `first node to drift: ${first.node} (${first.type}). ${describeDrift(first)}` : 'no node drifts',
  ].join('\n');
}

function asJson({ runs, ...comparison }: RateComparison, first: Drift | undefined): string {
  const cause = { node: first?.node ?? null, ...(first && { value: first.value, time: first.time }) };
  return JSON.stringify({ ...comparison, ...cause, runs: runs.map(({ path, ...end }) => end) }, undefined, 2);
}

async function rates(file: string, options: RatesOptions): Promise<void> {
  const { program, analysis } = await loadGraph(file, options);
  // The fastest rate takes the most steps, so it is the one to hold against the limit.
  const scenario = loadScenario(options.scenario, { program, rate: Math.max(...RATES), judged: false });
  const world = await loadWorld(program, scenario, options.scenario);
  const comparison = compareRates(program, scenario, world);
  print((options.json ? asJson : asTable)(comparison, findDrift(analysis, scenario, world)));
  if (comparison.drift <= (options.maxDrift ?? Infinity)) return;
  warn(`The drift is more than ${options.maxDrift} m.`);
  failWith(EXIT.failed);
}

export function addRates(cli: Command): void {
  const metres = numberThat((drift) => drift >= 0, 'a number of metres');
  cli
    .command('rates')
    .summary('show how far a graph depends on the step rate')
    .description(
      `Plays a scenario at ${RATES.join(', ')} Hz, and names the first node whose value differs. ` +
        `The drift is the largest gap between two final positions.`,
    )
    .argument('<graph>', 'a graph file')
    .addOption(oneScenarioOption())
    .option('--json', 'print JSON')
    .option('--max-drift <metres>', 'fail if the drift is larger', metres)
    .addOption(nodesOption())
    .addHelpText(
      'after',
      examples(
        'rates player.graph.json --scenario jump.scenario.json',
        'rates player.graph.json --scenario jump.scenario.json --json --max-drift 0.1',
      ),
    )
    .action(rates);
}

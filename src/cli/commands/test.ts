import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Program } from '../../runtime/program.ts';
import { findFailures } from '../../testing/expectations.ts';
import { traceScenario } from '../../testing/playback.ts';
import { loadGraph, loadScenario, loadWorld, rateOption } from '../load.ts';
import { examples, nodesOption, type NodesOption } from '../options.ts';
import { counted, print, warn } from '../output.ts';
import { UsageError } from '../../project/usage-error.ts';
import { EXIT, failWith, catchErrors } from '../errors.ts';

function scenariosAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith('.scenario.json'));
  if (names.length === 0) throw new UsageError(`The folder ${path} holds no .scenario.json file.`);
  return names.sort().map((name) => join(path, name));
}

async function passes(program: Program, file: string, rate: number | undefined): Promise<boolean> {
  const scenario = loadScenario(file, { program, rate });
  const { expect = [] } = scenario;
  if (expect.length === 0) warn(`${file}: warning no-expectation: This scenario has no "expect", so it cannot fail.`);
  const failures = findFailures(traceScenario(program, scenario, await loadWorld(program, scenario, file)), expect);
  print(`${failures.length > 0 ? 'FAIL' : 'ok  '} ${file} (${counted(expect.length, 'expectation')})`);
  for (const { message } of failures) print(`     ${message}`);
  return failures.length === 0;
}

async function test(graph: string, options: NodesOption & { scenario: string[]; rate?: number }): Promise<void> {
  const { program } = await loadGraph(graph, options);
  const files = options.scenario.flatMap(scenariosAt);
  let passed = 0;
  for (const file of files) {
    await catchErrors(async () => {
      if (await passes(program, file, options.rate)) passed++;
      else failWith(EXIT.failed);
    });
  }
  print(`${passed} of ${counted(files.length, 'scenario')} passed`);
}

export function addTest(cli: Command): void {
  cli
    .command('test')
    .summary("check scenarios' expectations")
    .description('Plays each scenario, and names the first frame in which each of its expectations fails.')
    .argument('<graph>', 'a graph file')
    .requiredOption('-s, --scenario <file...>', 'scenario files, or folders of .scenario.json files')
    .addOption(rateOption())
    .addOption(nodesOption())
    .addHelpText(
      'after',
      examples(
        'test player.graph.json --scenario jump.scenario.json stairs.scenario.json',
        'test player.graph.json --scenario scenarios/ --rate 30',
      ),
    )
    .action(test);
}

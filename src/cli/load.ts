import { Option } from 'commander';
import { compile, type Analysis } from '../compiler/index.ts';
import { messageOf, type Diagnostic } from '../graph/diagnostic.ts';
import type { NodeDefinition } from '../nodes/define.ts';
import type { Program } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { parseScenario } from '../testing/scenario-file.ts';
import type { ScenarioOptions } from '../testing/scenario-text.ts';
import { SCENARIO_LIMITS, type Scenario } from '../testing/scenario-schema.ts';
import { readBytes } from '../project/files.ts';
import { readGraphFile } from '../project/graph-file.ts';
import { numberThat, type NodesOption } from './options.ts';
import { report } from './output.ts';
import { UsageError } from '../project/usage-error.ts';

export function rateOption(): Option {
  const isRate = (rate: number): boolean => rate > 0 && rate <= SCENARIO_LIMITS.rate;
  return new Option('--rate <hz>', "steps a second, in place of the scenario's own").argParser(
    numberThat(isRate, `a number above 0, and ${SCENARIO_LIMITS.rate} at most`),
  );
}

export async function loadNodes({ nodes: files = [] }: NodesOption): Promise<NodeDefinition[]> {
  return files.length === 0 ? [] : (await import('../project/custom-nodes/load.ts')).loadCustomNodes(files);
}

/** Hints are for `check` and the editor: they would only clutter a run. */
const withoutHints = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity !== 'hint');

interface LoadedGraph {
  program: Program;
  analysis: Analysis;
  code(): string;
}

/** Compiles a graph file and prints its diagnostics. It throws if the graph has errors. */
export async function loadGraph(file: string, options: NodesOption): Promise<LoadedGraph> {
  const { graph, diagnostics, readImport, locate } = readGraphFile(file);
  report(file, withoutHints(diagnostics));
  if (!graph) throw new UsageError();
  const { program, analysis, typescript } = compile(graph, { nodes: await loadNodes(options), readImport });
  report(file, withoutHints(locate(analysis)));
  if (!program || !typescript) throw new UsageError();
  return { program, analysis, code: () => typescript().code };
}

export function loadScenario(file: string, options: ScenarioOptions): Scenario {
  const { scenario, diagnostics } = parseScenario(readBytes(file), options);
  report(file, diagnostics);
  if (!scenario) throw new UsageError();
  return scenario;
}

/** three.js and navcat take most of the start-up time, so only a command that needs them loads them. */
export async function loadWorld(program: Program, { level }: Scenario, file: string): Promise<World> {
  try {
    if (program.navigates) return (await import('../testing/world.ts')).worldFor(program, level);
    return (await import('../world/world.ts')).createWorld(level, { onWarning: () => {} });
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}`);
  }
}

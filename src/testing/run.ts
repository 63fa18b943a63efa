import type { World } from '../runtime/world.ts';
import { findFailures, type Failure } from './expectations.ts';
import { traceScenario } from './playback.ts';
import type { Scenario } from './scenario-schema.ts';
import { programOf, scenarioOf, type FilePath, type GraphSource, type GraphOptions } from './subjects.ts';
import type { Trace } from './trace.ts';
import { worldFor } from './world.ts';

export interface RunOptions extends GraphOptions {
  /** Steps a second, in place of the scenario's own. */
  rate?: number;
  /** A world of your own, in place of the scenario's level. */
  world?: World;
}

export interface ScenarioResult {
  scenario: Scenario;
  trace: Trace;
  /** The expectations that do not hold, the earliest first. */
  failures: Failure[];
}

/** Plays a scenario and checks its expectations. It throws if the graph or the scenario has errors. */
export function runScenario(graph: GraphSource, source: Scenario | FilePath, options: RunOptions = {}): ScenarioResult {
  const program = programOf(graph, options);
  const scenario = scenarioOf(source, { program, rate: options.rate });
  const trace = traceScenario(program, scenario, options.world ?? worldFor(program, scenario.level));
  return { scenario, trace, failures: findFailures(trace, scenario.expect ?? []) };
}

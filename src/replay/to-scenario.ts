import { own } from '../graph/document.ts';
import type { Program, Value } from '../runtime/program.ts';
import type { Level } from '../world/level.ts';
import { stateOf, traceScenario } from '../testing/playback.ts';
import { parseScenarioText, stringifyScenario } from '../testing/scenario-text.ts';
import type { Scenario, ScenarioEvent } from '../testing/scenario-schema.ts';
import { filterEntries, fitEvent, mergeEvents } from './events.ts';
import { expectationsFor, timeOf } from './expectations.ts';
import type { RecordedFrame, GraphVersion } from './frames.ts';
import { defaultsOf, replay, type ReplayOptions } from './replay.ts';

export interface SaveOptions extends ReplayOptions {
  /** What `world` was made from. */
  level: Level;
  /** The parameters of each version of the graph that may be tested. By default, the program's. */
  baselines?: readonly GraphVersion['parameters'][];
}

/** Metres: far more than a rounding error, and far less than an expectation's tolerance. */
const NUDGE = 1e-11;

function changes(to: GraphVersion['parameters'], from: GraphVersion['parameters']): Record<string, Value> | undefined {
  return filterEntries(to, (name, value) => String(value) !== String(own(from, name)));
}

function eventsOf(frames: readonly RecordedFrame[], program: Program, rate: number): ScenarioEvent[] {
  return frames.slice(1).flatMap(({ events, version }, step) => {
    const before = frames[Math.max(1, step)].version;
    const tuning = version === before ? [] : [{ parameters: changes(version.parameters, before.parameters) }];
    const fitted = [...tuning, ...events].map((event) => fitEvent(event, program));
    return mergeEvents(fitted).map((event) => ({ at: timeOf(step, rate), ...event }));
  });
}

/**
 * The frames' input as a scenario for a program, with no expectations. There must be two frames at least. It sets the
 * parameters that change during the frames, and those that differ from any baseline.
 */
export function inputOf(frames: readonly RecordedFrame[], program: Program, options: SaveOptions): Scenario {
  const { rate, level, baselines = [defaultsOf(program)] } = options;
  const [start] = replay(frames.slice(0, 1), program, options);
  const first = {
    ...defaultsOf(program),
    ...fitEvent({ parameters: frames[1].version.parameters }, program).parameters,
  };
  const events = eventsOf(frames, program, rate);
  const changed = [...events.map(({ parameters }) => parameters), ...baselines.map((values) => changes(first, values))];
  const names = new Set(changed.flatMap((parameters) => Object.keys(parameters ?? {})));
  return {
    rate,
    seconds: timeOf(frames.length - 1, rate),
    start: { state: stateOf(start.state) },
    parameters: filterEntries(first, (name) => names.has(name)),
    level,
    events,
  };
}

function nudged(scenario: Scenario, by: number): Scenario {
  const state = { ...scenario.start?.state };
  state['position.x'] += by;
  state['position.z'] += by / 3;
  return { ...scenario, start: { state } };
}

/**
 * The frames' input as a scenario that expects what the program does with it. The expectations come from playing the
 * scenario as its file reads, so the file passes; it throws if the file could not be read. They also admit two runs
 * that start a hair to either side, so that a change of rounding alone fails none.
 */
export function toTest(frames: readonly RecordedFrame[], program: Program, options: SaveOptions): Scenario {
  const { level, ...input } = inputOf(frames, program, options);
  const { scenario, diagnostics } = parseScenarioText(stringifyScenario(input), { program });
  if (!scenario) throw new Error(diagnostics.find(({ severity }) => severity === 'error')?.message);
  const traces = [0, NUDGE, -NUDGE].map((by) => traceScenario(program, nudged(scenario, by), options.world));
  return { ...scenario, level, expect: expectationsFor(traces, program) };
}

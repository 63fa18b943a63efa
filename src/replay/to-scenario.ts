import { own } from '../graph/document.ts';
import type { Program, Value } from '../runtime/program.ts';
import { POSITION } from '../runtime/slots.ts';
import type { Level } from '../world/level.ts';
import { stateOf } from '../testing/playback.ts';
import type { Scenario, ScenarioEvent } from '../testing/scenario-schema.ts';
import { filterEntries, fitEvent, mergeEvents } from './events.ts';
import { expectationsFor, timeOf, traceOf } from './expectations.ts';
import type { RecordedFrame, GraphVersion } from './frames.ts';
import { defaultsOf, replay, type ReplayOptions } from './replay.ts';

export interface SaveOptions extends ReplayOptions {
  /** What `world` was made from. */
  level: Level;
  /** The parameters of the graph that will be tested. The scenario names only those that differ from them. */
  baseline?: GraphVersion['parameters'];
}

/** Metres: thousands of times what two JavaScript engines disagree by in one step. */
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

/** The frames' input as a scenario for a program, with no expectations. There must be two frames at least. */
export function inputOf(frames: readonly RecordedFrame[], program: Program, options: SaveOptions): Scenario {
  const { rate, level, baseline = defaultsOf(program) } = options;
  const [start] = replay(frames.slice(0, 1), program, options);
  const given = fitEvent({ parameters: frames[1].version.parameters }, program).parameters;
  return {
    rate,
    seconds: timeOf(frames.length - 1, rate),
    start: { state: stateOf(start.state) },
    parameters: changes({ ...defaultsOf(program), ...given }, baseline),
    level,
    events: eventsOf(frames, program, rate),
  };
}

function nudged([first, ...rest]: readonly RecordedFrame[], by: number): RecordedFrame[] {
  const values = Float64Array.from(first.state.values);
  values[POSITION] += by;
  values[POSITION + 2] += by / 3;
  return [{ ...first, state: { keys: first.state.keys, values } }, ...rest];
}

/**
 * The frames' input as a scenario that expects what the program does with it. Engines differ in the last digit of
 * trigonometry, so the expectations also admit two plays that start a hair to either side.
 */
export function toTest(frames: readonly RecordedFrame[], program: Program, options: SaveOptions): Scenario {
  const plays = [frames, nudged(frames, NUDGE), nudged(frames, -NUDGE)].map((play) => replay(play, program, options));
  const traces = plays.map((play) => traceOf(play, program, options.rate));
  return { ...inputOf(frames, program, options), expect: expectationsFor(traces, program) };
}

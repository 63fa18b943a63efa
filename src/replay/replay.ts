import type { Graph } from '../graph/schema.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import type { HostEvent } from '../runtime/events.ts';
import { applyRecorded } from '../runtime/group/membership.ts';
import type { Program, Value } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { Playback } from '../testing/playback.ts';
import { stepsOf, type Scenario, type ScenarioEvent } from '../testing/scenario-schema.ts';
import { fitEvent } from './events.ts';
import { captureFrame, type RecordedFrame, type GraphVersion } from './frames.ts';

/** Where, and how fast, frames were recorded. */
export interface ReplayOptions {
  world: World;
  /** Steps a second. */
  rate: number;
}

export function defaultsOf(program: Program): Record<string, Value> {
  return Object.fromEntries(Object.entries(program.parameters).map(([name, { default: value }]) => [name, value]));
}

/** Gives a controller those of the parameters that its program has. */
export function applyParameters(controller: Controller, parameters: GraphVersion['parameters']): void {
  controller.apply(fitEvent({ parameters }, controller.program));
}

/** Does to a controller what the host did before a frame's step. */
export function applyInput(controller: Controller, { events }: RecordedFrame): void {
  for (const event of events) applyRecorded(controller, fitEvent(event, controller.program));
}

/**
 * Plays the frames' input through a program, from the state of the first, which holds the keys that were down.
 * Without a `version`, each step has the parameters with which it was recorded.
 */
export function replay(
  frames: readonly RecordedFrame[],
  program: Program,
  options: ReplayOptions,
  version?: GraphVersion,
): RecordedFrame[] {
  const controller = createController(program, { world: options.world });
  let applied: GraphVersion | undefined;
  return frames.map((frame, index) => {
    const wanted = version ?? frame.version;
    if (wanted !== applied) applyParameters(controller, (applied = wanted).parameters);
    if (index === 0) controller.restore(frame.state);
    else {
      applyInput(controller, frame);
      controller.step(1 / options.rate);
    }
    return { ...frame, ...captureFrame(controller, frame.events, wanted) };
  });
}

/** The frames of a scenario. What the program has no place for is left out. */
export function recordScenario(scenario: Scenario, graph: Graph, program: Program, world: World): RecordedFrame[] {
  const fit = (events: Scenario['events']): ScenarioEvent[] | undefined =>
    events?.map((event) => fitEvent(event, program));
  const { parameters } = fitEvent({ parameters: scenario.parameters }, program);
  const others = scenario.others?.map((other) => ({ ...other, events: fit(other.events) }));
  const playback = new Playback(program, { ...scenario, parameters, events: fit(scenario.events), others }, world);
  const { controller } = playback;
  const events: HostEvent[] = [];
  let version: GraphVersion = { graph, parameters: { ...defaultsOf(program), ...parameters } };
  controller.listener = (event) => {
    if (event.parameters) version = { graph, parameters: { ...version.parameters, ...event.parameters } };
    else events.push(event);
  };
  return Array.from({ length: stepsOf(scenario) + 1 }, (_, frame) => {
    if (frame > 0) playback.step();
    return { ...captureFrame(controller, events.splice(0), version), otherPositions: playback.otherPositions };
  });
}

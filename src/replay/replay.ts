import type { Graph } from '../graph/schema.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import type { Program, Value } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { scheduleOf, startScenario } from '../testing/playback.ts';
import { rateOf, stepsOf, type Scenario } from '../testing/scenario-schema.ts';
import { fitEvent } from './events.ts';
import { captureFrame, NO_EVENTS, type RecordedFrame, type GraphVersion } from './frames.ts';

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
  for (const event of events) controller.apply(fitEvent(event, controller.program));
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
    return captureFrame(controller, frame.events, wanted);
  });
}

/** The frames of a scenario. What the program has no place for is left out. */
export function recordScenario(scenario: Scenario, graph: Graph, program: Program, world: World): RecordedFrame[] {
  const { parameters } = fitEvent({ parameters: scenario.parameters }, program);
  const controller = startScenario(program, { ...scenario, parameters }, world);
  const schedule = scheduleOf(scenario);
  let version: GraphVersion = { graph, parameters: { ...defaultsOf(program), ...parameters } };
  const frames: RecordedFrame[] = [captureFrame(controller, NO_EVENTS, version)];
  for (let step = 0; step < stepsOf(scenario); step++) {
    const events = (schedule.get(step) ?? []).map(({ at, ...event }) => {
      const { parameters: changed, ...rest } = fitEvent(event, program);
      controller.apply({ ...rest, parameters: changed });
      if (changed) version = { graph, parameters: { ...version.parameters, ...changed } };
      return rest;
    });
    controller.step(1 / rateOf(scenario));
    frames.push(captureFrame(controller, events, version));
  }
  return frames;
}

import { own } from '../graph/document.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import type { Snapshot } from '../runtime/events.ts';
import { layoutOf } from '../runtime/layout.ts';
import type { Program, Signature } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { rateOf, stepsOf, type Scenario, type ScenarioEvent } from './scenario-schema.ts';
import { startTrace, type Trace } from './trace.ts';

/** A snapshot as a scenario's `start.state` holds it. */
export function stateOf({ keys, values }: Snapshot): Record<string, number> {
  return Object.fromEntries(keys.map((key, slot) => [key, values[slot]]));
}

/** Slots that the state leaves out keep what `start` gave them. */
function restoreState(controller: Controller, state: Record<string, number>): void {
  const { keys, slots, initial } = layoutOf(controller.program);
  const values = keys.map((key, slot) => own(state, key) ?? controller.state[slot]);
  const fromThisGraph =
    Object.keys(state).length === keys.length &&
    keys.every((key) => Object.hasOwn(state, key)) &&
    controller.program.fixed.every((key) => state[key] === initial[slots.get(key) ?? -1]);
  // The layout's own list of keys asks for an exact copy, and any other list for one that keeps what fits.
  controller.restore({ keys: fromThisGraph ? keys : [...keys], values });
}

/** A character as it is before a scenario's first event. */
export function startScenario<S extends Signature>(
  program: Program<S>,
  { start = {}, parameters }: Pick<Scenario, 'start' | 'parameters'>,
  world: World,
): Controller<S> {
  const { state, ...pose } = start;
  const controller = createController(program as Program, { ...pose, world, parameters });
  if (state) restoreState(controller, state);
  return controller as Controller<S>;
}

/** The events that apply before each step, counted from 0, in file order. */
export function scheduleOf(scenario: Scenario): Map<number, ScenarioEvent[]> {
  const schedule = new Map<number, ScenarioEvent[]>();
  for (const event of scenario.events ?? []) {
    const step = Math.round((event.at ?? 0) * rateOf(scenario));
    const due = schedule.get(step) ?? [];
    due.push(event);
    schedule.set(step, due);
  }
  return schedule;
}

/** Plays a checked scenario in a world made from its level, and calls `afterStep` with each frame, counted from 1. */
export function playScenario(
  program: Program,
  scenario: Scenario,
  world: World,
  afterStep: (controller: Controller, frame: number) => void,
): Controller {
  const controller = startScenario(program, scenario, world);
  const schedule = scheduleOf(scenario);
  const [dt, steps] = [1 / rateOf(scenario), stepsOf(scenario)];
  for (let step = 0; step < steps; step++) {
    schedule.get(step)?.forEach((event) => controller.apply(event));
    controller.step(dt);
    afterStep(controller, step + 1);
  }
  return controller;
}

export function traceScenario(program: Program, scenario: Scenario, world: World): Trace {
  const [trace, record] = startTrace(program, scenario);
  playScenario(program, scenario, world, record);
  return trace;
}

import { own } from '../graph/document.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import { applyRecorded } from '../runtime/group/membership.ts';
import type { Snapshot } from '../runtime/events.ts';
import { createCharacterGroup } from '../runtime/group/group.ts';
import type { Program, Signature, Vec3 } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { rateOf, stepsOf, type Scenario, type ScenarioEvent } from './scenario-schema.ts';
import { startTrace, type Sample, type Trace } from './trace.ts';

/** A snapshot as a scenario's `start.state` holds it. */
export function stateOf({ keys, values }: Snapshot): Record<string, number> {
  return Object.fromEntries(keys.map((key, slot) => [key, values[slot]]));
}

/** Slots that the state leaves out keep what `start` gave them. */
function restoreState(controller: Controller, state: Record<string, number>): void {
  const { keys, values } = controller.snapshot();
  // With the program's own list of keys, the values would be copied unchecked.
  controller.restore({ keys: [...keys], values: keys.map((key, slot) => own(state, key) ?? values[slot]) });
}

/** The events that apply before each step, counted from 0, in file order. */
function scheduleOf(events: readonly ScenarioEvent[] = [], rate: number): Map<number, ScenarioEvent[]> {
  const schedule = new Map<number, ScenarioEvent[]>();
  for (const event of events) {
    const step = Math.round((event.at ?? 0) * rate);
    const due = schedule.get(step) ?? [];
    due.push(event);
    schedule.set(step, due);
  }
  return schedule;
}

/** A checked scenario being played, in a world made from its level. */
export class Playback<S extends Signature = Signature> implements Sample {
  readonly controller: Controller<S>;
  readonly others: readonly Controller<S>[];
  /** How many steps have been taken. */
  frame = 0;
  private readonly dt: number;
  private readonly characters: { controller: Controller; schedule: Map<number, ScenarioEvent[]> }[];

  constructor(program: Program<S>, scenario: Scenario, world: World) {
    const { start: { state, ...pose } = {}, parameters, events, others = [] } = scenario;
    const rate = rateOf(scenario);
    this.dt = 1 / rate;
    this.characters = [{ ...pose, events }, ...others].map(({ events, ...start }) => ({
      controller: createController(program as Program, { time: pose.time, ...start, world, parameters }),
      schedule: scheduleOf(events, rate),
    }));
    const controllers = this.characters.map(({ controller }) => controller);
    [this.controller, ...this.others] = controllers as Controller<S>[];
    if (state) restoreState(controllers[0], state);
    if (others.length === 0) return;
    const group = createCharacterGroup();
    for (const controller of controllers) group.add(controller);
  }

  get state(): Float64Array {
    return this.controller.state;
  }

  get modes(): string[] {
    return this.controller.modes;
  }

  get otherPositions(): Vec3[] {
    return this.others.map(({ position }) => position);
  }

  /** Applies the events that are due, and takes a step. */
  step(): void {
    for (const { controller, schedule } of this.characters) {
      schedule.get(this.frame)?.forEach((event) => applyRecorded(controller, event));
    }
    this.frame++;
    for (const { controller } of this.characters) controller.step(this.dt);
  }
}

/** Plays a whole scenario, and gives its main character at the end. */
export function playScenario(
  program: Program,
  scenario: Scenario,
  world: World,
  afterStep: (playback: Playback) => void,
): Controller {
  const playback = new Playback(program, scenario, world);
  for (let left = stepsOf(scenario); left > 0; left--) {
    playback.step();
    afterStep(playback);
  }
  return playback.controller;
}

export function traceScenario(program: Program, scenario: Scenario, world: World): Trace {
  const [trace, record] = startTrace(program, scenario);
  playScenario(program, scenario, world, record);
  return trace;
}

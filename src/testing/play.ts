import { hasErrors } from '../graph/diagnostic.ts';
import type { Commands, ModeOf } from '../runtime/character.ts';
import type { Controller } from '../runtime/controller.ts';
import { applyRecorded } from '../runtime/group/membership.ts';
import type { HostEvent } from '../runtime/events.ts';
import type { Signature, Vec3 } from '../runtime/program.ts';
import type { Level } from '../world/level.ts';
import { Playback } from './playback.ts';
import type { RunOptions } from './run.ts';
import { toScenario } from './scenario-text.ts';
import {
  SCENARIO_LIMITS,
  type OtherCharacter,
  type Scenario,
  type ScenarioEvent,
  type ScenarioStart,
} from './scenario-schema.ts';
import { errorOf, programOf, scenarioOf, type GraphSource } from './subjects.ts';
import { eventsOf, rounded, startTrace, type Sample, type Trace } from './trace.ts';
import { worldFor } from './world.ts';

export interface PlayOptions<S extends Signature = Signature> extends RunOptions {
  start?: ScenarioStart;
  parameters?: Partial<S['parameters']>;
  /** By default, a floor 100 m square. */
  level?: Level;
  /** More characters of the same graph. All collide. */
  others?: readonly OtherCharacter[];
}

export interface EmittedEvent {
  name: string;
  args: unknown[];
  /** Seconds since the play began. */
  time: number;
}

/** A character under test. No time passes until you say so. Coordinates are graph space. */
export class Play<S extends Signature = Signature> {
  /** Every frame so far. */
  readonly trace: Trace;
  readonly controller: Controller<S>;
  /** Every event that the character has emitted so far, in order. */
  readonly events: EmittedEvent[] = [];
  readonly others: readonly Controller<S>[];
  private readonly playback: Playback<S>;
  private readonly setup: Scenario;
  /** What has been done to the character, and then to each of the others. */
  private readonly applied: ScenarioEvent[][];
  private readonly record: (sample: Sample) => void;
  /** Steps asked for, with their fractions, so that many short waits add up to one long one. */
  private due = 0;

  /** @internal */
  constructor(playback: Playback<S>, setup: Scenario) {
    const { controller, others } = playback;
    [this.playback, this.controller, this.others, this.setup] = [playback, controller, others, setup];
    [this.trace, this.record] = startTrace(controller.program, setup);
    this.applied = [controller, ...others].map((character) => {
      const events: ScenarioEvent[] = [];
      // The others are in the scenario themselves, so what a character met is not needed.
      character.listener = (event) => event.neighbors ?? events.push({ at: this.time, ...structuredClone(event) });
      return events;
    });
    for (const name of [...eventsOf(controller.program), 'clipEnded']) {
      (controller as Controller).on(name, (...args) =>
        this.events.push({ name, args, time: playback.frame / this.trace.rate }),
      );
    }
  }

  /** Seconds since the play began. */
  get time(): number {
    return this.trace.frames / this.trace.rate;
  }

  get position(): Vec3 {
    return this.controller.position;
  }

  get yaw(): number {
    return this.controller.yaw;
  }

  get velocity(): Vec3 {
    return this.controller.velocity;
  }

  get grounded(): boolean {
    return this.controller.grounded;
  }

  /** The active mode of the outermost state machine. */
  get mode(): ModeOf<S> | undefined {
    return this.controller.mode;
  }

  /** Every active mode, outermost first. */
  get modes(): ModeOf<S>[] {
    return this.controller.modes;
  }

  get parameters(): S['parameters'] {
    return this.controller.parameters;
  }

  get inputs(): S['inputs'] {
    return this.controller.inputs;
  }

  get variables(): Readonly<S['variables']> {
    return this.controller.variables;
  }

  get commands(): Commands<S> {
    return this.controller.commands;
  }

  /** Does whatever a scenario's event can. It throws on a misspelt name. */
  apply(event: HostEvent): this {
    const { diagnostics } = toScenario({ seconds: 0, events: [event] }, { program: this.controller.program });
    if (hasErrors(diagnostics)) throw errorOf(diagnostics.map((diagnostic) => ({ ...diagnostic, path: undefined })));
    for (const { message } of diagnostics) console.warn(message);
    applyRecorded(this.controller, event);
    return this;
  }

  /** Presses keys, by their `KeyboardEvent.code`, until they are released. */
  hold(...keys: string[]): this {
    return this.apply({ press: keys });
  }

  release(...keys: string[]): this {
    return this.apply({ release: keys });
  }

  /** Holds keys for one step. */
  tap(...keys: string[]): this {
    return this.hold(...keys)
      .step()
      .release(...keys);
  }

  /** Holds a stick on an axis, from -1 to 1, until changed. */
  setAxis(axis: string, value: number): this {
    return this.apply({ axes: { [axis]: value } });
  }

  /** Pixels, y down, for the next step. */
  moveMouse(dx: number, dy: number): this {
    return this.apply({ mouse: [dx, dy] });
  }

  /** Adds to the character's velocity, in m/s. */
  addImpulse(impulse: Vec3): this {
    return this.apply({ impulse });
  }

  call<Name extends keyof S['commands'] & string>(command: Name, ...args: S['commands'][Name]): this {
    return this.apply({ call: command, args });
  }

  step(count = 1): this {
    if (!(count >= 0 && this.due + count <= SCENARIO_LIMITS.steps)) {
      throw new RangeError(`A play goes forward, ${SCENARIO_LIMITS.steps} steps at most, and cannot take ${count}.`);
    }
    this.due += count;
    while (this.trace.frames < Math.round(this.due)) {
      this.playback.step();
      this.record(this.playback);
    }
    return this;
  }

  wait(seconds: number): this {
    return this.step(seconds * this.trace.rate);
  }

  /** Steps until a condition holds after a step. It throws if that takes more than `seconds`. */
  until(condition: (play: this) => unknown, seconds = 10): this {
    for (let left = Math.round(seconds * this.trace.rate); left > 0; left--) {
      if (condition(this.step())) return this;
    }
    const place = this.position.map(rounded).join(', ');
    throw new Error(`The condition did not come to hold in ${seconds} s. The character is at [${place}].`);
  }

  /** All that was done so far, as a scenario that replays it. */
  toScenario(): Scenario {
    const [events, ...ofOthers] = this.applied.map((list) => [...list]);
    const others = this.setup.others?.map((other, index) => ({ ...other, events: ofOthers[index] }));
    return { ...this.setup, seconds: this.time, events, ...(others && { others }) };
  }
}

/** Places a character and runs its graph's `start`. It throws if the graph or the options have errors. */
export function play<S extends Signature = Signature>(
  graph: GraphSource<S>,
  { nodes, readImport, world, ...options }: PlayOptions<NoInfer<S>> = {},
): Play<S> {
  const program = programOf(graph, { nodes, readImport });
  // It is checked as lasting until the last event of the others.
  const times = options.others?.flatMap(({ events = [] }) => events.map(({ at = 0 }) => at)) ?? [];
  const seconds = times.reduce((last, at) => Math.max(last, at), 0);
  const setup = scenarioOf({ ...options, seconds } as Scenario, { program });
  return new Play(new Playback(program, setup, world ?? worldFor(program, setup.level)), setup);
}

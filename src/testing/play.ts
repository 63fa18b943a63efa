import { hasErrors } from '../graph/diagnostic.ts';
import type { Commands, ModeOf } from '../runtime/character.ts';
import type { Controller } from '../runtime/controller.ts';
import type { HostEvent } from '../runtime/events.ts';
import type { Signature, Vec3 } from '../runtime/program.ts';
import type { Level } from '../world/level.ts';
import { startScenario } from './playback.ts';
import type { RunOptions } from './run.ts';
import { toScenario } from './scenario-text.ts';
import { SCENARIO_LIMITS, type Scenario, type ScenarioEvent, type ScenarioStart } from './scenario-schema.ts';
import { errorOf, programOf, scenarioOf, type GraphSource } from './subjects.ts';
import { rounded, startTrace, type Sample, type Trace } from './trace.ts';
import { worldFor } from './world.ts';

export interface PlayOptions<S extends Signature = Signature> extends RunOptions {
  start?: ScenarioStart;
  parameters?: Partial<S['parameters']>;
  /** By default, a floor 100 m square. */
  level?: Level;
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
  private readonly setup: Scenario;
  private readonly applied: ScenarioEvent[] = [];
  private readonly record: (sample: Sample) => void;
  /** Steps asked for, with their fractions, so that many short waits add up to one long one. */
  private due = 0;
  /** The time at the end of the step being taken, or else now. */
  private eventTime = 0;

  /** @internal */
  constructor(controller: Controller<S>, setup: Scenario) {
    this.controller = controller;
    this.setup = setup;
    [this.trace, this.record] = startTrace(controller.program, setup);
    controller.listener = (event) => this.applied.push({ at: this.time, ...structuredClone(event) });
    for (const name of [...Object.keys(controller.program.events ?? {}), 'clipEnded']) {
      (controller as Controller).on(name, (...args) => this.events.push({ name, args, time: this.eventTime }));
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
    this.controller.apply(event);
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
      this.eventTime = (this.trace.frames + 1) / this.trace.rate;
      this.controller.step(1 / this.trace.rate);
      this.record(this.controller);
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
    return { ...this.setup, seconds: this.time, events: [...this.applied] };
  }
}

/** Places a character and runs its graph's `start`. It throws if the graph or the options have errors. */
export function play<S extends Signature = Signature>(
  graph: GraphSource<S>,
  { nodes, readImport, world, ...options }: PlayOptions<NoInfer<S>> = {},
): Play<S> {
  const program = programOf(graph, { nodes, readImport });
  const setup = scenarioOf({ ...options, seconds: 0 } as Scenario, { program });
  return new Play(startScenario(program, setup, world ?? worldFor(program, setup.level)), setup);
}

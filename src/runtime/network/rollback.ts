import type { Controller } from '../controller.ts';
import type { Snapshot } from '../events.ts';
import type { Program, Signature, Value } from '../program.ts';
import { scalarsOf } from '../values.ts';
import { InputFormat, MAX_CALLS, type Call, type StepInput } from './input-format.ts';
import type { Bytes } from './packing.ts';

/** What a player may set besides the controls and the camera. Give the server and its clients the same. */
export interface RollbackOptions<S extends Signature = Signature> {
  inputs?: readonly (keyof S['inputs'] & string)[];
  commands?: readonly (keyof S['commands'] & string)[];
}

/** One character's input as bytes, and its resimulation from an earlier state. */
export class Rollback<S extends Signature = Signature> {
  private readonly controller: Controller;
  private readonly options: Required<RollbackOptions>;
  private current: { program: Program; format: InputFormat };
  private calls: Call[] = [];

  /** @internal */
  constructor(controller: Controller, { inputs = [], commands = [] }: RollbackOptions) {
    this.controller = controller;
    this.options = { inputs, commands };
    this.current = { program: controller.program, format: new InputFormat(controller.program, inputs, commands) };
  }

  /** No valid input is longer. */
  get maxInputBytes(): number {
    return this.format.maxBytes;
  }

  /** Adds a command to the next step's input. It runs when that input is captured. */
  call<Name extends keyof S['commands'] & string>(command: Name, ...args: S['commands'][Name]): void {
    if (!this.options.commands.includes(command)) {
      throw new RangeError(`"${command}" is not among the commands that createRollback was given.`);
    }
    const types = this.controller.program.commands[command];
    if (args.length !== types.length) {
      throw new TypeError(`The command "${command}" takes (${types.join(', ')}), but was given ${args.length} values.`);
    }
    types.forEach((type, index) => scalarsOf(type, args[index]));
    if (this.calls.length === MAX_CALLS) throw new RangeError(`One step's input holds at most ${MAX_CALLS} calls.`);
    this.calls.push({
      call: command,
      args: args.map((value): Value => (typeof value === 'object' ? [...value] : value)),
    });
  }

  /** The input of the step that is about to be taken. Call it after setting the controls, and just before `step`. */
  captureInput(): Uint8Array<ArrayBuffer> {
    const calls = this.calls.splice(0);
    const bytes = this.format.encode({ values: this.read(), calls });
    for (const call of calls) this.controller.apply(call);
    return bytes;
  }

  /** Throws if the bytes are not a valid input. It is for a server that applies them later. */
  checkInput(bytes: Bytes): void {
    this.format.decode(bytes);
  }

  /** Sets the input for the next step. If the bytes are not a valid input, it throws and changes nothing. */
  applyInput(bytes: Bytes): void {
    this.write(this.format.decode(bytes));
  }

  /**
   * Restores a snapshot, and takes one step of `dt` seconds for each input, with no listener called. The controls that
   * are held now stay held. It returns how many metres that moved the character, which is 0 if it had been predicted
   * correctly. If the snapshot or any input is not valid, it throws and changes nothing.
   */
  resimulate(snapshot: Snapshot, inputs: Iterable<Bytes>, dt: number): number {
    if (!(dt > 0)) throw new RangeError(`resimulate takes the length of a step in seconds, but was given ${dt}.`);
    return this.replay(snapshot, inputs, () => this.controller.step(dt));
  }

  /** @internal */
  replay(snapshot: Snapshot, inputs: Iterable<Bytes>, step: () => void): number {
    const { controller } = this;
    const steps = Array.from(inputs, (bytes) => this.format.decode(bytes));
    const { position, muted, listener } = controller;
    const held = this.read();
    controller.restore(snapshot);
    Object.assign(controller, { muted: true, listener: undefined });
    try {
      for (const input of steps) {
        this.write(input);
        step();
      }
    } finally {
      this.write({ values: held, calls: [] });
      Object.assign(controller, { muted, listener });
    }
    return Math.sqrt(
      controller.position.reduce((sum, part, axis) => sum + (part - position[axis]) * (part - position[axis]), 0),
    );
  }

  /** It follows a hot swap. */
  private get format(): InputFormat {
    const { program } = this.controller;
    if (program !== this.current.program) {
      this.current = { program, format: new InputFormat(program, this.options.inputs, this.options.commands) };
    }
    return this.current.format;
  }

  private read(): number[] {
    return this.format.slots.map((slot) => this.controller.state[slot]);
  }

  private write({ values, calls }: StepInput): void {
    this.format.slots.forEach((slot, index) => (this.controller.state[slot] = values[index]));
    for (const call of calls) this.controller.apply(call);
  }
}

/** Prepares a controller to be driven over a network: by a server, or by a client that predicts it. */
export function createRollback<S extends Signature>(
  controller: Controller<S>,
  options: RollbackOptions<NoInfer<S>> = {},
): Rollback<S> {
  if (typeof controller?.step !== 'function') {
    throw new TypeError(
      'createRollback takes a controller. For a character in a three.js scene, use createSceneRollback.',
    );
  }
  return new Rollback(controller as Controller, options as RollbackOptions);
}

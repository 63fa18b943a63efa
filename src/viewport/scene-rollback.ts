import { createNanoEvents } from 'nanoevents';
import type { Snapshot } from '../runtime/events.ts';
import type { Bytes } from '../runtime/network/packing.ts';
import { createRollback, type RollbackOptions } from '../runtime/network/rollback.ts';
import type { Signature, Value } from '../runtime/program.ts';
import { partsOf } from './scene-character.ts';
import { valueToGraph } from './scene-values.ts';
import type { Smoothing } from './correction.ts';
import type { SceneCharacter, SceneCommands } from './types.ts';

export interface SceneRollbackOptions<S extends Signature = Signature> extends RollbackOptions<S>, Partial<Smoothing> {}

/** Prediction for one character in a three.js scene. */
export interface SceneRollback<S extends Signature = Signature> {
  /** No valid input is longer. */
  readonly maxInputBytes: number;
  /** Calls a listener with each step's input, just before the step. It returns a function that stops the calls. */
  onInput(listener: (bytes: Uint8Array<ArrayBuffer>) => void): () => void;
  /** Adds a command to the next step's input. It runs just before that step. */
  call<Name extends keyof S['commands'] & string>(command: Name, ...args: Parameters<SceneCommands<S>[Name]>): void;
  /** Sets the input for the next step. If the bytes are not a valid input, it throws and changes nothing. */
  applyInput(bytes: Bytes): void;
  /**
   * Restores a snapshot and takes one step for each input, for this character alone and with no listener called. The
   * world's clock follows the character, and `object` eases to the new pose. It returns how many metres the character
   * moved, which is 0 if it had been predicted correctly. On a bad snapshot or input, it throws and changes nothing.
   */
  resimulate(snapshot: Snapshot, inputs: Iterable<Bytes>): number;
}

/** Prepares a character to be driven over a network. Make one for each character. */
export function createSceneRollback<S extends Signature>(
  character: SceneCharacter<S>,
  { smoothTime = 0.1, snapDistance = 5, ...options }: SceneRollbackOptions<NoInfer<S>> = {},
): SceneRollback<S> {
  const parts = partsOf(character);
  if (parts.beforeStep) throw new Error('This character has a rollback already.');
  if (!(smoothTime >= 0 && snapDistance >= 0)) throw new RangeError('smoothTime and snapDistance must be 0 or more.');
  const { controller, track, world } = parts;
  const rollback = createRollback(controller, options as RollbackOptions);
  const events = createNanoEvents<{ input(bytes: Uint8Array<ArrayBuffer>): void }>();
  parts.beforeStep = () => events.emit('input', rollback.captureInput());

  return {
    get maxInputBytes() {
      return rollback.maxInputBytes;
    },
    onInput: (listener) => events.on('input', listener),
    call(command, ...args) {
      const types = controller.program.commands[command];
      const convert = (value: unknown, index: number): Value =>
        valueToGraph(types?.[index], value, `Argument ${index + 1} of "${command}"`);
      rollback.call(command, ...args.map(convert));
    },
    applyInput: (bytes) => rollback.applyInput(bytes),
    resimulate(snapshot, inputs) {
      const error = track.correct((step) => rollback.replay(snapshot, inputs, () => step(world.dt)), {
        smoothTime,
        snapDistance,
      });
      world.setTime(controller.time);
      return error;
    },
  };
}

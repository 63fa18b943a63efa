import { Character } from './character.ts';
import type { Pose } from './events.ts';
import { flatWorld } from './flat-world.ts';
import { carriedOver, carryParameters } from './hot-swap.ts';
import { checkProgram, getParameter, instantiate, liveProperties, setParameter, type Instance } from './instance.ts';
import type { Program, Signature } from './program.ts';
import { CAMERA_PITCH, CAMERA_YAW, DT, MAX_DT, TIME } from './slots.ts';
import { writeValue } from './values.ts';
import type { World } from './world.ts';

export interface ControllerOptions<S extends Signature = Signature> extends Pose {
  /** By default, an endless floor at y = 0. */
  world?: World;
  parameters?: Partial<S['parameters']>;
  /** The camera's first angles, in degrees. */
  camera?: { yaw?: number; pitch?: number };
  /** The clock's first value. Characters that share moving platforms must share the time. */
  time?: number;
}

/**
 * What the Vite plugin's development server gives a game in place of a program. No build has one.
 * @internal
 */
export interface HotProgram<S extends Signature = Signature> extends Program<S> {
  hot?: { latest: Program<S>; follow(controller: Controller): void };
}

/** Gives a new character its first state, and runs `start`. */
export function begin(character: Character, { position, yaw, camera, time }: ControllerOptions): void {
  const { state, offset } = character;
  state.set(character.instance.layout.initial, offset);
  writeValue(state, offset + TIME, 'float', time ?? 0, 'The time');
  writeValue(state, offset + CAMERA_YAW, 'float', camera?.yaw ?? 0, "The camera's yaw");
  writeValue(state, offset + CAMERA_PITCH, 'float', camera?.pitch ?? 0, "The camera's pitch");
  character.restart({ position, yaw });
}

export function instantiateWith(program: Program, options: ControllerOptions, count: number): Instance {
  const instance = instantiate(program, options.world ?? flatWorld, count);
  for (const [name, value] of Object.entries(options.parameters ?? {})) {
    if (value !== undefined) setParameter(instance, name, value);
  }
  return instance;
}

/** One character, driven by a program. */
export class Controller<S extends Signature = Signature> extends Character<S> {
  private tuning: S['parameters'] | undefined = undefined;

  get world(): World {
    return this.instance.world;
  }

  /** The tuning. A change applies from the next step, and is no part of a snapshot. */
  get parameters(): S['parameters'] {
    return (this.tuning ??= liveProperties<S['parameters']>(
      Object.keys(this.program.parameters),
      (name) => getParameter(this.instance, name),
      (name, value) => this.apply({ parameters: { [name]: value } }),
    ));
  }

  /** Advances by `dt` seconds, 1/3 at most. A step of no length, or of NaN, changes nothing. */
  step(dt: number): void {
    if (!(dt > 0)) return;
    const { state, functions } = this.instance;
    state[DT] = dt < MAX_DT ? dt : MAX_DT;
    if (this.dispatcher) this.run(functions.step, true);
    else functions.step(0);
  }

  /**
   * Carries on under another program or in another world, with all the state that still fits.
   * A parameter that the host has changed keeps its value, unless the new program changes its default.
   * An input, a variable or a layer's weight that still has its first value takes the new one.
   */
  swap(next: Program<S>, world: World = this.world): void {
    checkProgram(next);
    const { hot } = next as HotProgram<S>;
    const program = hot?.latest ?? next;
    hot?.follow(this as Controller);
    const before = this.instance;
    const snapshot = carriedOver(this.snapshot(), before.program, program);
    this.instance = instantiate(program, world, 1);
    this.tuning = undefined;
    this.membership?.attach();
    carryParameters(before, this.instance);
    this.restore(snapshot);
  }
}

/** Places a character, applies its parameters and runs the graph's `start`. */
export function createController<S extends Signature>(
  program: Program<S>,
  options: ControllerOptions<NoInfer<S>> = {},
): Controller<S> {
  const hot = (program as HotProgram<S> | undefined)?.hot;
  const controller = new Controller<S>(instantiateWith(hot?.latest ?? program, options, 1), 0);
  hot?.follow(controller as Controller);
  begin(controller, options);
  return controller;
}

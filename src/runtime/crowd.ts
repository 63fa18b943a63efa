import { Character } from './character.ts';
import { begin, instantiateWith, type ControllerOptions } from './controller.ts';
import type { Pose } from './events.ts';
import { createCharacterGroup, type CharacterGroup } from './group/group.ts';
import { getParameter, liveProperties, setParameter } from './instance.ts';
import type { Program, Signature } from './program.ts';
import { DT, MAX_DT } from './slots.ts';

export interface CrowdOptions<S extends Signature = Signature> extends Omit<ControllerOptions<S>, keyof Pose> {
  count: number;
  /** Where each member begins. */
  place?: (index: number) => Pose;
  /** Whether the members block one another, and steer round one another when they navigate. */
  collide?: boolean;
}

/** Many characters of one graph. They share the parameters and the world. */
export interface Crowd<S extends Signature = Signature> {
  readonly members: readonly Character<S>[];
  readonly parameters: S['parameters'];
  /** Every member's slots. Member `i` has slot `k` at `i * stride + members[0].slot(k)`. */
  readonly state: Float64Array;
  readonly stride: number;
  /** With `collide`, the members' group. Add a player to it. */
  readonly group: CharacterGroup | undefined;
  /** Advances every member, exactly as `Controller.step` would. */
  step(dt: number): void;
}

const MAX_MEMBERS = 1_000_000;

export function createCrowd<S extends Signature>(program: Program<S>, options: CrowdOptions<NoInfer<S>>): Crowd<S> {
  const { count, place } = options;
  if (!Number.isInteger(count) || count < 0 || count > MAX_MEMBERS) {
    throw new RangeError(`A crowd's count is a whole number from 0 to ${MAX_MEMBERS}, but was ${count}.`);
  }
  const instance = instantiateWith(program, options, count);
  const { state, listening } = instance;
  const stride = instance.layout.keys.length;
  const members = Array.from({ length: count }, (_, index) => {
    const member = new Character<S>(instance, index * stride);
    begin(member, { ...options, ...place?.(index) });
    return member;
  });
  const group = options.collide ? createCharacterGroup() : undefined;
  for (const member of members) group?.add(member);
  return {
    members,
    group,
    state,
    stride,
    parameters: liveProperties(
      Object.keys(program.parameters),
      (name) => getParameter(instance, name),
      (name, value) => setParameter(instance, name, value),
    ),
    step(dt) {
      if (!(dt > 0)) return;
      const { step } = instance.functions;
      const length = dt < MAX_DT ? dt : MAX_DT;
      for (let index = 0; index < listening.length; index++) listening[index].begin();
      for (let at = 0; at < state.length; at += stride) {
        state[at + DT] = length;
        step(at);
      }
      for (let index = 0; index < listening.length; index++) listening[index].collect(true);
      for (let index = 0; index < listening.length; index++) listening[index].dispatch();
    },
  };
}

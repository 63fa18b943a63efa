import type { Instance } from './instance.ts';
import type { Vec3 } from './program.ts';
import { slotKindOf } from './slot-kinds.ts';
import { GROUNDED, SIDES, VELOCITY } from './slots.ts';
import { COMPONENTS, writeValue } from './values.ts';

/** Whether a program reads the velocity that persists. Any other has no slots for it. */
function hasVelocity({ layout }: Instance): boolean {
  return COMPONENTS.vector.some((axis) => layout.slots.has(`linearVelocity${axis}`));
}

/** Changes the velocity of the character whose slots begin at `at`. `kept` is 1 to add to it, and 0 to replace it. */
export function changeVelocity(instance: Instance, at: number, change: Vec3, kept: 0 | 1, what: string): void {
  const { layout, state } = instance;
  writeValue(new Float64Array(3), 0, 'vector', change, what);
  if (!hasVelocity(instance)) {
    throw new Error(`${what} has no effect, since the graph never reads its velocity. Move it with MoveAndSlide.`);
  }
  const update = (key: string, factor: number, added = 0): void => {
    const slot = layout.slots.get(key);
    if (slot !== undefined) state[at + slot] = state[at + slot] * factor + added;
  };
  COMPONENTS.vector.forEach((axis, index) => {
    update(`linearVelocity${axis}`, kept, change[index]);
    update(`velocity${axis}`, kept, change[index]);
    // In the air, the velocity includes that of the ground that was left.
    if (state[at + GROUNDED] === 0) update(`ground.velocity${axis}`, kept);
  });
  update('jump.rising', 0);
}

/** What a teleport does besides placing a character. A program that keeps its speed in nodes only leaves the ground. */
export function endContact(instance: Instance, at: number, keepVelocity: boolean | undefined): void {
  const { layout, state } = instance;
  state[at + GROUNDED] = 0;
  if (!hasVelocity(instance)) return;
  state[at + SIDES] = 0;
  if (keepVelocity) return;
  state.fill(0, at + VELOCITY, at + VELOCITY + 3);
  layout.keys.forEach((key, slot) => {
    if (slotKindOf(key)?.momentum) state[at + slot] = 0;
  });
}

import type { Snapshot } from './events.ts';
import type { Instance } from './instance.ts';
import { place } from './pose.ts';
import { SLOT_BOUND, slotKindOf } from './slot-kinds.ts';
import { ROTATION, YAW } from './slots.ts';
import { yawAt } from './values.ts';

/** JSON turns a typed array into an object with the same indices, so that is accepted too. */
function checkSnapshot(snapshot: Snapshot): void {
  const { keys, values } = snapshot ?? {};
  if (!Array.isArray(keys) || typeof values !== 'object' || !values) {
    const hint = typeof snapshot === 'string' ? ' This is text: pass it through JSON.parse first.' : '';
    throw new TypeError(`A snapshot is { keys, values }, as snapshot() gives it.${hint}`);
  }
  const bad = keys.findIndex((key, index) => typeof key !== 'string' || typeof values[index] !== 'number');
  if (bad >= 0) throw new TypeError(`The snapshot has no number for its slot "${String(keys[bad])}".`);
}

/** Writes a snapshot into the slots that begin at `at`, or throws and changes nothing. */
export function restoreSnapshot({ layout, state, program }: Instance, at: number, snapshot: Snapshot): void {
  if (snapshot?.keys === layout.keys && snapshot.values?.length === layout.keys.length) {
    return state.set(snapshot.values, at);
  }
  checkSnapshot(snapshot);
  const { keys, values } = snapshot;
  state.set(layout.initial, at);
  keys.forEach((key, index) => {
    const slot = layout.slots.get(key);
    const limit = slotKindOf(key)?.bounded ? SLOT_BOUND : Number.MAX_VALUE;
    if (slot !== undefined && Math.abs(values[index]) <= limit) state[at + slot] = values[index];
  });
  const yaw = yawAt(state, at + ROTATION);
  layout.keys.forEach((key, slot) => {
    if (program.fixed.includes(key)) state[at + slot] = layout.initial[slot];
  });
  // A program that does not read the yaw leaves it stale, and one that stays upright cannot take a tilted pose.
  const stale = Math.abs(state[at + YAW] - yaw) > 1e-6;
  const tilted = Math.abs(Math.hypot(...state.subarray(at + ROTATION, at + YAW)) - 1) > 1e-9;
  if (tilted) place(state, at, { yaw });
  else if (stale) state[at + YAW] = yaw;
}

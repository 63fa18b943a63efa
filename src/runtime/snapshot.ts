import type { Snapshot } from './events.ts';
import type { Instance } from './instance.ts';
import { place } from './pose.ts';
import { SLOT_BOUND, slotKindOf } from './slot-kinds.ts';
import { ROTATION, YAW } from './slots.ts';
import { yawAt } from './values.ts';

/** A snapshot as JSON holds it. JSON has no -0, so the slots that hold one are listed. */
interface SnapshotJson extends Snapshot {
  negativeZeros?: number[];
}

/** A snapshot that keeps every bit through `JSON.stringify`. */
export class SlotSnapshot implements Snapshot {
  readonly keys: readonly string[];
  readonly values: Float64Array;

  constructor(keys: readonly string[], values: Float64Array) {
    this.keys = keys;
    this.values = values;
  }

  toJSON(): SnapshotJson {
    const values = [...this.values];
    return {
      keys: this.keys,
      values,
      negativeZeros: values.flatMap((value, slot) => (Object.is(value, -0) ? slot : [])),
    };
  }
}

/** JSON turns a bare typed array into an object with the same indices, so that is accepted too. */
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
  const { keys, values, negativeZeros }: SnapshotJson = snapshot;
  const isNegativeZero = (index: number): boolean =>
    values[index] === 0 && Array.isArray(negativeZeros) && negativeZeros.includes(index);
  state.set(layout.initial, at);
  keys.forEach((key, index) => {
    const slot = layout.slots.get(key);
    const limit = slotKindOf(key)?.bounded ? SLOT_BOUND : Number.MAX_VALUE;
    if (slot !== undefined && Math.abs(values[index]) <= limit)
      state[at + slot] = isNegativeZero(index) ? -0 : values[index];
  });
  const yaw = yawAt(state, at + ROTATION);
  layout.keys.forEach((key, slot) => {
    if (program.fixed.includes(key) && state[at + slot] !== layout.initial[slot])
      state[at + slot] = layout.initial[slot];
  });
  // Another version may have left the yaw stale, and a program that stays upright cannot take a tilted pose.
  const turns = (state[at + YAW] - yaw) / 360;
  const stale = !program.ignoresYaw && Math.abs(turns - Math.round(turns)) > 1e-8;
  const lengthSquared = state.subarray(at + ROTATION, at + YAW).reduce((sum, part) => sum + part * part, 0);
  const tilted = Math.abs(lengthSquared - 1) > 2e-9;
  if (tilted) place(state, at, { yaw });
  else if (stale) state[at + YAW] = yaw;
}

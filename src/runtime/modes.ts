import { hashOf } from './hash.ts';
import type { Layout } from './layout.ts';
import type { Program } from './program.ts';

/**
 * The number that stands for a mode in a slot: the hash of its name, as a small integer that is never 0.
 * Unlike an index, it stays the same when modes are added or reordered.
 */
export function modeId(name: string): number {
  return (hashOf(name) >>> 3) | (1 << 29);
}

/**
 * The active mode of each of a program's machines, or undefined for one that is nested in an inactive mode.
 * Until a machine has run, its first mode counts as active.
 */
export function activeModes(
  { machines = [] }: Pick<Program, 'machines'>,
  { slots }: Pick<Layout, 'slots'>,
  state: ArrayLike<number>,
  at = 0,
): (string | undefined)[] {
  const active: (string | undefined)[] = [];
  for (const { path, modes, parent } of machines) {
    const id = state[at + (slots.get(`mode.${path}.active`) ?? NaN)];
    const runs = !parent || active[parent.machine] === parent.mode;
    active.push(runs ? (modes.find((name) => modeId(name) === id) ?? modes[0]) : undefined);
  }
  return active;
}

import type { Snapshot } from './events.ts';
import type { Instance } from './instance.ts';
import { layoutOf } from './layout.ts';
import type { Program } from './program.ts';
import { slotKindOf } from './slot-kinds.ts';
import { COMPONENTS } from './values.ts';

/**
 * What of a snapshot is carried into the next program. A value whose type changed begins anew, and so does one that
 * still has its first value, or an edit to that would never show.
 */
export function carriedOver({ keys, values }: Snapshot, before: Program, next: Program): Snapshot {
  const { slots, initial } = layoutOf(before);
  const isFirst = (key: string): boolean => values[slots.get(key) ?? 0] === initial[slots.get(key) ?? 0];
  const dropped = new Set(keys.filter((key) => slotKindOf(key)?.setting && isFirst(key)));
  for (const kind of ['input', 'variable'] as const) {
    for (const [name, type] of Object.entries(before[`${kind}s`])) {
      const parts = COMPONENTS[type].map((component) => `${kind}.${name}${component}`);
      if (next[`${kind}s`][name] !== type || parts.every(isFirst)) parts.forEach((key) => dropped.add(key));
    }
  }
  return {
    keys: keys.filter((key) => !dropped.has(key)),
    values: Array.from(values).filter((_, slot) => !dropped.has(keys[slot])),
  };
}

/** Keeps each parameter whose type and default are unchanged. It copies slots, since Euler angles would round. */
export function carryParameters(before: Instance, next: Instance): void {
  for (const [name, slot] of next.layout.parameters) {
    const [from, parameter] = [before.layout.parameters.get(name), next.program.parameters[name]];
    if (from === undefined || JSON.stringify(before.program.parameters[name]) !== JSON.stringify(parameter)) continue;
    next.parameters.set(before.parameters.subarray(from, from + COMPONENTS[parameter.type].length), slot);
  }
}

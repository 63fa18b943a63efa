import type { Pointer } from './program.ts';
import { SLOT_BOUND } from './slot-kinds.ts';
import { COMPONENTS } from './values.ts';

const FIELDS = ['origin', 'direction', 'position', 'screenSize'] as const;

/** Writes the parts of a pointer that a program reads. It refuses a bad one before any of it is written. */
export function writePointer(
  state: Float64Array,
  at: number,
  slots: ReadonlyMap<string, number>,
  pointer: Pointer,
): void {
  FIELDS.forEach((field, index) => {
    const [parts, length] = [pointer?.[field], index < 2 ? 3 : 2];
    if (parts === undefined && length === 2) return;
    if (parts?.length === length && parts.every((part) => typeof part === 'number' && Math.abs(part) <= SLOT_BOUND))
      return;
    throw new TypeError(
      `The pointer's ${field} is a list of ${length} finite numbers, but was ${JSON.stringify(parts)}.`,
    );
  });
  for (const field of FIELDS) {
    pointer[field]?.forEach((part, index) => {
      const slot = slots.get(`pointer.${field}${COMPONENTS.vector[index]}`);
      if (slot !== undefined) state[at + slot] = part;
    });
  }
}

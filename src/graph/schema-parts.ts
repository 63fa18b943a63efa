import * as z from 'zod';
import { LIMITS } from './limits.ts';

/** Dots and slashes join names into wires, paths and columns. */
// eslint-disable-next-line no-control-regex
const NAME = /^(?!__proto__$)[^./\u0000-\u001f]+$/;

export const name = z
  .string()
  .max(LIMITS.nameLength)
  .regex(NAME, 'A name cannot be empty or "__proto__", or hold a dot, a slash or a line break.');

export const triple = z.tuple([z.number(), z.number(), z.number()]);

/** A table of declarations by name. */
export function named<T extends z.ZodType>(entry: T): z.ZodRecord<typeof name, T> {
  return z
    .record(name, entry)
    .refine((table) => Object.keys(table).length <= LIMITS.declarations, `At most ${LIMITS.declarations} are allowed.`);
}

/** A type that the runtime declares as read-only, as a graph document holds it. */
export type Editable<T> = T extends object ? { -readonly [Key in keyof T]: Editable<T[Key]> } : T;

import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import type { Place, SceneObject, Value } from '../model/values.ts';

/** One use of a member of Unity's API. */
export interface Use {
  context: Context;
  /** The object before the dot. */
  self: SceneObject;
  owner: Place;
  /** The arguments that wires carry, by name. `self` is the value before the dot, and `value` what is assigned. */
  terms: Record<string, Term>;
  values: Partial<Record<string, Value>>;
  places: Partial<Record<string, Place>>;
  /** The T of `GetComponent<T>()`. */
  generic: string | undefined;
}

/** A term takes the type that the signature names. */
export type Translation = (use: Use) => Term | Value | undefined;

export interface Entry {
  /**
   * As C# declares it. A capital before the dot is a class, and a small letter an instance. `?` after a parameter's
   * name lets it be left out.
   */
  signature: string;
  /** What it becomes, for the documentation. */
  becomes: string;
  get?: Translation;
  set?: (use: Use) => unknown;
}

/** A member that a Formula's text translates. The names in it are the parameters, and `self`. */
export function formula(signature: string, text: string): Entry {
  return { signature, becomes: `\`${text}\``, get: ({ context, terms }) => context.formula(text, terms) };
}

export function entry(signature: string, becomes: string, get: Translation | undefined, set?: Entry['set']): Entry {
  return { signature, becomes, get, set };
}

/** A member that is called only for what it does. */
export function action(signature: string, becomes: string, perform: (use: Use) => unknown): Entry {
  return entry(signature, becomes, (use) => void perform(use));
}

export const textOf = (value: Value | undefined): string | undefined =>
  value?.kind === 'text' ? value.text : undefined;

/** Stands for infinity, which a graph does not have. */
export const FLOAT_MAX = 3.4e38;

/** A limit, or undefined where it is none. */
export const finite = (limit: Term | undefined): Term | undefined => (Number(limit?.value) >= 1e30 ? undefined : limit);

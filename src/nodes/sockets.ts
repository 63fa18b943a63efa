import type { Literal, SocketType, Unit } from '../graph/schema.ts';

export interface SocketOptions {
  summary?: string;
  /** What an input holds until it is set. By default, zero. */
  default?: Literal;
  /** The range that its field offers. A wire is not held to it. */
  min?: number;
  max?: number;
  unit?: Unit;
  /** An input that may be left out, as an unlimited speed is. `build` then gets undefined. */
  optional?: true;
}

export interface Socket<T extends SocketType | 'generic' = SocketType | 'generic'> extends SocketOptions {
  type: T;
}

type Declare<T extends SocketType | 'generic'> = <const O extends SocketOptions = Record<never, never>>(
  options?: O,
) => O & Socket<T>;

const declare =
  <T extends SocketType | 'generic'>(type: T): Declare<T> =>
  <O>(options?: O) =>
    ({ ...options, type }) as O & Socket<T>;

export const float = declare('float');
export const bool = declare('bool');
export const vector = declare('vector');
/** Its default is written as Euler degrees. */
export const rotation = declare('rotation');
/** Unwired, it is the character at step start. */
export const character = declare('character');
/** Takes its type from the node's `overloads`. */
export const generic = declare('generic');

/** An input named `when`. While it is false, the node's state is held and its Character passes through unchanged. */
export const when = (): Socket<'bool'> => bool({ default: true, summary: 'While false, the node does nothing.' });

/** The first input of a node that reads the Character, and the first input and output of one that changes it. */
export const onCharacter = { character: character() };

/** What a setting can name. */
export type Referent =
  | 'function'
  | 'command'
  | 'parameter'
  | 'input'
  | 'variable'
  | 'control'
  | 'key'
  | 'animatorFloat'
  | 'animatorBool'
  | 'animatorTrigger'
  | 'layer'
  | 'event'
  | 'tag'
  | 'subgraph';

/** A choice that is fixed when the graph compiles. Its value is always text. */
export type Setting = {
  summary?: string;
  default: string;
  /** It need not be given: a reference may be empty, and a formula can call the node without it. */
  optional?: true;
} & ({ kind: 'choice'; options: readonly string[] } | { kind: 'reference'; to: Referent } | { kind: 'formula' });

/** One of a list, of which the first is the default. */
export function choice(options: readonly string[], summary?: string): Setting {
  return { kind: 'choice', options, default: options[0], summary };
}

/** The name of something in the graph. Renaming that thing updates the setting. */
export function reference(to: Referent, fallback = ''): Setting {
  return { kind: 'reference', to, default: fallback };
}

/** The same, where empty text names nothing and is no error. */
export function optionalReference(to: Referent, summary: string): Setting {
  return { kind: 'reference', to, default: '', optional: true, summary };
}

import type { Graph, SocketType, StateMachineData, Subgraph } from '../graph/schema.ts';
import type { Character } from '../ir/builder/character.ts';
import type { Float } from '../ir/builder/scalar.ts';
import type { Expression, ExpressionOf } from '../ir/builder/values.ts';
import type { Setting, Socket } from './sockets.ts';

export type Sockets = Record<string, Socket>;
/** Whatever a wire carries. */
export type Wired = Expression | Character;
/** The types of a node's generic sockets in one of its forms. */
export type Overload = Record<string, SocketType>;
/** Every node that a graph may use, by name. */
export type Registry = ReadonlyMap<string, NodeDefinition>;

type Carried<S extends Socket> = (ExpressionOf & { character: Character; generic: Wired })[S['type']];
type Values<S extends Sockets> = {
  -readonly [Name in keyof S]: Carried<S[Name]> | (S[Name] extends { optional: true } ? undefined : never);
};

export interface BuildContext<State extends Sockets = Sockets> {
  /** Seconds in this step; 0 in `start` and in commands. */
  dt: Float;
  /** Seconds played, this step included. */
  time: Float;
  settings: Readonly<Record<string, string>>;
  /** What the node kept from the last step. Assign to a field to keep a value for the next. */
  state: Values<State>;
  graph: Graph;
  /** @internal */
  registry: Registry;
  /**
   * The node's own path.
   * @internal
   */
  path?: string;
  /**
   * Whether the graph sets its up direction.
   * @internal
   */
  hasFrame?: boolean;
}

export interface ShapeContext {
  /** The modes and transitions of a StateMachine. */
  machine?: StateMachineData;
  settings: Readonly<Record<string, string>>;
  graph: Graph;
  /** The subgraph that holds the node. */
  subgraph: Subgraph | undefined;
  registry: Registry;
  /** The type of what an input holds: undefined when it is not set, and `unknown` when its wire is broken. */
  typeAt(input: string): SocketType | 'unknown' | undefined;
}

/** The sockets of one use of a node. A generic one here takes any value, and has the type of what it holds. */
export interface Shape {
  inputs: Sockets;
  outputs: Sockets;
  /** Why the settings cannot be used. */
  error?: { setting: string; message: string; column?: number };
}

export interface UnitRule {
  /** Inputs and outputs that share one unit, whichever it is. */
  alike?: readonly string[];
  /** Outputs that are pure numbers, such as directions and axes. */
  unitless?: readonly string[];
  /** The result has the unit of the first input times, or over, that of the second. */
  combine?: 'product' | 'quotient';
  /** It only turns the character toward its input, so a speed will do as well as a distance. */
  aims?: true;
  /** The input that is the fraction of the distance from the first input to the second. */
  share?: string;
}

export interface NodeDefinition<I extends Sockets = Sockets, O extends Sockets = Sockets, S extends Sockets = Sockets> {
  /** What graph files call it, for ever. */
  name: string;
  /** Its heading in the palette and the reference. */
  category?: string;
  summary: string;
  /** What Unity calls it. Search finds it by this too. */
  unity?: string;
  settings?: Record<string, Setting>;
  inputs: I;
  outputs: O;
  /** What it keeps between steps. A node with state belongs to `step`. */
  state?: S;
  /** The forms of a node with generic sockets. The first that fits its inputs is taken. */
  overloads?: readonly Overload[];
  /** How units pass through it, beyond those that its sockets declare. An output that neither names is unknown. */
  units?: UnitRule;
  /**
   * For a node whose sockets follow from its settings; `inputs` and `outputs` then only describe it.
   * @internal
   */
  shape?(context: ShapeContext): Shape;
  /**
   * For a node in a mode: what it does to the Character when its machine changes mode.
   * @internal
   */
  onExit?(character: Character, settings: Readonly<Record<string, string>>): Character;
  /** Runs when the graph compiles, and builds expressions. It never sees a number that is known only in play. */
  build(inputs: Values<I>, context: BuildContext<S>): Values<O>;
}

const IDENTIFIER = /^[A-Za-z][A-Za-z0-9_]*$/;

/** Defines a node. The palette, its fields, the reference and the compiler all follow from this one literal. */
export function defineNode<I extends Sockets, O extends Sockets, S extends Sockets = Record<never, never>>(
  definition: NodeDefinition<I, O, S>,
): NodeDefinition {
  const { name, inputs, outputs, state, settings, overloads, shape } = definition;
  const sockets = [inputs, outputs, state].flatMap((group) => Object.entries<Socket>(group ?? {}));
  for (const word of [name, ...sockets.map(([socket]) => socket), ...Object.keys(settings ?? {})]) {
    if (!IDENTIFIER.test(word)) throw new TypeError(`In the node "${name}", "${word}" must be letters and digits.`);
  }
  for (const [socket, { type }] of sockets) {
    if (type === 'generic' && !shape && !(overloads?.length && overloads.every((form) => form[socket]))) {
      throw new TypeError(`In the node "${name}", "${socket}" is generic, so every one of "overloads" must type it.`);
    }
  }
  // The compiler holds each wire to its socket's type, and so needs only the general form.
  return definition as unknown as NodeDefinition;
}

/** The first form of a node that fits the types that its inputs could have. */
export function overloadFor(
  { overloads = [{}] }: NodeDefinition,
  typesAt: (input: string) => readonly SocketType[] | undefined,
): Overload | undefined {
  return overloads.find((form) => Object.entries(form).every(([name, type]) => typesAt(name)?.includes(type) ?? true));
}

/** One form for each type, in which all the named sockets have that type. */
export function alike(sockets: readonly string[], types: readonly SocketType[]): Overload[] {
  return types.map((type) => Object.fromEntries(sockets.map((socket) => [socket, type])));
}

/** A socket's type in one form of its node. */
export function typeIn(overload: Overload, name: string, { type }: Socket): SocketType {
  return type === 'generic' ? overload[name] : type;
}

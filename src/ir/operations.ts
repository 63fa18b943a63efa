import * as functions from '../runtime/math.ts';

/** Booleans are 0 and 1 wherever the IR is evaluated. `effect` is what a store or a call yields: no value. */
export type ScalarType = 'float' | 'bool' | 'effect';

/** JavaScript's binding strengths, so that the printer writes only the brackets that it needs. */
export const BINDS = {
  choice: 1,
  or: 2,
  and: 3,
  bits: 4,
  equality: 5,
  order: 6,
  sum: 7,
  product: 8,
  prefix: 9,
  atom: 10,
};

export type ComputeName = Extract<keyof typeof functions, `compute${string}`>;

export interface Operation {
  type: 'float' | 'bool';
  evaluate(a: number, b: number): number;
  /** The runtime's function that works it out. */
  compute?: ComputeName;
  /** With neither this nor `compute`, it is the function of `Math` that has the operation's name. */
  operator?: { symbol: string; binds: number };
  commutes?: true;
}

const infix = (symbol: string, binds: number): Pick<Operation, 'operator'> => ({ operator: { symbol, binds } });

const computed = (compute: ComputeName): Operation => ({
  type: 'float',
  compute,
  evaluate: (a, b) => functions.calculate(functions[compute], a, b),
});

/** Every pure operation. The folder, the interpreter and the printer all follow this one table. */
export const OPERATIONS = {
  add: { type: 'float', evaluate: (a, b) => a + b, ...infix('+', BINDS.sum), commutes: true },
  sub: { type: 'float', evaluate: (a, b) => a - b, ...infix('-', BINDS.sum) },
  mul: { type: 'float', evaluate: (a, b) => a * b, ...infix('*', BINDS.product), commutes: true },
  div: { type: 'float', evaluate: (a, b) => a / b, ...infix('/', BINDS.product) },
  neg: { type: 'float', evaluate: (a) => -a, ...infix('-', BINDS.prefix) },
  abs: { type: 'float', evaluate: (a) => Math.abs(a) },
  min: { type: 'float', evaluate: (a, b) => Math.min(a, b), commutes: true },
  max: { type: 'float', evaluate: (a, b) => Math.max(a, b), commutes: true },
  floor: { type: 'float', evaluate: (a) => Math.floor(a) },
  ceil: { type: 'float', evaluate: (a) => Math.ceil(a) },
  /** The bits of a whole number that a small, positive mask picks. */
  bits: { type: 'float', evaluate: (a, b) => a & b, ...infix('&', BINDS.bits) },
  sqrt: { type: 'float', evaluate: (a) => Math.sqrt(a) },
  sin: computed('computeSin'),
  cos: computed('computeCos'),
  tan: computed('computeTan'),
  asin: computed('computeAsin'),
  acos: computed('computeAcos'),
  atan: computed('computeAtan'),
  atan2: computed('computeAtan2'),
  exp: computed('computeExp'),
  log: computed('computeLog'),
  pow: computed('computePow'),
  lt: { type: 'bool', evaluate: (a, b) => +(a < b), ...infix('<', BINDS.order) },
  le: { type: 'bool', evaluate: (a, b) => +(a <= b), ...infix('<=', BINDS.order) },
  eq: { type: 'bool', evaluate: (a, b) => +(a === b), ...infix('===', BINDS.equality), commutes: true },
  and: { type: 'bool', evaluate: (a, b) => a && b, ...infix('&&', BINDS.and), commutes: true },
  or: { type: 'bool', evaluate: (a, b) => a || b, ...infix('||', BINDS.or), commutes: true },
  not: { type: 'bool', evaluate: (a) => +!a, ...infix('!', BINDS.prefix) },
} satisfies Record<string, Operation>;

export type PureOp = keyof typeof OPERATIONS;

/**
 * - `constant` is its `detail`. `load`, `parameter` and `argument` read the slot whose key is their `detail`.
 * - `select` is (condition, if true, if false). Those that join one fork of the Character share a `detail` other than 0.
 * - `call` makes the query named by its `detail`, and each `result` reads the field at its `detail`.
 * - `store` writes its argument to a slot. Loads see the state as the function began, wherever they stand.
 */
export type Op = PureOp | 'constant' | 'load' | 'parameter' | 'argument' | 'select' | 'call' | 'result' | 'store';

/** The `detail` of a `result` that is the cosine which came with a sine. */
export const PAIRED_COSINE = 'cos';

const BY_NAME: ReadonlyMap<string, Operation> = new Map(Object.entries(OPERATIONS));

export function operationOf(op: Op): Operation | undefined {
  return BY_NAME.get(op);
}

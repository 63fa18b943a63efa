import { BINDS, operationOf, type Op } from '../../ir/operations.ts';

/** Source for one value. */
export interface Text {
  code: string;
  /** How tightly it binds: see BINDS. */
  binds: number;
  /** The instructions whose variables it reads. */
  reads: readonly number[];
  /** How many instructions are inlined in it. */
  size: number;
  /** For a comparison, the one that says the opposite. */
  opposite?: string;
}

export const atom = (code: string, reads: readonly number[] = []): Text => ({
  code,
  binds: BINDS.atom,
  reads,
  size: 0,
});

export function combine(code: string, binds: number, parts: readonly Text[], opposite?: string): Text {
  const reads: number[] = [];
  let size = 1;
  for (const part of parts) {
    reads.push(...part.reads);
    size += part.size;
  }
  return { code, binds, reads, size, opposite };
}

/** In brackets, unless it binds at least as tightly as `binds`. */
export const operand = (text: Text, binds: number): string => (text.binds < binds ? `(${text.code})` : text.code);

const NAMED_CONSTANTS = new Map([
  [Math.PI, 'Math.PI'],
  [Math.PI / 180, 'Math.PI / 180'],
  [Math.PI / 360, 'Math.PI / 360'],
  [180 / Math.PI, '180 / Math.PI'],
  [360 / Math.PI, '360 / Math.PI'],
  [Math.PI / 2, 'Math.PI / 2'],
  [2 / Math.PI, '2 / Math.PI'],
  [1 / 360, '1 / 360'],
  [Number.MAX_VALUE, 'Number.MAX_VALUE'],
]);

/** Exactly the same double. `readable` spells the familiar ones as people would. */
export function printNumber(value: number, readable: boolean): Text {
  const shortest = [String(value), value.toExponential().replace('e+', 'e')].reduce((a, b) =>
    b.length + 2 < a.length ? b : a,
  );
  const code = (readable && NAMED_CONSTANTS.get(value)) || shortest;
  return { ...atom(code), binds: code.includes('/') ? BINDS.product : value < 0 ? BINDS.prefix : BINDS.atom };
}

export function printChoice(condition: Text, ifTrue: Text, ifFalse: Text): Text {
  const [test, first] = [condition, ifTrue].map((text) => operand(text, BINDS.or));
  return combine(`${test} ? ${first} : ${ifFalse.code}`, BINDS.choice, [condition, ifTrue, ifFalse]);
}

/** What a slot or a query holds for a bool. */
export function printFlag(value: Text): Text {
  if (value.code === 'true' || value.code === 'false') return atom(value.code === 'true' ? '1' : '0');
  return printChoice(value, atom('1'), atom('0'));
}

/** The bool that a slot or a query holds. */
export const printTest = (slot: string): Text => combine(`${slot} !== 0`, BINDS.equality, [], `${slot} === 0`);

export function printNot(text: Text): Text {
  if (text.opposite) return { ...text, code: text.opposite, opposite: text.code };
  return combine(`!${operand(text, BINDS.atom)}`, BINDS.prefix, [text]);
}

const MIRRORED: Partial<Record<Op, string>> = { lt: '>', le: '>=' };
const OPPOSITES: Record<string, string | undefined> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<', '===': '!==' };

export function printOperation(op: Op, args: readonly Text[], constantFirst: boolean): Text {
  const operator = operationOf(op)?.operator;
  if (!operator) return combine(`Math.${op}(${args.map(({ code }) => code).join(', ')})`, BINDS.atom, args);
  if (op === 'not') return printNot(args[0]);
  const { binds } = operator;
  if (args.length === 1) return combine(operator.symbol + operand(args[0], BINDS.atom), binds, args);
  const mirrored = constantFirst ? MIRRORED[op] : undefined;
  const [left, right] = mirrored ? [args[1], args[0]] : args;
  // Floating point is not associative, so a right operand keeps its brackets. And and or are.
  const rightBinds = op === 'and' || op === 'or' ? binds : binds + 1;
  const symbol = mirrored ?? operator.symbol;
  const between = (middle: string): string => `${operand(left, binds)} ${middle} ${operand(right, rightBinds)}`;
  const opposite = OPPOSITES[symbol];
  return combine(between(symbol), binds, args, opposite && between(opposite));
}

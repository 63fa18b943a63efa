import type { Code } from '../../ir/code.ts';
import type { Op } from '../../ir/operations.ts';
import { camelCase } from './names.ts';

/** What joins the names of two operands, and what the result is called where they have none. */
const WORDS: Partial<Record<Op, [joint: string | undefined, noun: string]>> = {
  add: ['plus', 'sum'],
  sub: ['minus', 'difference'],
  mul: ['times', 'product'],
  div: ['over', 'ratio'],
  neg: [undefined, 'negated'],
  min: [undefined, 'least'],
  max: [undefined, 'greatest'],
  sqrt: [undefined, 'root'],
  atan2: [undefined, 'radians'],
  lt: ['below', 'is less'],
  le: ['at most', 'is at most'],
  eq: ['equals', 'is equal'],
  and: ['and', 'both'],
  or: ['or', 'either'],
  not: [undefined, 'is false'],
  select: [undefined, 'choice'],
};

const MAX_DERIVED = 36;

const withoutKind = (key: string): string => key.replace(/^(node\.(.*\/)?|variable\.|input\.|key\.(?=Key))/, '');

/** Names a value that no node has named after its operands, where those are short. */
function derivedName(code: Code, index: number, nameOf: (value: number) => string | undefined): string | undefined {
  const { op, args } = code[index];
  const [a, b] = args.map(nameOf);
  const [firstIsZero, secondIsZero] = args.map((arg) => code[arg].op === 'constant' && code[arg].detail === 0);
  if (op === 'eq' && (firstIsZero || secondIsZero)) return (a ?? b) && `${a ?? b} is zero`;
  if (op === 'lt' && (firstIsZero || secondIsZero))
    return (a ?? b) && `${a ?? b} is ${firstIsZero ? 'positive' : 'negative'}`;
  if (op === 'mul' && args[0] === args[1]) return a && `${a} squared`;
  if (op === 'atan2') return undefined;
  if (args.length === 1) return a && `${op === 'neg' ? 'minus' : op} ${a}`;
  const joint = WORDS[op]?.[0];
  return joint && a && b && `${a} ${joint} ${b}`;
}

/**
 * What to call a value. `names` holds the variables so far, and `isShared` says that another node uses it too, so
 * that its own node's name would mislead.
 */
export function wantedName(code: Code, index: number, names: ReadonlyMap<number, string>, isShared: boolean): string {
  const { op, args, detail, node = '', label } = code[index];
  if (args.length === 0 && op !== 'constant') return camelCase(withoutKind(String(detail)));
  // An output's label is a whole name. Any other follows the id of its node.
  if (label?.startsWith('='))
    return camelCase(label.replace(/(?<=^=(?:new|next)\.)(node\.(.*\/)?|variable\.|input\.)/, ''));
  const id = node.slice(node.lastIndexOf('/') + 1);
  if (label !== undefined) return camelCase(`${id}.${label}`);
  const nameOf = (value: number): string | undefined =>
    names.get(value) ??
    (code[value].args.length === 0 && code[value].op !== 'constant'
      ? withoutKind(String(code[value].detail))
      : undefined);
  const derived = derivedName(code, index, nameOf);
  if (derived && camelCase(derived).length <= MAX_DERIVED) return camelCase(derived);
  return camelCase(`${isShared ? 'shared' : id}.${WORDS[op]?.[1] ?? op}`);
}

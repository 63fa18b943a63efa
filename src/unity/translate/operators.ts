import { own } from '../../graph/document.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import {
  commonType,
  convert,
  data,
  fixedBool,
  gap,
  isSame,
  presenceOf,
  text,
  typeOf,
  type Data,
  type Value,
} from '../model/values.ts';

const NUMBER = /^(int|float)$/;
const VECTOR = /^Vector[23]$/;
const ON_BOOLS: Record<string, string> = { '&': 'a && b', '|': 'a || b', '^': 'a != b' };
const ON_BITS: Record<string, (a: number, b: number) => number> = {
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

const operandError = (operator: string, ...operands: Value[]): TranslationError =>
  new TranslationError(
    `"${operator}" cannot take ${operands.map((operand) => `a ${typeOf(operand)}`).join(' and ')}. Convert one, or use another value.`,
  );

/** The type of `a OPERATOR b`, if C# and Unity define it. */
function arithmeticType(operator: string, a: string, b: string): string | undefined {
  if (NUMBER.test(a) && NUMBER.test(b)) return a === b ? a : 'float';
  if (operator === '+' || operator === '-')
    return VECTOR.test(a) && VECTOR.test(b) ? (a === b ? a : 'Vector3') : undefined;
  if (operator === '%') return undefined;
  if (VECTOR.test(a) && (NUMBER.test(b) || (a === 'Vector2' && b === a))) return a;
  if (operator === '/') return undefined;
  if (NUMBER.test(a) && VECTOR.test(b)) return b;
  return a !== 'Quaternion' ? undefined : b === a ? a : VECTOR.test(b) ? 'Vector3' : undefined;
}

function presence({ terms }: Context, ...operands: Data[]): Term | undefined {
  const flags = operands.flatMap(({ present }) => present ?? []);
  return flags.length > 0 ? terms.all(flags) : undefined;
}

function bitwise(context: Context, operator: string, a: Data, b: Data): Value {
  const { terms } = context;
  const [x, y] = [a.term.value, b.term.value];
  if (typeof x === 'number' && typeof y === 'number') return data('int', terms.literal(ON_BITS[operator](x, y)));
  const [flags, mask] = typeof x === 'number' ? [b, x] : [a, y];
  if (operator !== '&' || typeof mask !== 'number' || mask < 0) {
    return gap(`"${operator}" is supported only on bools and fixed numbers. Use a bool for each flag.`, 'needed');
  }
  let sum = terms.literal(0);
  for (let bit = 0; 2 ** bit <= mask && bit < 31; bit++) {
    if (!(mask & (1 << bit))) continue;
    const isSet = flags.bits?.[bit] ?? context.formula(`floor(flags / ${2 ** bit}) % 2 != 0`, { flags: flags.term });
    sum = context.formula(`sum + (isSet ? ${2 ** bit} : 0)`, { sum, isSet });
  }
  return data('int', sum);
}

function equals(context: Context, left: Value, right: Value): Data {
  const { terms } = context;
  if (left.kind === 'null' || right.kind === 'null') {
    const present = presenceOf(terms, left.kind === 'null' ? right : left);
    return { ...present, term: terms.not(present.term) };
  }
  if (left.kind !== 'data' && right.kind !== 'data') {
    if ([left, right].some((value) => value.kind === 'struct' || (value.kind === 'object' && value.role === 'other'))) {
      throw new TranslationError(
        'A graph cannot tell one object of the scene from another. Use a public bool that the game sets.',
      );
    }
    return fixedBool(terms, isSame(left, right));
  }
  const type = commonType(left, right);
  if (!type) throw operandError('==', left, right);
  const [a, b] = [left, right].map((value) => convert(terms, value, type) as Data);
  const inputs = { a: a.term, b: b.term, hasA: a.present, hasB: b.present };
  return data('bool', context.formula(a.present ? 'hasA == hasB && (!hasA || a == b)' : 'a == b', inputs));
}

/** Any binary operator that always evaluates both of its sides. */
export function applyBinary(context: Context, operator: string, left: Value, right: Value): Value {
  const { terms } = context;
  const failed = [left, right].find((value) => value.kind === 'gap');
  const other = failed === left ? right : left;
  if (failed && (other.kind !== 'data' || !/^[-+]$/.test(operator))) return failed;
  if (operator === '+' && (left.kind === 'text' || right.kind === 'text')) {
    if (left.kind === 'text' && right.kind === 'text') return text('string', (left.text + right.text).slice(0, 200));
    return gap('A name cannot be put together during play. Write it out.', 'cosmetic');
  }
  if (operator === '==' || operator === '!=') {
    const same = equals(context, left, right);
    if (operator === '==') return same;
    return {
      ...same,
      term:
        same.term.op === 'Equal' ? terms.call('NotEqual', ...Object.values(same.term.inputs)) : terms.not(same.term),
    };
  }
  const isComparison = /^[<>]=?$/.test(operator);
  if (isComparison && (left.kind === 'null' || right.kind === 'null')) return data('bool', terms.literal(false));
  const [a, b] = [left, right].map((value) => (value.kind === 'gap' ? convert(terms, value, typeOf(other)) : value));
  if (a.kind !== 'data' || b.kind !== 'data') throw operandError(operator, left, right);
  const inputs = { a: a.term, b: b.term };
  const present = presence(context, a, b);
  if (isComparison && NUMBER.test(a.type) && NUMBER.test(b.type)) {
    return data('bool', terms.all([present ?? terms.literal(true), context.formula(`a ${operator} b`, inputs)]));
  }
  if (a.type === 'bool' && b.type === 'bool' && !present && own(ON_BOOLS, operator))
    return data('bool', context.formula(ON_BOOLS[operator], inputs));
  if (a.type === 'int' && b.type === 'int' && own(ON_BITS, operator)) return bitwise(context, operator, a, b);
  const type = /^[-+*/%]$/.test(operator) ? arithmeticType(operator, a.type, b.type) : undefined;
  if (!type) throw operandError(operator, left, right);
  if (type !== 'int' || operator !== '/') return { ...data(type, context.formula(`a ${operator} b`, inputs)), present };
  const known = Math.trunc(Number(a.term.value) / Number(b.term.value));
  return {
    ...data(type, Number.isFinite(known) ? terms.literal(known) : context.formula('truncate(a / b)', inputs)),
    present,
  };
}

export function applyUnary(context: Context, operator: string, operand: Value): Value {
  const { terms } = context;
  if (operand.kind === 'gap') return operand;
  if (operator === '!') {
    const flag = convert(terms, operand, typeOf(operand) === 'bool?' ? 'bool?' : 'bool') as Data;
    return { ...flag, term: terms.not(flag.term) };
  }
  if (operand.kind !== 'data' || !(NUMBER.test(operand.type) || VECTOR.test(operand.type)))
    throw operandError(operator, operand);
  if (operator === '~' && operand.type === 'int') return data('int', context.formula('-a - 1', { a: operand.term }));
  if (operator !== '-' && operator !== '+') throw operandError(operator, operand);
  return operator === '+'
    ? operand
    : { ...data(operand.type, terms.call('Negate', operand.term)), present: operand.present };
}

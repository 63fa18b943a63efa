import { own } from '../../graph/document.ts';
import { textOf } from '../api/define.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { capitalized, external, likelyTypeOf } from '../model/externals.ts';
import { matchesTags, tagsIn } from '../model/tags.ts';
import type { Term } from '../model/term.ts';
import {
  chooseValue,
  commonType,
  convert,
  data,
  fixedBool,
  gap,
  isOwn,
  isSame,
  optionsOf,
  presenceOf,
  selectAmong,
  text,
  typeOf,
  type Contact,
  type Data,
  type External,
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
  if (VECTOR.test(a) && NUMBER.test(b)) return a;
  // Only Vector2 multiplies part by part, and a Vector3 converts to it.
  if (VECTOR.test(a) && VECTOR.test(b) && [a, b].includes('Vector2')) return 'Vector2';
  if (operator === '/') return undefined;
  if (NUMBER.test(a) && VECTOR.test(b)) return b;
  return a !== 'Quaternion' ? undefined : b === a ? a : VECTOR.test(b) ? 'Vector3' : undefined;
}

function presence({ terms }: Context, ...operands: Data[]): Term | undefined {
  const flags = operands.flatMap(({ present }) => present ?? []);
  return flags.length > 0 ? terms.all(flags) : undefined;
}

/** `flags & mask`, for a mask that is not negative. */
function masked(context: Context, flags: Data, mask: number): Term {
  let sum = context.terms.literal(0);
  for (let bit = 0; 2 ** bit <= mask && bit < 31; bit++) {
    if (!(mask & (1 << bit))) continue;
    const isSet = flags.bits?.[bit] ?? context.formula(`floor(flags / ${2 ** bit}) % 2 != 0`, { flags: flags.term });
    sum = context.formula(`sum + (isSet ? ${2 ** bit} : 0)`, { sum, isSet });
  }
  return sum;
}

function bitwise(context: Context, operator: string, a: Data, b: Data): Value {
  const [x, y] = [a.term.value, b.term.value];
  if (typeof x === 'number' && typeof y === 'number')
    return data('int', context.terms.literal(ON_BITS[operator](x, y)));
  const [flags, mask] = typeof x === 'number' ? [b, x] : [a, y];
  if (!'&|^'.includes(operator))
    return gap(`"${operator}" is supported only on fixed numbers. Multiply or divide by a power of 2.`, 'needed');
  if (typeof mask !== 'number')
    return gap(`"${operator}" needs bools, or a fixed number on one side. Use a bool for each flag.`, 'needed');
  const both =
    mask < 0
      ? context.formula('flags - cleared', { flags: flags.term, cleared: masked(context, flags, ~mask) })
      : masked(context, flags, mask);
  if (operator === '&') return data('int', both);
  const formula = `flags + ${mask} - ${operator === '|' ? 'both' : '2 * both'}`;
  return data('int', context.formula(formula, { flags: flags.term, both }));
}

/** Text that is put together during play can only be shown. */
export const builtText = (context: Context, start = ''): Value => external(context, [start, 'text'], true);

/** Whether something external equals a name or another such thing. The game decides. */
function equalsExternal(context: Context, { path }: External, other: Value): Data {
  const name =
    other.kind === 'external' ? other.path[other.path.length - 1] : other.kind === 'text' ? other.text : typeOf(other);
  return external(context, [...path, `is${capitalized(name)}`]).read('bool');
}

/** An external operand takes its type from the other one. */
function typed({ terms }: Context, operator: string, value: Value, other: Value): Value {
  // A script may ask whether a layer or a mask is set, and it is.
  if (typeOf(value) === 'LayerMask' && typeOf(other) === 'int') return data('int', terms.literal(1));
  const options = optionsOf(value);
  if (!options.every((option) => option.kind === 'external') || (other.kind !== 'data' && /^[=!]=$/.test(operator)))
    return value;
  const likely = likelyTypeOf(options[0]);
  if (other.kind !== 'data') return convert(terms, value, likely);
  if (operator !== '*' && operator !== '/')
    return convert(terms, value, other.type === 'int' && !own(ON_BITS, operator) ? 'float' : other.type);
  return convert(terms, value, other.type === 'Quaternion' ? 'Vector3' : VECTOR.test(other.type) ? 'float' : likely);
}

function equals(context: Context, left: Value, right: Value): Data {
  const { terms } = context;
  if (left.kind === 'tag' || right.kind === 'tag') {
    const [{ contact }, names] = left.kind === 'tag' ? [left, right] : [right as { contact: Contact }, left];
    return data('bool', matchesTags(terms, contact, names));
  }
  if (left.kind === 'choice' || right.kind === 'choice') {
    return data(
      'bool',
      selectAmong(terms, left, (a) => selectAmong(terms, right, (b) => equals(context, a, b).term)),
    );
  }
  if (left.kind === 'null' || right.kind === 'null') {
    const present = presenceOf(terms, left.kind === 'null' ? right : left);
    return { ...present, term: terms.not(present.term) };
  }
  if (left.kind !== 'data' && right.kind !== 'data') {
    if (left.kind === 'external') return equalsExternal(context, left, right);
    if (right.kind === 'external') return equalsExternal(context, right, left);
    if (left.kind === 'struct' || right.kind === 'struct') throw operandError('==', left, right);
    if (left.kind !== 'object' || right.kind !== 'object') return fixedBool(terms, isSame(left, right));
    // A collider of the level is a named object if it has that name as a tag, and is never the character.
    const [touched, named] = left.contact ? [left, right] : [right, left];
    if (touched.contact && !isOwn(named) && !named.contact)
      return data('bool', touched.contact.hasTag(named.name ?? ''));
    return fixedBool(terms, left.role === right.role && (isOwn(left) || left.name === right.name));
  }
  const type = commonType(left, right);
  if (!type) throw operandError('==', left, right);
  const [a, b] = [left, right].map((value) => convert(terms, value, type) as Data);
  const inputs = { a: a.term, b: b.term, hasA: a.present, hasB: b.present };
  return data('bool', context.formula(a.present ? 'hasA == hasB && (!hasA || a == b)' : 'a == b', inputs));
}

/** `1 << layer`, `a | b` of masks, and `mask & (1 << other.layer)` or the same with `|`. */
function onLayers(context: Context, operator: string, left: Value, right: Value): Value | undefined {
  const isLayer = (value: Value): boolean => value.kind === 'tag' || typeOf(value) === 'LayerMask';
  if (!isLayer(left) && !isLayer(right)) return undefined;
  if (operator === '<<') return right;
  const [layer, mask] = left.kind === 'tag' ? [left, right] : [right, left];
  if (layer.kind !== 'tag') return text('LayerMask', [left, right].flatMap(tagsIn).join(','));
  const has = matchesTags(context.terms, layer.contact, mask);
  // Adding a layer leaves a mask the same only if it has that layer, which is all that a script can then ask.
  if (operator === '|')
    return chooseValue(context.terms, has, mask, text('LayerMask', [...tagsIn(mask), ''].join(',')));
  return data('int', context.formula('has ? 1 : 0', { has }));
}

/** Any binary operator that always evaluates both of its sides. */
export function applyBinary(context: Context, operator: string, first: Value, second: Value): Value {
  const { terms } = context;
  const kinds = [first, second].flatMap(optionsOf).map(({ kind }) => kind);
  if (
    operator === '+' &&
    (kinds.includes('text') ||
      kinds.includes('tag') ||
      [first, second].some(
        (each) => each.kind === 'external' && each.cosmetic && /text|String/.test(String(each.path)),
      ))
  ) {
    return first.kind === 'text' && second.kind === 'text'
      ? text('string', (first.text + second.text).slice(0, 200))
      : builtText(context, textOf(first));
  }
  const layers = own(ON_BITS, operator) && onLayers(context, operator, first, second);
  if (layers) return layers;
  const [left, right] = [typed(context, operator, first, second), typed(context, operator, second, first)];
  const failed = [left, right].find((value) => value.kind === 'gap');
  const other = failed === left ? right : left;
  if (failed && (other.kind !== 'data' || !/^[-+]$/.test(operator))) return failed;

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
  if (operand.kind === 'external' && operator !== '!')
    return applyUnary(context, operator, operand.read(likelyTypeOf(operand)));
  if (operator === '~' && typeOf(operand) === 'LayerMask') {
    context.note('assumed', 'A mask that leaves layers out is taken to mean any solid surface.');
    return text('LayerMask', '');
  }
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

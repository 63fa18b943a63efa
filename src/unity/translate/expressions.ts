import { FLOAT_MAX } from '../api/define.ts';
import { excerpt, TranslationError } from '../findings.ts';
import { choose } from '../model/choices.ts';
import type { Context } from '../model/context.ts';
import { blankOf } from '../model/externals.ts';
import { coerce, plainType } from '../model/types.ts';
import { data, gap, NULL, presenceOf, text, typeOf, VOID, wireTypeOf, type Value } from '../model/values.ts';
import { stringOf, typeNameOf } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { conditionOf, shortCircuit } from './branches.ts';
import { evaluateCall } from './calls.ts';
import { construct, createArray } from './creation.ts';
import { quietly } from './invoke.ts';
import { lambdaOf, subscribe } from './listeners.ts';
import { ifPresent, locate, memberOf } from './names.ts';
import { applyBinary, applyUnary, builtText } from './operators.ts';
import { isPattern, matchesCase } from './patterns.ts';

/** `wanted` is the type that `new()` and `default` take. */
type Handler = (context: Context, node: Syntax, wanted: string) => Value;

function coalesce(context: Context, left: Value, right: () => Value): Value {
  const held = left.kind === 'data' ? data(left.type, left.term) : left;
  return left.kind === 'gap' ? left : choose(context, presenceOf(context.terms, left).term, () => held, right);
}

const SCALE = /^(\d|Time\.)|^[\w.]*(speed|force|multiplier)$/i;

/** Where a vector is wanted, an external operand of a sum is one, and so is one that a number scales. */
function operand(context: Context, node: Syntax, wanted: string, isVector: boolean): Value {
  if (!isVector || !/^Vector[23]$/.test(wanted)) return evaluate(context, node);
  const value = evaluate(context, node, wanted);
  const isUntyped = value.kind === 'external' && !value.cosmetic && !SCALE.test(node.text);
  return isUntyped ? value.read(wanted) : value;
}

const binary: Handler = (context, node, wanted) => {
  const [left, operator, right] = [child(node, 'left'), child(node, 'operator').text, child(node, 'right')];
  if (operator === '&&' || operator === '||') {
    return data('bool', shortCircuit(context, operator === '&&' ? 'And' : 'Or', conditionOf(context, left), right));
  }
  const isSum = operator === '+' || operator === '-';
  const first = operand(context, left, wanted, isSum || (/^[*/]$/.test(operator) && SCALE.test(right.text)));
  if (operator === '??') return coalesce(context, first, () => evaluate(context, right));
  return applyBinary(context, operator, first, operand(context, right, typeOf(first), isSum));
};

const assignment: Handler = (context, node) => {
  const [operator, right] = [child(node, 'operator').text.slice(0, -1), child(node, 'right')];
  const place = locate(context, child(node, 'left'));
  const old = operator ? place.get() : VOID;
  const isHandled = typeOf(old) === 'Event' || typeOf(old) === 'InputEvent';
  const given = (): Value => evaluate(context, right, /^[*/]$/.test(operator) ? 'var' : plainType(context, place.type));
  if (
    isHandled ||
    (old.kind === 'external' &&
      (right.type === 'lambda_expression' ||
        context.frame.script.methods.some(({ name }) => right.text.replace(/^this\./, '') === name)))
  ) {
    const handler = given();
    if (handler.kind === 'delegate') return subscribe(context, old, operator === '+', handler);
    if (handler.kind === 'gap') return handler;
    context.warn('differs', 'This handler is outside the script, so it is not called.');
    return VOID;
  }
  const compute = (): Value =>
    !operator
      ? given()
      : operator === '??'
        ? coalesce(context, old, given)
        : applyBinary(context, operator, old, given());
  const value = place.isSkipped ? quietly(context, compute) : compute();
  if (value.kind === 'gap') value.error.location ??= node;
  place.set(value);
  return place.isSkipped || !wireTypeOf(plainType(context, place.type)) ? value : coerce(context, value, place.type);
};

function step(context: Context, node: Syntax, operator: string): { before: Value; after: Value } {
  const place = locate(context, child(node, 0));
  const before = place.get();
  const after = applyBinary(context, operator[0], before, data('int', context.terms.literal(1)));
  place.set(after);
  return { before, after };
}

const prefix: Handler = (context, node) => {
  const [operator] = node.tokens;
  if (operator === '++' || operator === '--') return step(context, node, operator).after;
  return applyUnary(context, operator, evaluate(context, child(node, 0)));
};

const cast: Handler = (context, node) => {
  const type = plainType(context, typeNameOf(node.fields.type));
  const value = evaluate(context, child(node, 'value'), type);
  if (value.kind !== 'data') return coerce(context, value, type);
  const present = type.endsWith('?') ? value.present : undefined;
  const truncates = type.startsWith('int') && value.type === 'float';
  return coerce(
    context,
    { ...(truncates ? data('int', context.terms.call('Truncate', value.term)) : value), present },
    type,
  );
};

const number: Handler = ({ terms }, node) => {
  const digits = node.text.replaceAll('_', '');
  const isWhole = node.type === 'integer_literal';
  const value = isWhole ? Number(digits.replace(/[ul]+$/i, '')) : parseFloat(digits);
  return data(isWhole ? 'int' : 'float', terms.literal(Math.min(value, FLOAT_MAX)));
};

const conditional: Handler = (context, node, wanted) => {
  const condition = conditionOf(context, child(node, 'condition'));
  const [ifTrue, ifFalse] = ['consequence', 'alternative'].map(
    (arm) => () => evaluate(context, child(node, arm), wanted),
  );
  let value = choose(context, condition, ifTrue, ifFalse);
  if (condition.value === undefined || typeOf(value) !== 'int') return value;
  // An arm that is never taken still decides the type: `true ? 1 : 0.5f` is a float.
  context.flow.speculate(condition, () => {
    if (typeOf(quietly(context, condition.value ? ifFalse : ifTrue)) === 'float')
      value = coerce(context, value, 'float');
  });
  return value;
};

const switchExpression: Handler = (context, node, wanted) => {
  const value = evaluate(context, child(node, 0));
  const arms = childrenOf(node, 'switch_expression_arm').filter((arm) => child(arm, -1).type !== 'throw_expression');
  const from = (index: number): Value => {
    const result = (): Value => evaluate(context, child(arms[index], -1), wanted);
    const rest = (): Value =>
      context.attempt(
        arms[index + 1],
        () => from(index + 1),
        (failure) => failure,
      );
    const matched = matchesCase(context, value, arms[index]);
    // C# throws when no arm matches, so the last may stand for all the rest.
    return index === arms.length - 1 ? result() : choose(context, matched, result, rest);
  };
  if (arms.length === 0) throw new TranslationError('This switch gives no value. Add a case.');
  return from(0);
};

/** `new(x, y, z)` as an argument of one of Unity's methods. */
function vectorTypeOf(node: Syntax): string {
  const count = childrenOf(node, 'argument_list')[0]?.children.length;
  return count === 2 || count === 3 ? `Vector${count}` : 'var';
}

const read: Handler = (context, node) => locate(context, node).get();
const inner: Handler = (context, node, wanted) => evaluate(context, child(node, 0), wanted);
const string: Handler = (_, node) => text('string', stringOf(node));

const HANDLERS: Partial<Record<string, Handler>> = {
  identifier: read,
  this: read,
  base: read,
  member_access_expression: read,
  element_access_expression: read,
  parenthesized_expression: inner,
  arrow_expression_clause: inner,
  integer_literal: number,
  real_literal: number,
  boolean_literal: ({ terms }, node) => data('bool', terms.literal(node.text === 'true')),
  null_literal: () => NULL,
  string_literal: string,
  verbatim_string_literal: string,
  character_literal: string,
  interpolated_string_expression(context, node) {
    for (const hole of childrenOf(node, 'interpolation')) quietly(context, () => evaluate(context, child(hole, 1)));
    return builtText(context, childrenOf(node, 'string_content')[0]?.text.slice(0, 40));
  },
  default_expression: (context, { fields }, wanted) => blankOf(context, fields.type ? typeNameOf(fields.type) : wanted),
  binary_expression: binary,
  assignment_expression: assignment,
  prefix_unary_expression: prefix,
  postfix_unary_expression: (context, node, wanted) =>
    node.tokens[0] === '!' ? inner(context, node, wanted) : step(context, node, node.tokens[0]).before,
  cast_expression: cast,
  as_expression: (context, node) => evaluate(context, child(node, 'left')),
  typeof_expression: (_, node) => text('Type', typeNameOf(node.fields.type)),
  conditional_expression: conditional,
  conditional_access_expression: (context, node) =>
    ifPresent(context, node, (owner) => memberOf(context, owner, child(child(node, -1), 'name').text).get(), NULL),
  lambda_expression: lambdaOf,
  anonymous_method_expression: lambdaOf,
  array_creation_expression: createArray,
  implicit_array_creation_expression: createArray,
  initializer_expression: createArray,
  collection_expression: createArray,
  collection_element: inner,
  expression_element: inner,
  tuple_expression: () => gap('A tuple is not supported. Use separate variables, or a struct.', 'needed'),
  switch_expression: switchExpression,
  is_pattern_expression: (context, node) => isPattern(context, node),
  invocation_expression: (context, node) => evaluateCall(context, node),
  object_creation_expression: (context, node) => construct(context, node, typeNameOf(node.fields.type)),
  implicit_object_creation_expression: (context, node, wanted) =>
    construct(context, node, wanted === 'var' ? vectorTypeOf(node) : wanted.replace(/\?$/, '')),
};

function unsupported({ type, text: code }: Syntax): Value {
  if (type === 'await_expression') throw new TranslationError('await is not supported. Use a coroutine.');
  throw new TranslationError(
    `This form of C# is not supported: ${excerpt(code, 40)}. Write it with plain variables and calls.`,
  );
}

/** An expression's value. Where it cannot be translated, that is reported, and the value is a gap. */
export function evaluate(context: Context, node: Syntax, wanted = 'var'): Value {
  const translate = (): Value => {
    const value = (HANDLERS[node.type] ?? (() => unsupported(node)))(context, node, wanted);
    if (value.kind === 'gap') value.error.location ??= node;
    if (value.kind === 'data' && Object.keys(value.term.inputs).length === 0) context.terms.touch(value.term);
    return value;
  };
  return context.attempt(node, translate, (failure) => failure);
}

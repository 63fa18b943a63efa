import { excerpt, TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import { data, presenceOf, termOf, type Value } from '../model/values.ts';
import { typeNameOf } from '../reading/declarations.ts';
import { child, type Syntax } from '../reading/syntax.ts';
import { shortCircuit } from './branches.ts';
import { applyBinary } from './operators.ts';
import { declareLocal } from './scopes.ts';

/** Whether a value matches a pattern of `is` or `switch`. */
export function matches(context: Context, value: Value, pattern: Syntax): Term {
  const { terms } = context;
  const inner = (index: number): Term => matches(context, value, child(pattern, index));
  const compare = (operator: string, to: Syntax): Term =>
    termOf(terms, applyBinary(context, operator, value, context.evaluate(to)), 'bool');
  switch (pattern.type) {
    case 'discard':
      return terms.literal(true);
    case 'constant_pattern':
    case 'type_pattern':
      return compare('==', child(pattern, 0));
    case 'relational_pattern':
      return compare(pattern.tokens[0], child(pattern, 0));
    case 'parenthesized_pattern':
      return inner(0);
    case 'negated_pattern':
      return terms.not(inner(0));
    case 'and_pattern':
      return terms.call('And', inner(0), inner(1));
    case 'or_pattern':
      return terms.call('Or', inner(0), inner(1));
    case 'declaration_pattern':
      if (value.kind !== 'data') break;
      declareLocal(context, child(pattern, -1).text, typeNameOf(pattern.fields.type), data(value.type, value.term));
      return presenceOf(terms, value).term;
  }
  throw new TranslationError(`The pattern ${excerpt(pattern.text)} is not supported. Compare with ==, < and >.`);
}

/** The grammar reads `a is null || b` as `a is (null || b)`. This puts the operators back outside the pattern. */
function regroup(node: Syntax): Syntax | undefined {
  const replace = (pattern: Syntax, operand: (binary: Syntax) => Syntax): Syntax | undefined => {
    const last = pattern.children.at(-1);
    if (!last || !pattern.type.endsWith('_pattern') || pattern.type === 'parenthesized_pattern') return undefined;
    const isLoose = last.type === 'conditional_expression' || /^(&&|\|\|)$/.test(last.fields.operator?.text ?? '');
    const replaced = isLoose ? operand(last) : replace(last, operand);
    return replaced && { ...pattern, children: pattern.children.with(-1, replaced) };
  };
  let loose: Syntax | undefined;
  const pattern = replace(child(node, 'pattern'), (found) => child((loose = found), 0));
  if (!loose) return undefined;
  const test = { ...node, fields: { ...node.fields, pattern } };
  return { ...loose, fields: { ...loose.fields, left: test, condition: test } };
}

export function isPattern(context: Context, node: Syntax): Value {
  const regrouped = regroup(node);
  if (regrouped) return context.evaluate(regrouped);
  return data('bool', matches(context, context.evaluate(child(node, 'expression')), child(node, 'pattern')));
}

/** A `case` or an arm of a switch expression: its pattern, and then its `when`. */
export function matchesCase(context: Context, value: Value, label: Syntax): Term {
  const matched = matches(context, value, child(label, 0));
  const guard = label.children.find(({ type }) => type === 'when_clause');
  return guard ? shortCircuit(context, 'And', matched, child(guard, 0)) : matched;
}

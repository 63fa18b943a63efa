import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import { termOf } from '../model/values.ts';
import type { Syntax } from '../reading/syntax.ts';

export function conditionOf(context: Context, node: Syntax): Term {
  const { terms } = context;
  return context.attempt(
    node,
    () => termOf(terms, context.evaluate(node), 'bool'),
    ({ error }) => terms.gap(error, 'bool'),
  );
}

export function shortCircuit(context: Context, op: 'And' | 'Or', left: Term, right: Syntax): Term {
  const { terms, flow } = context;
  let second: Term | undefined;
  flow.branch(op === 'And' ? left : terms.not(left), () => void (second = conditionOf(context, right)));
  return second ? terms.call(op, left, second) : left;
}

/** Whether some code only does what is skipped. It runs once, on a copy of the state. */
export function hasNoEffect(context: Context, body: () => void): boolean {
  const { counts, flow, terms } = context;
  const { errors } = counts;
  const unknown = terms.gap(new TranslationError('This is not known before play.', 'needed'), 'bool');
  return !flow.speculate(unknown, body) && counts.errors === errors;
}

import type { Context } from '../model/context.ts';
import type { Slot } from '../model/flow.ts';
import type { Term } from '../model/term.ts';
import { termOf, VOID, type Value } from '../model/values.ts';
import type { Syntax } from '../reading/syntax.ts';

export function conditionOf(context: Context, node: Syntax): Term {
  const { terms } = context;
  return context.attempt(
    node,
    () => termOf(terms, context.evaluate(node), 'bool'),
    ({ error }) => terms.gap(error, 'bool'),
  );
}

/** Evaluates only the arm that is taken, for its effects as well as its value. */
export function choose(context: Context, condition: Term, ifTrue: () => Value, ifFalse: () => Value): Value {
  const slot: Slot = {};
  const into = (arm: () => Value) => (): void => context.flow.set(slot, arm());
  context.flow.branch(condition, into(ifTrue), into(ifFalse));
  const value = context.flow.get(slot) ?? VOID;
  context.flow.forget(slot);
  return value;
}

export function shortCircuit(context: Context, op: 'And' | 'Or', left: Term, right: Syntax): Term {
  const { terms, flow } = context;
  let second: Term | undefined;
  flow.branch(op === 'And' ? left : terms.not(left), () => void (second = conditionOf(context, right)));
  return second ? terms.call(op, left, second) : left;
}

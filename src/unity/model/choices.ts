import type { Slot } from './flow.ts';
import type { Pass } from './pass.ts';
import type { Term } from './term.ts';
import { VOID, type Value } from './values.ts';

/** Evaluates only the arm that is taken, for its effects as well as its value. */
export function choose(pass: Pass, condition: Term, ifTrue: () => Value, ifFalse: () => Value): Value {
  const slot: Slot = {};
  const into = (arm: () => Value) => (): void => pass.flow.set(slot, arm());
  pass.flow.branch(condition, into(ifTrue), into(ifFalse));
  const value = pass.flow.get(slot) ?? VOID;
  pass.flow.forget(slot);
  return value;
}

/** Translates a use of a value once for each object or name that it may be. A null would throw in Unity, and is left out. */
export function forEachOption(pass: Pass, value: Value, use: (option: Value) => Value): Value {
  if (value.kind !== 'choice') return use(value);
  pass.spend(1);
  const [ifTrue, ifFalse] = [value.ifTrue, value.ifFalse].map((arm) => () => forEachOption(pass, arm, use));
  if (value.ifTrue.kind === 'null') return ifFalse();
  return value.ifFalse.kind === 'null' ? ifTrue() : choose(pass, value.condition, ifTrue, ifFalse);
}

import { cancelScale, inside, shorterLength, squared } from './identities.ts';
import type { Op } from '../operations.ts';
import type { Rewriter } from './rewriter.ts';

/** Gives a cheaper value that equals the operation, or undefined. */
type Rule = (ir: Rewriter, a: number, b: number, c: number) => number | undefined;

/** Tries a rule with its operands both ways round. */
const either =
  (rule: Rule): Rule =>
  (ir, a, b, c) =>
    rule(ir, a, b, c) ?? rule(ir, b, a, c);

function selectBools(ir: Rewriter, condition: number, ifTrue: number, ifFalse: number): number | undefined {
  // An `or` would work out its other arm in any case, and with it the rest of the join.
  if (ir.join !== 0) return undefined;
  if (ir.is(ifTrue, 1)) return ir.make('or', condition, ifFalse);
  if (ir.is(ifFalse, 0) && ir.at(ifTrue).op === 'constant') return ifFalse;
  if (ir.is(ifTrue, 0) && ir.is(ifFalse, 1)) return ir.make('not', condition);
  // Other constant arms stay, because a select skips the work of its other arm and `and` does not.
  return undefined;
}

/**
 * Algebra. It holds because numbers are finite and zero has no sign. All but the identities and the root of a
 * square keep every bit of the result.
 */
export const RULES: Partial<Record<Op, Rule>> = {
  add: either((ir, a, b) => {
    const negated = inside(ir, 'neg', b);
    if (negated !== undefined) return ir.make('sub', a, negated);
    return ir.is(b, 0) ? a : shorterLength(ir, a, b);
  }),
  sub(ir, a, b) {
    if (a === b) return ir.float(0);
    if (ir.is(b, 0)) return a;
    if (ir.is(a, 0)) return ir.make('neg', b);
    const negated = inside(ir, 'neg', b);
    return negated === undefined ? undefined : ir.make('add', a, negated);
  },
  mul: either((ir, a, b) => {
    if (ir.is(b, 0)) return b;
    if (ir.is(b, 1)) return a;
    if (ir.is(b, -1)) return ir.make('neg', a);
    // Signs move outward, where they cancel or join a sum, and leave products that can be shared.
    const negated = inside(ir, 'neg', a);
    return negated === undefined ? cancelScale(ir, a, b) : ir.make('neg', ir.make('mul', negated, b));
  }),
  div: (ir, a, b) => (ir.is(b, 1) || ir.is(a, 0) ? a : undefined),
  neg: (ir, a) => inside(ir, 'neg', a),
  abs(ir, a) {
    const negated = inside(ir, 'neg', a);
    return ir.range(a)[0] >= 0 ? a : negated === undefined ? undefined : ir.make('abs', negated);
  },
  sqrt(ir, a) {
    const root = squared(ir, a);
    return root === undefined ? undefined : ir.make('abs', root);
  },
  min: either((ir, a, b) => (a === b || ir.range(a)[1] <= ir.range(b)[0] ? a : undefined)),
  max: either((ir, a, b) => (a === b || ir.range(a)[0] >= ir.range(b)[1] ? a : undefined)),
  lt(ir, a, b) {
    if (ir.range(a)[1] < ir.range(b)[0]) return ir.bool(true);
    return a === b || ir.range(a)[0] >= ir.range(b)[1] ? ir.bool(false) : undefined;
  },
  le(ir, a, b) {
    if (a === b || ir.range(a)[1] <= ir.range(b)[0]) return ir.bool(true);
    return ir.range(a)[0] > ir.range(b)[1] ? ir.bool(false) : undefined;
  },
  eq: either((ir, a, b) => (a === b ? ir.bool(true) : ir.range(a)[1] < ir.range(b)[0] ? ir.bool(false) : undefined)),
  and: either((ir, a, b) => (a === b || ir.is(b, 1) ? a : ir.is(b, 0) ? b : undefined)),
  or: either((ir, a, b) => (a === b || ir.is(b, 0) ? a : ir.is(b, 1) ? b : undefined)),
  not: (ir, a) => inside(ir, 'not', a),
  select(ir, condition, ifTrue, ifFalse) {
    if (ifTrue === ifFalse || ir.is(condition, 1)) return ifTrue;
    if (ir.is(condition, 0)) return ifFalse;
    const opposite = inside(ir, 'not', condition);
    if (opposite !== undefined) return ir.make('select', opposite, ifFalse, ifTrue);
    // An arm that asks the same question again already has its answer.
    const first = inside(ir, 'select', ifTrue) === condition ? ir.at(ifTrue).args[1] : ifTrue;
    const second = inside(ir, 'select', ifFalse) === condition ? ir.at(ifFalse).args[2] : ifFalse;
    if (first !== ifTrue || second !== ifFalse) return ir.make('select', condition, first, second);
    return ir.at(ifTrue).type === 'bool' ? selectBools(ir, condition, ifTrue, ifFalse) : undefined;
  },
};

import type { SocketType, ValueType } from '../../graph/schema.ts';
import { constantOf, DEGREES_PER_RADIAN } from './constants.ts';
import { definitionOf, type Term, type TermBuilder } from './term.ts';

type Rule = (terms: TermBuilder, ...args: Term[]) => Term | undefined;

const isZero = ({ value }: Term): boolean => value === 0 || (Array.isArray(value) && value.every((part) => part === 0));

/** The parts of a multiple of a fixed vector, such as `Vector3.up * angle * dt`. */
function scaledParts(terms: TermBuilder, { op, inputs, value, type }: Term, depth: number): Term[] | undefined {
  if (type !== 'vector') return undefined;
  if (Array.isArray(value)) return value.map((part) => terms.literal(part));
  if (op !== 'Multiply' || depth === 0) return undefined;
  const [vector, scale] = inputs.a.type === 'vector' ? [inputs.a, inputs.b] : [inputs.b, inputs.a];
  if (scale.type !== 'float') return undefined;
  const isSparse = vector.op === 'CombineVector' && Object.values(vector.inputs).some(isZero);
  const parts = isSparse ? Object.values(vector.inputs) : scaledParts(terms, vector, depth - 1);
  return parts?.map((part) => (isZero(part) ? part : terms.call('Multiply', part, scale)));
}

/** A vector's parts, where they are plainer than the vector. */
export function partsOf(terms: TermBuilder, vector: Term): Term[] | undefined {
  if (vector.op === 'CombineVector') return Object.values(vector.inputs);
  if (vector.op !== 'Flatten') return scaledParts(terms, vector, 4);
  return [terms.part(vector.inputs.vector, 'x'), terms.literal(0), terms.part(vector.inputs.vector, 'z')];
}

/** Where two vectors differ in one part, as after `if (grounded) velocity.y = 0`, only that part is chosen. */
function selectPart(terms: TermBuilder, condition: Term, a: Term, b: Term): Term | undefined {
  if (![a, b].some(({ op }) => op === 'CombineVector' || op === 'Flatten')) return undefined;
  const [ours, theirs] = [terms.parts(a), terms.parts(b)];
  if (ours.filter((part, axis) => part !== theirs[axis]).length > 1) return undefined;
  return terms.call('CombineVector', ...ours.map((part, axis) => terms.call('Select', condition, part, theirs[axis])));
}

function selectBool(terms: TermBuilder, condition: Term, a: Term, b: Term): Term | undefined {
  if (a.value !== undefined)
    return a.value ? terms.call('Or', condition, b) : terms.call('And', terms.not(condition), b);
  if (b.value !== undefined)
    return b.value ? terms.call('Or', terms.not(condition), a) : terms.call('And', condition, a);
  return undefined;
}

/** `Angle(a, b) * Sign(Dot(Cross(a, b), up))` */
function signedAngle(terms: TermBuilder, angle: Term, sign: Term): Term | undefined {
  const dot = sign.op === 'Sign' ? sign.inputs.value : undefined;
  if (angle.op !== 'Angle' || dot?.op !== 'Dot') return undefined;
  const [cross, axis] = dot.inputs.a.op === 'Cross' ? [dot.inputs.a, dot.inputs.b] : [dot.inputs.b, dot.inputs.a];
  const { from, to } = angle.inputs;
  return cross.op === 'Cross' && cross.inputs.a === from && cross.inputs.b === to
    ? terms.call('SignedAngle', from, to, axis)
    : undefined;
}

/** `to == Vector3.zero ? 0 : SignedAngle(from, to, up) * Deg2Rad` */
function findAngle(terms: TermBuilder, { op, inputs }: Term, a: Term, b: Term): Term | undefined {
  const angle = b.op === 'ToRadians' ? b.inputs.degrees : undefined;
  if (op !== 'Equal' || !isZero(a) || angle?.op !== 'SignedAngle' || angle.inputs.to !== inputs.a || !isZero(inputs.b))
    return undefined;
  return terms.output(terms.call('FindAngle', ...Object.values(angle.inputs)), 'radians');
}

const select: Rule = (terms, condition, a, b) => {
  if (condition.value !== undefined) return condition.value ? a : b;
  if (a === b) return a;
  if (condition.op === 'Not') return terms.call('Select', condition.inputs.value, b, a);
  if (a.type === 'character') return undefined;
  if (a.op === 'Select' && a.inputs.condition === condition) return terms.call('Select', condition, a.inputs.ifTrue, b);
  if (b.op === 'Select' && b.inputs.condition === condition)
    return terms.call('Select', condition, a, b.inputs.ifFalse);
  if (a.op === 'Select' && a.inputs.ifFalse === b) {
    return terms.node('Select', {
      condition: terms.all([condition, a.inputs.condition]),
      ifTrue: a.inputs.ifTrue,
      ifFalse: b,
    });
  }
  if (a.type === 'bool') return selectBool(terms, condition, a, b);
  return a.type === 'vector' ? selectPart(terms, condition, a, b) : findAngle(terms, condition, a, b);
};

const multiply: Rule = (terms, a, b) => {
  for (const [factor, other] of [
    [a, b],
    [b, a],
  ]) {
    const isIdentity =
      factor.type === 'rotation'
        ? isZero(factor)
        : factor.value === 1 || (String(factor.value) === '1,1,1' && other.type === 'vector');
    if (isIdentity) return other;
    if (isZero(factor) && factor.type === 'vector' && other.type !== 'rotation') return factor;
    if (factor.value === -1) return terms.call('Negate', other);
    if (other.type !== 'float') continue;
    if (factor.value === DEGREES_PER_RADIAN) return terms.call('ToDegrees', other);
    if (factor.value === 1 / DEGREES_PER_RADIAN) return terms.call('ToRadians', other);
  }
  return signedAngle(terms, a, b);
};

const equality =
  (wanted: boolean): Rule =>
  (terms, a, b) => {
    const when = (condition: Term, holds: unknown): Term => (holds === wanted ? condition : terms.not(condition));
    if (typeof b.value === 'boolean') return when(a, b.value);
    if (typeof a.value === 'boolean') return when(b, a.value);
    if (a.op !== 'Select' || typeof b.value !== 'number') return undefined;
    const [yes, no] = [a.inputs.ifTrue.value, a.inputs.ifFalse.value];
    if (yes === undefined || no === undefined || (yes === b.value) === (no === b.value)) return undefined;
    return when(a.inputs.condition, yes === b.value);
  };

/** `neutral` is the operand that changes nothing. */
const junction =
  (op: string, neutral: boolean): Rule =>
  (terms, a, b) => {
    if (a.value === neutral || b.value === !neutral || a === b) return b;
    if (b.op === (op === 'And' ? 'Or' : 'And') && Object.values(b.inputs).includes(a)) return a;
    const repeats = a.op === op && Object.values(a.inputs).includes(b);
    if (a.op === 'Not' ? a.inputs.value === b : b.op === 'Not' && b.inputs.value === a) return terms.literal(!neutral);
    return b.value === neutral || a.value === !neutral || repeats ? a : undefined;
  };

const not: Rule = (terms, { op, value, inputs }) => {
  if (value !== undefined) return terms.literal(!value);
  if (op === 'Not') return inputs.value;
  // `if (!a || !b) return;` goes on when `a && b`.
  const isNegated = op === 'Or' && inputs.a.op === 'Not' && inputs.b.op === 'Not';
  return isNegated ? terms.call('And', inputs.a.inputs.value, inputs.b.inputs.value) : undefined;
};

/** Feet that rest on a floor at zero may be a rounding error below it. */
const belowFloor = (terms: TermBuilder, op: string, a: Term, b: Term): Term | undefined =>
  a.op === '#part' && a.key === 'y' && a.inputs.of.op === 'Position' && b.value === 0
    ? terms.call(op, a, terms.literal(-0.0001))
    : undefined;

const less: Rule = (terms, a, b) => {
  const [{ value }, { op, inputs }] = [a, b];
  if (op !== 'Select') return belowFloor(terms, 'Less', a, b);
  // A query finds one collider or none, which ends a loop over its results after one iteration.
  if (typeof value !== 'number') return undefined;
  return [inputs.ifTrue, inputs.ifFalse].every((arm) => Number(arm.value) <= value) ? terms.literal(false) : undefined;
};

const RULES: Partial<Record<string, Rule>> = {
  Not: not,
  And: junction('And', true),
  Or: junction('Or', false),
  Select: select,
  Less: less,
  GreaterOrEqual: (terms, a, b) => belowFloor(terms, 'GreaterOrEqual', a, b),
  Equal: equality(true),
  NotEqual: equality(false),
  Add: (_, a, b) => (isZero(a) ? b : isZero(b) ? a : undefined),
  Subtract: (terms, a, b) => (isZero(b) ? a : isZero(a) ? terms.call('Negate', b) : undefined),
  Negate: (_, a) => (a.op === 'Negate' ? a.inputs.value : undefined),
  Multiply: multiply,
  LookRotation: (terms, forward, up) =>
    String(up?.value) === '0,1,0' ? terms.call('LookRotation', forward) : undefined,
  // A step is never of zero length.
  Divide: (_, a, b) =>
    b.value === 1 ? a : b.op === 'DeltaTime' && a.op === 'Multiply' && a.inputs.b === b ? a.inputs.a : undefined,
  CombineVector(terms, x, y, z) {
    const { of } = x.inputs;
    const isPart = (part: Term, axis: string): boolean =>
      part.op === '#part' && part.key === axis && part.inputs.of === of;
    if (!isPart(x, 'x') || !isPart(z, 'z')) return undefined;
    return isPart(y, 'y') ? of : isZero(y) ? terms.call('Flatten', of) : undefined;
  },
};

/** A simpler term of the same value, if there is one. Numbers are folded only where the result is as easy to read. */
export function simplify(
  terms: TermBuilder,
  op: string,
  inputs: Record<string, Term>,
  type: SocketType,
): Term | undefined {
  const args = Object.values(inputs);
  const isConstant =
    Object.keys(definitionOf(op).outputs).length === 1 &&
    args.length > 0 &&
    args.every(({ value }) => value !== undefined);
  const folded = isConstant ? constantOf({ op, type, inputs }) : undefined;
  const isShort = [folded].flat().every((part) => String(part).length <= 8);
  if (folded !== undefined && (isShort || ['Negate', 'CombineVector'].includes(op))) {
    return terms.literal(folded, type as ValueType);
  }
  return RULES[op]?.(terms, ...args);
}

import { SOCKET_TYPES, VALUE_TYPES } from '../graph/schema.ts';
import { Rotation } from '../ir/builder/rotation.ts';
import { Bool, type Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { choose } from './apply.ts';
import { alike, defineNode, type Wired } from './define.ts';
import { bool, float, generic } from './sockets.ts';

const category = 'Logic';
const outputs = { result: bool() };
const ofBools = { category, inputs: { a: bool(), b: bool() }, outputs };
const ofFloats = { category, inputs: { a: float(), b: float() }, outputs };
const ofAny = { category, inputs: { a: generic(), b: generic() }, outputs, overloads: alike(['a', 'b'], VALUE_TYPES) };

function equal(a: Wired, b: Wired): Bool {
  if (a instanceof Vector) return a.sub(b as Vector).isZero();
  if (a instanceof Rotation)
    return a
      .dot(b as Rotation)
      .abs()
      .gt(1 - 1e-6);
  return a instanceof Bool ? a.select(b as Bool, (b as Bool).not()) : (a as Float).eq(b as Float);
}

export const Select = defineNode({
  category,
  name: 'Select',
  summary: 'Chooses one of two values. On the Character wire it joins a fork, as if and else do.',
  unity: 'if, condition ? a : b',
  inputs: { condition: bool(), ifTrue: generic(), ifFalse: generic() },
  outputs: { result: generic() },
  overloads: alike(['ifTrue', 'ifFalse', 'result'], SOCKET_TYPES),
  units: { alike: ['ifTrue', 'ifFalse', 'result'] },
  build: ({ condition, ifTrue, ifFalse }) => ({ result: choose(condition, ifTrue, ifFalse) }),
});

export const And = defineNode({
  ...ofBools,
  name: 'And',
  summary: 'True when both are.',
  unity: 'a && b',
  build: ({ a, b }) => ({ result: a.and(b) }),
});

export const Or = defineNode({
  ...ofBools,
  name: 'Or',
  summary: 'True when either is.',
  unity: 'a || b',
  build: ({ a, b }) => ({ result: a.or(b) }),
});

export const Not = defineNode({
  ...ofBools,
  name: 'Not',
  summary: 'True when a value is false.',
  unity: '!value',
  inputs: { value: bool() },
  build: ({ value }) => ({ result: value.not() }),
});

export const Equal = defineNode({
  ...ofAny,
  name: 'Equal',
  summary: 'True when two values are the same. Vectors may be 0.00001 apart, and rotations 0.16°.',
  unity: 'a == b',
  build: ({ a, b }) => ({ result: equal(a, b) }),
});

export const NotEqual = defineNode({
  ...ofAny,
  name: 'NotEqual',
  summary: 'True when two values differ. With b left at zero, it tells whether there is any input or motion.',
  unity: 'a != b',
  build: ({ a, b }) => ({
    result: a instanceof Vector ? a.sub(b as Vector).isNotZero() : equal(a, b).named('negated').not(),
  }),
});

export const Less = defineNode({
  ...ofFloats,
  name: 'Less',
  summary: 'True when a is below b.',
  unity: 'a < b',
  build: ({ a, b }) => ({ result: a.lt(b) }),
});

export const LessOrEqual = defineNode({
  ...ofFloats,
  name: 'LessOrEqual',
  summary: 'True when a is not above b.',
  unity: 'a <= b',
  build: ({ a, b }) => ({ result: a.le(b) }),
});

export const Greater = defineNode({
  ...ofFloats,
  name: 'Greater',
  summary: 'True when a is above b.',
  unity: 'a > b',
  build: ({ a, b }) => ({ result: a.gt(b) }),
});

export const GreaterOrEqual = defineNode({
  ...ofFloats,
  name: 'GreaterOrEqual',
  summary: 'True when a is not below b.',
  unity: 'a >= b',
  build: ({ a, b }) => ({ result: a.ge(b) }),
});

import { Rotation } from '../ir/builder/rotation.ts';
import type { Float } from '../ir/builder/scalar.ts';
import type { Vector } from '../ir/builder/vector.ts';
import { alike, defineNode, type Overload } from './define.ts';
import { NUMERIC, partwise } from './numeric.ts';
import { float, generic } from './sockets.ts';

const category = 'Math';
const SAME = alike(['a', 'b', 'result'], NUMERIC);
const SCALED: Overload[] = [
  { a: 'float', b: 'float', result: 'float' },
  { a: 'vector', b: 'float', result: 'vector' },
  { a: 'float', b: 'vector', result: 'vector' },
  { a: 'vector', b: 'vector', result: 'vector' },
];
const pair = { category, inputs: { a: generic(), b: generic() }, outputs: { result: generic() } };
const single = { category, inputs: { value: float() }, outputs: { result: float() } };

const truncate = (value: Float): Float => value.lt(0).select(value.ceil(), value.floor());

export const Add = defineNode({
  ...pair,
  name: 'Add',
  summary: 'Adds two floats or two vectors.',
  unity: 'a + b',
  overloads: SAME,
  units: { alike: ['a', 'b', 'result'] },
  build: ({ a, b }) => ({ result: partwise([a, b], (x, y) => x.add(y)) }),
});

export const Subtract = defineNode({
  ...pair,
  name: 'Subtract',
  summary: 'Takes b from a, for floats or vectors.',
  unity: 'a - b',
  overloads: SAME,
  units: { alike: ['a', 'b', 'result'] },
  build: ({ a, b }) => ({ result: partwise([a, b], (x, y) => x.sub(y)) }),
});

export const Multiply = defineNode({
  ...pair,
  name: 'Multiply',
  summary: 'Multiplies floats and vectors, part by part. A rotation turns a vector, or follows another rotation.',
  unity: 'a * b, Vector3.Scale',
  inputs: { a: generic({ default: 1 }), b: generic({ default: 1 }) },
  overloads: [
    ...SCALED,
    { a: 'rotation', b: 'vector', result: 'vector' },
    { a: 'rotation', b: 'rotation', result: 'rotation' },
  ],
  units: { combine: 'product' },
  build({ a, b }) {
    if (!(a instanceof Rotation)) return { result: partwise([a, b], (x, y) => x.mul(y)) };
    return { result: b instanceof Rotation ? a.mul(b).normalize() : a.rotate(b as Vector) };
  },
});

export const Divide = defineNode({
  ...pair,
  name: 'Divide',
  summary: 'Divides a by b, part by part. Dividing by zero gives zero.',
  unity: 'a / b',
  inputs: { a: generic(), b: generic({ default: 1 }) },
  overloads: SCALED,
  units: { combine: 'quotient' },
  build: ({ a, b }) => ({ result: partwise([a, b], (x, y) => x.div(y)) }),
});

export const Negate = defineNode({
  category,
  name: 'Negate',
  summary: 'Flips the sign of a float, or reverses a vector.',
  unity: '-value',
  inputs: { value: generic() },
  outputs: { result: generic() },
  overloads: alike(['value', 'result'], NUMERIC),
  units: { alike: ['value', 'result'] },
  build: ({ value }) => ({ result: partwise([value], (x) => x.neg()) }),
});

export const Remainder = defineNode({
  category,
  name: 'Remainder',
  summary: 'What is left of a after dividing by b, with the sign of a. Zero when b is zero.',
  unity: 'a % b',
  inputs: { a: float(), b: float({ default: 1 }) },
  outputs: { result: float() },
  build: ({ a, b }) => ({ result: b.eq(0).select(0, a.sub(truncate(a.divByNonZero(b)).mul(b))) }),
});

export const Min = defineNode({
  ...pair,
  name: 'Min',
  summary: 'The smaller of two floats, or of each part of two vectors.',
  unity: 'Mathf.Min, Vector3.Min',
  overloads: SAME,
  units: { alike: ['a', 'b', 'result'] },
  build: ({ a, b }) => ({ result: partwise([a, b], (x, y) => x.min(y)) }),
});

export const Max = defineNode({
  ...pair,
  name: 'Max',
  summary: 'The larger of two floats, or of each part of two vectors.',
  unity: 'Mathf.Max, Vector3.Max',
  overloads: SAME,
  units: { alike: ['a', 'b', 'result'] },
  build: ({ a, b }) => ({ result: partwise([a, b], (x, y) => x.max(y)) }),
});

export const Clamp = defineNode({
  ...single,
  name: 'Clamp',
  summary: 'Keeps a value between two limits.',
  unity: 'Mathf.Clamp, Mathf.Clamp01',
  inputs: { value: float(), min: float(), max: float({ default: 1 }) },
  units: { alike: ['value', 'min', 'max', 'result'] },
  build: ({ value, min, max }) => ({ result: value.clamp(min, max) }),
});

export const Abs = defineNode({
  ...single,
  name: 'Abs',
  summary: 'A value without its sign.',
  unity: 'Mathf.Abs',
  units: { alike: ['value', 'result'] },
  build: ({ value }) => ({ result: value.abs() }),
});

export const Sign = defineNode({
  ...single,
  name: 'Sign',
  summary: '−1 for a negative value, and otherwise 1.',
  unity: 'Mathf.Sign',
  units: { unitless: ['result'] },
  build: ({ value }) => ({ result: value.sign() }),
});

export const Floor = defineNode({
  ...single,
  name: 'Floor',
  summary: 'Rounds down.',
  unity: 'Mathf.Floor',
  build: ({ value }) => ({ result: value.floor() }),
});

export const Ceil = defineNode({
  ...single,
  name: 'Ceil',
  summary: 'Rounds up.',
  unity: 'Mathf.Ceil',
  build: ({ value }) => ({ result: value.ceil() }),
});

export const Truncate = defineNode({
  ...single,
  name: 'Truncate',
  summary: 'Rounds toward zero.',
  unity: '(int)value',
  build: ({ value }) => ({ result: truncate(value) }),
});

export const Round = defineNode({
  ...single,
  name: 'Round',
  summary: 'Rounds to the nearest whole number. A tie goes to the even one.',
  unity: 'Mathf.Round',
  build({ value }) {
    const below = value.floor().named('below');
    const even = below.mul(0.5).ceil().mul(2);
    const fraction = value.sub(below).named('fraction');
    return { result: fraction.eq(0.5).select(even, fraction.lt(0.5).select(below, below.add(1))) };
  },
});

export const Sqrt = defineNode({
  ...single,
  name: 'Sqrt',
  summary: 'The square root. Zero for a negative value.',
  unity: 'Mathf.Sqrt',
  build: ({ value }) => ({ result: value.sqrt() }),
});

export const Pow = defineNode({
  ...single,
  name: 'Pow',
  summary: 'Raises a value to a power. Zero where there is no real answer.',
  unity: 'Mathf.Pow',
  inputs: { value: float(), exponent: float({ default: 2 }) },
  build: ({ value, exponent }) => ({ result: value.pow(exponent) }),
});

export const Exp = defineNode({
  ...single,
  name: 'Exp',
  summary: 'Raises e to a power, of 80 at most.',
  unity: 'Mathf.Exp',
  build: ({ value }) => ({ result: value.exp() }),
});

export const Log = defineNode({
  ...single,
  name: 'Log',
  summary: 'The natural logarithm. Zero for a value that is not positive.',
  unity: 'Mathf.Log',
  build: ({ value }) => ({ result: value.log() }),
});

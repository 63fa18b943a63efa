import { MAX_DT } from '../../runtime/slots.ts';
import type { Instruction } from '../code.ts';
import { PAIRED_COSINE } from '../operations.ts';

/** The least and the greatest that a value can be. */
export type Range = readonly [low: number, high: number];

const ANY: Range = [-Infinity, Infinity];
const UNIT: Range = [-1, 1];
/** Rounded up. */
const HALF_TURN = 3.15;
const STEP: Range = [Number.MIN_VALUE, MAX_DT];

/** Values are finite even where their bounds are not, so a bound of 0 times one of infinity is 0. */
const times = (a: number, b: number): number => a * b || 0;

const spanning = (a: number, b: number, c: number, d: number): Range => [Math.min(a, b, c, d), Math.max(a, b, c, d)];

function product(a: Range, b: Range): Range {
  return spanning(times(a[0], b[0]), times(a[0], b[1]), times(a[1], b[0]), times(a[1], b[1]));
}

function quotient(a: Range, b: Range): Range {
  const corners = spanning(a[0] / b[0], a[0] / b[1], a[1] / b[0], a[1] / b[1]);
  if ((b[0] > 0 || b[1] < 0) && !Number.isNaN(corners[0])) return corners;
  return a[0] >= 0 && b[0] >= 0 ? [0, Infinity] : ANY;
}

function magnitude(a: Range): Range {
  return [Math.max(0, a[0], -a[1]), Math.max(-a[0], a[1])];
}

/** Rounding never reverses an order, so bounds worked out in floating point hold for the values too. */
export function rangeOf({ op, args, detail }: Instruction, ranges: readonly Range[]): Range {
  // Reading past the end of an array is slow.
  const a = args.length > 0 ? ranges[args[0]] : ANY;
  const b = args.length > 1 ? ranges[args[1]] : ANY;
  switch (op) {
    case 'constant':
      return [Number(detail), Number(detail)];
    case 'load':
      // Only a step loads dt, and a step of no length is never taken.
      return detail === 'dt' ? STEP : ANY;
    case 'add':
      return [a[0] + b[0], a[1] + b[1]];
    case 'sub':
      return [a[0] - b[1], a[1] - b[0]];
    case 'mul':
      return args[0] === args[1] ? product(magnitude(a), magnitude(a)) : product(a, b);
    case 'div':
      return quotient(a, b);
    case 'neg':
      return [-a[1], -a[0]];
    case 'abs':
      return magnitude(a);
    case 'min':
      return [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
    case 'max':
      return [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
    case 'floor':
    case 'ceil':
      return [Math.floor(a[0]), Math.ceil(a[1])];
    case 'bits':
      return [0, b[1]];
    case 'sqrt':
      return [Math.sqrt(a[0]), Math.sqrt(a[1])];
    case 'sin':
    case 'cos':
      return UNIT;
    case 'result':
      return detail === PAIRED_COSINE ? UNIT : ANY;
    case 'asin':
    case 'atan':
    case 'atan2':
      return [-HALF_TURN, HALF_TURN];
    case 'acos':
      return [0, HALF_TURN];
    case 'exp':
      return [0, Infinity];
    case 'select':
      return [Math.min(b[0], ranges[args[2]][0]), Math.max(b[1], ranges[args[2]][1])];
    default:
      return ANY;
  }
}

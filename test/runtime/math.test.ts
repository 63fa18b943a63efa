import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as functions from '../../src/runtime/math.ts';

const ours = (name, x, y?) => functions.calculate(functions[`compute${name[0].toUpperCase()}${name.slice(1)}`], x, y);

const within = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 2 ** 31 - 1 })).map((step) => min + ((max - min) * step) / (2 ** 31 - 1));
/** Every magnitude is as likely as any other. */
const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true });
const nearQuarterTurns = fc
  .tuple(fc.integer({ min: -2e6, max: 2e6 }), within(-1e-6, 1e-6))
  .map(([turns, rest]) => (turns * Math.PI) / 2 + rest);
const angles = fc.oneof(within(-7, 7), within(-3e6, 3e6), nearQuarterTurns, anyDouble);
const ratios = fc.oneof(within(-1, 1), within(1 - 1e-9, 1), fc.double({ min: -1, max: 1, noNaN: true }));
const numbers = fc.oneof(within(-3, 3), anyDouble);

it('atan2 is as exact for the smallest numbers', () => {
  expect(ours('atan2', 1e-323, 2e-323)).toBeCloseTo(Math.atan2(1, 2), 14);
});

/** V8's own functions are within a unit of the last digit, so they stand for the true value. */
describe('each function is within 1e-12 of the true value, relative to it, over its whole range', () => {
  it.each([
    ['sin', [angles]],
    ['cos', [angles]],
    ['tan', [angles]],
    ['asin', [ratios]],
    ['acos', [ratios]],
    ['atan', [numbers]],
    ['atan2', [numbers, numbers]],
    ['exp', [fc.oneof(within(-750, 715), numbers)]],
    ['log', [fc.oneof(within(0.999, 1.001), numbers)]],
    [
      'pow',
      [
        fc.oneof(within(-9, 9), within(0.999, 1.001), anyDouble),
        fc.oneof(within(-9, 9), fc.integer({ min: -300, max: 300 }), anyDouble),
      ],
    ],
  ])('%s', (name, domains) => {
    const property = fc.property(fc.tuple(...domains), (given) => {
      const args = given.map((value) => value + 0);
      const [actual, expected] = [ours(name, ...args), Math[name](...args)];
      if (!Number.isFinite(expected)) return Object.is(actual, expected);
      // Below the smallest normal number, doubles have fewer digits.
      return Math.abs(actual - expected) <= 1e-12 * Math.abs(expected) + 1e-307;
    });
    fc.assert(property, { numRuns: 4000 });
  });
});

it.each([
  ['sin', [0], 0],
  ['sin', [Math.PI / 2], 1],
  ['cos', [Math.PI], -1],
  ['sin', [Infinity], NaN],
  ['atan2', [1, 1], Math.PI / 4],
  ['atan2', [-0, -1], Math.PI],
  ['atan2', [0, 0], 0],
  ['atan2', [-1, 0], -Math.PI / 2],
  ['acos', [1], 0],
  ['exp', [0], 1],
  ['log', [1], 0],
  ['pow', [2, 10], 1024],
  ['pow', [-2, 3], -8],
  ['pow', [10, -2], 0.01],
  ['pow', [9, 0.5], 3],
  ['pow', [0, 0], 1],
])('%s of %j is exactly %d', (name, args, expected) => expect(ours(name, ...args)).toBe(expected));

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberError, parseNumber, sliderRange, stepWithin } from '../../src/editor/widgets/numbers.ts';

test.each([
  [' 2.5 ', 2.5],
  ['2,5', 2.5],
  ['0,125', 0.125],
  ['1,000', undefined],
  ['1.000', 1],
  ['1,000,000', 1e6],
  ['1,000.5', 1000.5],
  ['1.000,5', 1000.5],
  ['-1 000', -1000],
  ['1,00,0', undefined],
  ['−9.81', -9.81],
  ['.5', 0.5],
  ['1e3', 1000],
  ['-0', 0],
  ['', undefined],
  ['0x10', undefined],
  ['1e999', undefined],
  ['fast', undefined],
])('a field reads %j as %s', (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

test('a comma that could be either kind is refused with both readings', () => {
  expect(numberError('1,250')).toBe('"1,250" can be read two ways. Type 1250 or 1.25.');
});

test.each([
  [6, {}, { min: 0, max: 20 }],
  [-9.81, {}, { min: -20, max: 0 }],
  [0, {}, { min: 0, max: 1 }],
  [3, { min: 1, max: 4 }, { min: 1, max: 4 }],
  [9, { min: 1, max: 4 }, { min: 1, max: 9 }],
])('the slider of %d, declared as %j, spans %j', (value, declared, range) => {
  expect(sliderRange(value, declared)).toEqual(range);
});

test('a slider always holds its value, and has a step', () => {
  const number = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => Math.round(value * 1e4) / 1e4);
  const end = fc.option(number, { nil: undefined });
  fc.assert(
    fc.property(number, end, end, (value, min, max) => {
      const range = sliderRange(value, { min, max });
      expect(range.min).toBeLessThanOrEqual(value);
      expect(range.max).toBeGreaterThanOrEqual(value);
      expect(stepWithin(range)).toBeGreaterThan(0);
    }),
  );
});

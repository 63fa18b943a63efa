import type { Unit } from '../../graph/schema.ts';

/** The powers of metres, seconds, degrees and radians. */
type Powers = readonly [number, number, number, number];

export interface Measure {
  powers: Powers;
  /** A bare number is among its factors. That may have a unit of its own, so the powers are less sure. */
  scaled: boolean;
}

/** What is known of a value's unit. A bare number takes whichever unit its place wants; undefined is unknown. */
export type Quantity = Measure | { bare: number | undefined } | undefined;

const POWERS: Record<Unit, Powers> = {
  m: [1, 0, 0, 0],
  'm/s': [1, -1, 0, 0],
  'm/s²': [1, -2, 0, 0],
  s: [0, 1, 0, 0],
  '1/s': [0, -1, 0, 0],
  degrees: [0, 0, 1, 0],
  'degrees/s': [0, -1, 1, 0],
  radians: [0, 0, 0, 1],
  'radians/s': [0, -1, 0, 1],
};
const DEGREES_PER_RADIAN: Powers = [0, 0, 1, -1];

export const UNITLESS: Measure = { powers: [0, 0, 0, 0], scaled: false };

export const measureOf = (unit: Unit | undefined): Measure | undefined =>
  unit && { powers: POWERS[unit], scaled: false };
export const isMeasure = (quantity: Quantity): quantity is Measure => quantity !== undefined && 'powers' in quantity;
export const isUnitless = ({ powers }: Measure): boolean => powers.every((power) => power === 0);

function combine(a: Powers, b: Powers, sign: number): Powers {
  return [a[0] + sign * b[0], a[1] + sign * b[1], a[2] + sign * b[2], a[3] + sign * b[3]];
}

export function describe({ powers }: Measure): string {
  const named = Object.entries(POWERS).find(([, known]) => known.join() === powers.join());
  const factors = ['m', 's', 'degrees', 'radians'].flatMap((base, index) =>
    powers[index] === 0 ? [] : base + (powers[index] === 1 ? '' : `^${powers[index]}`),
  );
  return named?.[0] ?? factors.join('·');
}

/** A bare factor that converts between degrees and radians does so. Any other keeps the unit of a length or an angle. */
function scale(measure: Measure, factor: number | undefined, sign: number): Quantity {
  const [metres, , degrees, radians] = measure.powers;
  const near = (value: number): boolean => Math.abs(Math.abs(factor ?? 0) ** sign / value - 1) < 0.01;
  if (radians !== 0 && near(180 / Math.PI))
    return { ...measure, powers: combine(measure.powers, DEGREES_PER_RADIAN, 1) };
  if (degrees !== 0 && near(Math.PI / 180))
    return { ...measure, powers: combine(measure.powers, DEGREES_PER_RADIAN, -1) };
  // In `direction * 5` or `5 * dt`, the 5 is a speed or the like, and nothing says which.
  return metres !== 0 || degrees !== 0 || radians !== 0 ? { ...measure, scaled: true } : undefined;
}

/** `a` times `b`, or with a `sign` of −1, `a` over `b`. */
export function multiply(a: Quantity, b: Quantity, sign: 1 | -1): Quantity {
  if (!a || !b) return undefined;
  if (isMeasure(a)) {
    return isMeasure(b)
      ? { powers: combine(a.powers, b.powers, sign), scaled: a.scaled || b.scaled }
      : scale(a, b.bare, sign);
  }
  if (isMeasure(b)) return sign === 1 ? scale(b, a.bare, 1) : undefined;
  return { bare: a.bare === undefined || b.bare === undefined ? undefined : a.bare * b.bare ** sign };
}

export type Mistake = 'radians' | 'degrees' | 'missing-dt' | 'extra-dt';

const MISTAKES: Record<string, Mistake | 'same' | undefined> = {
  '0,0,0,0': 'same',
  '0,0,-1,1': 'radians',
  '0,0,1,-1': 'degrees',
  '0,-1,0,0': 'missing-dt',
  '0,1,0,0': 'extra-dt',
};

/** Which classic mistake turns the wanted unit into the given one. Any other difference is more likely meant. */
export function mistakeBetween(given: Measure, wanted: Measure): Mistake | 'same' | undefined {
  return MISTAKES[combine(given.powers, wanted.powers, -1).join()];
}

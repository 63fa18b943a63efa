/** One comma before three digits is a thousands separator in English, and a decimal comma in most other languages. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/;
/** Digits in groups of three, with the separator and then the decimal mark captured. */
const GROUPED = /^[-+]?[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d*)?$/;

const normalize = (text: string): string => text.trim().replace('−', '-').replace(/\s/g, ' ');

/** A number as people type it: with a decimal comma, with grouped thousands, or with a minus sign copied from a page. */
export function parseNumber(text: string): number | undefined {
  let plain = normalize(text);
  if (AMBIGUOUS.test(plain)) return undefined;
  const [, separator] = GROUPED.exec(plain) ?? [];
  // A single point is always a decimal point, as it is in a graph file.
  if (separator && !/^[-+]?\d+\.\d+$/.test(plain)) plain = plain.replaceAll(separator, '');
  plain = plain.replace(',', '.');
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** Why `parseNumber` cannot read a text. */
export function numberError(text: string): string {
  const plain = normalize(text);
  if (AMBIGUOUS.test(plain))
    return `"${plain}" can be read two ways. Type ${plain.replace(',', '')} or ${Number(plain.replace(',', '.'))}.`;
  return plain === ''
    ? 'Type a number, such as -9.81.'
    : `"${plain.slice(0, 40)}" is not a number. Type one such as -9.81.`;
}

/** Without the noise that sums of decimals leave in the last digits. */
export function tidy(value: number, digits = 10): number {
  return Number(value.toPrecision(digits)) + 0;
}

/** The least of 1, 2, 5, 10, 20 and so on, in any decade, that is no less than a positive number. */
export function roundUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(value));
  return Math.min(Number.MAX_VALUE, tidy(decade * ([1, 2, 5].find((step) => step * decade >= value) ?? 10)));
}

export interface Range {
  min: number;
  max: number;
}

/** A slider's ends: those declared, and otherwise round numbers that leave the value room to move both ways. */
export function sliderRange(value: number, declared: Partial<Range>): Range {
  const reach = roundUp(Math.max(Math.abs(value), Math.abs(declared.min ?? 0), Math.abs(declared.max ?? 0)) * 2 || 1);
  const min = declared.min ?? (value < 0 || (declared.max ?? 1) <= 0 ? -reach : 0);
  const max = declared.max ?? (value < 0 ? 0 : reach);
  return { min: Math.min(min, value), max: Math.max(max, value) };
}

/** A power of ten that cuts a range into 100 to 1000 steps. */
export function stepWithin({ min, max }: Range): number {
  return max > min ? tidy(10 ** Math.floor(Math.log10(max / 100 - min / 100) + 1e-9)) : 0.01;
}

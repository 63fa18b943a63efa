/** What a wire carries. A vector and a rotation are three numbers. */
export type Reading = number | boolean | readonly number[];

/** About three digits, so that a changing number keeps its width. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6) return value.toExponential(1);
  if (size < 0.0005) return '0';
  return String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : 3))).replace('-', '−');
}

export function formatReading(value: Reading): string {
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'number' ? formatNumber(value) : value.map(formatNumber).join(', ');
}

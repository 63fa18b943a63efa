/** The least and greatest value of each argument of a query, by its index. */
export type Limits = Float64Array;

/** For positions and times. Far past any level, and small enough that squares stay finite. */
export const FAR = 1e12;
/** For sizes and motions, in metres. */
export const LONG = 1e6;

/** Arguments with no entry may be from -FAR to FAR. */
export function limitsOf(count: number, ranges: Record<number, readonly [least: number, greatest: number]>): Limits {
  return Float64Array.from({ length: 2 * count }, (_, i) => (ranges[i >> 1] ?? [-FAR, FAR])[i & 1]);
}

/** Whether any of three optional arguments is given. */
export function hasAny(query: Float64Array, at: number): boolean {
  return query.length > at + 2 && (query[at] !== 0 || query[at + 1] !== 0 || query[at + 2] !== 0);
}

/** Copies a range of optional arguments. One that is not a usable number, or lies past the end of a short query, is 0. */
export function readOptional(query: Float64Array, from: number, to: number, safe: Float64Array): void {
  for (let i = from; i <= to; i++) safe[i] = i < query.length && Math.abs(query[i]) <= FAR ? query[i] : 0;
}

/** Copies a query's arguments into `safe`, each within its limits. NaN counts as 0. */
export function limitArguments(query: Float64Array, limits: Limits, safe: Float64Array): void {
  for (let i = 0; 2 * i < limits.length; i++) {
    const value = query[i];
    const least = limits[2 * i];
    const greatest = limits[2 * i + 1];
    if (value >= least && value <= greatest) safe[i] = value;
    else safe[i] = Math.min(greatest, Math.max(least, value === value ? value : 0));
  }
}

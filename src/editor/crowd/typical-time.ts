/** Milliseconds by which a page's coarse clock may misread one step. */
const CLOCK_GRAIN = 0.2;

/** The mean of the steps that nothing interrupted. A median would not do: the clock reads a small crowd's step as 0. */
export function typicalTime(milliseconds: readonly number[]): number {
  const median = milliseconds.toSorted((a, b) => a - b)[Math.floor((milliseconds.length - 1) / 2)];
  const undisturbed = milliseconds.filter((time) => time <= 2 * median + CLOCK_GRAIN);
  return undisturbed.reduce((sum, time) => sum + time, 0) / undisturbed.length;
}

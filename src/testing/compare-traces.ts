import { own } from '../graph/document.ts';
import { suggest } from '../graph/suggest.ts';
import { describeFrame, valueAt, type Trace } from './trace.ts';

/** One for every column, or one by column. A name such as `position` covers the columns under it. */
export type Tolerance = number | Record<string, number>;

/** JavaScript engines differ in the last digit of their trigonometry. */
const DEFAULT_TOLERANCE = 1e-6;

export function requireColumn(trace: Trace, column: string): void {
  if (own(trace.columns, column)) return;
  const known = Object.keys(trace.columns);
  throw new RangeError(
    `The trace has no column "${column}". ${suggest(column, known, `It has: ${known.join(', ')}.`)}`,
  );
}

const covers = (name: string, column: string): boolean => column === name || column.startsWith(`${name}.`);

function toleranceFor(column: string, tolerance: Tolerance): number {
  if (typeof tolerance === 'number') return tolerance;
  const [closest] = Object.keys(tolerance)
    .filter((name) => covers(name, column))
    .sort((a, b) => b.length - a.length);
  return closest === undefined ? DEFAULT_TOLERANCE : tolerance[closest];
}

function gapBetween(column: string, a: number, b: number): number {
  const gap = Math.abs(a - b);
  return column === 'yaw' || column === 'camera.yaw' ? Math.min(gap % 360, 360 - (gap % 360)) : gap;
}

/** Describes the first frame in which a trace departs from the expected columns, if there is one. */
export function firstDifference(
  trace: Trace,
  expected: Trace['columns'],
  tolerance: Tolerance = DEFAULT_TOLERANCE,
): string | undefined {
  const names = Object.keys(expected).filter((name) => name !== 'frame');
  if (names.length === 0 || expected[names[0]].length === 0) throw new RangeError('The expected trace is empty.');
  for (const name of names) requireColumn(trace, name);
  for (const name of typeof tolerance === 'number' ? [] : Object.keys(tolerance)) {
    if (!Object.keys(trace.columns).some((column) => covers(name, column))) requireColumn(trace, name);
  }
  const allowed = names.map((name) => toleranceFor(name, tolerance));
  const frames = own(expected, 'frame') ?? expected[names[0]].map((_, row) => row + 1);
  for (const [row, frame] of frames.entries()) {
    const when = describeFrame(frame, trace.rate);
    if (frame > trace.frames) return `${when}: the trace has ended, after ${trace.frames} frames`;
    const differences = names.flatMap((name, index) => {
      const [found, wanted] = [valueAt(trace, name, frame), expected[name][row]];
      const same = gapBetween(name, found, wanted) <= allowed[index];
      return same ? [] : [`${name} is ${found}, expected ${wanted} ± ${allowed[index]}`];
    });
    if (differences.length > 0) return `${when}: ${differences.join('; ')}`;
  }
  return undefined;
}

import type { Program } from '../runtime/program.ts';
import type { Expectation } from '../testing/scenario-schema.ts';
import { startTrace, type Trace, type TraceSetup } from '../testing/trace.ts';
import type { RecordedFrame } from './frames.ts';

/** Seconds between the moments at which a column is checked. A long range has them further apart. */
const INTERVAL = 0.5;
const MAX_MOMENTS = 40;
/** Metres that a jump must rise for its top to be checked. */
const MIN_JUMP = 0.05;

/** A column is also checked where it bends by this many tolerances, so many times at most. */
const BENDS = { tolerances: 20, most: 16 };

/** A time as a file gives it: short, and still of the same frame. */
export const timeOf = (frame: number, rate: number): number =>
  Number((frame / rate).toFixed(Math.max(0, Math.ceil(Math.log10(rate))) + 1));

const timesOf = (first: number, last: number, rate: number): Partial<Expectation> =>
  first === last ? { at: timeOf(first, rate) } : { from: timeOf(first, rate), to: timeOf(last, rate) };

/** The trace of the steps after the first frame. All the frames must be of this program. */
export function traceOf(frames: readonly RecordedFrame[], program: Program, setup: TraceSetup): Trace {
  const [trace, record] = startTrace(program, setup);
  for (const frame of frames.slice(1)) record({ ...frame, state: frame.state.values as Float64Array });
  return trace;
}

/** How far a column may stray, or undefined for one that is not checked. */
function toleranceOf(column: string, program: Program): number | undefined {
  if (column === 'yaw') return 0.1;
  if (column.startsWith('camera.')) return program.drivesCamera ? 0.1 : undefined;
  if (column.startsWith('position.')) return 0.005;
  return /^(variable|animator)\./.test(column) ? 0.01 : undefined;
}

/** The frames, counted from 1, at which a height has risen and rises no more. */
function peaksOf(heights: readonly number[]): number[] {
  const peaks: number[] = [];
  let lowest = Infinity;
  heights.forEach((height, index) => {
    lowest = Math.min(lowest, height);
    if (height < lowest + MIN_JUMP || !(heights[index + 1] < height)) return;
    peaks.push(index + 1);
    lowest = height;
  });
  return peaks;
}

function momentsOf({ frames, rate }: Trace, seconds: number): number[] {
  const apart = Math.max(1, Math.round(seconds * rate), Math.ceil(frames / MAX_MOMENTS));
  return [...Array.from({ length: Math.floor(frames / apart) }, (_, index) => (index + 1) * apart), frames];
}

/** Adds the frames that lie furthest from a straight line between moments, which regular ones may step over. */
function withBends(moments: readonly number[], values: readonly number[], tolerance: number): number[] {
  const sorted = [...new Set(moments)].sort((a, b) => a - b);
  for (let count = 0; count < BENDS.most; count++) {
    let worst = { frame: 0, index: 0, gap: tolerance * BENDS.tolerances };
    sorted.forEach((to, index) => {
      const from = sorted[index - 1] ?? 1;
      const slope = (values[to - 1] - values[from - 1]) / (to - from);
      for (let frame = from + 1; frame < to; frame++) {
        const gap = Math.abs(values[frame - 1] - values[from - 1] - slope * (frame - from));
        if (gap > worst.gap) worst = { frame, index, gap };
      }
    });
    if (worst.frame === 0) break;
    sorted.splice(worst.index, 0, worst.frame);
  }
  return sorted;
}

function extremes(lists: readonly number[][], first: number, last: number): [number, number] {
  const values = lists.flatMap((list) => list.slice(first - 1, last));
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function expectColumn(traces: readonly Trace[], column: string, tolerance: number): Expectation[] {
  const [{ rate }] = traces;
  const lists = traces.map(({ columns }) => columns[column]);
  const peaks = column === 'position.y' ? peaksOf(lists[0]) : [];
  const moments = column.startsWith('animator.')
    ? momentsOf(traces[0], INTERVAL * 4)
    : withBends([...momentsOf(traces[0], INTERVAL), ...peaks], lists[0], tolerance);
  // Moments between which the value stands still become one range.
  const ranges: [number, number][] = [];
  for (const moment of new Set(moments)) {
    const range = ranges.at(-1);
    const [least, most] = range ? extremes(lists, range[0], moment) : [0, Infinity];
    if (range && most - least < tolerance / 2 && !peaks.includes(moment)) range[1] = moment;
    else ranges.push([moment, moment]);
  }
  return ranges.map(([first, last]) => {
    const [least, most] = extremes(lists, first, last);
    return {
      column,
      ...timesOf(first, last, rate),
      min: Number((least - tolerance).toFixed(3)) + 0,
      max: Number((most + tolerance).toFixed(3)) + 0,
      ...(first === last && peaks.includes(first) && { description: 'the top of a rise' }),
    };
  });
}

/** One expectation for each span in which a mode stays active, or an event's count stays the same. */
function expectSteps(traces: readonly Trace[], column: string): Expectation[] {
  const [{ rate, frames }] = traces;
  const lists = traces.map(({ columns }) => columns[column]);
  const spans: { first: number; last: number; value: number }[] = [];
  for (let frame = 1; frame <= frames; frame++) {
    const [value, span] = [lists[0][frame - 1], spans.at(-1)];
    if (lists.some((list) => list[frame - 1] !== value) || (column.startsWith('mode.') && value === 0)) continue;
    if (span?.last === frame - 1 && span.value === value) span.last = frame;
    else spans.push({ first: frame, last: frame, value });
  }
  const stride = Math.ceil(spans.length / MAX_MOMENTS);
  return spans
    .filter((_, index) => (spans.length - 1 - index) % stride === 0)
    .map(({ first, last, value }) => ({ column, ...timesOf(first, last, rate), min: value, max: value }));
}

/** Expectations that hold for each of some traces of one play, and for little else, in the order of their times. */
export function expectationsFor(traces: readonly Trace[], program: Program): Expectation[] {
  const expectations = Object.keys(traces[0].columns).flatMap((column) => {
    if (/^(mode|event)\./.test(column)) return expectSteps(traces, column);
    const tolerance = toleranceOf(column, program);
    return tolerance === undefined ? [] : expectColumn(traces, column, tolerance);
  });
  return expectations.sort((a, b) => (a.at ?? a.from ?? 0) - (b.at ?? b.from ?? 0));
}

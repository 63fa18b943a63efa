import { own } from '../graph/document.ts';
import { layoutOf } from '../runtime/layout.ts';
import type { Program, Vec3 } from '../runtime/program.ts';
import { CAMERA_PITCH, CAMERA_YAW, GROUNDED, POSITION, ROTATION, VELOCITY } from '../runtime/slots.ts';
import { COMPONENTS, eulerAt, yawAt } from '../runtime/values.ts';
import { rateOf, type Scenario } from './scenario-schema.ts';

/** The state after each step of a run. Frame 1 is at index 0 of each column, and booleans are 0 and 1. */
export interface Trace {
  /** Steps a second. */
  rate: number;
  frames: number;
  columns: Record<string, number[]>;
}

/** A character after one step. */
export interface Sample {
  state: Float64Array;
  /** The active modes. */
  modes: readonly string[];
  /** Of a scenario's `others`. */
  otherPositions?: readonly Vec3[];
}

/** What of a scenario its trace depends on. */
export type TraceSetup = Pick<Scenario, 'rate' | 'start' | 'others'>;

export interface Column {
  name: string;
  read(sample: Sample, frame: number, rate: number): number;
}

const slotColumn = (name: string, slot: number): Column => ({ name, read: ({ state }) => state[slot] });
const vectorColumns = (name: string, slot: number): Column[] =>
  COMPONENTS.vector.map((suffix, index) => slotColumn(name + suffix, slot + index));

const CORE_COLUMNS: readonly Column[] = [
  { name: 'frame', read: (_sample, frame) => frame },
  { name: 'time', read: (_sample, frame, rate) => frame / rate },
  ...vectorColumns('position', POSITION),
  { name: 'yaw', read: ({ state }) => yawAt(state, ROTATION) },
  ...vectorColumns('velocity', VELOCITY),
  slotColumn('grounded', GROUNDED),
  slotColumn('camera.yaw', CAMERA_YAW),
  slotColumn('camera.pitch', CAMERA_PITCH),
];

/** The least horizontal distance between any two characters. */
function gapOf({ state, otherPositions = [] }: Sample): number {
  const points = [[state[POSITION], 0, state[POSITION + 2]], ...otherPositions].sort(([a], [b]) => a - b);
  let gap = Infinity;
  points.forEach(([x, , z], index) => {
    for (let next = index + 1; next < points.length && points[next][0] - x < gap; next++) {
      const [dx, dz] = [points[next][0] - x, points[next][2] - z];
      gap = Math.min(gap, Math.sqrt(dx * dx + dz * dz));
    }
  });
  return gap;
}

export const EVENT_PREFIX = 'event.';

/** The names of a program's modes, in all its machines. */
export function modesOf(program: Program): string[] {
  return [...new Set(program.machines?.flatMap((machine) => machine.modes))];
}

export const eventsOf = (program: Program): string[] => Object.keys(program.events ?? {}).sort();

/** The columns of a program's trace, in order. A rotation variable's three are Euler degrees. */
export function columnsOf(program: Program, { start, others }: TraceSetup = {}): Column[] {
  const { slots } = layoutOf(program);
  const columnsFor = (name: string, type: keyof typeof COMPONENTS): Column[] => {
    const slot = slots.get(name + COMPONENTS[type][0]);
    if (slot === undefined) return [];
    if (type === 'vector') return vectorColumns(name, slot);
    if (type !== 'rotation') return [slotColumn(name, slot)];
    return COMPONENTS.vector.map((suffix, axis) => ({
      name: name + suffix,
      read: ({ state }) => eulerAt(state, slot)[axis],
    }));
  };
  const countColumn = (name: string): Column => {
    const [slot, before] = [slots.get(name) ?? -1, own(start?.state, name) ?? 0];
    return { name, read: ({ state }) => state[slot] - before };
  };
  // Sorted, so that the order of a file's keys does not change its trace.
  const animated = Object.keys(program.animator?.parameters ?? {}).sort();
  const variables = Object.keys(program.variables).sort();
  return [
    ...CORE_COLUMNS,
    ...animated.flatMap((name) => columnsFor(`animator.${name}`, 'float')),
    ...variables.flatMap((name) => columnsFor(`variable.${name}`, program.variables[name])),
    ...modesOf(program)
      .sort()
      .map((name): Column => ({ name: `mode.${name}`, read: (sample) => Number(sample.modes.includes(name)) })),
    ...eventsOf(program).map((name) => countColumn(EVENT_PREFIX + name)),
    ...(others?.length ? [{ name: 'gap', read: gapOf }] : []),
  ];
}

/** An empty trace, and the function that adds a frame to it. */
export function startTrace(program: Program, setup: TraceSetup): [Trace, (sample: Sample) => void] {
  const [columns, rate] = [columnsOf(program, setup), rateOf(setup)];
  const lists = columns.map((): number[] => []);
  const trace = { rate, frames: 0, columns: Object.fromEntries(columns.map(({ name }, at) => [name, lists[at]])) };
  const record = (sample: Sample): void => {
    trace.frames++;
    // Adding 0 takes the sign from a zero.
    columns.forEach((column, at) => lists[at].push(column.read(sample, trace.frames, rate) + 0));
  };
  return [trace, record];
}

/** A column's value in a frame, counted from 1, or NaN if the trace has no such thing. */
export function valueAt(trace: Trace, column: string, frame: number): number {
  return own(trace.columns, column)?.[frame - 1] ?? NaN;
}

/** A number for a message. */
export function rounded(value: number): string {
  return String(Number(value.toPrecision(6)));
}

/** "Frame 30 (0.5 s)". */
export function describeFrame(frame: number, rate: number): string {
  return `frame ${frame} (${rounded(frame / rate)} s)`;
}

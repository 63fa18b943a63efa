import type {} from 'vitest';
import { checkShape } from '../graph/json/check-shape.ts';
import { decode } from '../graph/json/decode.ts';
import { firstDifference, requireColumn, type Tolerance } from './compare-traces.ts';
import { parseCsv } from './csv.ts';
import { expectationError, framesOf, findFailures, describeRange } from './expectations.ts';
import { runScenario, type RunOptions } from './run.ts';
import { expectationSchema, type Expectation, type Scenario } from './scenario-schema.ts';
import { errorOf, readFile, type FilePath, type GraphSource } from './subjects.ts';
import { describeFrame, valueAt, type Trace } from './trace.ts';

/** A trace, or a play or a result that has one. */
export type Traced = Trace | { trace: Trace };

type TimeSpan = Pick<Expectation, 'at' | 'from' | 'to'>;
type EmitOptions = TimeSpan & { times?: number };

interface MatcherResult {
  pass: boolean;
  message: () => string;
}

export interface LocographMatchers<R = unknown> {
  /** The graph meets every expectation of a scenario, or of the scenario file at a path. */
  toPassScenario(scenario: Scenario | FilePath, options?: RunOptions): R;
  /** A column of the trace stays in a range: `at` one time, `from` one `to` another, or all along. */
  toStayWithin(column: string, range: Omit<Expectation, 'column'>): R;
  /** A mode is active `at` one time, or `from` one `to` another. By default, in the last frame. */
  toBeInMode(mode: string, span?: TimeSpan): R;
  /** An event was emitted so many `times`, or else at least once: `from` one time `to` another, or in the whole run. */
  toHaveEmitted(event: string, options?: EmitOptions): R;
  /** The trace equals another, or the CSV file at a path, which may hold only some columns and frames. */
  toMatchTrace(expected: Traced | FilePath, tolerance?: Tolerance): R;
}

declare module 'vitest' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-explicit-any -- It must repeat vitest's own declaration.
  interface Matchers<T = any> extends LocographMatchers<T> {}
}

function traceOf(subject: Traced): Trace {
  const trace: Partial<Trace> = Object(Object(subject).trace ?? subject);
  if (!trace.columns) throw new TypeError('This matcher takes a trace, or what play or runScenario returns.');
  return trace as Trace;
}

function matcherResult(error: string | undefined, otherwise: string): MatcherResult {
  return { pass: error === undefined, message: () => error ?? otherwise };
}

function traceDifference(trace: Trace, expected: Traced | FilePath, tolerance?: Tolerance): string | undefined {
  if (typeof expected === 'string' || expected instanceof URL) {
    return firstDifference(trace, parseCsv(decode(readFile(expected))), tolerance);
  }
  const { columns, frames } = traceOf(expected);
  const extra = `${describeFrame(frames + 1, trace.rate)}: the expected trace has ended, but this one goes on`;
  return firstDifference(trace, columns, tolerance) ?? (trace.frames > frames ? extra : undefined);
}

/** Throws if an expectation is malformed, names no column of the trace, or covers no frame of it. */
function requireExpectation(trace: Trace, expectation: Expectation): void {
  const shapeErrors = checkShape(expectationSchema, expectation);
  if (shapeErrors.length > 0) throw errorOf(shapeErrors);
  requireColumn(trace, expectation.column);
  const error = expectationError(expectation, trace.rate, trace.frames);
  if (error) throw new RangeError(error);
}

function modesIn(trace: Trace, frame: number): string {
  const active = Object.keys(trace.columns).filter((name) => name.startsWith('mode.') && valueAt(trace, name, frame));
  return active.map((name) => name.slice('mode.'.length)).join(', ');
}

const countTimes = (count: number): string => (count === 1 ? 'once' : `${count} times`);

/** For `expect.extend`. A misspelt name or an empty range throws, so that `.not` cannot pass on it. */
export const matchers = {
  toPassScenario(graph: GraphSource, source: Scenario | FilePath, options?: RunOptions): MatcherResult {
    const { scenario, failures } = runScenario(graph, source, options);
    if (!scenario.expect?.length) throw new RangeError('The scenario has no "expect", so it could never fail.');
    const errors = failures.map(({ message }) => message).join('\n');
    return matcherResult(errors || undefined, 'Every expectation of the scenario holds.');
  },

  toStayWithin(subject: Traced, column: string, range: Omit<Expectation, 'column'>): MatcherResult {
    const [trace, expectation] = [traceOf(subject), { ...range, column }];
    requireExpectation(trace, expectation);
    return matcherResult(
      findFailures(trace, [expectation])[0]?.message,
      `${column} is ${describeRange(expectation)} throughout.`,
    );
  },

  toBeInMode(subject: Traced, mode: string, span?: TimeSpan): MatcherResult {
    const trace = traceOf(subject);
    const expectation = { ...(span ?? { at: trace.frames / trace.rate }), column: `mode.${mode}`, min: 1 };
    requireExpectation(trace, expectation);
    const frame = findFailures(trace, [expectation]).at(0)?.frame;
    const error =
      frame && `${describeFrame(frame, trace.rate)}: the mode is ${modesIn(trace, frame)}, expected ${mode}`;
    return matcherResult(error || undefined, `The mode is ${mode}.`);
  },

  toHaveEmitted(subject: Traced, event: string, { times, ...span }: EmitOptions = {}): MatcherResult {
    const [trace, expectation] = [traceOf(subject), { ...span, column: `event.${event}`, min: times ?? 1 }];
    requireExpectation(trace, expectation);
    const [first, last] = framesOf(expectation, trace.rate, trace.frames);
    const count = valueAt(trace, expectation.column, last) - (valueAt(trace, expectation.column, first - 1) || 0);
    const found = `"${event}" was emitted ${countTimes(count)} from ${describeFrame(first, trace.rate)} to ${describeFrame(last, trace.rate)}`;
    const wanted = times === undefined ? 'at least once' : countTimes(times);
    return matcherResult(
      (times === undefined ? count > 0 : count === times) ? undefined : `${found}, expected ${wanted}.`,
      `${found}.`,
    );
  },

  toMatchTrace(subject: Traced, expected: Traced | FilePath, tolerance?: Tolerance): MatcherResult {
    return matcherResult(
      traceDifference(traceOf(subject), expected, tolerance),
      'The traces are the same in every frame.',
    );
  },
};

import type {} from 'vitest';
import { checkShape } from '../graph/json/check-shape.ts';
import { decode } from '../graph/json/decode.ts';
import { firstDifference, requireColumn, type Tolerance } from './compare-traces.ts';
import { parseCsv } from './csv.ts';
import { expectationError, findFailures, describeRange } from './expectations.ts';
import { runScenario, type RunOptions } from './run.ts';
import { expectationSchema, type Expectation, type Scenario } from './scenario-schema.ts';
import { errorOf, readFile, type FilePath, type GraphSource } from './subjects.ts';
import { describeFrame, type Trace } from './trace.ts';

/** A trace, or a play or a result that has one. */
export type Traced = Trace | { trace: Trace };

interface MatcherResult {
  pass: boolean;
  message: () => string;
}

export interface LocographMatchers<R = unknown> {
  /** The graph meets every expectation of a scenario, or of the scenario file at a path. */
  toPassScenario(scenario: Scenario | FilePath, options?: RunOptions): R;
  /** A column of the trace stays in a range: `at` one time, `from` one `to` another, or all along. */
  toStayWithin(column: string, range: Omit<Expectation, 'column'>): R;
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
    const shapeErrors = checkShape(expectationSchema, expectation);
    if (shapeErrors.length > 0) throw errorOf(shapeErrors);
    requireColumn(trace, column);
    const error = expectationError(expectation, trace.rate, trace.frames);
    if (error) throw new RangeError(error);
    return matcherResult(
      findFailures(trace, [expectation])[0]?.message,
      `${column} is ${describeRange(expectation)} throughout.`,
    );
  },

  toMatchTrace(subject: Traced, expected: Traced | FilePath, tolerance?: Tolerance): MatcherResult {
    return matcherResult(
      traceDifference(traceOf(subject), expected, tolerance),
      'The traces are the same in every frame.',
    );
  },
};

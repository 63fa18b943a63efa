import type { Diagnostic, Severity } from '../graph/diagnostic.ts';
import { MAX_ERRORS } from '../graph/json/read-json.ts';
import { diagnosticAt } from './check-scenario.ts';
import { rateOf, SCENARIO_LIMITS, stepsOf, type Expectation, type Scenario } from './scenario-schema.ts';
import { describeFrame, rounded, valueAt, type Trace } from './trace.ts';

/** The first frame in which an expectation does not hold. */
export interface Failure {
  expectation: Expectation;
  /** Its place in the list of expectations. */
  index: number;
  /** From 1. */
  frame: number;
  value: number;
  message: string;
}

/** The first and last frames that an expectation covers, counted from 1. */
export function framesOf({ at, from = at, to = at }: Expectation, rate: number, frames: number): [number, number] {
  return [Math.max(1, Math.round((from ?? 0) * rate)), to === undefined ? frames : Math.round(to * rate)];
}

/** Why an expectation cannot be checked on a run of so many frames. One that looks at nothing would always pass. */
export function expectationError(expectation: Expectation, rate: number, frames: number): string | undefined {
  const { at, from, to, min, max } = expectation;
  if (min === undefined && max === undefined) return 'An expectation needs "min", "max" or both.';
  if ((min ?? -Infinity) > (max ?? Infinity)) return `"min" is ${min}, which is above "max", ${max}.`;
  if (at !== undefined && (from ?? to) !== undefined) return 'Give either "at", or "from" and "to".';
  const [first, last] = framesOf(expectation, rate, frames);
  const run = `The run has frames from ${rounded(1 / rate)} s to ${rounded(frames / rate)} s.`;
  if (frames === 0) return 'This expectation covers no frame, because the run takes no step.';
  if (first > Math.min(last, frames)) return `This expectation covers no frame. ${run}`;
  return last > frames ? `This expectation reaches past the end. ${run}` : undefined;
}

export function checkExpectations(scenario: Scenario, severity: Severity): Diagnostic[] {
  const [rate, frames] = [rateOf(scenario), stepsOf(scenario)];
  const diagnostics: Diagnostic[] = [];
  let covered = 0;
  for (const [index, expectation] of scenario.expect?.entries() ?? []) {
    const error = expectationError(expectation, rate, frames);
    if (error && diagnostics.push(diagnosticAt(['expect', index], 'bad-expectation', error, severity)) >= MAX_ERRORS)
      break;
    const [first, last] = framesOf(expectation, rate, frames);
    if (!error) covered += last - first + 1;
  }
  if (covered <= SCENARIO_LIMITS.checkedFrames || frames > SCENARIO_LIMITS.steps) return diagnostics;
  const message = `The expectations cover ${covered} frames in all, and the limit is ${SCENARIO_LIMITS.checkedFrames}.`;
  return [...diagnostics, diagnosticAt(['expect'], 'limit', message, severity)];
}

function holds({ column, min = -Infinity, max = Infinity }: Expectation, value: number): boolean {
  const within = (candidate: number): boolean => candidate >= min && candidate <= max;
  if (within(value)) return true;
  // Yaw runs from 0 to 360, so a range such as -5 to 5 lies on both sides of north.
  if (column !== 'yaw' || !Number.isFinite(max - min)) return false;
  return (min < 0 && max >= 0 && within(value - 360)) || (min <= 360 && max >= 360 && within(value + 360));
}

export function describeRange({ min, max }: Expectation): string {
  if (min === undefined) return `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** The expectations that do not hold, the earliest first. */
export function findFailures(trace: Trace, expectations: readonly Expectation[]): Failure[] {
  const failures = expectations.flatMap((expectation, index): Failure[] => {
    const { column, description } = expectation;
    const [first, last] = framesOf(expectation, trace.rate, trace.frames);
    for (let frame = first; frame <= last; frame++) {
      const value = valueAt(trace, column, frame);
      if (holds(expectation, value)) continue;
      const shown = holds(expectation, Number(rounded(value))) ? value : rounded(value);
      const found = `${describeFrame(frame, trace.rate)}: ${column} is ${shown}, expected ${describeRange(expectation)}`;
      return [{ expectation, index, frame, value, message: description ? `${found} (${description})` : found }];
    }
    return [];
  });
  return failures.sort((a, b) => a.frame - b.frame);
}

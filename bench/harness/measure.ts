import { bundleCase, type Case } from './bundle.ts';
import { inNode, type Engine, type Remote } from './engines.ts';

export interface Effort {
  /** How many times each case is timed. */
  rounds: number;
  /** Milliseconds that each case runs before it is timed. */
  warmUp: number;
}

export interface Measure {
  /** A step's time. */
  ns: number;
  /** What a step allocates. NaN in a browser. */
  bytes: number;
  checksum: number[];
}

/** Short rounds give a shared machine many chances to leave one undisturbed. */
const ROUND_MS = 3;
/** Noise only ever adds time, so the figure is a low quantile of the rounds. */
const QUANTILE = 0.1;

export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/** Runs a case until it is optimized, and gives the milliseconds of a step. */
export async function warmUp(remote: Remote, duration: number): Promise<number> {
  const began = (await remote.worked?.()) ?? 0;
  let [steps, spent, fastest] = [1, 0, Infinity];
  while (spent < duration || fastest === Infinity) {
    const ms = await remote.time(steps);
    // On a busy machine, the clock would run out before the optimizer had had its turn.
    spent = remote.worked ? (await remote.worked()) - began : spent + ms;
    // A browser's clock cannot time a shorter run.
    if (ms > ROUND_MS / 4) fastest = Math.min(fastest, ms / steps);
    if (ms < ROUND_MS) steps *= 2;
  }
  return fastest;
}

/** The least of three runs, since the optimizer's own allocations land in some. */
async function bytesOfStep({ allocate }: Remote, steps: number): Promise<number> {
  if (!allocate) return NaN;
  const runs = [await allocate(steps), await allocate(steps), await allocate(steps)];
  return Math.max(0, Math.min(...runs)) / steps;
}

interface RunningCase {
  remote: Remote;
  checksum: number[];
  steps: number;
  times: number[];
}

async function enter(remote: Remote, { slow }: Case, effort: Effort): Promise<RunningCase> {
  const checksum = await remote.checksum();
  const stepMs = await warmUp(remote, effort.warmUp);
  const unit = slow ? 1 : remote.period;
  return { remote, checksum, steps: unit * Math.ceil(ROUND_MS / stepMs / unit), times: [] };
}

/** Measures cases side by side: one process each, only one at work at a time, taking turns round by round. */
export async function measure<Name extends string>(
  cases: Record<Name, Case>,
  effort: Effort,
  engine: Engine = inNode,
): Promise<Record<Name, Measure>> {
  const names = Object.keys(cases) as Name[];
  const remotes: Remote[] = [];
  try {
    for (const name of names) remotes.push(await engine(await bundleCase(cases[name])));
    const running: RunningCase[] = [];
    for (const [index, name] of names.entries()) running.push(await enter(remotes[index], cases[name], effort));

    for (let round = 0; round < effort.rounds; round++) {
      // The order alternates, so that no case always follows the same neighbour.
      for (const { remote, steps, times } of round % 2 ? running.toReversed() : running) {
        times.push(await remote.time(steps));
      }
    }

    const measures = {} as Record<Name, Measure>;
    for (const [index, { remote, checksum, steps, times }] of running.entries()) {
      const ns = (1e6 * quantile(times, QUANTILE)) / steps;
      measures[names[index]] = { ns, bytes: await bytesOfStep(remote, 8 * steps), checksum };
    }
    return measures;
  } finally {
    await Promise.all(remotes.map((remote) => remote.close()));
  }
}

/** litegraph's vectors hold 32-bit floats. The others agree to about 1e-12. */
const TOLERANCE = 1e-4;

/** Throws unless every measure has the first one's checksum, to within the tolerance of each of its values. */
export function requireAgreement(
  what: string,
  measures: Record<string, Pick<Measure, 'checksum'>>,
  toleranceOf: (value: number) => number = () => TOLERANCE,
): void {
  const [[first, { checksum: expected }], ...rest] = Object.entries(measures);
  for (const [name, { checksum }] of rest) {
    const agrees = expected.every((value, index) => Math.abs(checksum[index] - value) <= toleranceOf(value));
    if (!agrees || checksum.length !== expected.length || expected.length === 0) {
      throw new Error(`On ${what}, ${name} disagrees with ${first}: [${checksum}] against [${expected}].`);
    }
  }
}

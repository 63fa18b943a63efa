import type { Program, Vec3 } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { playScenario } from './playback.ts';
import type { Scenario } from './scenario-schema.ts';

/** Steps a second. */
export const RATES = [30, 60, 144, 240] as const;

export interface RateRun {
  rate: number;
  /** Where the feet are after each step. */
  path: Vec3[];
  /** The final pose. */
  position: Vec3;
  yaw: number;
}

export interface RateComparison {
  runs: RateRun[];
  /** The largest distance in metres between two final positions. */
  drift: number;
  /** The two rates that end so far apart. */
  between: [number, number];
}

export function distanceBetween(a: Vec3, b: Vec3): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** Plays a checked scenario at several rates, to show how far the graph's behaviour depends on the rate. */
export function compareRates(
  program: Program,
  scenario: Scenario,
  world: World,
  rates: readonly number[] = RATES,
): RateComparison {
  const runs = rates.map((rate): RateRun => {
    const path: Vec3[] = [];
    const { position, yaw } = playScenario(program, { ...scenario, rate }, world, ({ controller }) =>
      path.push(controller.position),
    );
    return { rate, path, position, yaw };
  });
  let widest: Omit<RateComparison, 'runs'> = { drift: 0, between: [rates[0], rates[rates.length - 1]] };
  runs.forEach((a, index) => {
    for (const b of runs.slice(index + 1)) {
      const drift = distanceBetween(a.position, b.position);
      if (drift > widest.drift) widest = { drift, between: [a.rate, b.rate] };
    }
  });
  return { runs, ...widest };
}

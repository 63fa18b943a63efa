import { caseOf, CONTROLLER_IMPLEMENTATIONS } from '../controllers/cases.ts';
import type { Engine } from '../harness/engines.ts';
import { measure, requireAgreement } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { comparisonTable, entriesOf, type Comparison } from '../report/comparison.ts';
import { atMost, faster, type Findings, type Target } from '../report/report.ts';

/** How many times faster Locograph should be, with its input in slots. */
const LEADS: Record<string, number> = { three: 2, litegraph: 30, 'behave-graph': 30, babylon: 50, 'rete-engine': 4000 };
/** How many times the hand-tuned code's time it may take. */
const LIMITS = [
  ['locograph-public', 'through the public API', 1.25],
  ['locograph', 'in slots', 1.1],
] as const;

export async function compareControllers(
  { controllers, implementations, effort }: Options,
  engine?: Engine,
): Promise<Comparison> {
  const names = CONTROLLER_IMPLEMENTATIONS.filter((name) => implementations.includes(name));
  const comparison: Comparison = [];
  for (const controller of names.length > 0 ? controllers : []) {
    const cases = Object.fromEntries(names.map((name) => [name, caseOf(controller, name)]));
    const measures = await measure(cases, effort, engine);
    requireAgreement(controller, measures);
    comparison.push([controller, measures]);
  }
  return comparison;
}

export function comparisonTargets(comparison: Comparison, where = ''): Target[] {
  return comparison.flatMap(([controller, measures]) => {
    const { locograph, 'hand-tuned': handTuned } = measures;
    const limits = LIMITS.flatMap(([name, how, limit]) =>
      measures[name] && handTuned
        ? atMost(`${controller}${where}, input ${how}, against hand-tuned`, measures[name].ns / handTuned.ns, limit)
        : [],
    );
    const leads = entriesOf(measures).flatMap(([name, { ns }]) =>
      locograph && name in LEADS
        ? faster(`${controller}${where}, against ${name}`, ns / locograph.ns, LEADS[name])
        : [],
    );
    return [...limits, ...leads];
  });
}

/** Two controllers with no collision, each written in every way. */
export async function compare(options: Options): Promise<Findings> {
  const comparison = await compareControllers(options);
  return { tables: { compare: comparisonTable(comparison) }, targets: comparisonTargets(comparison), comparison };
}

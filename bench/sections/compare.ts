import { caseOf, type Implementation } from '../controllers/cases.ts';
import type { ControllerName } from '../controllers/recorded-input.ts';
import type { Engine } from '../harness/engines.ts';
import { measure, requireAgreement, type Measure } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { atMost, duration, faster, figure, times, type Table, type Target } from '../report/report.ts';

export type Comparison = [ControllerName, Partial<Record<Implementation, Measure>>][];

export const LABELS: Record<Implementation, string> = {
  locograph: 'Locograph',
  'hand-tuned': 'Hand-tuned',
  three: 'three.js, by hand',
  litegraph: 'litegraph',
  'behave-graph': 'behave-graph',
  babylon: 'Babylon.js Flow Graph',
  'rete-engine': 'rete-engine',
};

/** How many times faster Locograph should be. */
const LEADS = { three: 2, litegraph: 30, 'behave-graph': 30, babylon: 50, 'rete-engine': 4000 };
const HAND_TUNED_LIMIT = 1.25;

export const entriesOf = (measures: Comparison[number][1]): [Implementation, Measure][] =>
  Object.entries(measures) as [Implementation, Measure][];

export async function compare({ controllers, implementations, effort }: Options, engine?: Engine): Promise<Comparison> {
  const comparison: Comparison = [];
  for (const controller of controllers) {
    const cases = Object.fromEntries(implementations.map((name) => [name, caseOf(controller, name)]));
    const measures = await measure(cases, effort, engine);
    requireAgreement(controller, measures);
    comparison.push([controller, measures]);
  }
  return comparison;
}

export function comparisonJson(comparison: Comparison): string {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const figures = comparison.map(([controller, measures]) => [
    controller,
    Object.fromEntries(
      entriesOf(measures).map(([name, { ns, bytes }]) => [name, { ns: rounded(ns), bytes: rounded(bytes) }]),
    ),
  ]);
  return JSON.stringify(Object.fromEntries(figures), null, 2);
}

/** Ratios are to the first implementation, which is Locograph unless that was left out. */
export function comparisonTable(comparison: Comparison): Table {
  const names = entriesOf(comparison[0][1]).map(([name]) => name);
  const table = [['A step'], ...names.map((name) => [LABELS[name]])];
  for (const [controller, measures] of comparison) {
    const rows = entriesOf(measures).map(([, found]) => found);
    const metered = !Number.isNaN(rows[0].bytes);
    table[0].push(controller, 'Ratio', ...(metered ? ['Bytes'] : []));
    rows.forEach(({ ns, bytes }, row) => {
      table[row + 1].push(duration(ns), times(ns / rows[0].ns), ...(metered ? [figure(bytes)] : []));
    });
  }
  return table;
}

export function comparisonTargets(comparison: Comparison, where = ''): Target[] {
  return comparison.flatMap(([controller, measures]) =>
    entriesOf(measures).flatMap(([name, { ns }]) => {
      if (!measures.locograph || name === 'locograph') return [];
      const what = `${controller}${where}, against ${name}`;
      const ours = measures.locograph.ns;
      return name === 'hand-tuned' ? atMost(what, ours / ns, HAND_TUNED_LIMIT) : faster(what, ns / ours, LEADS[name]);
    }),
  );
}

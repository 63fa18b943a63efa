import type { Implementation } from '../controllers/cases.ts';
import type { Measure } from '../harness/measure.ts';
import { duration, figure, times, type Table } from './report.ts';

/** What each implementation takes, for each controller or level. The first implementation is the one compared with. */
export type Comparison = [subject: string, Partial<Record<Implementation, Measure>>][];

export const LABELS: Record<Implementation, string> = {
  'locograph-public': 'Locograph',
  locograph: 'Locograph, input in slots',
  'hand-tuned': 'Hand-tuned',
  three: 'three.js, by hand',
  litegraph: 'litegraph',
  'behave-graph': 'behave-graph',
  babylon: 'Babylon.js Flow Graph',
  'rete-engine': 'rete-engine',
  viverse: 'viverse BvhCharacterPhysics',
  rapier: 'Rapier character controller',
  jolt: 'Jolt CharacterVirtual',
};
/** In a level, Locograph's input always goes through the public API. */
export const LEVEL_STEP_LABELS = { ...LABELS, locograph: 'Locograph' };

export const entriesOf = (measures: Comparison[number][1]): [Implementation, Measure][] =>
  Object.entries(measures) as [Implementation, Measure][];

export function comparisonJson(comparison: Comparison): string {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const figures = comparison.map(([subject, measures]) => [
    subject,
    Object.fromEntries(
      entriesOf(measures).map(([name, { ns, bytes }]) => [name, { ns: rounded(ns), bytes: rounded(bytes) }]),
    ),
  ]);
  return JSON.stringify(Object.fromEntries(figures), null, 2);
}

export function comparisonTable(comparison: Comparison, labels = LABELS): Table {
  const table = [['A step'], ...entriesOf(comparison[0]?.[1] ?? {}).map(([name]) => [labels[name]])];
  for (const [subject, measures] of comparison) {
    const rows = entriesOf(measures).map(([, found]) => found);
    const metered = !Number.isNaN(rows[0].bytes);
    table[0].push(subject, 'Ratio', ...(metered ? ['Bytes'] : []));
    rows.forEach(({ ns, bytes }, row) => {
      table[row + 1].push(duration(ns), times(ns / rows[0].ns), ...(metered ? [figure(bytes)] : []));
    });
  }
  return table;
}

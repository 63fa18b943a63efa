import { caseOf } from '../controllers/cases.ts';
import { measure, requireAgreement } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { LABELS } from '../report/comparison.ts';
import { duration, times, type Findings } from '../report/report.ts';

/** litegraph's stock nodes are quicker than our custom ones, and rete-engine has none. */
const PEERS = ['behave-graph', 'babylon'] as const;

/** The least that the peers' engines cost: with none of their stock nodes. */
export async function customNodes({ controllers, effort }: Options): Promise<Findings> {
  const names = ['locograph-public', ...PEERS] as const;
  const table = [['With custom nodes only'], ...names.map((name) => [LABELS[name]])];
  for (const controller of controllers) {
    const peers = PEERS.map((peer) => [
      peer,
      { ...caseOf(controller, peer), options: { controller, allCustom: true } },
    ]);
    const found = await measure({ [names[0]]: caseOf(controller, names[0]), ...Object.fromEntries(peers) }, effort);
    requireAgreement(controller, found);
    table[0].push(controller, 'Ratio');
    names.forEach((name, row) =>
      table[row + 1].push(duration(found[name].ns), times(found[name].ns / found[names[0]].ns)),
    );
  }
  return { tables: { 'custom-nodes': table }, targets: [] };
}

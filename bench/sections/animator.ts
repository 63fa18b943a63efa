import { bundledGraph, caseOf } from '../controllers/cases.ts';
import { measure, requireAgreement } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { allocatesUnder, duration, figure, type Findings } from '../report/report.ts';

/** What the comparison leaves out: the animator's blend tree. */
export async function animator({ controllers, effort }: Options): Promise<Findings> {
  const table = [['A step'], ['As compared'], ['With the blend tree']];
  const targets = [];
  for (const controller of controllers) {
    const compared = caseOf(controller, 'locograph-public');
    const found = await measure({ compared, whole: { ...compared, graph: bundledGraph(controller) } }, effort);
    requireAgreement(controller, found);
    table[0].push(controller, 'Bytes');
    Object.values(found).forEach(({ ns, bytes }, row) => table[row + 1].push(duration(ns), figure(bytes)));
    targets.push(allocatesUnder(`${controller}, allocation with input and animator`, found.whole.bytes, 1));
  }
  return { tables: { animator: table }, targets };
}

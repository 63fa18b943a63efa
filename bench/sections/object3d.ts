import { caseOf } from '../controllers/cases.ts';
import { measure, requireAgreement } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { duration, faster, times, type Findings } from '../report/report.ts';

/** Locograph and hand-written three.js, when both leave the same Object3D and camera. */
export async function object3d({ controllers, effort }: Options): Promise<Findings> {
  const table = [['Writing an Object3D', 'Locograph', 'three.js, by hand', 'Ratio']];
  const targets = [];
  for (const controller of controllers) {
    const locograph = { ...caseOf(controller, 'locograph'), module: 'controllers/locograph-object.ts' };
    const found = await measure({ locograph, three: caseOf(controller, 'three') }, effort);
    requireAgreement(controller, found);
    const ratio = found.three.ns / found.locograph.ns;
    table.push([controller, duration(found.locograph.ns), duration(found.three.ns), times(ratio)]);
    targets.push(faster(`${controller}, against three, both writing an Object3D`, ratio, 2));
  }
  return { tables: { object3d: table }, targets };
}

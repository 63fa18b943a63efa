import { bundledGraph } from '../controllers/cases.ts';
import type { Case } from '../harness/bundle.ts';
import { measure } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { duration, figure, type Findings } from '../report/report.ts';
import type { Options as Setting } from '../subjects/scene.ts';

const sceneCase = (options: Setting): Case => ({
  module: 'subjects/scene.ts',
  graph: bundledGraph('third-person'),
  options,
});

/** What `locograph/three` adds to a step. */
export async function scene({ effort }: Options): Promise<Findings> {
  const cases = {
    'With a camera': sceneCase({ rig: false }),
    'With a camera and the mannequin': sceneCase({ rig: true }),
  };
  const found = await measure(cases, { rounds: Math.ceil(effort.rounds / 10), warmUp: 4 * effort.warmUp });
  const rows = Object.entries(found).map(([label, { ns, bytes }]) => [label, duration(ns), figure(bytes)]);
  return { tables: { scene: [['`world.update`', 'A frame', 'Bytes'], ...rows] }, targets: [] };
}

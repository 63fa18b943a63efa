import { calibrate } from './harness/calibrate.ts';
import { parseOptions, type Options } from './options.ts';
import { comparisonJson } from './report/comparison.ts';
import { writeOthers, writePages } from './report/page.ts';
import { markdown, targetTable, type Findings } from './report/report.ts';
import { animator } from './sections/animator.ts';
import { chromium } from './sections/chromium.ts';
import { collidingCrowd } from './sections/colliding-crowd.ts';
import { collision } from './sections/collision.ts';
import { compare } from './sections/compare.ts';
import { crowd } from './sections/crowd.ts';
import { customNodes } from './sections/custom-nodes.ts';
import { modes } from './sections/modes.ts';
import { navigation } from './sections/navigation.ts';
import { object3d } from './sections/object3d.ts';
import { scale } from './sections/scale.ts';
import { scene } from './sections/scene.ts';
import { wholeStep } from './sections/whole-step.ts';

const SECTIONS = {
  'whole-step': wholeStep,
  compare,
  object3d,
  animator,
  'custom-nodes': customNodes,
  scale,
  crowd,
  modes,
  collision,
  scene,
  'colliding-crowd': collidingCrowd,
  navigation,
  chromium,
};

/** Prints each table as soon as it is measured, and the targets last. */
async function report(options: Options): Promise<void> {
  const all: Required<Findings> = { tables: {}, targets: [], comparison: [] };
  for (const name of options.sections) {
    const { tables, targets, comparison = [] } = await SECTIONS[name](options);
    for (const table of Object.values(tables)) if (table.length > 1) console.log(`${markdown(table)}\n`);
    Object.assign(all.tables, tables);
    all.targets.push(...targets);
    all.comparison.push(...comparison);
  }
  if (all.targets.length > 0) console.log(markdown(targetTable(all.targets)));
  if (options.write) await writePages(all, options);
  if (options.write && options.others) await writeOthers();
}

const options = parseOptions();
await calibrate();
if (options.json) {
  const sections = [await compare(options), await wholeStep(options)];
  console.log(comparisonJson(sections.flatMap(({ comparison = [] }) => comparison)));
} else await report(options);

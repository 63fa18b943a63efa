import { calibrate } from './harness/calibrate.ts';
import { parseOptions, type Options } from './options.ts';
import { writeOthers, writePages } from './report/page.ts';
import { markdown, targetTable, type Findings } from './report/report.ts';
import { animator } from './sections/animator.ts';
import { chromium } from './sections/chromium.ts';
import { collidingCrowd } from './sections/colliding-crowd.ts';
import { collision } from './sections/collision.ts';
import { compare, comparisonJson, comparisonTable, comparisonTargets, type Comparison } from './sections/compare.ts';
import { crowd } from './sections/crowd.ts';
import { customNodes } from './sections/custom-nodes.ts';
import { navigation } from './sections/navigation.ts';
import { object3d } from './sections/object3d.ts';
import { scale } from './sections/scale.ts';

const SECTIONS = {
  object3d,
  animator,
  'custom-nodes': customNodes,
  scale,
  crowd,
  collision,
  'colliding-crowd': collidingCrowd,
  navigation,
  chromium,
};

/** Prints each table as soon as it is measured, and the targets last. */
async function report(options: Options): Promise<void> {
  const all: Findings = { tables: {}, targets: [] };
  function add({ tables, targets }: Findings): void {
    for (const table of Object.values(tables)) console.log(`${markdown(table)}\n`);
    Object.assign(all.tables, tables);
    all.targets.push(...targets);
  }

  let comparison: Comparison = [];
  for (const name of options.sections) {
    if (name !== 'compare') add(await SECTIONS[name](options));
    else {
      comparison = await compare(options);
      add({ tables: { compare: comparisonTable(comparison) }, targets: comparisonTargets(comparison) });
    }
  }
  if (all.targets.length > 0) console.log(markdown(targetTable(all.targets)));
  if (options.write) await writePages(comparison, all, options);
  if (options.write && options.others) await writeOthers();
}

const options = parseOptions();
await calibrate();
if (options.json) console.log(comparisonJson(await compare(options)));
else await report(options);

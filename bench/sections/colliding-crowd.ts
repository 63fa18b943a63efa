import { bundledGraph } from '../controllers/cases.ts';
import type { Case } from '../harness/bundle.ts';
import { measure } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { atMost, duration, figure, times, type Findings } from '../report/report.ts';
import type { Options as Setting } from '../subjects/colliding-crowd.ts';

const COUNTS = [100, 1000, 5000];
const GROWTH_LIMIT = 1.5;
const COST_LIMIT = 2;

const crowdOf = (count: number, collide: boolean): Case => ({
  module: 'subjects/colliding-crowd.ts',
  graph: bundledGraph('third-person'),
  options: { count, collide } satisfies Setting,
});

export async function collidingCrowd({ effort }: Options): Promise<Findings> {
  const cases = COUNTS.flatMap((count) =>
    [true, false].map((collide) => [`${count} ${collide}`, crowdOf(count, collide)] as const),
  );
  const found = await measure(Object.fromEntries(cases), effort);
  const rows = COUNTS.map((count) => ({
    count,
    alone: found[`${count} false`].ns / count,
    colliding: found[`${count} true`].ns / count,
    bytes: found[`${count} true`].bytes / count,
  }));
  const [few, many] = [rows[0], rows[rows.length - 1]];
  const table = [
    ["One member's step", 'Passing through', 'Colliding', 'Ratio', 'Bytes'],
    ...rows.map(({ count, alone, colliding, bytes }) => [
      `A crowd of ${figure(count)}`,
      duration(alone),
      duration(colliding),
      times(colliding / alone),
      figure(bytes),
    ]),
  ];
  const targets = [
    atMost(
      `A colliding member of ${figure(many.count)} against one of ${few.count}`,
      many.colliding / few.colliding,
      GROWTH_LIMIT,
    ),
    atMost(
      'A colliding member against one that passes through',
      Math.max(...rows.map(({ alone, colliding }) => colliding / alone)),
      COST_LIMIT,
    ),
  ];
  return { tables: { 'colliding-crowd': table }, targets };
}

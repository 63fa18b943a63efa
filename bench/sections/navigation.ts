import { bundledGraph } from '../controllers/cases.ts';
import type { Case } from '../harness/bundle.ts';
import { measure } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { allocatesUnder, atMost, duration, figure, type Findings } from '../report/report.ts';
import { AGENTS, type Options as Setting } from '../subjects/navigation.ts';

/** What counts as no cliff. */
const GROWTH_LIMIT = 1.5;

const guard = (options: Setting): Case => ({
  module: 'subjects/navigation.ts',
  graph: bundledGraph('stealth-guard'),
  options,
});

export async function navigation({ effort }: Options): Promise<Findings> {
  const chase = (side: number, isMoving: boolean): Case => guard({ work: 'chase', side, isMoving });
  const crowd = (destinations: number): Case => guard({ work: 'crowd', side: 50, destinations });
  const { still, moving, large } = await measure(
    { still: chase(50, false), moving: chase(50, true), large: chase(500, true) },
    { ...effort, warmUp: 4 * effort.warmUp },
  );
  const { one, some, all } = await measure({ one: crowd(1), some: crowd(65), all: crowd(AGENTS) }, effort);
  const { ours, navcat } = await measure(
    { ours: guard({ work: 'locograph', side: 100 }), navcat: guard({ work: 'navcat', side: 100 }) },
    effort,
  );
  const table = [
    ['In a town', 'Time'],
    ["stealth-guard's step, to a still target 8 m away, 50 m level", duration(still.ns)],
    ['The target moves', duration(moving.ns)],
    ['The target moves, 500 m level', duration(large.ns)],
    [`One of ${figure(AGENTS)} guards, with 1 destination`, duration(one.ns / AGENTS)],
    ['With 65 destinations', duration(some.ns / AGENTS)],
    [`With ${figure(AGENTS)} destinations`, duration(all.ns / AGENTS)],
    ['`findPath` across a 100 m level', duration(ours.ns)],
    ["navcat's `findPath`", duration(navcat.ns)],
  ];
  const targets = [
    atMost('Chasing a moving target against a still one', moving.ns / still.ns, 3),
    atMost('The chase on 500 m against that on 50 m', large.ns / moving.ns, 2),
    atMost(`65 or ${figure(AGENTS)} destinations against 1`, Math.max(some.ns, all.ns) / one.ns, GROWTH_LIMIT),
    atMost("`findPath` against navcat's", ours.ns / navcat.ns, 1),
    allocatesUnder("A chasing step's allocation", moving.bytes, 16),
  ];
  return { tables: { navigation: table }, targets };
}

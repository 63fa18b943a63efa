import { bundledGraph } from '../controllers/cases.ts';
import type { Case } from '../harness/bundle.ts';
import { measure, type Effort } from '../harness/measure.ts';
import { profile } from '../harness/profile.ts';
import type { Options } from '../options.ts';
import { allocatesUnder, duration, figure, type Findings, type Table } from '../report/report.ts';
import type { Options as Setting } from '../subjects/collision.ts';
import { LEVEL_LABELS, LEVELS, type LevelName } from '../subjects/levels.ts';

const BUDGET_NS = 4e6;
const MOVE_BYTES_LIMIT = 64;
/** A file with less of the time than this, on every level, is summed with the rest. */
const LEAST_SHARE = 0.03;

export const thirdPerson = (work: Setting['work'], level: LevelName): Case => ({
  module: 'subjects/collision.ts',
  graph: bundledGraph('third-person'),
  options: { work, level } satisfies Setting,
});

/** For a step in a level, which has more code to optimize and longer rounds. */
export const longEffort = ({ rounds, warmUp }: Effort): Effort => ({
  rounds: Math.ceil(rounds / 3),
  warmUp: 3 * warmUp,
});

/** Times a crowd of about the right size, since many characters do not cost what one does many times. */
async function crowdInBudget(level: LevelName, stepNs: number, effort: Effort): Promise<number> {
  const count = Math.ceil(BUDGET_NS / stepNs);
  const { crowd } = await measure({ crowd: thirdPerson(count, level) }, { ...effort, warmUp: 2 * effort.warmUp });
  return Math.floor((count * BUDGET_NS) / crowd.ns);
}

function partOf(source: string): string {
  if (source === 'program.ts') return 'The compiled graph';
  if (source.startsWith('src/runtime/animator/')) return 'The animator';
  return /^(bench|src\/runtime)\//.test(source) ? 'Input and the runtime' : `\`${source}\``;
}

async function profileTable(effort: Effort): Promise<Table> {
  const parts = new Map<string, number[]>();
  for (const [column, level] of LEVELS.entries()) {
    for (const [source, share] of await profile(thirdPerson('step', level), effort)) {
      const shares = parts.get(partOf(source)) ?? LEVELS.map(() => 0);
      shares[column] += share;
      parts.set(partOf(source), shares);
    }
  }
  const shown = [...parts]
    .filter(([part, shares]) => !part.startsWith('`') || Math.max(...shares) >= LEAST_SHARE)
    .sort(([, a], [, b]) => Math.max(...b) - Math.max(...a));
  const rest = LEVELS.map((_, column) => shown.reduce((left, [, shares]) => left - shares[column], 1));
  const row = (part: string, shares: number[]): string[] => [
    part,
    ...shares.map((share) => `${Math.round(100 * Math.abs(share))}%`),
  ];
  return [
    ["Share of third-person's step", ...Object.values(LEVEL_LABELS)],
    ...shown.map((part) => row(...part)),
    row('The rest', rest),
  ];
}

export async function collision({ effort }: Options): Promise<Findings> {
  const table = [['third-person', 'A capsule move', 'Bytes', 'Characters in 4 ms']];
  const targets = [];
  for (const level of LEVELS) {
    const { step, move } = await measure(
      { step: thirdPerson('step', level), move: thirdPerson('move', level) },
      longEffort(effort),
    );
    const count = await crowdInBudget(level, step.ns, effort);
    table.push([LEVEL_LABELS[level], duration(move.ns), figure(move.bytes), figure(count)]);
    targets.push(
      allocatesUnder(
        `A capsule move's allocation, on ${LEVEL_LABELS[level].toLowerCase()}`,
        move.bytes,
        MOVE_BYTES_LIMIT,
      ),
    );
  }
  return { tables: { collision: table, profile: await profileTable(effort) }, targets };
}

import { MOVERS } from '../controllers/cases.ts';
import type { Case } from '../harness/bundle.ts';
import { installPeers } from '../harness/install.ts';
import { measure, requireAgreement } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { comparisonTable, LEVEL_STEP_LABELS, type Comparison } from '../report/comparison.ts';
import { allocatesUnder, faster, type Findings, type Target } from '../report/report.ts';
import { LEVELS, type LevelName } from '../subjects/levels.ts';
import { longEffort, thirdPerson } from './collision.ts';

const LEAD = 4;
/** No two movers take the same path. Their mean speed and their time on the ground must agree to this share. */
const TOLERANCE = 0.1;

function caseOf(name: string, level: LevelName): Case {
  if (name === 'locograph') return thirdPerson('step', level);
  installPeers();
  return { module: `peers/movers/${name}.ts`, options: { level } };
}

function targetsOf([level, measures]: Comparison[number]): Target[] {
  const { locograph } = measures;
  if (!locograph) return [];
  const peers = MOVERS.flatMap((name) => measures[name]?.ns ?? []);
  const what = `A whole step, ${level}`;
  return [
    ...(peers.length > 0 ? [faster(`${what}, against the fastest peer`, Math.min(...peers) / locograph.ns, LEAD)] : []),
    allocatesUnder(`${what}, allocation`, locograph.bytes, 1),
  ];
}

/** third-person with its collision and its animator, beside the character controllers that a game could use instead. */
export async function wholeStep({ implementations, effort }: Options): Promise<Findings> {
  const names = (['locograph', ...MOVERS] as const).filter((name) => implementations.includes(name));
  const comparison: Comparison = [];
  for (const level of names.length > 0 ? LEVELS : []) {
    const cases = Object.fromEntries(names.map((name) => [name, caseOf(name, level)]));
    const measures = await measure(cases, { ...longEffort(effort), rounds: Math.ceil(effort.rounds / 6) });
    requireAgreement(level, measures, (value) => TOLERANCE * value);
    comparison.push([level, measures]);
  }
  const tables = { 'whole-step': comparisonTable(comparison, LEVEL_STEP_LABELS) };
  return { tables, targets: comparison.flatMap(targetsOf), comparison };
}

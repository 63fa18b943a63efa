import { Command, InvalidArgumentError } from 'commander';
import { IMPLEMENTATIONS, type Implementation } from './controllers/cases.ts';
import { CONTROLLERS, type ControllerName } from './controllers/recorded-input.ts';
import type { Effort } from './harness/measure.ts';

export const SECTIONS = [
  'whole-step',
  'compare',
  'object3d',
  'animator',
  'custom-nodes',
  'scale',
  'crowd',
  'modes',
  'collision',
  'scene',
  'colliding-crowd',
  'navigation',
  'chromium',
] as const;
export type SectionName = (typeof SECTIONS)[number];

export interface Options {
  sections: readonly SectionName[];
  controllers: readonly ControllerName[];
  implementations: readonly Implementation[];
  effort: Effort;
  json?: boolean;
  write?: boolean;
  others?: boolean;
}

const FULL: Effort = { rounds: 150, warmUp: 400 };
const QUICK: Effort = { rounds: 50, warmUp: 150 };

/** Reads names between commas, and gives them in their usual order. */
const someOf =
  <Name extends string>(names: readonly Name[]) =>
  (text: string): readonly Name[] => {
    const chosen = text.split(',');
    const unknown = chosen.find((choice) => !names.some((name) => name === choice));
    if (unknown !== undefined) throw new InvalidArgumentError(`"${unknown}" is not one of ${names.join(', ')}.`);
    return names.filter((name) => chosen.includes(name));
  };

function count(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(text);
}

export function parseOptions(): Options {
  const command = new Command('npm run bench --')
    .description(
      'Times Locograph beside other character controllers, hand-written code and node graphs. Lists take commas.',
    )
    .option('-s, --sections <list>', SECTIONS.join(', '), someOf(SECTIONS))
    .option('-c, --controllers <list>', CONTROLLERS.join(', '), someOf(CONTROLLERS))
    .option('-i, --implementations <list>', IMPLEMENTATIONS.join(', '), someOf(IMPLEMENTATIONS))
    .option('-q, --quick', 'fewer rounds and a shorter warm-up')
    .option('-r, --rounds <count>', `how many times each case is timed (default: ${FULL.rounds})`, count)
    .option('--json', 'print only whole-step and compare, as JSON')
    .option('--write', 'rewrite the tables and the chart of docs/performance.md')
    .option('--no-others', 'with --write, leave the figures of bench:editor and bench:replay as they are')
    .parse();
  const { quick, rounds, ...given } = command.opts<Partial<Options> & { quick?: boolean; rounds?: number }>();
  if (given.json && (given.sections || given.write)) command.error('--json goes with neither --sections nor --write.');
  if (given.write && (given.sections || given.controllers || given.implementations)) {
    command.error('--write measures everything, so that the page is of one run.');
  }
  const effort = { ...(quick ? QUICK : FULL), ...(rounds && { rounds }) };
  return { sections: SECTIONS, controllers: CONTROLLERS, implementations: IMPLEMENTATIONS, effort, ...given };
}

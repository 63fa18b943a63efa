import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { format, resolveConfig } from 'prettier';
import type { Implementation } from '../controllers/cases.ts';
import { inProject } from '../harness/bundle.ts';
import type { Options } from '../options.ts';
import { LEVEL_LABELS } from '../subjects/levels.ts';
import { drawChart } from './chart.ts';
import { entriesOf, type Comparison } from './comparison.ts';
import { duration, figure, markdown, type Findings, type Table, type Target } from './report.ts';

const PAGES = ['docs/performance.md', 'README.md'];
const CHART = 'docs/images/performance.svg';
/** The benchmarks that have scripts of their own, `bench:NAME`. */
const OTHERS = ['editor', 'replay'];

/** Replaces what is between `<!-- bench:NAME -->` and `<!-- /bench -->`, for each name that has a part. */
export function fill(page: string, parts: ReadonlyMap<string, string>): string {
  return page.replace(/(<!-- bench:([\w-]+) -->)[^]*?(<!-- \/bench -->)/g, (whole, open, name, close) =>
    parts.has(name) ? `${open}\n\n${parts.get(name)}\n\n${close}` : whole,
  );
}

/** The page's other tables hold the measured figures, so this one repeats only those of a missed target. */
function verdictTable(targets: readonly Target[]): Table {
  const rows = targets.map(({ measure, target, result, met }) => [
    measure,
    target,
    met ? 'met' : `**missed**: ${result}`,
  ]);
  return [['Measure', 'Target', 'Verdict'], ...rows];
}

function hardware({ effort }: Options): string {
  const { dependencies } = JSON.parse(readFileSync(inProject('bench/package.json'), 'utf8'));
  const installed = ['three', '@pmndrs/viverse', '@dimforge/rapier3d-compat'].map((name) => [
    name,
    JSON.parse(readFileSync(inProject(`node_modules/${name}/package.json`), 'utf8')).version,
  ]);
  const peers = [...installed, ...Object.entries(dependencies)].map((peer) => peer.join(' '));
  const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${type()}, Node ${process.versions.node}`;
  return `Measured on ${machine}, in ${effort.rounds} rounds, with ${peers.join(', ')}.`;
}

function headline(inLevels: Comparison, controllers: Comparison): string {
  const span = (values: number[], print: (value: number) => string): string =>
    [...new Set([Math.min(...values), Math.max(...values)].map(print))].join(' to ');
  const rounded = (value: number): string => figure(Number(value.toPrecision(2)));
  const ours = ([, found]: Comparison[number]): number => entriesOf(found)[0][1].ns;
  const ratios = (comparison: Comparison, ...names: Implementation[]): number[] =>
    comparison.flatMap((row) => names.map((name) => Number(row[1][name]?.ns) / ours(row)));
  const lead = (comparison: Comparison, ...names: Implementation[]): string =>
    span(ratios(comparison, ...names), rounded);
  const behind = span(
    ratios(controllers, 'hand-tuned').map((ratio) => 1 / ratio),
    rounded,
  );
  return [
    `A whole third-person step through the public API, with collision and its animator, takes ${span(inLevels.map(ours), duration)}.`,
    `On the same levels and input, that is ${lead(inLevels, 'jolt')} times faster than Jolt's CharacterVirtual,`,
    `${lead(inLevels, 'viverse')} times faster than viverse, and ${lead(inLevels, 'rapier')} times faster than Rapier's controller.`,
    '',
    `With no collision or blend tree, a compiled graph takes ${behind} times as long as the best code that we can tune`,
    `by hand, and is ${lead(controllers, 'litegraph', 'behave-graph', 'babylon')} times faster than litegraph, behave-graph and Babylon.js Flow Graph.`,
  ].join('\n');
}

/** Turns the boxes that `console.table` draws into Markdown tables. */
export function toMarkdownTables(text: string): string {
  return text
    .replace(/^[┌└].*$/gm, '')
    .replace(/^├.*$/gm, (rule) => `| --- |${' --: |'.repeat(rule.split('┼').length - 1)}`)
    .replaceAll('│', '|')
    .replaceAll('(index)', '');
}

/** What a benchmark prints, as Markdown. */
function outputOf(script: string): string | undefined {
  const { stdout } = spawnSync(`npm run --silent ${script}`, {
    cwd: inProject(''),
    shell: true,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  });
  if (stdout.trim()) return toMarkdownTables(stdout).trim();
  console.error(`npm run ${script} printed nothing, so its figures stay as they were.`);
  return undefined;
}

async function fillPages(parts: ReadonlyMap<string, string>): Promise<void> {
  for (const filepath of PAGES.map(inProject).filter(existsSync)) {
    const page = readFileSync(filepath, 'utf8');
    const filled = fill(page, parts);
    if (filled === page) continue;
    writeFileSync(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }));
  }
}

/** Writes a run of every section. */
export async function writePages({ tables, targets, comparison }: Required<Findings>, options: Options): Promise<void> {
  const parts = new Map(Object.entries(tables).map(([name, table]) => [name, markdown(table)]));
  parts.set('targets', markdown(verdictTable(targets)));
  parts.set('hardware', hardware(options));
  const isLevel = ([subject]: Comparison[number]): boolean => subject in LEVEL_LABELS;
  const inLevels = comparison.filter(isLevel);
  parts.set(
    'headline',
    headline(
      inLevels,
      comparison.filter((row) => !isLevel(row)),
    ),
  );
  writeFileSync(inProject(CHART), drawChart(inLevels));
  await fillPages(parts);
}

/** Runs the editor's and the replay's benchmarks, and writes what they print. */
export async function writeOthers(): Promise<void> {
  for (const name of OTHERS) {
    console.error(`Running bench:${name}.`);
    const output = outputOf(`bench:${name}`);
    if (output) await fillPages(new Map([[name, output]]));
  }
}

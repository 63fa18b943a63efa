// Writes the end of docs/unity-import.md from the importer's own tables: npm run reference
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Entry } from '../src/unity/api/define.ts';
import { API } from '../src/unity/api/index.ts';
import { ADVICE } from '../src/unity/model/known-types.ts';

const GUIDE = 'docs/unity-import.md';
const MARK = '<!-- The rest is generated from src/unity/api by `npm run reference`. -->';

/** `Mathf.Clamp(value, min, max)` */
function memberOf({ signature }: Entry): string {
  return signature
    .replace(/^\S+ /, '')
    .replace(/^new\./, 'new ')
    .replace(/^behaviour\./, '')
    .replace(/^Single\./, 'float.')
    .replace(/^Int32\./, 'int.')
    .replace(/(?<=\(|, |out |ref )(?!out |ref )\w+ /g, '');
}

/** One row for each thing that members become. */
function tableOf(entries: readonly Entry[]): string[] {
  const rows = new Map<string, Set<string>>();
  for (const entry of entries)
    rows.set(entry.becomes, (rows.get(entry.becomes) ?? new Set()).add(`\`${memberOf(entry)}\``));
  const lines = [...rows].map(
    ([becomes, members]) => `| ${[...members].join(', ')} | ${becomes.replaceAll('|', '\\|')} |`,
  );
  return ['| Unity | Becomes |', '| --- | --- |', ...lines];
}

/** The guide, with its generated part made again. */
export function importGuide(guide: string): string {
  const advice = ADVICE.map(({ what, instead }) => `- **${what}.** ${instead}`);
  const tables = Object.entries(API).flatMap(([heading, entries]) => [
    `### ${heading}`,
    '',
    '<!-- prettier-ignore -->',
    ...tableOf(entries),
    '',
  ]);
  const intro = 'Code is a formula, and other names are [nodes](nodes.md). An argument with `?` may be left out.';
  const generated = ['## What to do instead', '', ...advice, '', '## What is supported', '', intro, '', ...tables];
  return `${guide.split(MARK)[0]}${MARK}\n\n${generated.join('\n')}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(GUIDE, importGuide(readFileSync(GUIDE, 'utf8')));

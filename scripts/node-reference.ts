import { CODES } from '../src/compiler/diagnostics.ts';
import { defaultOf } from '../src/nodes/apply.ts';
import type { NodeDefinition } from '../src/nodes/define.ts';
import { functionName, isCallable } from '../src/nodes/formula/resolve.ts';
import { BUILT_IN_NODES } from '../src/nodes/index.ts';
import { REFERENTS } from '../src/nodes/referents.ts';
import type { Setting, Socket } from '../src/nodes/sockets.ts';

const code = (text: string): string => `\`${text}\``;
const row = (cells: readonly string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head: readonly string[], rows: readonly string[][]): string[] =>
  [head, head.map(() => '---'), ...rows].map(row);

function typeOf({ overloads }: NodeDefinition, name: string, { type, unit }: Socket): string {
  const types = type === 'generic' ? [...new Set(overloads?.map((form) => form[name]) ?? ['any value'])] : [type];
  return types.join(', ') + (unit ? ` (${unit})` : '');
}

function shownDefault(socket: Socket): string {
  if (socket.optional || socket.type === 'character') return '';
  const value = socket.type === 'generic' ? (socket.default ?? 0) : defaultOf(socket, socket.type);
  return JSON.stringify(value).replaceAll(',', ', ');
}

function describeSetting(setting: Setting): string {
  return setting.kind === 'choice'
    ? setting.options.join(', ')
    : setting.kind === 'formula'
      ? 'formula'
      : REFERENTS[setting.to].noun;
}

function entry(definition: NodeDefinition): string[] {
  const { name, summary, unity, settings = {}, inputs, outputs, state } = definition;
  const rows = [
    ...Object.entries(settings).map(([key, setting]) => [
      'setting',
      code(key),
      describeSetting(setting),
      setting.default,
      setting.summary ?? '',
    ]),
    ...Object.entries(inputs).map(([key, socket]) => [
      'in',
      code(key),
      typeOf(definition, key, socket),
      shownDefault(socket),
      socket.summary ?? '',
    ]),
    ...Object.entries(outputs).map(([key, socket]) => [
      'out',
      code(key),
      typeOf(definition, key, socket),
      '',
      socket.summary ?? '',
    ]),
  ];
  const notes = [
    state && 'It keeps state, so it belongs to `step`.',
    unity && `Unity: ${code(unity)}.`,
    isCallable(definition) &&
      `In a formula: ${code(`${functionName(definition)}(${Object.keys(inputs).join(', ')})`)}.`,
  ];
  const sockets = rows.length > 0 ? [...table(['', 'Name', 'Type', 'Default', ''], rows), ''] : [];
  return [`### ${name}`, '', [summary, ...notes].filter(Boolean).join(' '), '', ...sockets];
}

/** The text of docs/nodes.md. */
export function nodeReference(): string {
  const categories = [...new Set(BUILT_IN_NODES.map(({ category = '' }) => category))];
  const nodesIn = (category: string): NodeDefinition[] => BUILT_IN_NODES.filter((node) => node.category === category);
  const link = ({ name }: NodeDefinition): string => `[${name}](#${name.toLowerCase()})`;
  return [
    '# Node reference',
    '',
    '`npm run reference` writes this page from the definitions in `src/nodes`. [Graphs](graphs.md) explains the Character',
    'wire, `when` and formulas.',
    '',
    ...table(
      ['Family', 'Nodes'],
      categories.map((category) => [category, nodesIn(category).map(link).join(', ')]),
    ),
    '',
    ...categories.flatMap((category) => [`## ${category} nodes`, '', ...nodesIn(category).flatMap(entry)]),
    '## Diagnostics',
    '',
    'Only an error stops a graph from compiling.',
    '',
    ...table(
      ['Code', 'Severity', 'Meaning'],
      Object.entries(CODES).map(([name, [severity, meaning]]) => [code(name), severity, meaning]),
    ),
    '',
  ].join('\n');
}

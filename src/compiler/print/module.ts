import type { Graph, GraphEvent, ValueType } from '../../graph/schema.ts';
import * as math from '../../runtime/math.ts';
import type { Program } from '../../runtime/program.ts';
import type { PrintedCode } from '../analysis.ts';
import { extensionsOf } from '../extensions.ts';
import { nodesByPath, type FlatGraph } from '../flat-graph.ts';
import { placesOf, type Manifest } from '../manifest.ts';
import { printFunction } from './functions.ts';
import { deeper, plain, type Line } from './lines.ts';
import { bracket, commentText, indent, printData, propertyKey, quote } from './literals.ts';
import { camelCase, Namer } from './names.ts';
import type { ScheduledFunction } from './statements.ts';
import { Symbols } from './symbols.ts';

export interface Compiled {
  graph: Graph;
  flat: FlatGraph;
  manifest: Manifest;
  /** `start`, the commands, and `step`. */
  functions: readonly ScheduledFunction[];
}

const TYPES: Record<ValueType, string> = { float: 'number', bool: 'boolean', vector: 'Vec3', rotation: 'Vec3' };

/** The body of `bind`: the one closure that holds all the program's code. */
function printClosure({ functions }: Compiled, symbols: Symbols): Line[] {
  const builtIn = new Map(['start', 'step'].map((name) => [name, symbols.namer.claim(name)]));
  const identifiers = functions.map(({ name }) => builtIn.get(name) ?? symbols.namer.claim(camelCase(name)));
  const printed = functions.map((fn, index) => printFunction(fn, identifiers[index], symbols));
  const carried = Math.max(...printed.map((fn) => fn.carried));
  const commands = functions.flatMap(({ name }, index) =>
    builtIn.has(name) ? [] : [[`${propertyKey(name)}: ${identifiers[index]}`]],
  );
  return [
    ...(carried > 0 ? [plain(`const carry = new Float64Array(${carried});`), plain('')] : []),
    ...(functions.some(({ testedAtStore }) => testedAtStore.size > 0)
      ? [plain('let overflowed = false;'), plain('')]
      : []),
    ...printed.flatMap(({ lines }) => [...lines, plain('')]),
    ...bracket('return {', [['start'], ['step'], bracket('commands: {', commands, '}')], '};').map((line) =>
      plain(line),
    ),
  ];
}

const machineParts = ({ needs }: Symbols): string => (needs.size > 0 ? `{ ${[...needs].sort().join(', ')} }` : '');

function symbolsOf({ graph, flat, manifest, functions }: Compiled, readable: boolean): Symbols {
  const nodes = nodesByPath(flat);
  const codes = functions.map(({ code }) => code);
  const modeOf = (path = ''): string | undefined => nodes.get(path)?.mode?.name;
  return new Symbols({ manifest, codes, placesIn: placesOf(manifest, graph), modeOf }, readable);
}

/** The program, ready to run. Only printed code is evaluated, and nothing of the graph's own text reaches it. */
export function link(compiled: Compiled): Program {
  const symbols = symbolsOf(compiled, false);
  const body = printClosure(compiled, symbols).map(({ code }) => code);
  const bind = new Function(
    'runtime',
    `'use strict'; const { ${[...symbols.imports].join(', ')} } = runtime;\nreturn function bind(${machineParts(symbols)}) {\n${body.join('\n')}\n};`,
  )(math) as Program['bind'];
  return { ...compiled.manifest, extensions: extensionsOf(compiled.manifest), bind };
}

function printSignature({ graph, manifest }: Compiled): string[] {
  const table = <T>(name: string, entries: Record<string, T>, typeOf: (entry: T, key: string) => string): string[] => {
    const members = Object.entries(entries).map(([key, entry]) => [`${propertyKey(key)}: ${typeOf(entry, key)}`]);
    return members.length > 0 ? bracket(`${name}: {`, members, '};', ';') : [`${name}: Record<never, never>;`];
  };
  const argumentList = ({ arguments: args = [] }: GraphEvent = {}): string => {
    const namer = new Namer();
    return `[${args.map(({ name, type }) => `${namer.claim(camelCase(name))}: ${TYPES[type]}`).join(', ')}]`;
  };
  const modes = [...new Set(manifest.machines?.flatMap((machine) => machine.modes))];
  return [
    'export interface Signature {',
    ...indent([
      ...table('parameters', manifest.parameters, ({ type }) => TYPES[type]),
      ...table('inputs', manifest.inputs, (type) => TYPES[type]),
      ...table('variables', manifest.variables, (type) => TYPES[type]),
      ...table('commands', manifest.commands, (_, name) => argumentList(graph.commands?.[name])),
      ...table('events', manifest.events ?? {}, (_, name) => argumentList(graph.events?.[name])),
      `modes: ${modes.map(quote).join(' | ') || 'never'};`,
    ]),
    '}',
  ];
}

/** Heads each node's run of lines with a comment. */
function withComments(lines: readonly Line[], flat: FlatGraph): Line[] {
  const nodes = nodesByPath(flat);
  // For each line, the node of the next one that does real work.
  const nextWork: (string | undefined)[] = [];
  for (let index = lines.length - 1; index >= 0; index--)
    nextWork[index] = lines[index].quiet ? nextWork[index + 1] : lines[index].node;
  let current: string | undefined;
  return lines.flatMap((line, index) => {
    if (line.code.startsWith('function ')) current = undefined;
    const node = line.node === current ? undefined : nodes.get(line.node ?? '');
    if (!node || (line.quiet && nextWork[index] !== line.node)) return [line];
    current = line.node;
    const { type, label } = node.checked.node;
    const comment = { ...line, code: `// ${type}: ${commentText(label ?? node.shownAs ?? node.path)}` };
    return lines[index - 1].code.endsWith('{') ? [comment, line] : [plain(''), comment, line];
  });
}

/** The program as a TypeScript module that imports only the runtime. */
export function printModule(compiled: Compiled): PrintedCode {
  const { manifest, flat } = compiled;
  const symbols = symbolsOf(compiled, true);
  const closure = withComments(printClosure(compiled, symbols), flat);
  const extensions = Object.keys(extensionsOf(manifest)).map((name) => symbols.import(name));
  const signature = printSignature(compiled);
  const imports = [
    ...[...symbols.imports].sort(),
    'type Program',
    ...(signature.some((line) => /: Vec3\b/.test(line)) ? ['type Vec3'] : []),
  ];
  const data = Object.entries(manifest).flatMap(([key, value]) => {
    const lines = printData(`${key}: `, value);
    return [...lines.slice(0, -1), `${lines[lines.length - 1]},`];
  });
  const head = [
    `// Compiled by Locograph from the graph "${commentText(manifest.name)}".`,
    '// Coordinates are graph space: left-handed, Y up, Z forward, degrees.',
    ...bracket(
      'import {',
      imports.map((name) => [name]),
      "} from 'locograph/runtime';",
    ),
    '',
    ...signature,
    '',
    '// Each function works on one character, whose slots begin at `state[at]`.',
    `const bind: Program['bind'] = (${machineParts(symbols)}) => {`,
  ];
  const tail = [
    '};',
    '',
    'const program: Program<Signature> = {',
    ...indent([...data, ...(extensions.length > 0 ? [`extensions: { ${extensions.join(', ')} },`] : []), 'bind,']),
    '};',
    '',
    'export default program;',
    '',
  ];

  const all = [...head.map((line) => plain(line)), ...closure.map(deeper), ...tail.map((line) => plain(line))];
  const lines = new Map<string, number[]>();
  const nodes = nodesByPath(flat);
  all.forEach((line, index) => {
    const node = nodes.get(line.node ?? '')?.shownAs ?? line.node;
    if (node === undefined) return;
    if (!lines.has(node)) lines.set(node, []);
    lines.get(node)?.push(index + 1);
  });
  return { code: all.map(({ code, depth }) => code && '  '.repeat(depth) + code).join('\n'), lines };
}

import { capsuleOf, typesOfLiteral } from '../../graph/document.ts';
import { keyCodeError } from '../../graph/key-codes.ts';
import { STAGE_SOURCES, type Command, type Graph, type Literal, type SocketType } from '../../graph/schema.ts';
import { reportAt, type Report } from '../diagnostics.ts';

type Path = readonly (string | number)[];

const WRITTEN: Record<SocketType, string> = {
  float: 'a number',
  bool: 'true or false',
  vector: '[x, y, z]',
  rotation: 'Euler degrees, [x, y, z]',
  character: 'nothing: remove it',
};

export function checkDefault(declared: { type: SocketType; default?: Literal }, path: Path, report: Report): void {
  if (declared.default === undefined || typesOfLiteral(declared.default).some((type) => type === declared.type)) return;
  const message = `The default of a ${declared.type} is written as ${WRITTEN[declared.type]}.`;
  report('wrong-type', `${message} This one is ${JSON.stringify(declared.default)}.`, { path: [...path, 'default'] });
}

export function checkDistinct(list: readonly { name: string }[], path: Path, report: Report): void {
  const seen = new Set<string>();
  list.forEach(({ name }, index) => {
    if (seen.has(name)) report('bad-declaration', `Duplicate name "${name}". Rename one.`, { path: [...path, index] });
    seen.add(name);
  });
}

function checkKey(code: string, path: Path, report: Report): void {
  const error = keyCodeError(code);
  if (error) report('unknown-name', error, { path });
}

function checkCommand(name: string, { arguments: args = [], stage, key, rate }: Command, outer: Report): void {
  const path = ['commands', name];
  const report = reportAt(outer, { path });
  if (name === 'step' || name === 'start') report('bad-declaration', `"${name}" is built in. Rename this command.`);
  checkDistinct(args, [...path, 'arguments'], report);
  if (stage && (args.length !== 1 || args[0].type !== STAGE_SOURCES[stage])) {
    report(
      'bad-declaration',
      `The stage's ${stage} calls a command with one ${STAGE_SOURCES[stage]}. Change the arguments, or remove the binding.`,
    );
  }
  if (rate !== undefined && args.length > 0)
    report('bad-declaration', 'A command with a rate has no arguments. Remove them, or the rate.');
  if (key === undefined) return;
  checkKey(key, [...path, 'key'], report);
  if (args.length > 0)
    report('bad-declaration', 'A key can only call a command that has no arguments. Remove the key.');
}

/** Checks what a graph declares beside its nodes. */
export function checkDeclarations(graph: Graph, report: Report): void {
  for (const table of ['parameters', 'inputs', 'variables'] as const) {
    for (const [name, declared] of Object.entries(graph[table] ?? {})) checkDefault(declared, [table, name], report);
  }
  for (const [name, { stage, type }] of Object.entries(graph.inputs ?? {})) {
    if (!stage || STAGE_SOURCES[stage] === type) continue;
    const message = `The stage's ${stage} is a ${STAGE_SOURCES[stage]}, and this input is a ${type}. Change one of them.`;
    report('bad-declaration', message, { path: ['inputs', name, 'stage'] });
  }
  for (const [name, command] of Object.entries(graph.commands ?? {})) checkCommand(name, command, report);
  for (const [name, event] of Object.entries(graph.events ?? {})) {
    if (name === 'clipEnded')
      report('bad-declaration', `"${name}" is built in. Rename this event.`, { path: ['events', name] });
    checkDistinct([{ name: 'character' }, { name: 'when' }, ...(event.arguments ?? [])], [], (code, message) =>
      report(code, message, { path: ['events', name, 'arguments'] }),
    );
  }
  for (const [name, binding] of Object.entries(graph.controls ?? {})) {
    for (const side of ['positive', 'negative'] as const) {
      binding[side]?.forEach((code, index) => checkKey(code, ['controls', name, side, index], report));
    }
  }
  for (const [name, subgraph] of Object.entries(graph.subgraphs ?? {})) {
    for (const side of ['inputs', 'outputs'] as const) {
      checkDistinct(subgraph[side], ['subgraphs', name, side], report);
      subgraph[side].forEach((socket, index) => checkDefault(socket, ['subgraphs', name, side, index], report));
    }
  }
  const { height, radius } = capsuleOf(graph);
  if (height < 2 * radius) {
    const message = `A capsule of radius ${radius} is at least ${2 * radius} tall. Raise the height, or lower the radius.`;
    report('bad-declaration', message, { path: ['capsule'] });
  }
}

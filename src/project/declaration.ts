import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { backupMessage, writeWithBackup } from './files.ts';
import type { Program, ValueType } from '../runtime/program.ts';

const TYPES: Record<ValueType, string> = { float: 'number', bool: 'boolean', vector: 'Vec3', rotation: 'Vec3' };

function objectType<T>(table: Record<string, T>, typeOf: (entry: T) => string): string {
  const keyOf = (name: string): string => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name));
  const lines = Object.entries(table).map(([name, entry]) => `    ${keyOf(name)}: ${typeOf(entry)};\n`);
  return lines.length > 0 ? `{\n${lines.join('')}  }` : 'Record<never, never>';
}

const tupleType = (types: readonly ValueType[]): string => `[${types.map((type) => TYPES[type]).join(', ')}]`;

const HEADER = '// Locograph writes this file from the graph beside it. Do not edit it.';

/** The types of what importing a graph file gives. */
export function declarationOf({ parameters, inputs, variables, commands, events, machines = [] }: Program): string {
  const modes = new Set(machines.flatMap((machine) => machine.modes).map((mode) => JSON.stringify(mode)));
  const signature = `{
  parameters: ${objectType(parameters, ({ type }) => TYPES[type])};
  inputs: ${objectType(inputs, (type) => TYPES[type])};
  variables: ${objectType(variables, (type) => TYPES[type])};
  commands: ${objectType(commands, tupleType)};
  events: ${objectType(events ?? {}, tupleType)};
  modes: ${[...modes].join(' | ') || 'never'};
}`;
  return `${HEADER}
import type { Program${signature.includes('Vec3') ? ', Vec3' : ''} } from 'locograph/runtime';

export type Signature = ${signature};

declare const program: Program<Signature>;
export default program;
`;
}

/** Writes a graph's types where TypeScript looks for them, unless they are current, and gives that path. */
export function writeDeclaration(graphFile: string, program: Program, warn: (message: string) => void): string {
  if (!graphFile.endsWith('.json')) throw new Error(`${basename(graphFile)} must end in .json to be imported.`);
  const path = graphFile.replace(/\.json$/, '.d.json.ts');
  const text = declarationOf(program);
  if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text) return path;
  const backup = writeWithBackup(path, text, (old) => old.startsWith(HEADER));
  if (backup !== undefined) warn(backupMessage(path, backup));
  return path;
}

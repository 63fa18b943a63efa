import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { writeAtomically } from './files.ts';
import type { Program, ValueType } from '../runtime/program.ts';

const TYPES: Record<ValueType, string> = { float: 'number', bool: 'boolean', vector: 'Vec3', rotation: 'Vec3' };

function objectType<T>(table: Record<string, T>, typeOf: (entry: T) => string): string {
  const keyOf = (name: string): string => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name));
  const lines = Object.entries(table).map(([name, entry]) => `    ${keyOf(name)}: ${typeOf(entry)};\n`);
  return lines.length > 0 ? `{\n${lines.join('')}  }` : 'Record<never, never>';
}

/** The types of what importing a graph file gives. */
export function declarationOf({ parameters, inputs, variables, commands }: Program): string {
  const signature = `{
  parameters: ${objectType(parameters, ({ type }) => TYPES[type])};
  inputs: ${objectType(inputs, (type) => TYPES[type])};
  variables: ${objectType(variables, (type) => TYPES[type])};
  commands: ${objectType(commands, (types) => `[${types.map((type) => TYPES[type]).join(', ')}]`)};
}`;
  return `// Locograph writes this file from the graph beside it. Do not edit it.
import type { Program${signature.includes('Vec3') ? ', Vec3' : ''} } from 'locograph/runtime';

export type Signature = ${signature};

declare const program: Program<Signature>;
export default program;
`;
}

/** Writes a graph's types where TypeScript looks for them, unless they are current, and gives that path. */
export function writeDeclaration(graphFile: string, program: Program): string {
  if (!graphFile.endsWith('.json')) throw new Error(`${basename(graphFile)} must end in .json to be imported.`);
  const path = graphFile.replace(/\.json$/, '.d.json.ts');
  const text = declarationOf(program);
  if (!existsSync(path) || readFileSync(path, 'utf8').replaceAll('\r\n', '\n') !== text) writeAtomically(path, text);
  return path;
}

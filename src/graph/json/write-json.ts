import * as z from 'zod';
import type { Path } from './positions.ts';
import { closestAlternatives, entrySchema, isObject, type Schema } from './schema-walk.ts';

const WIDTH = 120;
const INDENT = '  ';

/** A copy with each object's fields in the schema's order. Tables keep their own, and nothing is dropped. */
function ordered(declared: Schema | undefined, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const schema = declared && closestAlternatives(declared, value)[0];
  if (!isObject(value)) return (value as unknown[]).map((entry, index) => ordered(entrySchema(schema, index), entry));
  const keys = new Set([...(schema instanceof z.ZodObject ? Object.keys(schema.shape) : []), ...Object.keys(value)]);
  const present = [...keys].filter((key) => Object.hasOwn(value, key) && value[key] !== undefined);
  return Object.fromEntries(present.map((key) => [key, ordered(entrySchema(schema, key), value[key])]));
}

const labelOf = (key: string | number): string => (typeof key === 'number' ? '' : `${JSON.stringify(key)}: `);

function entriesOf(value: object): [string | number, unknown][] {
  return Array.isArray(value) ? [...value.entries()] : Object.entries(value);
}

function onOneLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const entries = entriesOf(value).map(([key, entry]) => labelOf(key) + onOneLine(entry));
  if (Array.isArray(value)) return `[${entries.join(', ')}]`;
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

/**
 * Canonical JSON: the same value always gives the same bytes. What fits on one line is written on one, except where
 * `oneEntryALine` says that entries change apart from one another, and so should in a diff.
 */
export function writeJson(schema: Schema, root: unknown, oneEntryALine: (path: Path) => boolean): string {
  const mustSplit = (value: unknown, path: Path): boolean =>
    typeof value === 'object' &&
    value !== null &&
    entriesOf(value).some(([key, entry]) => oneEntryALine(path) || mustSplit(entry, [...path, key]));
  const write = (value: unknown, path: Path, margin: number): string => {
    if (typeof value !== 'object' || value === null) return onOneLine(value);
    const entries = entriesOf(value);
    // A point stays on one line under a name of any length.
    const isPoint = Array.isArray(value) && value.length <= 4 && value.every((entry) => typeof entry === 'number');
    if (entries.length === 0 || isPoint) return onOneLine(value);
    const line = path.length > 0 && !mustSplit(value, path) ? onOneLine(value) : undefined;
    if (line !== undefined && margin + line.length < WIDTH) return line;
    const indent = INDENT.repeat(path.length);
    const lines = entries.map(([key, entry]) => {
      const start = indent + INDENT + labelOf(key);
      return start + write(entry, [...path, key], start.length);
    });
    const [open, close] = Array.isArray(value) ? '[]' : '{}';
    return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
  };
  return `${write(ordered(schema, root), [], 0)}\n`;
}

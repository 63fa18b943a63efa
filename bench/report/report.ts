import type { Measure } from '../harness/measure.ts';

/** A table: its first row is the heading, and its first column is text. */
export type Table = string[][];

export interface Target {
  measure: string;
  target: string;
  result: string;
  met: boolean;
}

/** What one section of the benchmark found. */
export interface Findings {
  /** By the name of the place in docs/performance.md where each goes. */
  tables: Record<string, Table>;
  targets: Target[];
  /** The measures that the JSON and the headline are made from. */
  comparison?: [subject: string, Record<string, Measure>][];
}

/** Three significant digits, and whole numbers in full. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en-US',
    Math.abs(value) < 1 ? { maximumFractionDigits: 2 } : { maximumSignificantDigits: 3 },
  );
}

export function duration(ns: number): string {
  if (ns < 999.5) return `${figure(ns)} ns`;
  return ns < 999_500 ? `${figure(ns / 1e3)} µs` : `${figure(ns / 1e6)} ms`;
}

export const times = (ratio: number): string => `${figure(ratio)}×`;

export function atMost(measure: string, ratio: number, limit: number): Target {
  return { measure, target: `at most ${times(limit)}`, result: times(ratio), met: ratio <= limit };
}

export function faster(measure: string, ratio: number, least = 1): Target {
  const target = least === 1 ? 'faster' : `${times(least)} faster`;
  return { measure, target, result: times(ratio), met: least === 1 ? ratio > 1 : ratio >= least };
}

export function allocatesUnder(measure: string, bytes: number, limit: number): Target {
  return { measure, target: `under ${limit} B`, result: `${figure(bytes)} B`, met: bytes < limit };
}

export function targetTable(targets: readonly Target[]): Table {
  const rows = targets.map(({ measure, target, result, met }) => [measure, target, result, met ? 'met' : '**missed**']);
  return [['Measure', 'Target', 'Result', 'Verdict'], ...rows];
}

/** Markdown that is also aligned as plain text. */
export function markdown(table: Table): string {
  const widths = table[0].map((_, column) => Math.max(3, ...table.map((row) => row[column].length)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join(' | ')} |`;
  const rule = widths.map((width, column) => (column ? `${'-'.repeat(width - 1)}:` : '-'.repeat(width)));
  return [table[0], rule, ...table.slice(1)].map(line).join('\n');
}

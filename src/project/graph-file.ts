import { dirname, join } from 'node:path';
import type { Analysis, CompileOptions } from '../compiler/analysis.ts';
import type { Diagnostic } from '../graph/diagnostic.ts';
import { inFileOrder } from '../graph/json/positions.ts';
import { locateDiagnostics, parseGraph, parseImport } from '../graph/read.ts';
import type { Graph } from '../graph/schema.ts';
import { readBytes } from './files.ts';

/** A graph file that has been read. */
export interface GraphFile {
  source: Buffer;
  /** Absent if the file is not a graph. */
  graph?: Graph;
  /** Of reading it. */
  diagnostics: Diagnostic[];
  /** For `CompileOptions`. */
  readImport: NonNullable<CompileOptions['readImport']>;
  /** The warnings of reading its imports and the diagnostics of compiling it, with their lines and columns. */
  locate(analysis: Analysis): Diagnostic[];
}

/** `onImport` is told the path of each imported file before it is read, so that even a missing one can be watched. */
export function readGraphFile(file: string, onImport: (path: string) => void = () => {}): GraphFile {
  const source = readBytes(file);
  const warnings: Diagnostic[] = [];
  return {
    source,
    ...parseGraph(source),
    readImport(path) {
      const imported = join(dirname(file), path);
      onImport(imported);
      return parseImport(readBytes(imported), path, (warning) => warnings.push(warning));
    },
    locate: ({ document, diagnostics }) =>
      inFileOrder(locateDiagnostics(source, document, [...warnings, ...diagnostics])),
  };
}

import type { Graph } from './schema.ts';

export type Severity = 'error' | 'warning' | 'hint';

/** A problem in a file or a graph, as data. Only an error stops a graph from compiling. */
export interface Diagnostic {
  code: string;
  severity: Severity;
  /** Names the cause, and says how to fix it. */
  message: string;
  /** The subgraph that holds `node`. */
  subgraph?: string;
  node?: string;
  /** A socket or a setting of that node. */
  socket?: string;
  /** Where it is in the file's JSON, for a problem that is not in a node. */
  path?: readonly (string | number)[];
  /** From 1, in the file. Without `line`, `column` is in a formula. */
  line?: number;
  column?: number;
  /** A quick fix: an edit that needs no further choice. */
  fix?: { title: string; apply: (graph: Graph) => Graph };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

/** One line, as compilers print them: place, severity, code, node and message. */
export function formatDiagnostic(diagnostic: Diagnostic, file?: string): string {
  const { code, severity, message, subgraph, node, socket, path, line, column } = diagnostic;
  const position = line === undefined ? [] : [line, column ?? 1];
  const place = [...(file === undefined ? [] : [file]), ...position].join(':');
  const inNode = node !== undefined && [subgraph && `${subgraph}/`, node, socket && `.${socket}`].join('');
  const inFormula = line === undefined && column !== undefined ? `, column ${column}` : '';
  const subject = inNode || path?.map((key) => (String(key).includes('.') ? JSON.stringify(key) : key)).join('.');
  const text = `${place && `${place}: `}${severity} ${code}${subject ? ` at ${subject}${inFormula}` : ''}: ${message}`;
  // Users' text must not send control codes to a terminal.
  return text.replace(/\p{Cc}/gu, ' ');
}

/** The text of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

import { formatDiagnostic, type Diagnostic } from './diagnostic.ts';
import { bodyOf, own } from './document.ts';
import { decode, decodeFile, type FileContent } from './json/decode.ts';
import { locate, type Path } from './json/positions.ts';
import { parseGraphText, type ParsedGraph } from './parse.ts';
import type { Graph } from './schema.ts';

/**
 * Reads a graph file, and never throws. It checks shape only: unknown nodes and bad wires are for `check` to report,
 * so that such a graph still opens and saves unchanged.
 */
export function parseGraph(source: FileContent): ParsedGraph {
  return parseGraphText(decodeFile(source));
}

/** Reads an imported file for `readImport`. It throws the first error, and passes warnings on as the importer's own. */
export function parseImport(source: FileContent, path: string, warn: (warning: Diagnostic) => void): Graph {
  const { graph, diagnostics } = parseGraph(source);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (!graph) throw new Error(error && formatDiagnostic(error, path));
  for (const { code, severity, message } of diagnostics) {
    if (severity === 'warning') warn({ code, severity, message: `In "${path}": ${message}`, path: ['imports'] });
  }
  return graph;
}

/** For a diagnostic in a formula: the formula's lines up to its column. */
function linesBefore(graph: Graph, { subgraph, node = '', line, column }: Diagnostic): string[] | undefined {
  if (line !== undefined || column === undefined) return undefined;
  const formula = own(bodyOf(graph, subgraph)?.nodes, node)?.settings?.formula;
  const text = typeof formula === 'string' ? formula : '';
  return text
    .slice(0, column - 1)
    .padEnd(column - 1)
    .split('\n');
}

/** The position in the file takes the place of the column in the formula, so the message keeps that. */
function withFormulaColumn(graph: Graph, diagnostic: Diagnostic): Diagnostic {
  const lines = linesBefore(graph, diagnostic);
  if (!lines) return diagnostic;
  const column = lines[lines.length - 1].length + 1;
  const where = lines.length > 1 ? `line ${lines.length} of the formula` : 'the formula';
  return { ...diagnostic, message: `${diagnostic.message} (Column ${column} of ${where}.)` };
}

function pathOf(graph: Graph, diagnostic: Diagnostic): Path | undefined {
  const { subgraph, node, socket, path } = diagnostic;
  // A subgraph that the file does not hold is imported, and `path` leads to that import.
  if (!bodyOf(graph, subgraph)) return path;
  const body = subgraph === undefined ? [] : ['subgraphs', subgraph];
  if (node === undefined) return path ?? (subgraph === undefined ? undefined : body);
  if (path?.[0] === 'machine') return [...body, 'nodes', node, ...path];
  if (socket === undefined) return [...body, 'nodes', node];
  const { inputs, settings } = own(bodyOf(graph, subgraph)?.nodes, node) ?? {};
  if (own(inputs, socket) !== undefined) return [...body, 'nodes', node, 'inputs', socket];
  if (own(settings, socket) === undefined) return [...body, 'nodes', node];
  return [...body, 'nodes', node, 'settings', socket, (linesBefore(graph, diagnostic)?.length ?? 1) - 1];
}

/** Gives the compiler's diagnostics their line and column in the file from which `parseGraph` read the graph. */
export function locateDiagnostics(source: FileContent, graph: Graph, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  return locate(
    decode(source),
    diagnostics.map((diagnostic) => withFormulaColumn(graph, diagnostic)),
    (diagnostic) => pathOf(graph, diagnostic),
  );
}

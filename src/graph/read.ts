import { hasErrors, type Diagnostic } from './diagnostic.ts';
import { bodyOf, own } from './document.ts';
import { checkShape } from './json/check-shape.ts';
import { decode, type FileContent } from './json/decode.ts';
import { inFileOrder, locate, type Path } from './json/positions.ts';
import { readJson } from './json/read-json.ts';
import { isObject } from './json/schema-walk.ts';
import { LIMITS } from './limits.ts';
import { migrate, type Unchecked } from './migrations.ts';
import { FORMAT_VERSION, graphSchema, type Graph } from './schema.ts';

export interface ParsedGraph {
  /** Absent if any diagnostic is an error. */
  graph?: Graph;
  diagnostics: Diagnostic[];
}

function countNodes(file: Unchecked): number {
  const bodies = [file, ...(isObject(file.subgraphs) ? Object.values(file.subgraphs) : [])];
  const count = (body: unknown): number =>
    isObject(body) && isObject(body.nodes) ? Object.keys(body.nodes).length : 0;
  return bodies.reduce<number>((sum, body) => sum + count(body), 0);
}

/** A fault beside which the file's other faults would only be noise. */
function refusalOf(file: Unchecked): Diagnostic | undefined {
  const { version } = file;
  if (typeof version === 'number' && Number.isInteger(version) && version > FORMAT_VERSION) {
    const message = `A newer Locograph saved this file, as version ${version}. This one reads up to version ${FORMAT_VERSION}: update the locograph package.`;
    return { code: 'version', severity: 'error', message, path: ['version'] };
  }
  if ('seconds' in file && !('nodes' in file)) {
    return { code: 'not-a-graph', severity: 'error', message: 'This is a scenario, not a graph.', path: [] };
  }
  const nodes = countNodes(file);
  if (nodes <= LIMITS.nodes) return undefined;
  const message = `The file has ${nodes} nodes, and the limit is ${LIMITS.nodes}.`;
  return { code: 'limit', severity: 'error', message, path: ['nodes'] };
}

const COMMENTS: Diagnostic = {
  code: 'comments',
  severity: 'hint',
  message: 'The editor does not save JSON comments. Move any that you want to keep into a note or a description.',
};

/** Checks the shape of a graph that is already data, such as an imported file's JSON. */
export function toGraph(value: unknown): ParsedGraph {
  const file = isObject(value) ? migrate(value) : value;
  const refusal = isObject(file) ? refusalOf(file) : undefined;
  const diagnostics = refusal ? [refusal] : checkShape(graphSchema, file);
  return hasErrors(diagnostics) ? { diagnostics } : { graph: file as Graph, diagnostics };
}

/**
 * Reads a graph file, and never throws. It checks shape only: unknown nodes and bad wires are for `check` to report,
 * so that such a graph still opens and saves unchanged.
 */
export function parseGraph(source: FileContent): ParsedGraph {
  const { text, value, diagnostics, hasComments } = readJson(source);
  if (value === undefined) return { diagnostics };
  const { graph, diagnostics: faults } = toGraph(value);
  const all = inFileOrder([...diagnostics, ...locate(text, faults)]);
  return hasErrors(all) ? { diagnostics: all } : { graph, diagnostics: hasComments ? [COMMENTS] : [] };
}

function pathOf(graph: Graph, { subgraph, node, socket, path }: Diagnostic): Path | undefined {
  const body = subgraph === undefined ? [] : ['subgraphs', subgraph];
  if (node === undefined) return path ?? (subgraph === undefined ? undefined : body);
  if (socket === undefined) return [...body, 'nodes', node];
  const { inputs, settings } = own(bodyOf(graph, subgraph)?.nodes, node) ?? {};
  if (own(inputs, socket) !== undefined) return [...body, 'nodes', node, 'inputs', socket];
  return [...body, 'nodes', node, ...(own(settings, socket) === undefined ? [] : ['settings', socket])];
}

/** Gives the compiler's diagnostics their line and column in the file from which `parseGraph` read the graph. */
export function locateDiagnostics(source: FileContent, graph: Graph, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  const keepFormulaColumn = (diagnostic: Diagnostic): Diagnostic =>
    diagnostic.line === undefined && diagnostic.column !== undefined
      ? { ...diagnostic, message: `${diagnostic.message} (Column ${diagnostic.column} of the formula.)` }
      : diagnostic;
  return locate(decode(source), diagnostics.map(keepFormulaColumn), (diagnostic) => pathOf(graph, diagnostic));
}

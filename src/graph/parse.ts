import { hasErrors, type Diagnostic } from './diagnostic.ts';
import { joinFormulaLines } from './formula-lines.ts';
import { checkShape } from './json/check-shape.ts';
import { inFileOrder, locate } from './json/positions.ts';
import { readJson } from './json/read-json.ts';
import { isObject } from './json/schema-walk.ts';
import type { DecodedText } from './json/text.ts';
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

/** An error beside which the file's other errors would only be noise. */
function fatalErrorOf(file: Unchecked): Diagnostic | undefined {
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
  const fatal = isObject(file) ? fatalErrorOf(file) : undefined;
  const diagnostics = fatal ? [fatal] : checkShape(graphSchema, file);
  return hasErrors(diagnostics) ? { diagnostics } : { graph: joinFormulaLines(file as Graph), diagnostics };
}

/** `parseGraph` for text that is already decoded. It does not load the encoding detector. */
export function parseGraphText(source: string | DecodedText): ParsedGraph {
  const { text, value, diagnostics, hasComments } = readJson(source);
  if (value === undefined) return { diagnostics };
  const { graph, diagnostics: errors } = toGraph(value);
  const all = inFileOrder([...diagnostics, ...locate(text, errors)]);
  return hasErrors(all) ? { diagnostics: all } : { graph, diagnostics: hasComments ? [...all, COMMENTS] : all };
}

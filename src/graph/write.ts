import { splitFormulaLines } from './formula-lines.ts';
import type { Path } from './json/positions.ts';
import { writeJson } from './json/write-json.ts';
import { graphSchema, type Graph } from './schema.ts';

const TABLES = new Set('imports parameters inputs variables commands events controls nodes layout animator'.split(' '));

function oneEntryALine(path: Path): boolean {
  if (path[0] === 'subgraphs') return path.length <= 2 || oneEntryALine(path.slice(2));
  if (path[0] === 'nodes' && path[2] === 'machine') return path.length === 4;
  if (path[0] === 'nodes' && path[2] === 'settings') return path.length === 4 && path[3] === 'formula';
  if (path.length === 1) return TABLES.has(String(path[0]));
  return path.length === 2 && (path[0] === 'layout' || path[0] === 'animator');
}

/** The text of a graph file. The same graph gives the same bytes, and a small edit gives a small diff. */
export function stringifyGraph(graph: Graph): string {
  return writeJson(graphSchema, splitFormulaLines(graph), oneEntryALine);
}

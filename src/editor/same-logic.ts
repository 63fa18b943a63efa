import { zeroOf } from '../graph/document.ts';
import { sameData } from '../graph/edits/history.ts';
import type { Graph } from '../graph/schema.ts';

/** All that the compiler's diagnostics and the program's code depend on. */
function logicOf({ layout, parameters = {}, subgraphs = {}, ...rest }: Graph): unknown {
  return [
    rest,
    Object.entries(parameters).map(([name, { default: value, ...parameter }]) => [
      name,
      parameter,
      typeof (value ?? zeroOf(parameter.type)),
    ]),
    Object.entries(subgraphs).map(([name, { layout, ...subgraph }]) => [name, subgraph]),
  ];
}

/** Whether two versions of a graph differ at most in layout and in their parameters' values. */
export function sameLogic(a: Graph, b: Graph): boolean {
  return sameData(logicOf(a), logicOf(b));
}

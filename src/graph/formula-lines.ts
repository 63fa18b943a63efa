import { mapNodes, inEveryBody } from './edits/body.ts';
import type { Graph, GraphNode } from './schema.ts';

/* In memory a formula is one string. In a file, one of several lines is a list of them, so that a diff can be read. */

type Setting = NonNullable<GraphNode['settings']>[string];

function mapFormulas(graph: Graph, change: (formula: Setting) => Setting): Graph {
  const inNode = (node: GraphNode): GraphNode => {
    const before = node.type === 'Formula' ? node.settings?.formula : undefined;
    if (before === undefined) return node;
    const formula = change(before);
    return formula === before ? node : { ...node, settings: { ...node.settings, formula } };
  };
  return inEveryBody(mapNodes(inNode))(graph);
}

/** From a file's form. A graph that has no such list is returned as it is. */
export function joinFormulaLines(graph: Graph): Graph {
  return mapFormulas(graph, (formula) =>
    Array.isArray(formula) && formula.every((line) => typeof line === 'string') ? formula.join('\n') : formula,
  );
}

/** To a file's form. */
export function splitFormulaLines(graph: Graph): Graph {
  return mapFormulas(graph, (formula) =>
    typeof formula === 'string' && formula.includes('\n') ? formula.split('\n') : formula,
  );
}

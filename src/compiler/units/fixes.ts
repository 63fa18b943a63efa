import type { Diagnostic } from '../../graph/diagnostic.ts';
import { bodyOf, isWire, own, sourceOf, type Body } from '../../graph/document.ts';
import type { Graph, GraphNode } from '../../graph/schema.ts';
import { parseFormula, type Span } from '../../nodes/formula/parse.ts';
import type { FlatNode } from '../flat-graph.ts';
import type { Mistake } from './quantity.ts';

/** An input of a node, or with a span, a term of its formula. */
export interface Site {
  node: FlatNode;
  socket: string;
  span?: Span;
}

const TIMES_DT = /\s*\*\s*dt\s*$/;

/** In brackets, unless it is a product or simpler. */
const factor = (text: string): string => (/[-+?<>=&|]/.test(text.replace(/\([^()]*\)/g, '')) ? `(${text})` : text);

/** Each fix, as a change to the text of a formula. */
const FIXES: Record<Mistake | 'lerp', { title: string; id: string; rewrite(text: string): string }> = {
  radians: { title: 'Convert to degrees', id: 'toDegrees', rewrite: (text) => `toDegrees(${text})` },
  degrees: { title: 'Convert to radians', id: 'toRadians', rewrite: (text) => `toRadians(${text})` },
  'missing-dt': { title: 'Multiply by dt', id: 'timesDt', rewrite: (text) => `${factor(text)} * dt` },
  'extra-dt': {
    title: 'Take one dt out',
    id: 'overDt',
    rewrite: (text) =>
      factor(text) === text && TIMES_DT.test(text) ? text.replace(TIMES_DT, '') : `${factor(text)} / dt`,
  },
  lerp: {
    title: 'Keep its 60 Hz pace at any rate',
    id: 'steadyShare',
    rewrite: (text) => `1 - pow(1 - ${factor(text)}, dt * 60)`,
  },
};

type Fix = (typeof FIXES)[keyof typeof FIXES];

function rewriteFormula(body: Body, id: string, { rewrite }: Fix, span?: Span): Body {
  const node = body.nodes[id];
  const text = String(node.settings?.formula);
  const { start, end } = span ?? parseFormula(text);
  const formula = text.slice(0, start) + rewrite(text.slice(start, end)) + text.slice(end);
  return { ...body, nodes: { ...body.nodes, [id]: { ...node, settings: { ...node.settings, formula } } } };
}

/** The Formula that feeds an input and nothing else, if there is one. */
function privateFormula({ nodes }: Body, target: GraphNode, socket: string): string | undefined {
  const value = own(target.inputs, socket);
  if (!isWire(value) || own(nodes, sourceOf(value).node)?.type !== 'Formula') return undefined;
  const wires = Object.values(nodes).flatMap(({ inputs }) => Object.values(inputs ?? {}).filter(isWire));
  return wires.filter(({ from }) => from === value.from).length === 1 ? sourceOf(value).node : undefined;
}

/** How far to the left of a node, and below it, one that is put on its wire stands. */
const INSERT_OFFSET = [-220, 60];

function fixInput(body: Body, { node: { checked }, socket }: Site, fix: Fix): Body {
  const target = body.nodes[checked.id];
  const feeder = privateFormula(body, target, socket);
  if (feeder !== undefined) return rewriteFormula(body, feeder, fix);

  let id = fix.id;
  for (let count = 2; own(body.nodes, id); count++) id = `${fix.id}${count}`;
  const value = own(target.inputs, socket) ?? checked.inputs.find(({ name }) => name === socket)?.default ?? 0;
  const nodes = {
    ...body.nodes,
    [id]: { type: 'Formula', settings: { formula: fix.rewrite('value') }, inputs: { value } },
    [checked.id]: { ...target, inputs: { ...target.inputs, [socket]: { from: `${id}.result` } } },
  };
  const at = own(body.layout?.nodes, checked.id);
  if (!at) return { ...body, nodes };
  const placed: [number, number] = [at[0] + INSERT_OFFSET[0], at[1] + INSERT_OFFSET[1]];
  return { ...body, nodes, layout: { ...body.layout, nodes: { ...body.layout?.nodes, [id]: placed } } };
}

export function fixFor(kind: keyof typeof FIXES, site: Site): Diagnostic['fix'] {
  const { place, checked } = site.node;
  return {
    title: FIXES[kind].title,
    apply(graph: Graph): Graph {
      const body = bodyOf(graph, place.subgraph);
      // The fix was made for one version of the node. It leaves any other alone.
      if (!body || JSON.stringify(own(body.nodes, checked.id)) !== JSON.stringify(checked.node)) return graph;
      const fixed = site.span
        ? rewriteFormula(body, checked.id, FIXES[kind], site.span)
        : fixInput(body, site, FIXES[kind]);
      if (place.subgraph === undefined || !graph.subgraphs) return { ...graph, ...fixed };
      return {
        ...graph,
        subgraphs: { ...graph.subgraphs, [place.subgraph]: { ...graph.subgraphs[place.subgraph], ...fixed } },
      };
    },
  };
}

import { own, type Body } from '../../graph/document.ts';
import { subgraphsIn } from '../../graph/edits/subgraphs.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { Graph, GraphNode, Subgraph } from '../../graph/schema.ts';
import type { Report } from '../diagnostics.ts';
import type { FlatGraph } from '../flat-graph.ts';
import { orderOf } from './order.ts';

/*
 * A count of nodes does not bound the compiler's work, since one node may hold a long formula or thousands of sockets.
 * So a node's size here is the characters of its formulas plus the sockets that the graph declares for it.
 */

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const socketsOf = (subgraph: Subgraph | undefined): number =>
  subgraph ? subgraph.inputs.length + subgraph.outputs.length : 0;

function sizeOfNode(graph: Graph, subgraph: string | undefined, node: GraphNode): number {
  const { type, settings = {}, machine } = node;
  const formulas = [settings.formula, ...(machine?.transitions?.map(({ when }) => when) ?? [])];
  const boundary = subgraph !== undefined && (type === 'SubgraphInput' || type === 'SubgraphOutput') ? [subgraph] : [];
  const called = own(graph.commands, String(settings.command)) ?? own(graph.events, String(settings.event));
  return sum([
    ...formulas.map((text) => (typeof text === 'string' ? Math.min(text.length, LIMITS.formulaLength) : 0)),
    ...[...subgraphsIn({ nodes: { node } }), ...boundary].map((name) => socketsOf(own(graph.subgraphs, name))),
    called?.arguments?.length ?? 0,
  ]);
}

/** Reports a size that is past the limit, and tells whether it is within. */
function checkSize(size: number, when: string, report: Report): boolean {
  if (size <= LIMITS.expandedSize) return true;
  const message = `${when}, the graph has more than ${LIMITS.expandedSize} sockets and characters of formulas, the limit. Shorten the formulas, or use them less often.`;
  report('too-large', message, { path: ['nodes'] });
  return false;
}

/** Whether the graph is small enough to check, and to expand. It reports why not. */
export function checkWorkLimit(graph: Graph, report: Report): boolean {
  const bodies = new Map<string | undefined, Body>([[undefined, graph], ...Object.entries(graph.subgraphs ?? {})]);
  const nodes = sum([...bodies.values()].map((body) => Object.keys(body.nodes).length));
  if (nodes > LIMITS.nodes) {
    report('too-large', `The graph has ${nodes} nodes, and the limit is ${LIMITS.nodes}.`, { path: ['nodes'] });
    return false;
  }
  const uses = new Map([...bodies].map(([name, body]) => [name, subgraphsIn(body).filter((used) => bodies.has(used))]));
  const expanded = new Map<string | undefined, number>();
  let written = 0;
  const { order } = orderOf(Object.keys(graph.subgraphs ?? {}), (name) => uses.get(name) ?? []);
  for (const name of [...order, undefined]) {
    const size = sum(Object.values(bodies.get(name)?.nodes ?? {}).map((node) => sizeOfNode(graph, name, node)));
    written += size;
    expanded.set(name, size + sum(uses.get(name)?.map((used) => expanded.get(used) ?? 0) ?? []));
  }
  return (
    checkSize(written, 'In all', report) &&
    checkSize(expanded.get(undefined) ?? 0, 'With its subgraphs expanded', report)
  );
}

/** A node that reaches several functions is compiled into each. */
export function checkFunctionSizes(graph: Graph, { functions }: FlatGraph, report: Report): void {
  const sizes = [...functions.values()]
    .flat()
    .map(({ place, checked }) => sizeOfNode(graph, place.subgraph, checked.node));
  checkSize(sum(sizes), 'Over all its functions', report);
}

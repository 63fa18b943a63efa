import { isWire, own, sourceOf, type SocketRef } from '../../graph/document.ts';
import { MAX_ERRORS } from '../../graph/json/read-json.ts';
import type { Graph, GraphNode } from '../../graph/schema.ts';
import type { Registry } from '../../nodes/define.ts';
import type { CheckedBody, CheckedNode } from '../analysis.ts';
import { reportAt, type Report } from '../diagnostics.ts';
import { reportCycle } from './cycles.ts';
import { checkNode, untypedSocket, type Scope } from './node.ts';
import { orderOf } from './order.ts';

/** Each wired input of a node, and the output that feeds it. */
export function wiresInto(node: GraphNode): [input: string, from: SocketRef][] {
  return Object.entries(node.inputs ?? {}).flatMap(([input, value]) =>
    isWire(value) ? [[input, sourceOf(value)]] : [],
  );
}

/** Checks the nodes and wires of the graph, or of one subgraph. */
export function checkBody(
  graph: Graph,
  subgraphName: string | undefined,
  registry: Registry,
  report: Report,
): CheckedBody {
  const subgraph = subgraphName === undefined ? undefined : own(graph.subgraphs, subgraphName);
  const { nodes } = subgraph ?? graph;
  const ids = Object.keys(nodes);
  const wires = new Map(ids.map((id) => [id, wiresInto(nodes[id]).filter(([, from]) => own(nodes, from.node))]));
  const feeders = (id: string): string[] => wires.get(id)?.map(([, from]) => from.node) ?? [];

  const ends = ids.filter((id) => nodes[id].type === (subgraph ? 'SubgraphOutput' : 'Output'));
  const live = new Set(orderOf(ends, feeders).order);
  const { order, loops } = orderOf([...ends, ...ids], feeders);
  for (const loop of loops.slice(0, MAX_ERRORS)) reportCycle(loop, nodes, subgraphName, report);

  const checked = new Map<string, CheckedNode>();
  const scope: Scope = { graph, subgraph, registry, nodes, checked, opaque: new Set() };
  for (const id of order) checked.set(id, checkNode(id, live.has(id), scope, reportAt(report, { node: id })));

  // A node whose sockets are not known shows those that its wires name.
  for (const [, { node, socket }] of [...wires.values()].flat()) {
    const outputs = scope.opaque.has(node) ? checked.get(node)?.outputs : undefined;
    if (outputs && !outputs.some(({ name }) => name === socket)) outputs.push(untypedSocket(socket));
  }
  return checked;
}

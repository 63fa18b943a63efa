import type { Analysis, CheckedNode, CheckedSocket } from '../../../compiler/analysis.ts';
import { analyze } from '../../../compiler/check/analyze.ts';
import { connectionError } from '../../../compiler/index.ts';
import {
  isLiteral,
  isParameter,
  isWire,
  own,
  sourceOf,
  typesOfLiteral,
  type SocketRef,
} from '../../../graph/document.ts';
import { inBody, outputType, sequence, type BodyEdit, type Link } from '../../../graph/edits/body.ts';
import { connect, setInput } from '../../../graph/edits/nodes.ts';
import type { Graph, SocketType } from '../../../graph/schema.ts';
import { overloadFor } from '../../../nodes/define.ts';
import type { Side } from '../../../layout/node-view-model.ts';

/** One end of a wire that is being made. */
export interface End extends SocketRef {
  side: Side;
}

/** Types a graph that is only being considered, with the same nodes as an earlier analysis. */
export function recheck({ options }: Analysis, graph: Graph): Analysis {
  return analyze(graph, options);
}

export function socketsOf(node: CheckedNode | undefined, side: Side): CheckedSocket[] {
  return node?.[side === 'input' ? 'inputs' : 'outputs'] ?? [];
}

export function socketAt(analysis: Analysis, subgraph: string | undefined, end: End): CheckedSocket | undefined {
  return socketsOf(analysis.nodesOf(subgraph).get(end.node), end.side).find(({ name }) => name === end.socket);
}

export function opposite(side: Side): Side {
  return side === 'input' ? 'output' : 'input';
}

export function linkBetween(a: End, b: End): Link {
  const [from, to] = (a.side === 'output' ? [a, b] : [b, a]).map(({ node, socket }) => ({ node, socket }));
  return { from, to };
}

/** Why two sockets cannot be wired, if they cannot. */
export function errorBetween(analysis: Analysis, subgraph: string | undefined, a: End, b: End): string | undefined {
  if (a.side === b.side) return `These are both ${a.side}s. A wire runs from an output to an input.`;
  const { from, to } = linkBetween(a, b);
  return connectionError(analysis, subgraph, from, to);
}

/** Makes a wire. Where it gives a generic node another form, the literals that no longer fit are dropped. */
export function wire(analysis: Analysis, subgraph: string | undefined, link: Link): BodyEdit {
  const types = analysis.nodesOf(subgraph);
  const { definition, node } = types.get(link.to.node) ?? {};
  if (!definition?.overloads || !node) return connect(link);
  const known = new Map<string, readonly SocketType[] | undefined>();
  const learn = (name: string, type: SocketType | undefined): unknown => known.set(name, type && [type]);
  const held = Object.entries(node.inputs ?? {}).filter(([name]) => name !== link.to.socket);
  learn(link.to.socket, outputType(types, link.from));
  for (const [name, value] of held) {
    if (isWire(value)) learn(name, outputType(types, sourceOf(value)));
    if (isParameter(value)) learn(name, own(analysis.graph.parameters, value.parameter)?.type);
  }
  const drops = held.flatMap(([socket, value]) => {
    if (!isLiteral(value)) return [];
    known.set(socket, typesOfLiteral(value));
    if (overloadFor(definition, (name) => known.get(name))) return [];
    known.delete(socket);
    return setInput({ node: link.to.node, socket }, undefined);
  });
  return sequence(connect(link), ...drops);
}

/** The socket of a node that best takes a wire from `end`: a free one of the same name, then any free one, then `when`. */
export function bestSocket(analysis: Analysis, subgraph: string | undefined, id: string, end: End): End | undefined {
  const checked = analysis.nodesOf(subgraph).get(id);
  const side = opposite(end.side);
  const costOf = ({ name }: CheckedSocket): number =>
    (side === 'input' && isWire(own(checked?.node.inputs, name)) ? 4 : 0) +
    (name === 'when' ? 2 : name === end.socket ? 0 : 1);
  return [...socketsOf(checked, side)]
    .sort((a, b) => costOf(a) - costOf(b))
    .map(({ name }) => ({ node: id, socket: name, side }))
    .find((candidate) => errorBetween(analysis, subgraph, end, candidate) === undefined);
}

/** The edit that leads a wire through a node, if the node has a free input and an output that fit. */
export function insertion(
  analysis: Analysis,
  subgraph: string | undefined,
  id: string,
  link: Link,
): BodyEdit | undefined {
  const input = bestSocket(analysis, subgraph, id, { ...link.from, side: 'output' });
  if (!input || isWire(own(analysis.nodesOf(subgraph).get(id)?.node.inputs, input.socket))) return undefined;
  const enter = wire(analysis, subgraph, { from: link.from, to: input });
  const entered = recheck(analysis, inBody(subgraph, enter)(analysis.document));
  const output = bestSocket(entered, subgraph, id, { ...link.to, side: 'input' });
  return output && sequence(enter, wire(entered, subgraph, { from: output, to: link.to }));
}

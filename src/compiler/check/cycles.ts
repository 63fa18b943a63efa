import { nodeTitle } from '../../graph/document.ts';
import { inBody, linksOf, type Link } from '../../graph/edits/body.ts';
import { setInput } from '../../graph/edits/nodes.ts';
import type { GraphNode } from '../../graph/schema.ts';
import type { Place, Report } from '../diagnostics.ts';
import type { Ordering } from './order.ts';
import { feedFromNewNode } from './quick-fixes.ts';

const MAX_TITLES = 8;

/** The most common loop asks a move whether it ended on the ground, in order to decide that same move. */
function groundedAdvice(
  links: readonly Link[],
  nodes: Record<string, GraphNode>,
  subgraph: string | undefined,
): [advice: string, fix: Place['fix']] | undefined {
  const reader = links.find(({ to }) => nodes[to.node].type === 'IsGrounded');
  if (reader) {
    const apply = inBody(subgraph, setInput(reader.to, undefined));
    const advice = 'Remove the wire into IsGrounded: with no wire, it tells how the last step ended.';
    return [advice, { title: 'Remove the wire into IsGrounded', apply }];
  }
  const grounded = links.find(({ from }) => from.socket === 'grounded');
  if (!grounded) return undefined;
  const apply = inBody(subgraph, feedFromNewNode(grounded.to, { type: 'IsGrounded' }, 'grounded'));
  const advice = `Use an IsGrounded node in place of the "grounded" of ${nodeTitle(nodes[grounded.from.node])}: it tells how the last step ended.`;
  return [advice, { title: 'Use IsGrounded', apply }];
}

/** Reports one loop of wires, naming its nodes as the canvas does and in the direction of the wires. */
export function reportCycle(
  { from, to, through }: Ordering<string>['loops'][number],
  nodes: Record<string, GraphNode>,
  subgraph: string | undefined,
  report: Report,
): void {
  const members = new Set([from, to, ...through.toReversed()]);
  const inLoop = Object.fromEntries([...members].map((id) => [id, nodes[id]]));
  const links = linksOf({ nodes: inLoop }).filter((link) => members.has(link.from.node));
  const titles = [...members].map((id) => nodeTitle(nodes[id]));
  const loop = [...(titles.length > MAX_TITLES ? [...titles.slice(0, MAX_TITLES), '…'] : titles), titles[0]].join(
    ' → ',
  );
  const [advice, fix] = groundedAdvice(links, nodes, subgraph) ?? [
    'Remove a wire. To use a value from the last step, keep it with SetVariable and read it with GetVariable.',
  ];
  const socket = links.find((link) => link.from.node === from && link.to.node === to)?.to.socket;
  report('cycle', `These nodes feed one another in a loop: ${loop}. ${advice}`, {
    node: to,
    socket,
    ...(fix && { fix }),
  });
}

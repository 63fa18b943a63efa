import { own, subgraphOfMode } from '../../graph/document.ts';
import type { Mode, SocketType, StateMachineData } from '../../graph/schema.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { Formula } from '../../nodes/formula/formula.ts';
import { inputsOf } from '../../nodes/formula/parse.ts';
import type { Analysis, CheckedNode, CheckedSocket } from '../analysis.ts';
import { orderOf } from '../check/order.ts';
import { feedersOf, needsOf, type FlatMode, type FlatNode, type InputSource } from '../flat-graph.ts';
import { decisionOf, joinOf, SOCKETS } from './definitions.ts';

type Feeds = ReadonlyMap<string, InputSource>;

/** Expands the graph or a subgraph under a prefix, and gives what feeds its SubgraphOutput. */
export type Expand = (
  subgraph: string | undefined,
  prefix: string,
  given: Feeds,
  context: Pick<FlatNode, 'mode' | 'scope'>,
) => Feeds;

const socketOf = (name: string, type: SocketType): CheckedSocket => ({ name, type, accepts: [type] });
const nodeOf = (source: InputSource): FlatNode[] => (source && 'node' in source ? [source.node] : []);

/** A node that does part of a machine's work. No id is empty, so a path with two slashes in a row is no user's. */
function partOf(
  machine: FlatNode,
  id: string,
  definition: NodeDefinition,
  feeds: Feeds,
  checked: Partial<CheckedNode> = {},
): FlatNode {
  const [inputs, outputs] = [definition.inputs, definition.outputs].map((sockets) =>
    Object.entries(sockets).map(([name, { type }]) => socketOf(name, type as SocketType)),
  );
  return {
    ...machine,
    path: `${machine.path}//${id}`,
    shownAs: machine.path,
    definition,
    feeds,
    checked: { ...machine.checked, definition, inputs, outputs, ...checked },
  };
}

function conditionOf(machine: FlatNode, formula: string, index: number): InputSource {
  const inputs = machine.checked.inputs.filter(({ name }) => inputsOf(formula).includes(name));
  const feeds = new Map(inputs.map(({ name }) => [name, machine.feeds.get(name)]));
  const checked = { id: 'condition', settings: { formula }, inputs, outputs: [socketOf('result', 'bool')] };
  return { node: partOf(machine, `condition${index + 1}`, Formula, feeds, checked), socket: 'result' };
}

/**
 * Copies the nodes that feed a mode's `start` or `end`, since those are needed before the mode runs. The copies see the
 * Character as it reaches the machine.
 */
function copyCondition(machine: FlatNode, mode: FlatMode, output: 'start' | 'end', source: InputSource): InputSource {
  const prefix = `${machine.path}/${mode.name}/`;
  const copies = new Map<FlatNode, FlatNode>();
  const redirect = (feed: InputSource): InputSource => {
    if (!feed || !('node' in feed)) return feed;
    if (feed.node === mode.decision) return machine.feeds.get('character');
    return { node: feed.node.sameAs ?? copies.get(feed.node) ?? feed.node, socket: feed.socket };
  };
  const isOwn = (node: FlatNode): boolean => node.mode === mode && !node.sameAs;
  const { order } = orderOf(nodeOf(source).filter(isOwn), (node) => (node.joins ? [] : feedersOf(node).filter(isOwn)));
  for (const node of order) {
    const copy = {
      ...node,
      path: `${prefix}/${output}/${node.path.slice(prefix.length)}`,
      shownAs: node.shownAs ?? node.path,
      // The checker refuses a machine here. Its modes are not copied.
      feeds: new Map(node.joins ? [] : [...node.feeds].map(([name, feed]) => [name, redirect(feed)])),
      mode: machine.mode,
      scope: output === 'start' ? machine.scope : `${prefix}/end/`,
      isPreview: output === 'end',
    };
    copies.set(node, copy);
    if (output === 'start' && node.definition.state) node.sameAs = copy;
  }
  return redirect(source);
}

/**
 * Replaces a StateMachine node by a decision, the nodes of its modes, and a join that picks the active mode's results.
 * It gives the join, which has the node's own outputs.
 */
export function inlineMachine(
  machine: FlatNode,
  data: StateMachineData,
  { graph }: Analysis,
  expand: Expand,
): FlatNode {
  const decisionFeeds = new Map([['character', machine.feeds.get('character')]]);
  const inside: FlatNode[] = [];
  const definition = decisionOf(data, (name) => decisionFeeds.has(name), inside);
  const decision = {
    ...partOf(machine, 'mode', definition, decisionFeeds, { id: 'mode' }),
    stateKey: `mode.${machine.path}`,
  };
  const joinFeeds = new Map<string, InputSource>([[SOCKETS.active, { node: decision, socket: 'active' }]]);

  function inlineMode(declared: Mode, index: number): FlatMode {
    const mode = { name: declared.name, decision };
    const name = subgraphOfMode(declared);
    const { inputs = [], outputs = [] } = own(graph.subgraphs, name) ?? {};
    const given = inputs.map(({ name, type, default: literal }): [string, InputSource] => [
      name,
      type === 'character'
        ? { node: decision, socket: 'character' }
        : (machine.feeds.get(name) ?? (literal === undefined ? undefined : { literal })),
    ]);
    const prefix = `${machine.path}/${mode.name}/`;
    const results = expand(name, prefix, new Map(given), { mode, scope: prefix });
    joinFeeds.set(mode.name, results.get(outputs.find(({ type }) => type === 'character')?.name ?? ''));
    for (const output of ['start', 'end'] as const) {
      if (!results.has(output)) continue;
      decisionFeeds.set(SOCKETS[output](index), copyCondition(machine, mode, output, results.get(output)));
      // While the mode runs, so do the nodes that only its conditions need: their state advances, and they can be watched.
      joinFeeds.set(SOCKETS[output](index), results.get(output));
    }
    return mode;
  }

  const modes = data.modes.map(inlineMode);
  data.transitions?.forEach(({ when }, index) => {
    if (when !== undefined) decisionFeeds.set(SOCKETS.condition(index), conditionOf(machine, when, index));
  });
  const isInside = ({ path }: FlatNode): boolean => path.startsWith(`${machine.path}/`);
  const { order } = orderOf([...joinFeeds.values()].flatMap(nodeOf).filter(isInside), (node) =>
    needsOf(node).filter(isInside),
  );
  for (const node of order) if (node.definition.onExit && !node.shownAs) inside.push(node);
  return { ...partOf(machine, '', joinOf(data), joinFeeds), path: machine.path, shownAs: undefined, joins: modes };
}

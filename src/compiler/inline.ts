import { isWire, own, sourceOf } from '../graph/document.ts';
import type { InputValue, Literal } from '../graph/schema.ts';
import type { NodeDefinition } from '../nodes/define.ts';
import type { Analysis, CheckedNode, CheckedSocket } from './analysis.ts';
import { orderOf } from './check/order.ts';
import type { Place } from './diagnostics.ts';

/** What feeds an input once subgraphs are gone. Undefined leaves it at its default. */
export type InputSource = { node: FlatNode; socket: string } | { parameter: string } | { literal: Literal } | undefined;

/** One use of a node. */
export interface FlatNode {
  /** Its id, after those of the Subgraph nodes around it: `outer/inner/id`. */
  path: string;
  place: Place;
  checked: CheckedNode;
  definition: NodeDefinition;
  feeds: ReadonlyMap<string, InputSource>;
}

export interface FlatGraph {
  /** For each function that has an Output, the nodes that it runs, in order, ending with that Output. */
  functions: ReadonlyMap<string, FlatNode[]>;
  /** What stands behind each output of each node, by its path. */
  outputs: ReadonlyMap<string, ReadonlyMap<string, InputSource>>;
}

export function feedersOf({ feeds }: FlatNode): FlatNode[] {
  return [...feeds.values()].flatMap((feed) => (feed && 'node' in feed ? feed.node : []));
}

/** Expands every subgraph of a sound graph, and finds what each function runs. */
export function inline(analysis: Analysis): FlatGraph {
  const outputs = new Map<string, ReadonlyMap<string, InputSource>>();
  const ends: FlatNode[] = [];

  function feedOf(value: InputValue | undefined, prefix: string): InputSource {
    if (!isWire(value))
      return value === undefined || (typeof value === 'object' && 'parameter' in value) ? value : { literal: value };
    const { node, socket } = sourceOf(value);
    return outputs.get(prefix + node)?.get(socket);
  }

  /** Gives what feeds the body's SubgraphOutput. */
  function expand(
    subgraph: string | undefined,
    prefix: string,
    given: ReadonlyMap<string, InputSource>,
  ): ReadonlyMap<string, InputSource> {
    let results: ReadonlyMap<string, InputSource> = new Map();
    for (const checked of analysis.nodesOf(subgraph).values()) {
      const { id, node, definition, live, inputs, settings } = checked;
      if (!live || !definition) continue;
      const path = prefix + id;
      // A socket of a subgraph passes its own default on, in place of the default of whatever it leads to.
      const passes = node.type === 'Subgraph' || node.type === 'SubgraphOutput';
      const feed = (socket: CheckedSocket): InputSource =>
        feedOf(own(node.inputs, socket.name) ?? (passes ? socket.default : undefined), prefix);
      const feeds = new Map(inputs.map((socket) => [socket.name, feed(socket)]));
      if (node.type === 'SubgraphOutput') results = feeds;
      else if (node.type === 'SubgraphInput') outputs.set(path, given);
      else if (node.type === 'Subgraph') outputs.set(path, expand(settings.name, `${path}/`, feeds));
      else {
        const flat = {
          path,
          place: { ...(subgraph !== undefined && { subgraph }), node: id },
          checked,
          definition,
          feeds,
        };
        outputs.set(path, new Map(checked.outputs.map(({ name }) => [name, { node: flat, socket: name }])));
        if (node.type === 'Output') ends.push(flat);
      }
    }
    return results;
  }

  expand(undefined, '', new Map());
  return {
    outputs,
    functions: new Map(ends.map((end) => [end.checked.settings.function, orderOf([end], feedersOf).order])),
  };
}

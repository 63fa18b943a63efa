import { isWire, own, sourceOf } from '../graph/document.ts';
import type { InputValue } from '../graph/schema.ts';
import type { Analysis, CheckedSocket } from './analysis.ts';
import { orderOf } from './check/order.ts';
import { needsOf, type FlatGraph, type FlatNode, type InputSource } from './flat-graph.ts';
import { inlineMachine, type Expand } from './machines/inline-machine.ts';

/** Expands every subgraph and state machine of a graph that has no errors, and finds what each function runs. */
export function inline(analysis: Analysis): FlatGraph {
  const outputs = new Map<string, ReadonlyMap<string, InputSource>>();
  const ends: FlatNode[] = [];

  function feedOf(value: InputValue | undefined, prefix: string): InputSource {
    if (!isWire(value))
      return value === undefined || (typeof value === 'object' && 'parameter' in value) ? value : { literal: value };
    const { node, socket } = sourceOf(value);
    return outputs.get(prefix + node)?.get(socket);
  }

  const expand: Expand = (subgraph, prefix, given, context) => {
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
      else if (node.type === 'Subgraph') outputs.set(path, expand(settings.name, `${path}/`, feeds, context));
      else {
        const place = { ...(subgraph !== undefined && { subgraph }), node: id };
        const plain = { path, place, checked, definition, feeds, stateKey: `node.${path}`, ...context };
        const flat = node.machine ? inlineMachine(plain, node.machine, analysis, expand) : plain;
        outputs.set(path, new Map(checked.outputs.map(({ name }) => [name, { node: flat, socket: name }])));
        if (node.type === 'Output') ends.push(flat);
      }
    }
    return results;
  };

  expand(undefined, '', new Map(), { mode: undefined, scope: '' });
  return {
    outputs,
    functions: new Map(ends.map((end) => [end.checked.settings.function, orderOf([end], needsOf).order])),
  };
}

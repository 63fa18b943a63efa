import { readFileSync } from 'node:fs';
import { parseGraph } from '../../src/graph/read.ts';
import type { Graph } from '../../src/graph/schema.ts';
import { inProject, type Case } from '../harness/bundle.ts';
import { installPeers } from '../harness/install.ts';
import type { ControllerName } from './recorded-input.ts';

export const PEERS = ['litegraph', 'behave-graph', 'babylon', 'rete-engine'] as const;
/** Each runs a controller with no collision. `locograph` has its input written into its slots. */
export const CONTROLLER_IMPLEMENTATIONS = ['locograph-public', 'locograph', 'hand-tuned', 'three', ...PEERS] as const;
/** Each moves a capsule through a level. */
export const MOVERS = ['viverse', 'rapier', 'jolt'] as const;
export const IMPLEMENTATIONS = [...CONTROLLER_IMPLEMENTATIONS, ...MOVERS] as const;
export type Implementation = (typeof IMPLEMENTATIONS)[number];

export function bundledGraph(name: string): Graph {
  const { graph, diagnostics } = parseGraph(readFileSync(inProject(`graphs/${name}.graph.json`)));
  if (!graph) throw new Error(`The graph ${name} cannot be read: ${diagnostics[0].message}`);
  return graph;
}

/** No other implementation has a blend tree, so the compared step sets the animator's parameters and blends nothing. */
export function withoutLayers(graph: Graph): Graph {
  return { ...graph, animator: graph.animator && { ...graph.animator, motions: {}, layers: [] } };
}

export function caseOf(controller: ControllerName, implementation: Implementation): Case {
  if (implementation === 'locograph' || implementation === 'locograph-public') {
    const options = { input: implementation === 'locograph' ? 'slots' : 'methods' };
    return { module: 'controllers/locograph.ts', graph: withoutLayers(bundledGraph(controller)), options };
  }
  const isPeer = PEERS.some((peer) => peer === implementation);
  if (isPeer) installPeers();
  return { module: `${isPeer ? 'peers' : 'controllers'}/${implementation}.ts`, options: { controller }, slow: isPeer };
}

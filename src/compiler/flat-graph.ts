import type { Literal } from '../graph/schema.ts';
import type { NodeDefinition } from '../nodes/define.ts';
import type { CheckedNode } from './analysis.ts';
import type { Place } from './diagnostics.ts';

/** What feeds an input once subgraphs are gone. Undefined leaves it at its default. */
export type InputSource = { node: FlatNode; socket: string } | { parameter: string } | { literal: Literal } | undefined;

/** One mode of one use of a StateMachine node. */
export interface FlatMode {
  name: string;
  /** The node that picks the machine's mode. Its output `entered` is true in the step in which one begins. */
  decision: FlatNode;
}

/** One use of a node. */
export interface FlatNode {
  /** Its id, after those of the Subgraph nodes, machines and modes around it: `outer/inner/id`. */
  path: string;
  place: Place;
  checked: CheckedNode;
  definition: NodeDefinition;
  feeds: ReadonlyMap<string, InputSource>;
  /** What the keys of its state begin with. */
  stateKey: string;
  /** The innermost mode that holds it. */
  mode: FlatMode | undefined;
  /** See `ScopeOf`. */
  scope: string;
  /** For a node that the compiler has added, the path of the one that users know. */
  shownAs?: string;
  /** It only finds out whether its mode ends, before that runs, and so keeps no state. */
  isPreview?: boolean;
  /** Another node that does its work: one with state that its mode's `start` needs, and that therefore always runs. */
  sameAs?: FlatNode;
  /** For the node that ends a machine, the modes that it joins. Each has the Character input of its name. */
  joins?: readonly FlatMode[];
}

export interface FlatGraph {
  /** For each function that has an Output, the nodes that it runs, in order, ending with that Output. */
  functions: ReadonlyMap<string, FlatNode[]>;
  /** What feeds each output of each node, by its path. */
  outputs: ReadonlyMap<string, ReadonlyMap<string, InputSource>>;
}

/** The nodes that are wired into a node. */
export function feedersOf({ feeds }: FlatNode): FlatNode[] {
  return [...feeds.values()].flatMap((feed) => (feed && 'node' in feed ? feed.node : []));
}

/** The nodes that must run before a node. */
export function needsOf(node: FlatNode): FlatNode[] {
  return [...(node.mode ? [node.mode.decision] : []), ...(node.sameAs ? [node.sameAs] : []), ...feedersOf(node)];
}

export function nodesByPath({ functions }: FlatGraph): Map<string, FlatNode> {
  return new Map([...functions.values()].flat().map((node) => [node.path, node]));
}

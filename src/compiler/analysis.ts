import type { Diagnostic } from '../graph/diagnostic.ts';
import type { Graph, GraphNode, SocketType } from '../graph/schema.ts';
import type { NodeDefinition, Overload, Registry } from '../nodes/define.ts';
import type { SocketOptions } from '../nodes/sockets.ts';

export interface CheckedSocket extends SocketOptions {
  name: string;
  /** Undefined where an error hides it, as on an unknown node. */
  type: SocketType | undefined;
  /** The types that it has in any form of its node. */
  accepts: readonly SocketType[];
}

/** One node, with all that the checker worked out about it. An unknown node has the sockets that its wires name. */
export interface CheckedNode {
  id: string;
  node: GraphNode;
  definition: NodeDefinition | undefined;
  /** With the defaults filled in. */
  settings: Record<string, string>;
  inputs: CheckedSocket[];
  outputs: CheckedSocket[];
  /** The form that fits its inputs. */
  overload: Overload;
  /** Whether it reaches an Output, or in a subgraph the subgraph's output. Other nodes do not run. */
  live: boolean;
}

export type CheckedBody = ReadonlyMap<string, CheckedNode>;

/** Where an imported subgraph comes from: a key of `imports`, and its name there. */
export interface ImportOrigin {
  source: string;
  name: string;
}

export interface Analysis {
  /** The graph as it was given, which is the one to edit and save. */
  document: Graph;
  /** The same with its imports resolved, which is what runs. */
  graph: Graph;
  /** The subgraphs of `graph` that are not in `document`. */
  imported: ReadonlyMap<string, ImportOrigin>;
  options: CompileOptions;
  registry: Registry;
  /** All of them, in the graph and in its subgraphs. */
  diagnostics: Diagnostic[];
  /** The nodes of the graph or of a subgraph, each after those that feed it. */
  nodesOf(subgraph?: string): CheckedBody;
}

export interface CompileOptions {
  /** Custom nodes, from `defineNode`. */
  nodes?: readonly NodeDefinition[];
  /**
   * Gives the JSON of an imported graph file, or undefined if there is none. `path` leads from the folder of the graph
   * being compiled, and starts with `./` or `../`. The package's library needs no reader.
   */
  readImport?: (path: string) => object | undefined;
  /** The tags of the level, where it is known. A tag of the graph that looks misspelt then gets a warning. */
  levelTags?: readonly string[];
}

export interface PrintedCode {
  code: string;
  /** The lines, from 1, that each node wrote. A node in a subgraph goes by its path: `instance/node`. */
  lines: ReadonlyMap<string, readonly number[]>;
}

import type { Diagnostic } from '../graph/diagnostic.ts';
import { toGraph } from '../graph/parse.ts';
import type { Graph } from '../graph/schema.ts';
import type { Program } from '../runtime/program.ts';
import type { CompileOptions, PrintedCode } from './analysis.ts';
import * as compiler from './index.ts';

/** A graph, or a graph file's JSON. */
type GraphData = Graph | { nodes: object };

/** The last two are there unless a diagnostic is an error. */
export interface Compilation {
  diagnostics: Diagnostic[];
  program?: Program;
  /** Prints the program as a module. */
  typescript?(): PrintedCode;
}

/** Finds every problem in a graph that `compile` would. */
export function check(data: GraphData, options?: CompileOptions): { diagnostics: Diagnostic[] } {
  const { graph, diagnostics } = toGraph(data);
  return { diagnostics: graph ? compiler.check(graph, options).diagnostics : diagnostics };
}

/** Checks a graph, its shape included, and makes a program of it. An error in the graph is never thrown. */
export function compile(data: GraphData, options?: CompileOptions): Compilation {
  const { graph, diagnostics: errors } = toGraph(data);
  if (!graph) return { diagnostics: errors };
  const { diagnostics, program, typescript } = compiler.compile(graph, options);
  return program ? { diagnostics, program, typescript } : { diagnostics };
}

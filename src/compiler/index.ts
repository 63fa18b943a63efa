import { hasErrors, type Diagnostic } from '../graph/diagnostic.ts';
import type { Graph } from '../graph/schema.ts';
import { optimize } from '../ir/passes/optimize.ts';
import { slotsToTest } from '../ir/passes/overflow.ts';
import { schedule } from '../ir/passes/schedule.ts';
import { sinkStores } from '../ir/passes/sink-stores.ts';
import type { Program } from '../runtime/program.ts';
import type { Analysis, CompileOptions, PrintedCode } from './analysis.ts';
import { analyze } from './check/analyze.ts';
import { checkFunctions } from './check/functions.ts';
import { checkCustomReads } from './check/slots.ts';
import { checkFunctionSizes } from './check/work-limit.ts';
import { reportInto } from './diagnostics.ts';
import { attributeToImports } from './imports/diagnostics.ts';
import { nodesByPath, type FlatGraph } from './flat-graph.ts';
import { inline } from './inline.ts';
import { interpreted, type Interpreted } from './interpreted.ts';
import { lower, type LoweredFunction } from './lower.ts';
import { manifestOf, slotFactsOf } from './manifest.ts';
import { link, printModule } from './print/module.ts';
import { hintAtStaleReads } from './stale-reads.ts';
import { checkUnits } from './units/check-units.ts';

export type { Analysis, CheckedNode, CheckedSocket, CompileOptions, PrintedCode } from './analysis.ts';
export { checkLevelTags } from './check/tags.ts';
export { connectionError } from './check/connection.ts';
export type { Interpreted } from './interpreted.ts';

/** The last three are there unless a diagnostic is an error. */
export interface Compilation {
  diagnostics: Diagnostic[];
  analysis: Analysis;
  program?: Program;
  /** Prints the program as a module. */
  typescript?(): PrintedCode;
  /** The same graph, run so that its wires can be read. */
  interpret?(): Interpreted;
}

interface FrontEnd {
  analysis: Analysis;
  flat?: FlatGraph;
  lowered?: ReadonlyMap<string, LoweredFunction>;
}

/** Checks, inlines subgraphs and lowers: every stage that can find a problem. */
function frontEnd(document: Graph, options?: CompileOptions): FrontEnd {
  const result = lowerAnalysis(analyze(document, options));
  attributeToImports(result.analysis.diagnostics, result.analysis.imported);
  return result;
}

function lowerAnalysis(analysis: Analysis): FrontEnd {
  const report = reportInto(analysis.diagnostics);
  if (hasErrors(analysis.diagnostics)) return { analysis };

  const flat = inline(analysis);
  checkFunctions(flat, report);
  if (!hasErrors(analysis.diagnostics)) checkFunctionSizes(analysis.graph, flat, report);
  if (hasErrors(analysis.diagnostics)) return { analysis };

  const lowered = lower(analysis, flat.functions, report);
  if (!lowered) return { analysis };
  lowered.forEach((fn) => hintAtStaleReads(fn, report));
  checkCustomReads(analysis.graph, [...lowered.values()], report);
  checkUnits(analysis, lowered, report);
  return { analysis, flat, lowered };
}

/** Finds every problem in a graph that `compile` would. */
export function check(graph: Graph, options?: CompileOptions): Analysis {
  return frontEnd(graph, options).analysis;
}

export function compile(document: Graph, options?: CompileOptions): Compilation {
  const { analysis, flat, lowered } = frontEnd(document, options);
  const { graph, diagnostics } = analysis;
  if (!flat || !lowered) return { diagnostics, analysis };

  const nodes = nodesByPath(flat);
  const scopeOf = (path = ''): string => nodes.get(path)?.scope ?? '';
  const optimized = optimize(
    [...lowered.values()].map(({ code }) => code),
    slotFactsOf(graph, lowered),
    scopeOf,
  );
  const manifest = manifestOf(graph, flat, lowered, optimized.functions, optimized.fixed);
  const functions = [...lowered.keys()].map((name, index) => {
    const code = sinkStores(optimized.functions[index]);
    const block = schedule(code);
    return { name, code, block, ...slotsToTest(code, block, manifest.state, scopeOf) };
  });
  const compiled = { graph, flat, manifest, functions };
  return {
    diagnostics,
    analysis,
    program: link(compiled),
    typescript: () => printModule(compiled),
    interpret: () => interpreted(graph, flat, lowered),
  };
}

import { joinFormulaLines } from '../../graph/formula-lines.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { Graph } from '../../graph/schema.ts';
import { createRegistry } from '../../nodes/index.ts';
import type { Analysis, CheckedBody, CompileOptions } from '../analysis.ts';
import { reportAt, reportInto } from '../diagnostics.ts';
import { attributeToImports, omitMissingImports } from '../imports/diagnostics.ts';
import { resolveImports } from '../imports/resolve.ts';
import { checkAnimator } from './animator.ts';
import { checkBody } from './body.ts';
import { checkDeclarations } from './declarations.ts';
import { offerSettingFixes } from './quick-fixes.ts';
import { checkOutputs, checkSubgraphs, offerToDeleteUnused } from './structure.ts';
import { checkUnboundNames } from './unbound-names.ts';
import { checkWorkLimit } from './work-limit.ts';
import { checkLevelTags } from './tags.ts';
import { checkSharedKeys } from './keys.ts';

const EMPTY: CheckedBody = new Map();

/** Checks names, types and wires. A subgraph's sockets are typed, so it is checked once however often it is used. */
export function analyze(document: Graph, options: CompileOptions = {}): Analysis {
  const { graph, imported, diagnostics: importErrors } = resolveImports(joinFormulaLines(document), options);
  const registry = createRegistry(options.nodes);
  const diagnostics = [...importErrors];
  const report = reportInto(diagnostics);
  const bodies = new Map<string | undefined, CheckedBody>();
  const nodesOf = (subgraph?: string): CheckedBody => bodies.get(subgraph) ?? EMPTY;
  const analysis = { document, graph, imported, options, registry, diagnostics, nodesOf };

  if (!checkWorkLimit(graph, report)) return analysis;

  if ((graph.tags?.length ?? 0) > LIMITS.tags) {
    report('too-large', `With its imports the graph has more than ${LIMITS.tags} tags, the limit.`, { path: ['tags'] });
  }
  checkDeclarations(graph, report);
  diagnostics.push(...checkLevelTags(graph, options.levelTags ?? []));
  if (graph.animator) checkAnimator(graph.animator, graph, report);
  bodies.set(undefined, checkBody(graph, undefined, registry, report));
  for (const subgraph of Object.keys(graph.subgraphs ?? {})) {
    bodies.set(subgraph, checkBody(graph, subgraph, registry, reportAt(report, { subgraph })));
  }
  for (const [subgraph, body] of bodies) {
    checkUnboundNames(graph, subgraph, body, subgraph === undefined ? report : reportAt(report, { subgraph }));
  }
  checkOutputs(graph, nodesOf(), report);
  checkSharedKeys(graph, bodies.values(), report);
  checkSubgraphs(bodies, report);
  offerSettingFixes(analysis);
  omitMissingImports(diagnostics, graph);
  attributeToImports(diagnostics, imported);
  offerToDeleteUnused(
    graph,
    diagnostics.filter(({ subgraph = '' }) => !imported.has(subgraph)),
  );
  return analysis;
}

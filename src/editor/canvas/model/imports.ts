import type { Analysis } from '../../../compiler/analysis.ts';
import { analyze } from '../../../compiler/check/analyze.ts';
import { addImport, removeImport, selfContained } from '../../../compiler/imports/edits.ts';
import { LIBRARY, LIBRARY_SOURCE } from '../../../compiler/imports/library.ts';
import { speedAnimator } from '../../../graph/animator-presets.ts';
import { own } from '../../../graph/document.ts';
import { bodiesOf, chain, type Point } from '../../../graph/edits/body.ts';
import { paste, sameSubgraph, type Pasted } from '../../../graph/edits/clipboard.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { subgraphsIn, withNested } from '../../../graph/edits/subgraphs.ts';
import { EditError, mapEntries, withField, withoutEntries } from '../../../graph/edits/tables.ts';
import type { Graph } from '../../../graph/schema.ts';
import { usesOf } from '../../../graph/edits/declarations.ts';

let library: Analysis | undefined;

export function libraryAnalysis(): Analysis {
  return (library ??= analyze(LIBRARY));
}

/** The library's subgraphs whose names a graph does not have yet, of its own or by an import. */
export function libraryNamesFor({ graph }: Analysis): string[] {
  return Object.keys(LIBRARY.subgraphs ?? {}).filter((name) => !own(graph.subgraphs, name));
}

/** Imports one of the library's subgraphs, with the parameters, controls and animations that it needs. */
export function importFromLibrary({ options }: Analysis, name: string): Edit {
  return (graph) => {
    if (own(graph.subgraphs, name))
      throw new EditError(`This graph has its own subgraph named "${name}". Rename that to use the library's too.`);
    const add = addImport(LIBRARY_SOURCE, name, options);
    const added = add(graph);
    // An import adds states only to a layer that exists, so a graph with no animator first gets a plain one.
    return added.animator && !graph.animator ? add({ ...graph, animator: speedAnimator() }) : added;
  };
}

const namesUsedIn = (graph: Graph): Set<string> => new Set(bodiesOf(graph).flatMap(subgraphsIn));

/** After an edit: an import goes with its last use, and a subgraph that only an import used is imported when it is used. */
export function syncImports({ document, imported, options }: Analysis, edited: Graph): Graph {
  if (imported.size === 0) return edited;
  const [before, after] = [namesUsedIn(document), namesUsedIn(edited)];
  const edits = [...imported].flatMap(([name, origin]) => {
    if (before.has(name) === after.has(name) || own(edited.subgraphs, name)) return [];
    return after.has(name) ? (origin.name === name ? addImport(origin.source, name, options) : []) : removeImport(name);
  });
  return chain(...edits)(edited);
}

/** Pastes as `paste` does. What the copy has from the library, or from an import of this graph, is imported and not copied. */
export function pasteWithImports(
  analysis: Analysis,
  graph: Graph,
  subgraph: string | undefined,
  copy: Graph,
  at: Point,
): Pasted {
  const { options, registry } = analysis;
  const isTheLibrarys = (name: string): boolean =>
    [...withNested(copy, [name])].every((used) =>
      sameSubgraph(own(copy.subgraphs, used), own(LIBRARY.subgraphs, used)),
    );
  const ownBodies = [
    copy,
    ...Object.values(mapEntries(copy.subgraphs ?? {}, (body, name) => (isTheLibrarys(name) ? undefined : body))),
  ];
  const needed = ownBodies
    .flatMap(subgraphsIn)
    .filter((name) => isTheLibrarys(name) && !own(analysis.graph.subgraphs, name));
  const importing = chain(...needed.map((name) => addImport(LIBRARY_SOURCE, name, options)))(graph);
  // A parameter that the import has just brought takes the value that it was tuned to in the copy.
  const parameters = mapEntries(importing.parameters ?? {}, (parameter, name) => {
    const tuned = own(graph.parameters, name) ? undefined : own(copy.parameters, name);
    return tuned?.type === parameter.type ? tuned : parameter;
  });
  const { subgraphs } = selfContained(importing, options);
  const pasted = paste(
    withField(withField(importing, 'parameters', parameters), 'subgraphs', subgraphs),
    subgraph,
    copy,
    at,
    registry,
  );
  const imported = Object.keys(subgraphs ?? {}).filter((name) => !own(graph.subgraphs, name));
  return { ...pasted, graph: withField(pasted.graph, 'subgraphs', withoutEntries(pasted.graph.subgraphs, imported)) };
}

/** Why a name cannot be changed or deleted, if an imported subgraph uses it. */
export function importedUseError(
  { graph, registry, imported }: Analysis,
  referents: readonly string[],
  name: string,
): string | undefined {
  const user = usesOf(graph, registry, referents, name).find(({ subgraph = '' }) => imported.has(subgraph))?.subgraph;
  return user && `The imported subgraph ${user} uses "${name}". Open it and make an editable copy first.`;
}

import { useDeferredValue, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import * as typescript from 'sugar-high/lang/typescript';
import type { PrintedCode } from '../../compiler/analysis.ts';
import { bodyOf, own, subgraphOfMode } from '../../graph/document.ts';
import { subgraphOf } from '../../graph/edits/subgraphs.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Place } from '../canvas/types.ts';
import { useGraph, usePanelServices } from '../panel-context.ts';
import { CodeView } from '../widgets/code-view.tsx';

/** The nodes along a path such as `instance/node`, outermost first. */
function placesOn(graph: Graph, path: string): Place[] {
  const places: Place[] = [];
  let subgraph: string | undefined;
  for (let steps = path.split('/'), node; (node = steps.shift()) !== undefined;) {
    places.push({ subgraph, node });
    const held = own(bodyOf(graph, subgraph)?.nodes, node);
    // After a machine comes the name of a mode.
    const name = held?.machine && steps.shift();
    const mode = held?.machine?.modes.find((each) => each.name === name);
    subgraph = mode ? subgraphOfMode(mode) : subgraphOf(held);
  }
  return places;
}

/** The lines of these nodes of one body. A Subgraph node has those of all the nodes in it. */
function linesOf(
  source: PrintedCode,
  graph: Graph,
  subgraph: string | undefined,
  nodes: readonly string[],
): Set<number> {
  const selected = new Set(nodes);
  const isSelected = (place: Place): boolean => place.subgraph === subgraph && selected.has(place.node);
  return new Set([...source.lines].flatMap(([path, lines]) => (placesOn(graph, path).some(isSelected) ? lines : [])));
}

/** The module that Export writes. A selected node highlights its lines, and a click on a line shows its node. */
export default function CodePanel(): ReactNode {
  const services = usePanelServices();
  const { canvas } = services;
  // Deferred, so that printing never delays the program after an edit.
  const graph = useDeferredValue(useGraph((whole) => whole));
  const source = useMemo(() => graph && services.typescript(), [services, graph]);
  const selection = useSyncExternalStore(canvas.subscribe, () => canvas.selection);
  if (!source) return <p className="ui-empty">The graph has errors. Fix them, and its code appears here.</p>;

  const resolved = services.analysis().graph;

  function revealWriter(line: number): void {
    const [path] = [...(source?.lines ?? [])].find(([, lines]) => lines.includes(line)) ?? [];
    const places = path === undefined ? [] : placesOn(resolved, path);
    const place = places.find(({ subgraph }) => subgraph === canvas.subgraph) ?? places[0];
    if (place) canvas.reveal(place);
  }

  const highlighted = linesOf(source, resolved, canvas.subgraph, selection);
  return (
    <>
      <CodeView
        label="Generated TypeScript"
        code={source.code}
        language={typescript}
        highlighted={highlighted}
        onLineClick={revealWriter}
      />
      {selection.length > 0 && highlighted.size === 0 && (
        <p className="code-note">
          The selection has no lines of its own. It was folded into other nodes, or does not run.
        </p>
      )}
    </>
  );
}

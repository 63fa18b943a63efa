import type { MenuEntry, MenuTarget } from '../canvas/types.ts';
import { formatReading } from './format.ts';
import { bodyOf } from '../../graph/document.ts';
import type { Graph } from '../../graph/schema.ts';
import type { App } from '../app.ts';
import type { Debugger } from './debugger.ts';
import type { Pin } from './watches.ts';
import { linksOf, reachable } from '../../graph/edits/body.ts';
import { usesIn } from '../../graph/edits/subgraphs.ts';

const TITLES = {
  plot: ['Plot over time', 'Stop plotting'],
  arrow: ['Show as an arrow', 'Hide the arrow'],
  pause: ['Pause when true', 'Do not pause when true'],
} as const;

/** The prefix of the ids of a subgraph's nodes in their paths, for each use of it inside a body. */
function* usesOf(graph: Graph, subgraph: string | undefined, inside?: string, prefix = ''): Generator<string> {
  if (inside === subgraph) return yield prefix;
  for (const { node, mode, subgraph: used } of usesIn(bodyOf(graph, inside) ?? { nodes: {} })) {
    yield* usesOf(graph, subgraph, used, `${prefix}${node}/${mode === undefined ? '' : `${mode}/`}`);
  }
}

/** The use of the shown subgraph that was entered, or else its first. */
function prefixOf({ canvas, session }: App): string | undefined {
  const graph = session.running?.analysis.graph;
  const uses = graph ? [...usesOf(graph, canvas.subgraph)] : [];
  const entered = canvas.instances.map((id) => `${id}/`).join('');
  return uses.includes(entered) ? entered : uses.at(0);
}

/** The graph's own nodes that a step runs. The others belong to `start` or to a command. */
function nodesOfStep(graph: Graph): Set<string> {
  const outputs = Object.entries(graph.nodes).flatMap(([id, { type, settings }]) =>
    type === 'Output' && (settings?.function ?? 'step') === 'step' ? id : [],
  );
  const upstream = linksOf(graph).map(({ from, to }) => [to.node, from.node] as const);
  return new Set([...outputs, ...reachable(outputs, upstream)]);
}

/** The shown nodes of the step that were inactive. A Subgraph node was active if any node inside it was. */
function inactiveNodes(graph: Graph, activity: ReadonlyMap<string, boolean>, prefix: string): string[] {
  const inStep = nodesOfStep(graph);
  const active = new Map<string, boolean>();
  for (const [path, isActive] of activity) {
    if (!path.startsWith(prefix) || !inStep.has(path.split('/')[0])) continue;
    const [id] = path.slice(prefix.length).split('/');
    active.set(id, isActive || (active.get(id) ?? false));
  }
  return [...active.keys()].filter((id) => !active.get(id));
}

function menuFor({ app, watches }: Debugger, { node, socket, type }: MenuTarget): MenuEntry[] {
  const prefix = prefixOf(app);
  if (prefix === undefined || !type || type === 'character') return [];
  const wire = { path: prefix + node, socket, type, subgraph: app.canvas.subgraph };
  const uses: Pin['use'][] = type === 'vector' ? ['plot', 'arrow'] : type === 'bool' ? ['plot', 'pause'] : ['plot'];
  return uses.map((use) => ({
    title: TITLES[use][watches.find(wire, use) ? 1 : 0],
    run() {
      watches.toggle(wire, use);
      if (use === 'plot' && watches.find(wire, use)) app.layout.showPanel('watch');
    },
  }));
}

/** Writes the cursor's values on the sockets, dims what was inactive, highlights active modes, and offers pins in the menus of wires. */
export function showOnCanvas(debug: Debugger): void {
  const { canvas } = debug.app;

  function update(): void {
    const prefix = prefixOf(debug.app);
    const inspector = debug.shown.has('values') && prefix !== undefined ? debug.watches.inspect() : undefined;
    canvas.showValues(
      inspector &&
        (({ node, socket }) => {
          // The canvas also asks later, as it pans, when a plot may have moved the inspector to another frame.
          const value = debug.watches.inspect()?.read(prefix + node, socket);
          return value === undefined ? undefined : formatReading(value);
        }),
    );
    canvas.dim(inspector ? inactiveNodes(debug.app.session.history.graph, inspector.activity(), prefix ?? '') : []);
    canvas.showActiveModes((node) => {
      if (prefix === undefined) return undefined;
      const machine = debug.app.session.running?.analysis.nodesOf(canvas.subgraph).get(node)?.node.machine;
      // A machine's node has a bool output for each mode.
      return machine?.modes.find(({ name }) => debug.watches.inspect()?.read(prefix + node, name) === true)?.name;
    });
  }

  debug.changes.subscribe(update);
  canvas.subscribe(() => debug.refresh());
  canvas.extendMenu((target) => menuFor(debug, target));
}

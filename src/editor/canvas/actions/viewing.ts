import { bodyOf, own, nodeTitle } from '../../../graph/document.ts';
import { subgraphOf } from '../../../graph/edits/subgraphs.ts';
import type { Context } from '../context.ts';
import { centreOf, contains, distance, distanceAhead, type Box, type Point } from '../../../layout/geometry.ts';
import { boundsOfScene } from '../model/scene.ts';
import type { Kind, CanvasState } from '../model/canvas-state.ts';
import { pick, type Choice } from '../overlay/picker.tsx';
import type { Place } from '../types.ts';
import type { ClientPoint } from '../view/camera.ts';
import { selectedBounds, selectedNode } from './selection.ts';
import { LIBRARY_SOURCE } from '../../../compiler/imports/library.ts';
import { machineAt } from '../../../graph/edits/machine.ts';
import { breadcrumbsTo, type BreadcrumbEntry } from '../model/breadcrumbs.ts';

/** Below this zoom, nodes show only their titles. */
export const DETAIL_ZOOM = 0.55;
/** A graph opens whole if its text is then at least 7.5 pixels high. */
export const WHOLE_ZOOM = 0.65;
/** Otherwise it opens on its start, at this zoom. */
const READABLE_ZOOM = 0.75;

export function zoomToFit({ state, camera }: Context): void {
  const bounds = boundsOfScene(state.scene);
  if (bounds) camera.fit(bounds);
}

/** The view with which a body opens: all of it if that can be read, and otherwise its start. */
export function showStart(context: Context): void {
  const { state, camera } = context;
  const bounds = boundsOfScene(state.scene);
  if (!bounds) return camera.centreOn([0, 0], 1);
  camera.fit(bounds);
  // A lone Output is placed to the right, since the graph will grow leftwards from it.
  if (state.scene.nodes.size === 1) camera.panBy(-Math.max(0, camera.width / 2 - bounds.width), camera.height / 5);
  if (camera.view.k >= WHOLE_ZOOM) return;
  camera.fit(bounds, READABLE_ZOOM);
  const nodes = [...state.scene.nodes.values()];
  const first = nodes.reduce((leftmost, node) => (node.x < leftmost.x ? node : leftmost), nodes[0]);
  if (first && !nodes.some((node) => contains(camera.visible, centreOf(node)))) camera.bringIntoView(first);
}

/** Where a popup opens when the keyboard or the toolbar asks for it. */
export function popupPoint({ pointer, container }: Context): ClientPoint {
  const { left, top, width } = container.getBoundingClientRect();
  return pointer ?? { clientX: left + width / 2 - 160, clientY: top + 48 };
}

/** Gives the focus to something once it is drawn, unless the user has gone on to a popup or out of the canvas. */
export async function focusOn(context: Context, kind: Kind, id: string, control?: string): Promise<void> {
  const { renderer, container, state } = context;
  await renderer.settled();
  if (context.closePopup || !state.scene[kind].has(id)) return;
  const field = kind === 'nodes' && control !== undefined ? renderer.nodes.get(id)?.controlOf(control) : undefined;
  (field ?? renderer.elementOf(kind, id) ?? container).focus({ preventScroll: true });
  if (field instanceof HTMLTextAreaElement) field.select();
}

export function showBody({ state }: Context, subgraph: string | undefined): void {
  if (state.inLibrary) state.go([]);
  if (state.machine && subgraph === state.subgraph) state.go(state.breadcrumbs.slice(0, -1));
  else if (subgraph !== state.subgraph && bodyOf(state.graph, subgraph)) state.go(breadcrumbsTo(state.graph, subgraph));
}

/** Shows a subgraph of the library: as the graph uses it, with live values, if it does, and otherwise by itself. */
export function showFromLibrary(context: Context, name: string): void {
  const { state } = context;
  if (state.inLibrary) state.go([]);
  const origin = state.analysis.imported.get(name);
  if (origin?.source === LIBRARY_SOURCE && origin.name === name) showBody(context, name);
  else state.go([{ subgraph: name, instance: undefined, inLibrary: true }]);
  context.container.focus();
}

export async function reveal(
  context: Context,
  { subgraph, node: id, socket, path = [] }: Place,
  focus = socket !== undefined,
): Promise<void> {
  const { state, camera } = context;
  showBody(context, subgraph);
  if (path[0] === 'machine') {
    state.go([...state.breadcrumbs, { subgraph, instance: id, isMachine: true }]);
    return state.events.emit('revealedInMachine', path.slice(1));
  }
  state.select({ nodes: [id] });
  await state.placing;
  const node = state.scene.nodes.get(id);
  if (!node) return;
  const folded = node.checked.inputs.some(({ name }) => name === socket && !node.viewModel.offsets.input.has(name));
  if (folded) state.unfold(id, true);
  if (camera.view.k < READABLE_ZOOM || !contains(camera.visible, centreOf(node)))
    camera.centreOn(centreOf(node), Math.max(camera.view.k, 0.9));
  else camera.bringIntoView(node);
  if (!focus) return;
  await focusOn(context, 'nodes', id, socket);
  // A formula is shown to be fixed, and the next key must not replace it.
  const field = document.activeElement;
  if (field instanceof HTMLTextAreaElement && context.container.contains(field))
    field.selectionStart = field.selectionEnd;
}

/** The subgraph that the one selected node uses, or its diagram if it is a machine. */
export function targetOfEnter(state: CanvasState): BreadcrumbEntry | undefined {
  const { id: instance, checked } = selectedNode(state) ?? {};
  if (checked?.node.type === 'StateMachine') return { subgraph: state.subgraph, instance, isMachine: true };
  const subgraph = subgraphOf(checked?.node);
  return subgraph !== undefined && own(state.graph.subgraphs, subgraph) ? { subgraph, instance } : undefined;
}

export function enter({ state, container }: Context): void {
  const target = targetOfEnter(state);
  if (!target) return;
  container.focus();
  state.go([...state.breadcrumbs, target]);
}

export function leave({ state, container }: Context): void {
  const instance = state.breadcrumbs.at(-1)?.instance;
  container.focus();
  state.go(state.breadcrumbs.slice(0, -1));
  if (instance === undefined) return;
  if (!state.machine) return state.select({ nodes: [instance] });
  const index = machineAt(state.graph, state.machine).modes.findIndex(({ name }) => name === instance);
  state.events.emit('revealedInMachine', ['modes', index]);
}

/** Searches the nodes of the graph and of its subgraphs by label, id, type, setting and parameter. */
export function find(context: Context): void {
  if (context.state.inLibrary) context.state.go([]);
  const { graph } = context.state;
  const choices = [undefined, ...Object.keys(graph.subgraphs ?? {})].flatMap((subgraph) =>
    Object.entries(bodyOf(graph, subgraph)?.nodes ?? {}).map(([id, node]): Choice => {
      const parameters = Object.values(node.inputs ?? {}).flatMap((value) =>
        typeof value === 'object' && 'parameter' in value ? value.parameter : [],
      );
      const settings = [
        ...Object.values(node.settings ?? {}),
        ...(node.machine?.modes.map(({ name }) => name) ?? []),
      ].filter((value) => typeof value === 'string');
      const alias = [id, ...(node.label ? [node.type] : []), ...settings, ...parameters].join(', ');
      return {
        title: nodeTitle(node),
        alias: subgraph === undefined ? alias : `in ${subgraph}: ${alias}`,
        category: subgraph,
        run: () => void reveal(context, { subgraph, node: id }, true),
      };
    }),
  );
  pick(context, { label: 'Find a node', at: popupPoint({ ...context, pointer: undefined }), choices });
}

/** Goes to the nearest node, note or frame in a direction. With `extend`, the selection keeps what it had. */
export function step(context: Context, direction: Point, extend: boolean): void {
  const { state, camera, renderer } = context;
  const { scene, selection } = state;
  const things = (['nodes', 'notes', 'frames'] as const).flatMap((kind) =>
    [...scene[kind].values()].map(({ id, ...box }) => ({
      kind,
      id,
      box: kind === 'frames' ? { ...box, width: 60, height: 20 } : (box as Box),
    })),
  );
  const chosen = things.filter(({ kind, id }) => selection[kind].includes(id));
  const current =
    chosen.find(({ kind, id }) => renderer.elementOf(kind, id)?.contains(document.activeElement)) ?? chosen.at(-1);
  const from = centreOf(current?.box ?? camera.visible);
  const costOf = (box: Box): number =>
    current ? distanceAhead(from, centreOf(box), direction) : distance(from, centreOf(box));
  const [next] = things.filter(({ box }) => costOf(box) < Infinity).sort((a, b) => costOf(a.box) - costOf(b.box));
  if (!next) return;
  const kept = extend ? selection : undefined;
  state.select({ ...kept, [next.kind]: [...(kept?.[next.kind] ?? []), next.id] });
  context.pointer = undefined;
  camera.bringIntoView(next.box);
  renderer.elementOf(next.kind, next.id)?.focus({ preventScroll: true });
}

export function zoomToSelection({ state, camera }: Context): void {
  const bounds = selectedBounds(state);
  if (bounds) camera.fit(bounds);
}

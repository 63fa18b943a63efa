import { bodyOf } from '../../../graph/document.ts';
import { addFragment, copyPart, differences } from '../../../graph/edits/clipboard.ts';
import { cornerOf, fragmentOf } from '../../../graph/edits/fragments.ts';
import { parseGraphText } from '../../../graph/parse.ts';
import { stringifyGraph } from '../../../graph/write.ts';
import type { Context } from '../context.ts';
import type { Point } from '../../../layout/geometry.ts';
import { loadAutoLayout } from '../model/auto-placement.ts';
import { recheck } from '../model/wiring.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { isFocusFree, isTyping } from '../view/dom.ts';
import { freeSpot } from './adding.ts';
import { deleteSelection, selectedBounds, selectedPart } from './selection.ts';
import { selfContained } from '../../../compiler/imports/edits.ts';
import { pasteWithImports } from '../model/imports.ts';

/** For menus, where the browser may not let the page read the clipboard. */
let lastCopied = '';

/** The selection as the text of a graph file, which another tab or a text editor can take. */
function copyText(state: CanvasState, cut: boolean): string | undefined {
  const part = selectedPart(state);
  if (part.nodes.length + part.notes.length === 0) return undefined;
  lastCopied = stringifyGraph(
    copyPart(
      state.readOnly ? state.graph : selfContained(state.positioned, state.analysis.options),
      state.subgraph,
      part,
      state.analysis.registry,
    ),
  );
  if (cut) {
    state.select(part);
    deleteSelection(state, 'Cut');
  }
  return lastCopied;
}

function showSelection({ state, camera, container }: Context): void {
  const bounds = selectedBounds(state);
  container.focus();
  if (bounds) camera.bringIntoView(bounds);
}

async function pasteText(context: Context, text: string): Promise<void> {
  const { state, camera, pointer } = context;
  const { graph: read, diagnostics } = parseGraphText(text);
  if (!read) {
    const reason = /"nodes"/.test(text) ? diagnostics[0].message : 'Copy some nodes first.';
    return state.events.emit('message', `The clipboard holds no nodes that can be pasted. ${reason}`);
  }
  const isPlaced = Object.keys(read.nodes).every((id) => Object.hasOwn(read.layout?.nodes ?? {}, id));
  const whole = selfContained(read, state.analysis.options);
  const copy = isPlaced ? whole : (await loadAutoLayout()).layOut(recheck(state.analysis, whole));
  const [left, top] = cornerOf(copy);
  const [width, height] = Object.values(copy.layout?.nodes ?? {}).reduce<Point>(
    ([wide, high], [x, y]) => [Math.max(wide, x - left), Math.max(high, y - top)],
    [0, 0],
  );
  const at = pointer ? camera.toCanvas(pointer) : freeSpot(context, width + 160, height + 80);
  const { registry } = state.analysis;
  if (!state.make('Paste', (graph) => pasteWithImports(state.analysis, graph, state.subgraph, copy, at))) return;
  showSelection(context);
  const kept = differences(state.history.graph, copy, registry);
  if (kept.length > 0) state.events.emit('message', `Pasted. This graph keeps its own ${kept.join(', ')}.`);
}

export function copyByMenu({ state }: Context, cut: boolean): void {
  const text = copyText(state, cut);
  // If the browser refuses, the nodes can still be pasted in this tab.
  if (text !== undefined) navigator.clipboard?.writeText(text).catch(() => undefined);
}

export async function pasteByMenu(context: Context): Promise<void> {
  await pasteText(context, (await navigator.clipboard?.readText().catch(() => undefined)) ?? lastCopied);
}

/** The copies keep the wires that feed the originals. */
export function duplicate(context: Context): void {
  const { state } = context;
  const { subgraph } = state;
  const part = selectedPart(state);
  state.make('Duplicate', (graph) => {
    const fragment = fragmentOf(bodyOf(graph, subgraph) ?? graph, part);
    const [x, y] = cornerOf(fragment);
    return addFragment(graph, subgraph, fragment, [x + 32, y + 40]);
  });
  showSelection(context);
}

/** The browser's own events need no permission, and reach other tabs. */
export function attachClipboard(context: Context): void {
  const { container, state, signal } = context;
  const handle = (event: ClipboardEvent): void => {
    // Text that is selected in a panel is the browser's to copy.
    const copiesText = event.type !== 'paste' && getSelection()?.isCollapsed === false;
    const isOurs =
      container.contains(document.activeElement) || (isFocusFree() && !copiesText && container.checkVisibility());
    if (!isOurs || state.machine || isTyping(document.activeElement) || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'paste') return void pasteText(context, event.clipboardData.getData('text/plain'));
    const text = copyText(state, event.type === 'cut');
    if (text !== undefined) event.clipboardData.setData('text/plain', text);
  };
  for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, handle, { signal });
}

import { own } from '../../graph/document.ts';
import { add, addFromLibrary } from './actions/adding.ts';
import { autoLayout } from './actions/arranging.ts';
import { attachClipboard } from './actions/clipboard.ts';
import { applyFix } from './actions/quick-fixes.ts';
import { reveal, showBody, showFromLibrary, zoomToFit } from './actions/viewing.ts';
import { createCommands } from './commands.ts';
import type { Context } from './context.ts';
import { attachFields } from './input/fields.ts';
import { attachKeyboard } from './input/keyboard.ts';
import { attachPointer } from './input/pointer.ts';
import { attachWiring } from './input/wiring.ts';
import { CanvasState } from './model/canvas-state.ts';
import { createBreadcrumb, createHint, createStatus, createToolbar } from './overlay/toolbar.ts';
import { createMinimap } from './overlay/minimap.ts';
import { showShortcuts } from './overlay/shortcuts-dialog.tsx';
import { createSubgraphPanel } from './overlay/subgraph-panel.ts';
import { attachTooltip } from './overlay/tooltip.tsx';
import type { Canvas, CanvasOptions } from './types.ts';
import { element } from './view/dom.ts';
import { attachInitialView } from './view/initial-view.ts';
import { Renderer } from './view/renderer.ts';
import { createObservable } from '../observable.ts';
import { attachDrop } from './input/drop.ts';
import { attachMachineView } from './machine/mount.tsx';
import { createReadOnlyNotice } from './overlay/read-only-notice.ts';
import './styles/machine.css';
import './styles/canvas.css';
import './styles/fields.css';
import './styles/nodes.css';
import './styles/overlay.css';
import './styles/popups.css';

export { describeKeys } from '../widgets/shortcuts.ts';
export * from './types.ts';

function mount(host: HTMLElement, options: CanvasOptions, signal: AbortSignal): Context {
  const container = element('div', {
    class: 'lg-area',
    tabindex: 0,
    role: 'application',
    'aria-label': 'Node canvas',
    'aria-description': 'Arrows go from node to node, Space adds one, and the question mark lists the shortcuts.',
  });
  const root = host.appendChild(element('div', { class: 'lg-canvas', 'data-owns-keys': true }, container));
  const state = new CanvasState(options);
  const renderer = new Renderer(container, state);
  const { camera } = renderer;
  const context: Context = {
    root,
    container,
    state,
    renderer,
    camera,
    signal,
    commands: [],
    menuExtensions: new Set(),
    pointer: undefined,
    closePopup: undefined,
    activeMode: createObservable<string | undefined>(undefined),
  };
  context.commands.push(...createCommands(context, options.shortcuts ?? []));
  root.prepend(
    element(
      'div',
      { class: 'lg-bar' },
      createToolbar(context),
      createBreadcrumb(context),
      createReadOnlyNotice(context),
    ),
  );
  root.append(createSubgraphPanel(context), createHint(context), createMinimap(context), createStatus(context));
  const parts = [
    attachPointer,
    attachWiring,
    attachFields,
    attachKeyboard,
    attachClipboard,
    attachTooltip,
    attachInitialView,
    attachMachineView,
    attachDrop,
  ];
  for (const attach of parts) attach(context);
  return context;
}

/** Shows a document as nodes and wires in an element, which it fills, and edits it through its history. */
export function createCanvas(host: HTMLElement, options: CanvasOptions): Canvas {
  const life = new AbortController();
  const context = mount(host, options, life.signal);
  const { state, renderer, camera, menuExtensions } = context;
  return {
    get selection() {
      return state.selection.nodes;
    },
    get subgraph() {
      // The library's own subgraph must not be taken for one of the graph that has the same name.
      return state.inLibrary ? `library/${state.subgraph}` : state.subgraph;
    },
    get description() {
      return own(state.graph.subgraphs, state.subgraph ?? '')?.description;
    },
    get instances() {
      return (state.machine ? state.breadcrumbs.slice(0, -1) : state.breadcrumbs).flatMap(
        ({ instance }) => instance ?? [],
      );
    },
    commands: context.commands,
    subscribe: (listener) => state.events.on('selected', listener),
    select: (nodes) => state.select({ nodes }),
    show: (subgraph) => showBody(context, subgraph),
    reveal: (place) => void reveal(context, place),
    zoomToFit: () => zoomToFit(context),
    autoLayout: () => autoLayout(context),
    addNode(node, at) {
      if (state.machine) showBody(context, state.subgraph);
      return add(context, node, { at: at && camera.toCanvas(at) });
    },
    addFromLibrary(name) {
      if (state.readOnly) showBody(context, undefined);
      addFromLibrary(context, name);
    },
    showFromLibrary: (name) => showFromLibrary(context, name),
    showActiveModes(modeOf) {
      renderer.showActiveModes(modeOf);
      context.activeMode.set(state.machine && modeOf(state.machine.node));
    },
    applyFix: (diagnostic) => applyFix(context, diagnostic),
    showShortcuts: () => showShortcuts(context, options.shortcuts ?? []),
    refresh: () => state.refresh(),
    settled: () => renderer.settled(),
    focus: () => context.container.focus(),
    showValues: (textAt) => renderer.showValues(textAt),
    dim: (nodes) => renderer.mark('dimmed', nodes),
    highlight: (nodes) => renderer.mark('highlighted', nodes),
    extendMenu(entriesFor) {
      menuExtensions.add(entriesFor);
      return () => void menuExtensions.delete(entriesFor);
    },
    destroy() {
      life.abort();
      state.dispose();
      renderer.area.destroy();
      context.root.remove();
    },
  };
}

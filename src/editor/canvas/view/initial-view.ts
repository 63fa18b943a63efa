import { overlaps } from '../../../layout/geometry.ts';
import { selectedBounds } from '../actions/selection.ts';
import { DETAIL_ZOOM, showStart } from '../actions/viewing.ts';
import type { Context } from '../context.ts';
import type { View } from './camera.ts';
import { setAttributes } from './dom.ts';

const GRID = 20;
/** Pixels: the size at which titles are kept as the canvas is zoomed out, until they no longer fit their nodes. */
const TITLE_SIZE = 10;
const LARGEST_TITLE = 26;
/** Below this zoom no text could be read, and none is drawn. */
const SHAPES_ZOOM = 0.14;

function paintZoom({ root, container, camera }: Context): void {
  const { x, y, k } = camera.view;
  // The grid thins out, so that its dots are never closer than it is at half size.
  const cell = GRID * k * 2 ** Math.max(0, Math.ceil(Math.log2(0.6 / k)));
  Object.assign(container.style, { backgroundSize: `${cell}px ${cell}px`, backgroundPosition: `${x}px ${y}px` });
  // These restyle every node, so they change in steps.
  const title = k < DETAIL_ZOOM ? Math.min(LARGEST_TITLE, 2 * Math.round(TITLE_SIZE / k / 2)) : 12;
  const detail = k < SHAPES_ZOOM ? 'shapes' : k < DETAIL_ZOOM ? 'titles' : 'full';
  setAttributes(root, { 'data-detail': detail, style: `--title-size:${title}px` });
}

/** Chooses the view in which each body opens, and keeps the backdrop and the level of detail in step with the zoom. */
export function attachInitialView(context: Context): void {
  const { state, camera, root, container, signal } = context;
  const views = new Map<string | undefined, View>();
  let shown = state.subgraph;
  /** The opening view, which follows the canvas's size until anything else has moved it or the user has begun. */
  let opening: View | undefined;

  function open(): void {
    showStart(context);
    opening = camera.view;
  }

  state.events.on('opened', (newDocument) => {
    if (newDocument) views.clear();
    else views.set(shown, camera.view);
    shown = state.subgraph;
    const view = views.get(shown);
    if (view) camera.view = view;
    else open();
  });
  camera.events.on('moved', () => paintZoom(context));
  for (const type of ['pointerdown', 'keydown']) root.addEventListener(type, () => (opening = undefined), true);

  const observer = new ResizeObserver(() => {
    const { view, height, visible } = camera;
    camera.measure();
    if (opening?.x === view.x && opening.y === view.y && opening.k === view.k) return open();
    // As a panel opens under the canvas, what is in the middle stays there, unless that would hide the selection.
    camera.panBy(0, Math.round((height - camera.height) / 2));
    const selected = selectedBounds(state);
    if (selected && overlaps(selected, visible)) camera.bringIntoView(selected);
  });
  observer.observe(container);
  signal.addEventListener('abort', () => observer.disconnect());
  open();
}

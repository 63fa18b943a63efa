import { Drag } from 'rete-area-plugin';
import { addReroute } from '../actions/adding.ts';
import { rename } from '../actions/annotating.ts';
import { enter, targetOfEnter } from '../actions/viewing.ts';
import { searchAt } from '../commands.ts';
import type { Context } from '../context.ts';
import { clamp } from '../../../layout/geometry.ts';
import { ZOOM } from '../view/camera.ts';
import { closest, isTyping } from '../view/dom.ts';
import { drag } from './drag.ts';
import { scrub } from './fields.ts';
import { cutWires } from './cut-wires.ts';
import { openMenuFor } from './menus.ts';
import { moveSelection, resizeNote, selectInBox } from './moving.ts';
import { itemAt, type CanvasItem } from './targets.ts';
import { wheelPixels } from '../../widgets/wheel.ts';

const [MAIN, MIDDLE, SECONDARY] = [0, 1, 2];
/** Milliseconds after a sideways scroll for which the wheel is taken to be a touchpad, which pans. */
const TOUCHPAD_MEMORY = 600;
const NOTCH_ZOOM = 1.1;
const CONTROLS = 'input, textarea, button';

function pans({ button, altKey, ctrlKey, pointerType, target }: PointerEvent): boolean {
  if (button !== MAIN) return button === MIDDLE || (button === SECONDARY && !ctrlKey && !isTyping(target));
  return (altKey || pointerType === 'touch') && !itemAt(target);
}

function pressItem(context: Context, event: PointerEvent, { kind, id }: CanvasItem): void {
  const { state } = context;
  const { selection } = state;
  const extend = event.shiftKey || event.ctrlKey || event.metaKey;
  const wasSelected = selection[kind].includes(id);
  if (!wasSelected) state.select(extend ? { ...selection, [kind]: [...selection[kind], id] } : { [kind]: [id] });
  // A press on one of several may begin a drag of them all, so only a click narrows the selection.
  const click = (): void => {
    if (wasSelected)
      state.select(
        extend ? { ...selection, [kind]: selection[kind].filter((other) => other !== id) } : { [kind]: [id] },
      );
  };
  if (kind === 'wires') drag(context, event, { move: () => undefined, click });
  else if (closest(event.target, '.lg-note-grip')) resizeNote(context, event, id);
  else moveSelection(context, event, click);
}

function press(context: Context, event: PointerEvent): void {
  const { target, button } = event;
  const isEditing = isTyping(target) && target === document.activeElement;
  if (isEditing) return;
  // The field that is being left commits its text before anything else begins.
  if (isTyping(document.activeElement)) context.container.focus({ preventScroll: true });
  if (button === SECONDARY && event.ctrlKey) return cutWires(context, event);
  if (button === SECONDARY)
    return drag(context, event, { move: () => undefined, click: (up) => openMenuFor(context, target, up) });
  if (pans(event)) return;
  const [thing, number] = [itemAt(target), closest(target, '.lg-number')];
  if (number instanceof HTMLInputElement) scrub(context, event, number);
  else if (closest(target, CONTROLS)) return;
  else if (thing) pressItem(context, event, thing);
  else selectInBox(context, event, event.shiftKey);
}

function doubleClick(context: Context, event: MouseEvent): void {
  const { state, camera } = context;
  const thing = itemAt(event.target);
  if (closest(event.target, CONTROLS)) return;
  const wire = thing?.kind === 'wires' && state.scene.wires.get(thing.id);
  if (wire) addReroute(context, wire, camera.toCanvas(event));
  else if (!thing) searchAt(context, event);
  else if (targetOfEnter(state)) enter(context);
  else rename(context);
}

function attachPanAndZoom({ renderer: { area }, camera, container, root }: Context): void {
  area.area.setDragHandler(new Drag({ down: pans, move: () => true }));
  area.addPipe((message) => {
    if (message.type === 'zoomed' || message.type === 'translated') camera.events.emit('moved');
    if (message.type !== 'zoom') return message;
    const zoom = clamp(message.data.zoom, ZOOM.min, ZOOM.max);
    return message.data.source === 'dblclick' ? undefined : { ...message, data: { ...message.data, zoom } };
  });
  let scrolledSideways = -Infinity;
  const scroll = (event: WheelEvent): void => {
    const { shiftKey, ctrlKey, timeStamp, target } = event;
    if (!(target instanceof Node && container.contains(target))) return;
    event.stopPropagation();
    // A formula that is being edited scrolls its own text.
    if (
      target instanceof HTMLTextAreaElement &&
      target === document.activeElement &&
      target.scrollHeight > target.clientHeight
    )
      return;
    event.preventDefault();
    const [right, down] = wheelPixels(event);
    if (!ctrlKey && (right !== 0 || shiftKey)) scrolledSideways = timeStamp;
    if (ctrlKey || timeStamp - scrolledSideways > TOUCHPAD_MEMORY) {
      // A pinch on a touchpad arrives as small steps with Ctrl.
      const notches = clamp((ctrlKey ? 10 * down : down) / 100, -3, 3);
      camera.zoomBy(NOTCH_ZOOM ** -(ctrlKey ? clamp(notches, -1, 1) : notches), camera.toCanvas(event));
    } else if (shiftKey) camera.panBy(right || down, 0);
    else camera.panBy(right, down);
  };
  root.addEventListener('wheel', scroll, { capture: true, passive: false });
}

export function attachPointer(context: Context): void {
  const { container } = context;
  // Capturing, since rete's own handlers stop the presses that they take.
  container.addEventListener('pointerdown', (event) => event.isPrimary && press(context, event), true);
  container.addEventListener('dblclick', (event) => doubleClick(context, event));
  container.addEventListener('pointermove', ({ clientX, clientY }) => (context.pointer = { clientX, clientY }));
  container.addEventListener('pointerleave', () => (context.pointer = undefined));
  // The right button also pans, so its menu opens on release. Here only the browser's own is held back.
  context.root.addEventListener('contextmenu', (event) => {
    const { target } = event;
    if (!(isTyping(target) && target === document.activeElement)) event.preventDefault();
    if (event instanceof PointerEvent && event.pointerType === 'touch') openMenuFor(context, target, event);
  });
  attachPanAndZoom(context);
}

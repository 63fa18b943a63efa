import type { CheckedSocket } from '../../../compiler/analysis.ts';
import type { SocketRef } from '../../../graph/document.ts';
import { inBody, inputAt, type BodyEdit } from '../../../graph/edits/body.ts';
import type { Gesture } from '../../../graph/edits/history.ts';
import { setInput } from '../../../graph/edits/nodes.ts';
import { LIMITS } from '../../../graph/limits.ts';
import { numberError, parseNumber, tidy } from '../../widgets/numbers.ts';
import { chooseSetting, setSettingOf } from '../actions/settings.ts';
import { chooseWire, openSocketMenu, promote } from '../actions/sockets.ts';
import type { Context } from '../context.ts';
import { literalOf } from '../../../layout/node-view-model.ts';
import { clamp } from '../../../layout/geometry.ts';
import { socketAt } from '../model/wiring.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { below } from '../overlay/popup.tsx';
import { closest, dataOf, isTyping } from '../view/dom.ts';
import { formatNumber } from '../view/rows.ts';
import { drag } from './drag.ts';
import { endAt } from './targets.ts';

/** One number of an input: a float, or one axis of a vector or a rotation. */
interface NumberField {
  input: SocketRef;
  socket: CheckedSocket;
  /** Undefined for an optional input that is left out. */
  value: number | undefined;
  set(value: number): BodyEdit;
}

function numberFieldOf({ analysis, subgraph, body }: CanvasState, target: HTMLElement): NumberField | undefined {
  const input = endAt(target, true);
  const socket = input && socketAt(analysis, subgraph, input);
  if (!input || !socket || !target.matches('.lg-number')) return undefined;
  const literal = literalOf(socket, inputAt(body, input));
  if (target.dataset.axis === undefined) {
    return {
      input,
      socket,
      value: typeof literal === 'number' ? literal : undefined,
      set: (value) => setInput(input, value),
    };
  }
  const axis = Number(target.dataset.axis);
  const [x, y, z] = Array.isArray(literal) ? literal : [0, 0, 0];
  const set = (value: number): BodyEdit =>
    setInput(input, [axis === 0 ? value : x, axis === 1 ? value : y, axis === 2 ? value : z]);
  return { input, socket, value: literal === undefined ? undefined : [x, y, z][axis], set };
}

/** What a pixel of scrubbing adds: a hundredth or so of the range, or else of the value. */
function stepOf({ socket: { min, max, unit, type }, value = 0 }: NumberField): number {
  const usual = unit?.startsWith('degrees') || type === 'rotation' ? 100 : 1;
  const size = min !== undefined && max !== undefined ? max - min : Math.max(3 * Math.abs(value), usual);
  return 10 ** (Math.floor(Math.log10(size || 1)) - 2);
}

function within({ socket: { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } }: NumberField, value: number): number {
  return clamp(Math.abs(value) < 1e-12 ? 0 : tidy(value), min, max);
}

/** A drag across a number changes it, as one step to undo. A click begins typing. */
export function scrub(context: Context, down: PointerEvent, target: HTMLInputElement): void {
  const { state } = context;
  const field = numberFieldOf(state, target);
  if (!field) return;
  let gesture: Gesture | undefined;
  let [x, value] = [down.clientX, field.value ?? 0];
  drag(context, down, {
    start: () => (gesture = state.begin(`Change ${field.input.socket}`)),
    move({ clientX, shiftKey }) {
      value = within(field, value + Math.round(clientX - x) * stepOf(field) * (shiftKey ? 0.1 : 1));
      x += Math.round(clientX - x);
      gesture?.update(inBody(state.subgraph, field.set(value)));
    },
    end: () => gesture?.commit(),
    cancel: () => gesture?.cancel(),
    click: () => target.focus({ preventScroll: true }),
  });
}

/** Shows the document's value: every digit while the field is edited, and a few otherwise. */
function restore(state: CanvasState, target: HTMLInputElement, editing: boolean): void {
  const value = numberFieldOf(state, target)?.value;
  target.value = value === undefined ? '' : editing ? String(value) : formatNumber(value);
  if (editing) target.select();
}

/** A typed number may lie outside the range that scrubbing keeps to. An emptied field returns to its default. */
function commitNumber(state: CanvasState, target: HTMLInputElement): void {
  const field = numberFieldOf(state, target);
  if (!field) return;
  const text = target.value.trim();
  const value = text === '' && target.dataset.axis !== undefined && field.value !== undefined ? 0 : parseNumber(text);
  const label = `Change ${field.input.socket}`;
  if (value === undefined && text !== '') state.events.emit('message', numberError(text));
  else if (value !== field.value)
    state.edit(label, value === undefined ? setInput(field.input, undefined) : field.set(value));
}

function formulaOf({ types }: CanvasState, target: HTMLElement): string | undefined {
  return types.get(dataOf(target, 'node-id') ?? '')?.settings[target.dataset.formula ?? ''];
}

function commitFormula(context: Context, target: HTMLTextAreaElement): void {
  const [id, setting, old] = [dataOf(target, 'node-id'), target.dataset.formula, formulaOf(context.state, target)];
  const text = target.value.replace(/[ \t]+$/gm, '').trim();
  if (id === undefined || setting === undefined || old === undefined || target.value === old) return;
  // One letter past the limit is enough for the checker to refuse it.
  target.value = text.slice(0, LIMITS.formulaLength + 1);
  setSettingOf(context, id, setting, target.value);
}

function pressKey(
  { state, camera }: Context,
  event: KeyboardEvent,
  target: HTMLInputElement | HTMLTextAreaElement,
): void {
  const id = dataOf(target, 'node-id') ?? '';
  const field = numberFieldOf(state, target);
  const direction = { ArrowUp: 10, ArrowDown: -10 }[event.key];
  if (field && direction && target instanceof HTMLInputElement) {
    event.preventDefault();
    const value = within(
      field,
      (parseNumber(target.value) ?? 0) + direction * stepOf(field) * (event.shiftKey ? 0.1 : 1),
    );
    state.edit(`Change ${field.input.socket}`, field.set(value));
    return restore(state, target, true);
  }
  if (event.key !== 'Enter' && event.key !== 'Escape') return;
  if (event.key === 'Enter' && event.shiftKey && target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  if (event.key === 'Escape' && target instanceof HTMLInputElement) restore(state, target, true);
  else if (event.key === 'Escape') target.value = formulaOf(state, target) ?? '';
  // Leaving the field commits it, and frees the keys for playing.
  closest(target, '.lg-node')?.focus({ preventScroll: true });
  const node = state.scene.nodes.get(id);
  if (!node || !(target instanceof HTMLTextAreaElement)) return;
  state.select({ nodes: [id] });
  // A formula's new inputs may have grown past the edge of the view.
  camera.bringIntoView(node);
}

function click(context: Context, event: MouseEvent): void {
  const { state } = context;
  const { target, detail } = event;
  const [control, id, end] = [
    closest(target, 'button, [type=checkbox]'),
    dataOf(target, 'node-id'),
    endAt(target, true),
  ];
  if (!control || id === undefined) return;
  const { action, name = '' } = control.dataset;
  // After a click, Space is for the search and not for this control.
  if (detail > 0 && control === document.activeElement) closest(control, '.lg-node')?.focus({ preventScroll: true });
  const edits = action === 'setting' || control instanceof HTMLInputElement;
  if (edits && !state.checkEditable()) event.preventDefault();
  else if (action === 'setting') chooseSetting(context, id, name, below(control));
  else if (action === 'fold') state.unfold(id, !state.scene.nodes.get(id)?.unfolded);
  else if (!end) return;
  else if (action === 'promote') promote(state, end);
  else if (action === 'parameter') openSocketMenu(context, end, below(control));
  else if (control instanceof HTMLInputElement) state.edit(`Change ${end.socket}`, setInput(end, control.checked));
  else if (detail === 0) chooseWire(context, end, below(control));
}

/** The fields and buttons of all nodes, by delegation. */
export function attachFields(context: Context): void {
  const { container, state } = context;
  const isNumber = (target: unknown): target is HTMLInputElement =>
    target instanceof HTMLInputElement && target.matches('.lg-number');
  container.addEventListener('click', (event) => click(context, event));
  container.addEventListener('beforeinput', (event) => state.checkEditable() || event.preventDefault());
  container.addEventListener('mousedown', (event) => {
    // A press on a number is a scrub until it proves to be a click, and the right button never begins typing.
    const { target, button } = event;
    if (target === document.activeElement || !(isNumber(target) || (button !== 0 && isTyping(target)))) return;
    event.preventDefault();
    closest(target, '.lg-node')?.focus({ preventScroll: true });
  });
  container.addEventListener('focusin', ({ target }) => isNumber(target) && restore(state, target, true));
  container.addEventListener('focusout', ({ target }) => {
    if (target instanceof HTMLTextAreaElement) commitFormula(context, target);
    if (!isNumber(target)) return;
    commitNumber(state, target);
    restore(state, target, false);
  });
  container.addEventListener('keydown', (event) => {
    const { target, isComposing } = event;
    if (!isComposing && (isNumber(target) || target instanceof HTMLTextAreaElement)) pressKey(context, event, target);
  });
}

import { rename } from '../actions/annotating.ts';
import { disconnect } from '../actions/sockets.ts';
import type { Context } from '../context.ts';
import { keysOf } from '../../widgets/shortcuts.ts';
import { closest, dataOf, isFocusFree, isTyping } from '../view/dom.ts';
import { openMenuFor } from './menus.ts';
import { endAt, itemAt } from './targets.ts';
import { countSelected } from '../actions/selection.ts';

/** The browser turns these into clipboard events, unless they are prevented. */
const CLIPBOARD_KEYS = ['Mod+X', 'Mod+C', 'Mod+V'];
const DELETE_KEYS = ['Delete', 'Backspace'];
const CONTROLS = 'button, input, textarea';

/** Keys that mean something else on a node's socket or field. Returns whether this was one. */
function pressOnControl(context: Context, keys: string, target: EventTarget | null): boolean {
  const [node, end] = [closest(target, '.lg-node'), endAt(target)];
  if (keys === 'ContextMenu' || keys === 'Shift+F10') openMenuFor(context, target);
  else if (!node || node === target) return false;
  else if (keys === 'Escape') node.focus({ preventScroll: true });
  else if (!DELETE_KEYS.includes(keys)) return false;
  else if (end) disconnect(context.state, end);
  return true;
}

function press(context: Context, event: KeyboardEvent): void {
  const { target } = event;
  const keys = keysOf(event);
  if (event.defaultPrevented || CLIPBOARD_KEYS.includes(keys)) return;
  if (isTyping(target) && keys !== 'ContextMenu' && keys !== 'Shift+F10') return;
  if (closest(target, `${CONTROLS}, summary`) && (keys === 'Space' || keys === 'Enter')) return;
  // Nothing else may change the graph under a drag.
  if (
    context.root.matches('[data-busy], [data-wiring]') &&
    context.commands.some((command) => command.keys.includes(keys))
  ) {
    return event.preventDefault();
  }
  if (pressOnControl(context, keys, target)) return event.preventDefault();
  const matching = context.commands.filter((command) => command.keys.includes(keys));
  if (matching.length > 0) event.preventDefault();
  const command = matching.find(({ enabled }) => enabled());
  if (command) command.run();
  else if (keys === 'Enter' && itemAt(target)?.kind !== 'nodes') rename(context);
  else if (keys === 'Enter')
    closest(target, '.lg-node')?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
}

/** Only the node that holds the focus has its controls in the tab order, so that Tab soon leaves the canvas. */
function attachRovingFocus({ container, state, camera }: Context): void {
  const setTabOrder = (node: HTMLElement | undefined, tabIndex: number): void => {
    for (const control of node?.querySelectorAll<HTMLElement>(CONTROLS) ?? []) control.tabIndex = tabIndex;
  };
  container.addEventListener(
    'keydown',
    ({ key, target }) => key === 'Tab' && setTabOrder(closest(target, '.lg-node'), 0),
    true,
  );
  container.addEventListener('focusout', ({ target, relatedTarget }) => {
    const node = closest(target, '.lg-node');
    if (node !== closest(relatedTarget, '.lg-node')) setTabOrder(node, -1);
  });
  container.addEventListener('keyup', ({ key, target }) => {
    const node = state.scene.nodes.get(dataOf(target, 'node-id') ?? '');
    if (key === 'Tab' && node) camera.bringIntoView(node);
  });
}

/** Without the focus, the canvas takes Space while the pointer is over it, Delete with a selection, and Esc in a subgraph. */
function pressElsewhere(context: Context, event: KeyboardEvent): void {
  const { container, state } = context;
  if (event.defaultPrevented || !isFocusFree() || !container.checkVisibility()) return;
  const keys = keysOf(event);
  const adds = keys === 'Space' && context.root.matches(':hover');
  const deletes = DELETE_KEYS.includes(keys) && countSelected(state) > 0;
  const leaves = keys === 'Escape' && state.breadcrumbs.length > 0;
  if (!adds && !deletes && !leaves) return;
  container.focus({ preventScroll: true });
  event.preventDefault();
  context.commands.find((command) => command.keys.includes(keys) && command.enabled())?.run();
}

export function attachKeyboard(context: Context): void {
  const { root, signal } = context;
  root.addEventListener('keydown', (event) => press(context, event));
  // Capturing, so that the game does not take the Space first.
  addEventListener('keydown', (event) => pressElsewhere(context, event), { capture: true, signal });
  attachRovingFocus(context);
}

import type { DeviceState } from './signals.ts';

const TEXTLESS_INPUTS = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;
/** These take the keys whenever they have the focus. */
const POPUPS = 'dialog, [role=dialog], [role=menu]';
/** These take them only when reached by keyboard. After a click on one, the player expects to play on. */
const WIDGETS = 'button, select, input, summary, a[href], [role=button], [role=tab], [role=separator], [role=option]';
/** The keys that reach the game even then. */
const SHARED_KEYS = /^(Key[WASD]|Shift(Left|Right))$/;
/** An element marked `data-owns-keys` leaves these to the game too, unless it prevents their default. */
const PLAIN_KEYS = /^(Key|Digit)/;
const SLIDERS = '[role=slider], input[type=range]';
/** A slider has no use for the others, so a jump can be tuned and tried with no click between. */
const SLIDER_KEYS = /^(Arrow|Page|Home|End|Tab)/;

/** The events whose default a character has prevented. They are still for the other characters. */
const played = new WeakSet<Event>();

function isTextField(element: Element): boolean {
  if (element instanceof HTMLInputElement) return !TEXTLESS_INPUTS.test(element.type);
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);
}

/** Looks inside shadow roots, where `target` would give only their host. */
function focusOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** Whether a key is part of a shortcut. A modifier that the game reads, such as Ctrl to crouch, makes none. */
function isShortcut(event: KeyboardEvent, reads: (code: string) => boolean): boolean {
  const unread = (modifier: string): boolean => !reads(`${modifier}Left`) && !reads(`${modifier}Right`);
  return (event.metaKey && unread('Meta')) || (event.ctrlKey && unread('Control')) || (event.altKey && unread('Alt'));
}

/** Whether the focused element, which is no text field, keeps a key from the game. */
function keeps(focus: Element, { code, ctrlKey, altKey }: KeyboardEvent, focusByPointer: boolean): boolean {
  const bare = !ctrlKey && !altKey;
  if (bare && SHARED_KEYS.test(code)) return false;
  if (focus.closest(POPUPS)) return true;
  if (focus.closest('[data-owns-keys]')) return !(bare && PLAIN_KEYS.test(code));
  if (focus.closest(SLIDERS)) return SLIDER_KEYS.test(code);
  return !focusByPointer && focus.matches(WIDGETS);
}

/** Listens on the whole window, so that the game plays with no click first. */
export function listenToKeyboard(source: DeviceState, reads: (code: string) => boolean, signal: AbortSignal): void {
  let focusByPointer = false;

  const isForGame = (event: KeyboardEvent): boolean => {
    if ((event.defaultPrevented && !played.has(event)) || event.isComposing || isShortcut(event, reads)) return false;
    const focus = focusOf(event);
    return !focus || !(isTextField(focus) || keeps(focus, event, focusByPointer));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') focusByPointer = false;
    if (!reads(event.code) || !isForGame(event)) return;
    if (!event.ctrlKey && !event.metaKey) event.preventDefault();
    played.add(event);
    source.set(event.code, true);
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    // A focused button is clicked when Space comes up.
    if (event.code === 'Space' && source.held.has('Space')) event.preventDefault();
    // macOS sends no release for keys that came up while Command was down.
    if (event.key === 'Meta') source.releaseAll();
    source.set(event.code, false);
  };

  const onFocus = (event: Event): void => {
    const focus = focusOf(event);
    if (focus && isTextField(focus)) source.releaseAll();
  };

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal, capture: true });
  window.addEventListener('focusin', onFocus, { signal, capture: true });
  window.addEventListener('pointerdown', () => (focusByPointer = true), { signal, capture: true });
}

import type { Context } from '../context.ts';
import { clamp } from '../../../layout/geometry.ts';
import type { ClientPoint } from '../view/camera.ts';

const EDGE = 8;

export function below(target: Element): ClientPoint {
  const { left, bottom } = target.getBoundingClientRect();
  return { clientX: left, clientY: bottom + 4 };
}

/** Shows an element above the whole page, at a point or as near to it as fits the window. */
export function float(target: HTMLElement, { clientX, clientY }: ClientPoint): void {
  target.popover = 'manual';
  if (!target.matches(':popover-open')) target.showPopover();
  const { width, height } = target.getBoundingClientRect();
  target.style.left = `${clamp(clientX, EDGE, Math.max(EDGE, innerWidth - width - EDGE))}px`;
  target.style.top = `${clamp(clientY, EDGE, Math.max(EDGE, innerHeight - height - EDGE))}px`;
}

/**
 * Opens a menu, a list or a prompt, and returns the way to close it. It closes by itself on Escape, when the focus or a
 * press goes elsewhere, and when the graph that it was opened for changes.
 */
export function openPopup(
  { root, sheet, workspace, signal: alive }: Context,
  popup: HTMLElement,
  at: ClientPoint,
): () => void {
  const opener = document.activeElement;
  const listening = new AbortController();
  const signal = AbortSignal.any([alive, listening.signal]);
  const unsubscribe = workspace.history.subscribe(() => close());
  function close(): void {
    if (listening.signal.aborted) return;
    listening.abort();
    unsubscribe();
    const back = opener instanceof HTMLElement && root.contains(opener) ? opener : sheet;
    if (popup.contains(document.activeElement)) back.focus({ preventScroll: true });
    popup.remove();
  }
  const closeIfOutside = ({ target }: Event): void => {
    if (!(target instanceof Node && popup.contains(target))) close();
  };
  popup.classList.add('lg-popup');
  popup.tabIndex = -1;
  popup.addEventListener('keydown', (event) => {
    // No key that is pressed here is for the canvas or the game.
    event.stopPropagation();
    if (event.key === 'Escape') close();
  });
  root.append(popup);
  float(popup, at);
  (popup.querySelector<HTMLElement>('input, button') ?? popup).focus();
  addEventListener('pointerdown', closeIfOutside, { capture: true, signal });
  addEventListener('focusin', closeIfOutside, { signal });
  return close;
}

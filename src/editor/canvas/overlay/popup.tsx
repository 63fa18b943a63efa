import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Context } from '../context.ts';
import type { ClientPoint } from '../view/camera.ts';
import { element } from '../view/dom.ts';

export function below(target: Element): ClientPoint {
  const { left, bottom } = target.getBoundingClientRect();
  return { clientX: left, clientY: bottom + 4 };
}

/** Draws React content at once, so that the next key reaches it. Returns a function that removes it. */
export function mountNow(content: ReactNode): () => void {
  const holder = document.body.appendChild(element('div'));
  const root = createRoot(holder);
  flushSync(() => root.render(content));
  return () => {
    flushSync(() => root.render(null));
    holder.remove();
    // React cannot unmount a root from inside one of that root's own event handlers.
    setTimeout(() => root.unmount());
  };
}

/** Opens a menu, a list or a prompt. It also closes when the graph that it was opened for changes. */
export function openPopup(context: Context, contentOf: (close: () => void) => ReactNode): void {
  const { root, state, signal } = context;
  context.closePopup?.();
  const opener = document.activeElement;
  const unsubscribe = state.history.subscribe(close);
  signal.addEventListener('abort', close);
  context.closePopup = close;
  const unmount = mountNow(contentOf(close));

  function close(): void {
    if (context.closePopup !== close) return;
    context.closePopup = undefined;
    unsubscribe();
    signal.removeEventListener('abort', close);
    unmount();
    if (document.activeElement !== document.body) return;
    const isCanvasControl = opener instanceof HTMLElement && root.contains(opener);
    (isCanvasControl ? opener : context.container).focus({ preventScroll: true });
  }
}

import type { Context } from '../context.ts';
import { clamp } from '../../../layout/geometry.ts';

export interface DragHandlers {
  /** Once, when the press becomes a drag. */
  start?(): void;
  move(event: PointerEvent): void;
  end?(event: PointerEvent): void;
  /** In place of `end`, if the pointer never moved. */
  click?(event: PointerEvent): void;
  /** In place of both, on Escape or when the system takes the pointer. */
  cancel?(): void;
  /** Pans the view while the pointer is past its edge. */
  pans?: boolean;
}

/** Pixels that the pointer may slip in a click. */
export const DRAG_THRESHOLD = 4;
/** Pixels a second that the view pans, for each pixel that the pointer is past its edge, and at the most. */
const [PAN_RATE, FASTEST_PAN] = [30, 900];

/** Follows a press until it is released, wherever the pointer goes. */
export function drag(context: Context, down: PointerEvent, handlers: DragHandlers): void {
  const { root, container, camera } = context;
  const listening = new AbortController();
  const options = { capture: true, signal: AbortSignal.any([context.signal, listening.signal]) };
  let last: PointerEvent | undefined;

  function pan(then: number): void {
    requestAnimationFrame((now) => {
      if (options.signal.aborted || !last) return;
      const { left, right, top, bottom } = container.getBoundingClientRect();
      const seconds = clamp((now - then) / 1000, 0, 0.05);
      const [x, y] = [
        last.clientX - clamp(last.clientX, left + 4, right - 4),
        last.clientY - clamp(last.clientY, top + 4, bottom - 4),
      ];
      if (x !== 0 || y !== 0) {
        const step = (past: number): number => clamp(past * PAN_RATE, -FASTEST_PAN, FASTEST_PAN) * seconds;
        camera.panBy(step(x), step(y));
        handlers.move(last);
      }
      pan(now);
    });
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    if (!last && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD) return;
    if (!last) {
      root.toggleAttribute('data-busy', true);
      handlers.start?.();
      if (handlers.pans) pan(performance.now());
    }
    handlers.move((last = event));
  }

  function finish(then: () => void): void {
    listening.abort();
    root.toggleAttribute('data-busy', false);
    then();
  }

  function key(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    finish(() => handlers.cancel?.());
  }

  function up(event: PointerEvent): void {
    if (event.pointerId === down.pointerId) finish(() => (last ? handlers.end?.(event) : handlers.click?.(event)));
  }

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', up, options);
  addEventListener('pointercancel', () => finish(() => handlers.cancel?.()), options);
  addEventListener('keydown', key, options);
}

import { dropSpikes } from './mouse-spikes.ts';
import type { DeviceState } from './signals.ts';

export interface PointerHandlers {
  /** Whether a click should capture the mouse. */
  locks(): boolean;
  /** Pixels, y down. */
  look(dx: number, dy: number): void;
  /** The factor by which the camera's distance is to grow. */
  zoom(factor: number): void;
  /** Offers a turn of the wheel, in notches away from the player. If it is taken, the camera does not zoom. */
  wheel?(notches: number): boolean;
  /** A press and release with no drag between, while the mouse is free. */
  click?(event: PointerEvent): void;
  /** Offers a press. A function that it returns takes the drag, and the camera does not turn. */
  grab?(event: PointerEvent): ((event: PointerEvent) => void) | undefined;
}

interface Press {
  x: number;
  y: number;
  travel: number;
  drag: ((event: PointerEvent) => void) | undefined;
}

/** Pixels that a press may wander and still be a click. */
const CLICK_TRAVEL = 6;
const PIXELS_PER_NOTCH = 100;
const ZOOM_PER_PIXEL = 0.0012;
/** Pixels for each unit of a wheel event, by its `deltaMode`: pixels, lines, pages. */
const WHEEL_UNITS = [1, 32, 600];
/** In the order of the bits of `MouseEvent.buttons`. */
const BUTTONS = ['Mouse0', 'Mouse1', 'Mouse2', 'Mouse3', 'Mouse4'];

/** Asks for the mouse's raw movement, which has no acceleration and no spikes, or else for what the system has. */
async function lockPointer(element: HTMLElement): Promise<void> {
  try {
    await element.requestPointerLock?.({ unadjustedMovement: true });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotSupportedError') await element.requestPointerLock();
  }
}

/** Mouse look under pointer lock, dragging by mouse or finger, the wheel and pinching, and the mouse's buttons. */
export function listenToPointer(
  element: HTMLElement,
  source: DeviceState,
  handlers: PointerHandlers,
  signal: AbortSignal,
): void {
  const presses = new Map<number, Press>();
  const isLocked = (): boolean => document.pointerLockElement === element;
  const lookLocked = dropSpikes(handlers.look);

  const readButtons = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    BUTTONS.forEach((code, bit) => source.set(code, (event.buttons & (1 << bit)) !== 0));
  };

  const onDown = (event: PointerEvent): void => {
    readButtons(event);
    if (isLocked()) return;
    element.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { x: event.clientX, y: event.clientY, travel: 0, drag: handlers.grab?.(event) });
  };

  const onMove = (event: PointerEvent): void => {
    const press = presses.get(event.pointerId);
    // A second button comes as a move, not as a press.
    if (press || isLocked()) readButtons(event);
    if (isLocked()) return lookLocked(event.movementX, event.movementY, event.timeStamp);
    if (!press) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    const other = [...presses.values()].find((each) => each !== press);
    const gapBefore = other ? Math.hypot(press.x - other.x, press.y - other.y) : 0;
    Object.assign(press, { x: event.clientX, y: event.clientY, travel: press.travel + Math.hypot(dx, dy) });
    if (press.drag) press.drag(event);
    else if (!other) handlers.look(dx, dy);
    else {
      other.travel = Infinity;
      handlers.zoom(Math.max(gapBefore, 1) / Math.max(Math.hypot(press.x - other.x, press.y - other.y), 1));
    }
  };

  const onUp = (event: PointerEvent): void => {
    readButtons(event);
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press || press.drag || press.travel > CLICK_TRAVEL || event.type === 'pointercancel') return;
    if (!handlers.locks()) handlers.click?.(event);
    // Where the lock is refused, as in a sandboxed frame or just after Escape, dragging still turns the camera.
    else if (event.pointerType === 'mouse') lockPointer(element).catch(() => {});
  };

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode];
    if (!handlers.wheel?.(-pixels / PIXELS_PER_NOTCH)) handlers.zoom(Math.exp(pixels * ZOOM_PER_PIXEL));
  };

  const { touchAction } = element.style;
  element.style.touchAction = 'none';
  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointercancel', onUp, { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  window.addEventListener('blur', () => presses.clear(), { signal });
  document.addEventListener('pointerlockchange', () => source.releaseAll(), { signal });
  signal.addEventListener('abort', () => {
    element.style.touchAction = touchAction;
    if (isLocked()) document.exitPointerLock();
  });
}

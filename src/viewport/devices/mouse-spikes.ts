/** Pixels. No smaller movement is taken for a spike. */
const LEAST_SPIKE = 250;
/** A hand does not speed up by this factor from one event to the next, and then fall back by it. */
const SPIKE_RATIO = 5;
/** Milliseconds after which a movement says nothing about the next. */
const MEMORY = 200;

/**
 * Under pointer lock, Chrome sometimes reports one movement of about half the window, which the mouse never made.
 * A sudden large movement is therefore held back, and passed on only if the next one carries on in its direction.
 */
export function dropSpikes(move: (dx: number, dy: number) => void): (dx: number, dy: number, time: number) => void {
  let last = { dx: 0, dy: 0, time: -Infinity, isHeld: false };
  return (dx, dy, time) => {
    const size = Math.hypot(dx, dy);
    const lastSize = time - last.time < MEMORY ? Math.hypot(last.dx, last.dy) : 0;
    const carriesOn = lastSize > 0 && dx * last.dx + dy * last.dy > 0;
    const confirmsLast = last.isHeld && carriesOn && size * SPIKE_RATIO > lastSize;
    if (confirmsLast) move(last.dx, last.dy);
    const isHeld = size >= LEAST_SPIKE && !(carriesOn && size < lastSize * SPIKE_RATIO);
    if (!isHeld) move(dx, dy);
    last = { dx, dy, time, isHeld };
  };
}

import type { Screen } from './screen.ts';

export interface LoopCallbacks {
  /** Lets `seconds` pass. It tells whether there is something new to draw, and how pressing that is. */
  tick(seconds: number): 'nothing' | 'background' | 'action';
  /** `seconds` is the time since the last frame that was drawn. */
  draw(seconds: number): void;
}

/** The fewest seconds between frames of a scene where only the background moves, when the processor has to draw them. */
const IDLE_INTERVAL = 1 / 8;
/** Seconds after the last action for which frames are still drawn at the full rate. */
const ACTIVE_SECONDS = 1.5;

/** Runs the callbacks on the browser's frames, and gives a function that stops it. */
export function runLoop(screen: Screen, callbacks: LoopCallbacks): () => void {
  let request = requestAnimationFrame(frame);
  let ticked: number | undefined;
  let drawn = -Infinity;
  let acted = -Infinity;
  let pause = IDLE_INTERVAL;

  function frame(milliseconds: number): void {
    request = requestAnimationFrame(frame);
    const now = milliseconds / 1000;
    const seconds = now - (ticked ?? now);
    const drewLastFrame = drawn === ticked;
    ticked = now;
    const change = callbacks.tick(seconds);
    if (change === 'action') acted = now;
    const resting = now - acted > ACTIVE_SECONDS;
    if (drewLastFrame && !resting) screen.pace(seconds);
    if (resting && screen.software) {
      screen.rest();
      // A slow frame is followed by a longer pause, which leaves the processor to the editor.
      if (drewLastFrame) pause = Math.min(Math.max(IDLE_INTERVAL, seconds * 3), 1);
      if (now - drawn < pause) return;
    }
    if (change === 'nothing') return;
    callbacks.draw(now - drawn);
    drawn = now;
  }

  return () => cancelAnimationFrame(request);
}

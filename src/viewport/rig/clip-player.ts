import { MathUtils, type AnimationClip } from 'three';
import type { ClipOverlay } from './types.ts';

export interface PlayClipOptions {
  /** The animator's layer whose mask it takes. By default the first, which is the whole body. */
  layer?: string;
  /** Bones that it moves, each with all below it, in place of the layer's: `['spine']` is the upper body. */
  mask?: readonly string[];
  /** Seconds to fade in and out, 0.15 by default. */
  fade?: number;
  /** 1 by default. */
  speed?: number;
  /** Called after the step in which it has played to its end. */
  onEnd?(): void;
}

/** A clip that is playing once. */
export interface ClipPlayback {
  /** Seconds that it takes. */
  readonly duration: number;
  /** True once it has played to its end, and false if it was stopped, replaced or rewound past. */
  readonly ended: Promise<boolean>;
  /** Fades it out early. */
  stop(): void;
}

interface Playing extends ClipOverlay {
  /** On the character's clock. */
  start: number;
  end: number;
  fade: number;
  speed: number;
  /** Undefined once it has been called. */
  settle: ((finished: boolean) => void) | undefined;
}

/** Plays clips once, over the animator, by the character's clock. One that starts replaces any with the same mask. */
export interface ClipPlayer {
  /** `onEnd` is called by `step`, if the clip plays to its end. */
  play(clip: AnimationClip, options: PlayClipOptions, time: number, onEnd: () => void): ClipPlayback;
  /** Call it after each step. */
  step(time: number): void;
  overlaysAt(time: number): readonly ClipOverlay[];
  clear(): void;
}

export function createClipPlayer(): ClipPlayer {
  let playing: Playing[] = [];
  let now = 0;

  function settle(each: Playing, finished: boolean): void {
    const { settle: call } = each;
    each.settle = undefined;
    call?.(finished);
  }

  function stop(each: Playing): void {
    each.end = Math.min(each.end, now + each.fade);
    settle(each, false);
  }

  return {
    play(clip, { mask, fade = 0.15, speed = 1 }, time, onEnd) {
      if (!(speed > 0 && speed < Infinity)) throw new RangeError(`A clip's speed must be above 0, not ${speed}.`);
      if (!(fade >= 0)) throw new RangeError(`A clip's fade must be 0 seconds or more, not ${fade}.`);
      now = time;
      for (const other of playing) if (String(other.mask) === String(mask)) stop(other);
      const duration = clip.duration / speed;
      const times = { start: time, end: time + duration, fade: Math.min(fade, duration / 2), speed };
      const own: Playing = { clip, mask, time: 0, weight: 0, ...times, settle: undefined };
      playing.push(own);
      const ended = new Promise<boolean>((resolve) => {
        own.settle = (finished) => {
          resolve(finished);
          if (finished) onEnd();
        };
      });
      return { duration, ended, stop: () => stop(own) };
    },
    step(time) {
      now = time;
      if (playing.length === 0) return;
      const over = playing.filter(({ start, end }) => time >= end - 1e-9 || time < start);
      playing = playing.filter((each) => !over.includes(each));
      for (const each of over) settle(each, time >= each.start);
    },
    overlaysAt(time) {
      for (const each of playing) {
        each.time = MathUtils.clamp((time - each.start) * each.speed, 0, each.clip.duration);
        each.weight = MathUtils.smoothstep(Math.min(time - each.start, each.end - time), 0, each.fade);
      }
      return playing;
    },
    clear() {
      for (const each of playing.splice(0)) settle(each, false);
    },
  };
}

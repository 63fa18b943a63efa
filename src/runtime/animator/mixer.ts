import type { Motion } from './data.ts';

/** What a looping motion's clip really covers, in metres and seconds a cycle. */
export interface Pace {
  stride: number;
  duration: number;
}

/** A motion as playback needs it. Every number has a first value, or V8 would box each double stored in its field. */
export class Clip {
  readonly index: number;
  readonly once: boolean;
  readonly hasRootMotion: boolean;
  duration = NaN;
  stride = NaN;
  x = NaN;
  y = NaN;
  z = NaN;
  turnRate = NaN;
  private readonly motion: Motion;

  /** Root motion that no node reads is left out. */
  constructor(index: number, motion: Motion, usesRootMotion: boolean) {
    this.index = index;
    this.motion = motion;
    this.once = motion.loop === false;
    [this.x, this.y, this.z] = motion.velocity ?? [0, 0, 0];
    this.turnRate = motion.turnRate ?? 0;
    this.hasRootMotion = usesRootMotion && Boolean(this.x || this.y || this.z || this.turnRate);
    this.setPace();
  }

  /** Paces a looping motion by a clip's real measures, or by its own data again. It never changes root motion. */
  setPace(pace?: Pace): void {
    const { duration, stride = 0 } = (!this.once && pace) || this.motion;
    this.duration = duration;
    this.stride = stride;
  }
}

/** Sums the motions of a layer by their weights. */
export class Mixer {
  // Of the state being mixed.
  dt = NaN;
  /** Seconds into its one-shot motions. */
  time = NaN;
  speed = NaN;
  // The looping motions that have a stride, which are gaits, and those that have none.
  gaits = NaN;
  gaitSeconds = NaN;
  stride = NaN;
  others = NaN;
  otherSeconds = NaN;
  // Root motion.
  x = NaN;
  y = NaN;
  z = NaN;
  turnRate = NaN;
  /** The motion with the most weight so far. Infinity as `heaviestWeight` turns the search off. */
  heaviest: Clip | undefined = undefined;
  heaviestWeight = NaN;
  // The cycles of that motion that had played before the step, and after it.
  from = NaN;
  to = NaN;
  /** If there is one, each motion's weight is added to it instead. */
  readonly weights: Float64Array | undefined;

  constructor(weights?: Float64Array) {
    this.weights = weights;
  }

  clear(): void {
    this.gaits = this.gaitSeconds = this.stride = this.others = this.otherSeconds = 0;
    this.heaviest = undefined;
  }

  add(clip: Clip, { weight }: { weight: number }): void {
    if (this.weights !== undefined) {
      this.weights[clip.index] += weight;
      return;
    }
    if (weight > this.heaviestWeight) {
      this.heaviestWeight = weight;
      this.heaviest = clip;
    }
    if (clip.once) {
      // A one-shot moves the root only for the part of the step in which it still played.
      weight *= Math.max(0, Math.min(1, (clip.duration - this.time) / this.dt + 1));
    } else if (clip.stride > 0) {
      this.gaits += weight;
      this.gaitSeconds += weight * clip.duration;
      this.stride += weight * clip.stride;
    } else {
      this.others += weight * this.speed;
      this.otherSeconds += weight * clip.duration;
    }
    if (!clip.hasRootMotion) return;
    this.x += weight * clip.x;
    this.y += weight * clip.y;
    this.z += weight * clip.z;
    this.turnRate += weight * clip.turnRate;
  }
}

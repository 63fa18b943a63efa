import type { RecordedFrame } from './frames.ts';

/** Past either, the oldest frames are forgotten. */
export const RECORDING_LIMITS = {
  /** Five minutes at 60 Hz. */
  frames: 18_000,
  /** Of state, which only a graph with over 450 slots reaches first. */
  bytes: 64 * 1024 * 1024,
} as const;

/** The numbers of a first and a last frame. */
export type FrameRange = readonly [from: number, to: number];

const bytesOf = ({ state }: RecordedFrame): number => state.values.length * Float64Array.BYTES_PER_ELEMENT;

/**
 * The last minutes of play. Frames keep their numbers when older ones are forgotten. A revision lies over a range
 * of them, and replaces it only when play goes on from there.
 */
export class Recording {
  /** Steps a second. */
  readonly rate: number;
  /** The number of the oldest frame. */
  first = 0;
  private frames: RecordedFrame[];
  private revision: readonly RecordedFrame[] = [];
  private revisedFrom = 0;
  private bytes = 0;

  constructor(rate: number, frames: readonly RecordedFrame[]) {
    this.rate = rate;
    this.frames = [...frames];
    this.countBytes();
  }

  get last(): number {
    return this.first + this.frames.length - 1;
  }

  get revised(): FrameRange | undefined {
    return this.revision.length > 0 ? [this.revisedFrom, this.revisedFrom + this.revision.length - 1] : undefined;
  }

  clamp(number: number): number {
    return Math.max(this.first, Math.min(this.last, Math.round(number) || 0));
  }

  /** A frame as revised, or else as recorded. A number off the recording gives its nearest end. */
  frame(number: number): RecordedFrame {
    const at = this.clamp(number);
    return this.revision[at - this.revisedFrom] ?? this.frames[at - this.first];
  }

  shown([from, to]: FrameRange): RecordedFrame[] {
    return Array.from({ length: to - from + 1 }, (_, index) => this.frame(from + index));
  }

  recorded([from, to]: FrameRange): RecordedFrame[] {
    return this.frames.slice(from - this.first, to - this.first + 1);
  }

  /** Lays frames over those from `from` on, in place of any earlier revision. */
  revise(from: number, frames: readonly RecordedFrame[]): void {
    [this.revisedFrom, this.revision] = [from, frames];
  }

  /** Adds a frame after the one numbered `after`. What was shown up to there is kept, and what followed is dropped. */
  append(after: number, frame: RecordedFrame): void {
    if (after < this.last || this.revised) {
      this.frames = this.shown([this.first, after]);
      this.revise(0, []);
      this.countBytes();
    }
    this.frames.push(frame);
    this.bytes += bytesOf(frame);
    while (
      this.frames.length > RECORDING_LIMITS.frames + 1 ||
      (this.bytes > RECORDING_LIMITS.bytes && this.frames.length > 2)
    ) {
      this.bytes -= bytesOf(this.frames[0]);
      this.frames.shift();
      this.first++;
    }
  }

  private countBytes(): void {
    this.bytes = this.frames.reduce((sum, frame) => sum + bytesOf(frame), 0);
  }
}

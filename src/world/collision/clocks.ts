/** The times between which a step is taken. */
export interface Step {
  readonly since: number;
  readonly time: number;
}

/** With more, the one that has not stepped for longest is forgotten. */
const MAX_CLOCKS = 64;
/** Seconds by which rounding may part the start of a step from the end of the one before. */
const ROUNDING = 1e-7;

class Clock {
  /** The end of its last step. */
  time = NaN;
  /** How many motions there had been at that step, and at the one before. */
  motions = 0;
  earlierMotions = 0;
  lastUse = NaN;
}

const leadsTo = (clock: Clock, step: Step): boolean => Math.abs(clock.time - step.since) < ROUNDING;

/**
 * Each character counts its own time. This tells their clocks apart by where a step starts, so that each gets a motion
 * of the host's in exactly one step. One that steps right after another, from the time at which that one ended, looks
 * like the same.
 */
export class Clocks {
  private readonly clocks: Clock[] = [];
  private last = new Clock();
  private uses = NaN;

  constructor() {
    this.uses = 0;
  }

  /** Whether the last of so many motions belongs to a step. One that is new belongs to it in any case. */
  takesMotion(step: Step, motions: number, isNew: boolean): boolean {
    const clock = this.find(step, motions) ?? this.add(motions);
    if (clock.time !== step.time || clock.motions !== motions) {
      clock.time = step.time;
      clock.earlierMotions = isNew ? motions - 1 : clock.motions;
      clock.motions = motions;
    }
    clock.lastUse = ++this.uses;
    this.last = clock;
    return clock.earlierMotions < motions;
  }

  /** The clock that has already begun this step, or else the one that the step goes on from. */
  private find(step: Step, motions: number): Clock | undefined {
    const { clocks, last } = this;
    if (last.motions === motions && (last.time === step.time || leadsTo(last, step))) return last;
    let before: Clock | undefined;
    for (let i = 0; i < clocks.length; i++) {
      const clock = clocks[i];
      if (clock.time === step.time && clock.motions === motions) return clock;
      if (leadsTo(clock, step) && !(before && before.motions < clock.motions)) before = clock;
    }
    return before;
  }

  private add(motions: number): Clock {
    const { clocks } = this;
    if (clocks.length < MAX_CLOCKS) clocks.unshift(new Clock());
    let clock = clocks[0];
    for (let i = 1; i < clocks.length; i++) if (clocks[i].lastUse < clock.lastUse) clock = clocks[i];
    clock.time = NaN;
    clock.motions = motions;
    return clock;
  }
}

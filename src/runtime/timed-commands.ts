import type { Program, ProgramFunctions } from './program.ts';
import { DT, POSITION, TIME } from './slots.ts';

// A command with a rate runs that many times a second, before the step in which each call falls due. The last call
// reaches past the end of the step, so between steps the pose is drawn back along that call's motion. The graph's own
// functions always see the exact pose.

/** The position and the rotation, which follow one another in the state. */
const POSE = 7;
const ROTATION_PART = 3;
/** Steps do not add up to a period exactly. */
const SLACK = 1e-6;
/** A longer move, in metres, is a teleport and is not interpolated. */
const LONGEST_MOVE = 2;

/** The slots in which the runtime interpolates: the exact pose, the pose that it showed, and each command's last motion and travel. */
export function interpolationSlots(rates: Program['rates'] = {}): string[] {
  const numbered = (name: string, count: number): string[] =>
    Array.from({ length: count }, (_, index) => `interpolation.${name}.${index}`);
  const motions = Object.keys(rates).flatMap((name) => numbered(`motion.${name}`, POSE + 2));
  return motions.length > 0 ? [...numbered('exact', POSE), ...numbered('shown', POSE), ...motions] : [];
}

/** The functions of a program, with a `step` that first makes the calls that are due. */
export function withTimedCommands(
  functions: ProgramFunctions,
  { rates = {} }: Program,
  slots: ReadonlyMap<string, number>,
  state: Float64Array,
): ProgramFunctions {
  const [exact = 0, shown = 0, travelX = -1, travelZ = -1] = [
    'interpolation.exact.0',
    'interpolation.shown.0',
    'travel.x',
    'travel.z',
  ].map((key) => slots.get(key));
  const { step } = functions;
  const timed = Object.entries(rates).map(([name, rate]) => ({
    rate,
    run: functions.commands[name],
    motion: slots.get(`interpolation.motion.${name}.0`) as number,
  }));

  /** Puts back a part of the exact pose, unless the host or a command has changed that part since. */
  function restore(at: number, from: number, to: number): void {
    let isShown = true;
    for (let part = from; part < to; part++) isShown &&= state[at + POSITION + part] === state[at + shown + part];
    for (let part = from; part < to; part++) {
      if (isShown) state[at + POSITION + part] = state[at + exact + part];
      else for (let index = 0; index < timed.length; index++) state[at + timed[index].motion + part] = 0;
    }
  }

  function keepPose(at: number): void {
    for (let part = 0; part < POSE; part++) state[at + exact + part] = state[at + POSITION + part];
  }

  /** Whether the position is far from the one that was kept. */
  function hasTeleported(at: number): boolean {
    let squared = 0;
    for (let part = 0; part < ROTATION_PART; part++) {
      const moved = state[at + POSITION + part] - state[at + exact + part];
      squared += moved * moved;
    }
    return squared > LONGEST_MOVE * LONGEST_MOVE;
  }

  /** Records how the pose differs from the one that was kept. */
  function keepMotion(at: number, motion: number): void {
    let dot = 0;
    for (let part = ROTATION_PART; part < POSE; part++) dot += state[at + POSITION + part] * state[at + exact + part];
    const isTeleport = hasTeleported(at);
    for (let part = 0; part < POSE; part++) {
      // A quaternion and its negative are the same rotation.
      const before = part >= ROTATION_PART && dot < 0 ? -state[at + exact + part] : state[at + exact + part];
      state[at + motion + part] = isTeleport ? 0 : state[at + POSITION + part] - before;
    }
  }

  /** Makes one command's calls. The animator gets their travel spread evenly over the steps. */
  function call(at: number, { rate, run, motion }: (typeof timed)[number]): void {
    const start = state[at + TIME];
    const end = Math.ceil((start + state[at + DT]) * rate - SLACK);
    const x = travelX < 0 ? 0 : state[at + travelX];
    const z = travelZ < 0 ? 0 : state[at + travelZ];
    for (let count = Math.ceil(start * rate - SLACK); count < end; count++) {
      state[at + TIME] = count / rate + 0;
      if (travelX >= 0) state[at + travelX] = 0;
      if (travelZ >= 0) state[at + travelZ] = 0;
      keepPose(at);
      run(at);
      keepMotion(at, motion);
      state[at + motion + POSE] = travelX < 0 ? 0 : state[at + travelX];
      state[at + motion + POSE + 1] = travelZ < 0 ? 0 : state[at + travelZ];
    }
    state[at + TIME] = start;
    if (travelX >= 0) state[at + travelX] = x + state[at + motion + POSE] * rate * state[at + DT];
    if (travelZ >= 0) state[at + travelZ] = z + state[at + motion + POSE + 1] * rate * state[at + DT];
  }

  function interpolate(at: number): void {
    const isTeleport = hasTeleported(at);
    keepPose(at);
    let hasTurned = false;
    for (let index = 0; index < timed.length; index++) {
      const { rate, motion } = timed[index];
      const calls = state[at + TIME] * rate;
      const ahead = Math.ceil(calls - SLACK) - calls;
      for (let part = 0; part < POSE; part++) {
        if (isTeleport) state[at + motion + part] = 0;
        if (ahead < SLACK || state[at + motion + part] === 0) continue;
        state[at + POSITION + part] -= ahead * state[at + motion + part];
        hasTurned ||= part >= ROTATION_PART;
      }
    }
    let squared = 0;
    for (let part = ROTATION_PART; part < POSE; part++)
      squared += state[at + POSITION + part] * state[at + POSITION + part];
    for (let part = 0; part < POSE; part++) {
      if (hasTurned && part >= ROTATION_PART) state[at + POSITION + part] /= Math.sqrt(squared);
      state[at + shown + part] = state[at + POSITION + part];
    }
  }

  return {
    ...functions,
    step(at) {
      restore(at, 0, ROTATION_PART);
      restore(at, ROTATION_PART, POSE);
      for (let index = 0; index < timed.length; index++) call(at, timed[index]);
      keepPose(at);
      step(at);
      interpolate(at);
    },
  };
}

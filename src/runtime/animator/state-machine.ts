import { ANIMATE, type Condition, type Layer } from './data.ts';

/** A layer's slots follow one another in this order, and then, if it changes state or plays once, each state's. */
const LAYER_FIELDS = ['phase', 'clockPhase'];
const MACHINE_FIELDS = ['elapsed', 'fade'];
const STATE_FIELDS = ['current', 'weight', 'time'];
/** The cycle of the looping motions that have a stride, from 0 to 1. */
export const PHASE = 0;
/** The cycle of the other looping motions, so that an idle is not hurried by the walk that it blends with. */
export const CLOCK_PHASE = 1;
/** Seconds in the current state. */
export const ELAPSED = 2;
/** Seconds of cross-fade left. */
const FADE = 3;
export const STATES = 4;
/** A flag on each state, and not an index, so that it survives an edit of the list of states. */
const CURRENT = 0;
export const WEIGHT = 1;
/** Seconds into the state's one-shot motions. */
export const TIME = 2;
export const STATE_SIZE = 3;

/** Seconds of cross-fade where a transition gives none. */
const DEFAULT_FADE = 0.2;
/** Marks a trigger that a transition took. It still reads as set, for the layers above. */
export const CONSUMED = -1;

export function layerKeys({ name, states }: Layer, stateful: boolean): string[] {
  const ofStates = Object.keys(states).flatMap((state) => STATE_FIELDS.map((field) => `${state}.${field}`));
  const fields = stateful ? [...LAYER_FIELDS, ...MACHINE_FIELDS, ...ofStates] : LAYER_FIELDS;
  return fields.map((field) => `playback.${name}.${field}`);
}

/** A condition, with its parameter's place in the query. */
interface Test {
  at: number;
  is: Condition['is'];
  value: number;
  consumes: boolean;
}

/** `at` is where the layer's slots begin. */
export interface StateMachine {
  /** The index of the current state: the initial one until another is entered, or when an edit has removed that. */
  current(state: Float64Array, at: number): number;
  /** Takes the first transition that holds, and moves the weights toward the current state, which it gives. */
  advance(state: Float64Array, at: number, query: Float64Array): number;
}

/** `lengths` holds the seconds of each state's longest one-shot motion. */
export function createStateMachine(
  layer: Layer,
  lengths: Float64Array,
  parameterAt: (name: string) => number,
  isTrigger: (name: string) => boolean,
): StateMachine {
  const names = Object.keys(layer.states);
  const initial = Math.max(0, names.indexOf(layer.initial));
  const testOf = ({ parameter, is, value = 0 }: Condition): Test => ({
    at: parameterAt(parameter),
    is,
    value,
    consumes: is === 'true' && isTrigger(parameter),
  });
  const exits = names.map((name) =>
    (layer.transitions ?? [])
      .filter(({ from, to }) => (from === undefined ? to !== name : from === name))
      .map(({ to, conditions = [], after = 0, duration = DEFAULT_FADE }) => ({
        to: Math.max(0, names.indexOf(to)),
        // A sum of steps falls a hair short of a round number.
        after: after - 1e-9,
        duration,
        tests: conditions.map(testOf),
      })),
  );

  function holds(tests: Test[], query: Float64Array): boolean {
    for (let index = 0; index < tests.length; index++) {
      const { at, is, value } = tests[index];
      const held = query[at];
      if (!(is === 'greater' ? held > value : is === 'less' ? held < value : (held !== 0) === (is === 'true'))) {
        return false;
      }
    }
    for (let index = 0; index < tests.length; index++) if (tests[index].consumes) query[tests[index].at] = CONSUMED;
    return true;
  }

  function current(state: Float64Array, at: number): number {
    for (let index = 0; index < names.length; index++) {
      if (state[at + STATES + index * STATE_SIZE + CURRENT]) return index;
    }
    return initial;
  }

  function transit(state: Float64Array, at: number, query: Float64Array): number {
    const from = current(state, at);
    const left = at + STATES + from * STATE_SIZE;
    if (!state[left + CURRENT]) {
      state[at + ELAPSED] = state[at + FADE] = 0;
      for (let index = 0; index < names.length; index++) state[at + STATES + index * STATE_SIZE + WEIGHT] = 0;
      state[left + WEIGHT] = 1;
    }
    const transitions = exits[from];
    for (let index = 0; index < transitions.length; index++) {
      const next = transitions[index];
      if (state[at + ELAPSED] < next.after || !holds(next.tests, query)) continue;
      state[at + ELAPSED] = 0;
      state[at + FADE] = next.duration;
      return next.to;
    }
    return from;
  }

  function advance(state: Float64Array, at: number, query: Float64Array): number {
    const now = transit(state, at, query);
    const dt = query[ANIMATE.dt];
    const fade = state[at + FADE];
    // Each weight covers this share of the distance to its goal, so a fade is linear from wherever it began.
    const share = fade > dt + 1e-9 ? dt / fade : 1;
    state[at + FADE] = share < 1 ? fade - dt : 0;
    const elapsed = (state[at + ELAPSED] += dt);
    for (let index = 0; index < names.length; index++) {
      const slots = at + STATES + index * STATE_SIZE;
      const goal = index === now ? 1 : 0;
      const weight = state[slots + WEIGHT];
      if (weight === 0 && goal === 0 && state[slots + CURRENT] === 0) continue;
      // Past the end by a step, so that the step in which a one-shot ends can be told from those after it.
      const end = lengths[index] + dt;
      let time = weight ? Math.min(state[slots + TIME] + dt, end) : dt;
      // A one-shot that is entered while it still shows winds back during the fade, and does not jump.
      if (goal) time += (Math.min(elapsed, end) - time) * share;
      state[slots + CURRENT] = goal;
      state[slots + WEIGHT] = share < 1 ? weight + (goal - weight) * share : goal;
      state[slots + TIME] = state[slots + WEIGHT] ? time : 0;
    }
    return now;
  }

  return { current, advance };
}

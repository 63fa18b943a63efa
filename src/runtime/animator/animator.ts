import { ANIMATE, motionsIn, type AnimatorData, type Blend, type Layer } from './data.ts';
import {
  CLOCK_PHASE,
  CONSUMED,
  createStateMachine,
  ELAPSED,
  layerKeys,
  PHASE,
  STATE_SIZE,
  STATES,
  TIME,
  WEIGHT,
} from './state-machine.ts';
import { createMarkers, hasReached, SPAN } from './markers.ts';
import { flatten, weigh } from './trees.ts';

/** What one layer shows. The arrays are in the order of `Animator.motions`. */
export interface LayerPlayback {
  /** The current state's name. During a cross-fade, the one being entered. */
  state: string;
  /** The layer's own weight, from 0 to 1. */
  weight: number;
  /** They add up to 1, less the share of any tree that has no children. */
  weights: Float64Array;
  /** How far through its cycle each motion is, from 0 to 1. */
  phases: Float64Array;
}

/** What a looping motion's clip really covers, in metres and seconds a cycle. */
export interface Pace {
  stride: number;
  duration: number;
}

/** Plays one animator for any number of characters. All that it remembers is in their slots. */
export interface Animator {
  /** The motions' names. */
  readonly motions: readonly string[];
  /** Advances the character whose slots begin at `at`. Arguments and results are in the query: see `ANIMATE`. */
  advance(at: number): void;
  /** Reports each one-shot motion that ended in the last step, whose length is in `state[dtAt]`. */
  findEnded(at: number, dtAt: number, report: (layer: string, motion: string) => void): void;
  /** Reads every layer from any copy of a character's slots. Pass an earlier result as `into` to allocate nothing. */
  read(state: Float64Array, at?: number, into?: LayerPlayback[]): LayerPlayback[];
  /** Paces looping motions by these measures, and the rest by the data again. It never changes root motion. */
  setPaces(paces: ReadonlyMap<string, Pace>): void;
}

/** Below this share of its natural cadence a gait would look frozen, so the clock takes over. */
const SLOWEST = 0.15;
/** Above this multiple of its natural cadence a gait would look too hurried, so the feet slide instead. */
const FASTEST = 3;

/** A row of the motion table. */
const MOTION = { once: 0, duration: 1, stride: 2, velocity: 3, turnRate: 6, size: 7 } as const;

/** The longest motion in a tree that plays once. */
function longestOneShot(blend: Blend, motions: AnimatorData['motions']): string | undefined {
  const oneShots = motionsIn(blend).filter((name) => motions[name]?.loop === false);
  return oneShots.sort((a, b) => motions[b].duration - motions[a].duration)[0];
}

const lengthsOf = (layer: Layer, data: AnimatorData): Float64Array =>
  Float64Array.from(
    Object.values(layer.states),
    ({ motion }) => data.motions[longestOneShot(motion, data.motions) ?? '']?.duration ?? 0,
  );

/** A layer that only loops one tree needs no state machine, and no slots for one. */
const isStateful = (layer: Layer, data: AnimatorData): boolean =>
  !!layer.transitions?.length || lengthsOf(layer, data).some(Boolean);

/**
 * The slots that only the animator writes, with their first values. Every key begins with `playback.`.
 * A program must hold them together and in this order.
 */
export function playbackSlots(data: AnimatorData): Record<string, number> {
  const keys = data.layers.flatMap((layer) => layerKeys(layer, isStateful(layer, data)));
  return Object.fromEntries(keys.map((key) => [key, 0]));
}

export function createAnimator(
  data: AnimatorData,
  slots: ReadonlyMap<string, number>,
  state: Float64Array,
  query: Float64Array,
): Animator {
  const motions = Object.keys(data.motions);
  const parameters = Object.keys(data.parameters).sort();
  const parameterAt = (name: string): number => ANIMATE.parameters + parameters.indexOf(name);
  const isTrigger = (name: string): boolean => data.parameters[name]?.type === 'trigger';
  const triggers = parameters.filter(isTrigger).map(parameterAt);
  const parameterSlots = parameters.map((name) => slots.get(`animator.${name}`) ?? -1);
  /** Stands in for the query while reading. */
  const values = new Float64Array(ANIMATE.parameters + parameters.length);
  const table = new Float64Array(motions.length * MOTION.size);

  const trees: Blend[] = [];
  const layers = data.layers.map((layer) => {
    const stateful = isStateful(layer, data);
    const names = stateful ? Object.keys(layer.states) : [layer.initial];
    return {
      names,
      /** Where each state finds its speed in the query, or -1. */
      speeds: names
        .map((name) => parameters.indexOf(layer.states[name].speed ?? ''))
        .map((index) => (index < 0 ? -1 : ANIMATE.parameters + index)),
      oneShots: names.map((name) => longestOneShot(layer.states[name].motion, data.motions)),
      firstTree: trees.push(...names.map((name) => layer.states[name].motion)) - names.length,
      slots: slots.get(layerKeys(layer, false)[0]) ?? 0,
      weightSlot: slots.get(`layerWeight.${layer.name}`) ?? -1,
      machine: stateful ? createStateMachine(layer, lengthsOf(layer, data), parameterAt, isTrigger) : undefined,
    };
  });
  const forest = flatten(trees, motions, parameterAt);
  const markers = createMarkers(data, query);

  function setPaces(paces: ReadonlyMap<string, Pace>): void {
    motions.forEach((name, index) => {
      const { velocity = [0, 0, 0], turnRate = 0, loop = true, ...declared } = data.motions[name];
      const { duration, stride = 0 } = (loop && paces.get(name)) || declared;
      table.set([+!loop, duration, stride, ...velocity, turnRate], index * MOTION.size);
    });
  }
  setPaces(new Map());

  /** Advances a layer's phases. The first layer also leaves its root motion in the query. */
  function play(layer: number, at: number): void {
    const { names, speeds, firstTree, machine } = layers[layer];
    const dt = query[ANIMATE.dt];
    // Weighted sums over the looping motions with a stride (gaits), and over those without.
    let gaits = 0;
    let gaitSeconds = 0;
    let stride = 0;
    let others = 0;
    let otherSeconds = 0;
    // Only the heaviest motion of the current state emits its markers, so that a blend takes each step once.
    const current = markers && machine ? machine.current(state, at) : 0;
    let leader = -1;
    let leaderWeight = 0;
    let x = 0;
    let y = 0;
    let z = 0;
    let turnRate = 0;
    for (let index = 0; index < names.length; index++) {
      const own = at + STATES + index * STATE_SIZE;
      const stateWeight = machine ? state[own + WEIGHT] : 1;
      const count = stateWeight ? weigh(forest, firstTree + index, query) : 0;
      for (let next = 0; next < count; next++) {
        const row = forest.motion[forest.weighed[next]] * MOTION.size;
        if (row < 0) continue;
        let weight = stateWeight * forest.weights[next];
        const duration = table[row + MOTION.duration];
        if (markers && index === current && weight > leaderWeight) {
          leader = forest.motion[forest.weighed[next]];
          leaderWeight = weight;
        }
        if (table[row + MOTION.once]) {
          // A one-shot moves the root only for the part of the step in which it still played.
          weight *= Math.max(0, Math.min(1, (duration - state[own + TIME]) / dt + 1));
        } else if (table[row + MOTION.stride]) {
          gaits += weight;
          gaitSeconds += weight * duration;
          stride += weight * table[row + MOTION.stride];
        } else {
          others += speeds[index] < 0 ? weight : weight * query[speeds[index]];
          otherSeconds += weight * duration;
        }
        x += weight * table[row + MOTION.velocity];
        y += weight * table[row + MOTION.velocity + 1];
        z += weight * table[row + MOTION.velocity + 2];
        turnRate += weight * table[row + MOTION.turnRate];
      }
    }
    if (!layer) {
      query[ANIMATE.velocityX] = x;
      query[ANIMATE.velocityY] = y;
      query[ANIMATE.velocityZ] = z;
      query[ANIMATE.turnRate] = turnRate;
    }
    const phaseBefore = state[at + PHASE];
    const clockBefore = state[at + CLOCK_PHASE];
    let phase = phaseBefore;
    let clock = clockBefore;
    if (gaitSeconds > 1e-12) {
      const byClock = (dt * gaits) / gaitSeconds;
      const byGround = query[ANIMATE.distance] / stride;
      phase += byGround > SLOWEST * byClock ? Math.min(byGround, FASTEST * byClock) : byClock;
      state[at + PHASE] = phase - Math.floor(phase);
    }
    if (otherSeconds > 1e-12) {
      clock += (dt * others) / otherSeconds;
      state[at + CLOCK_PHASE] = clock - Math.floor(clock);
    }
    if (!markers || leader < 0) return;
    const row = leader * MOTION.size;
    if (table[row + MOTION.once]) {
      markers.span[SPAN.from] = (state[at + ELAPSED] - dt) / table[row + MOTION.duration];
      markers.span[SPAN.to] = state[at + ELAPSED] / table[row + MOTION.duration];
    } else {
      markers.span[SPAN.from] = table[row + MOTION.stride] ? phaseBefore : clockBefore;
      markers.span[SPAN.to] = table[row + MOTION.stride] ? phase : clock;
    }
    markers.count(layer, leader);
  }

  function findEnded(at: number, dtAt: number, report: (layer: string, motion: string) => void): void {
    for (let index = 0; index < layers.length; index++) {
      const { machine, oneShots, slots, weightSlot } = layers[index];
      const motion = machine && oneShots[machine.current(state, at + slots)];
      if (motion === undefined || (index > 0 && state[at + weightSlot] <= 0)) continue;
      const { duration } = data.motions[motion];
      const elapsed = state[at + slots + ELAPSED];
      if (hasReached(elapsed / duration, 1) && !hasReached((elapsed - state[dtAt]) / duration, 1)) {
        report(data.layers[index].name, motion);
      }
    }
  }

  function advance(at: number): void {
    markers?.clear();
    if (!(query[ANIMATE.dt] > 0 && layers.length)) return void query.fill(0, ANIMATE.velocityX, ANIMATE.parameters);
    for (let index = 0; index < layers.length; index++) {
      const { machine, slots } = layers[index];
      machine?.advance(state, at + slots, query);
      // Even with no weight: a program may write that slot before this call or after it.
      play(index, at + slots);
    }
    for (let index = 0; index < triggers.length; index++) {
      if (query[triggers[index]] === CONSUMED) query[triggers[index]] = 0;
    }
  }

  function readLayer(layer: number, copy: Float64Array, character: number, into: LayerPlayback): void {
    const { names, firstTree, machine, slots, weightSlot } = layers[layer];
    const { weights, phases } = into;
    const at = character + slots;
    const current = machine?.current(copy, at) ?? 0;
    const layerWeight = weightSlot < 0 ? (data.layers[layer].weight ?? 1) : copy[character + weightSlot];
    into.state = names[current];
    into.weight = layer ? Math.max(0, Math.min(1, layerWeight)) : 1;
    weights.fill(0);
    for (let motion = 0; motion < motions.length; motion++) {
      const row = motion * MOTION.size;
      phases[motion] = table[row + MOTION.once] ? 0 : copy[at + (table[row + MOTION.stride] ? PHASE : CLOCK_PHASE)];
    }
    // Before the first step, and after an edit has removed a state, the current state makes up the whole.
    let rest = 1;
    if (machine)
      for (let index = 0; index < names.length; index++) rest -= copy[at + STATES + index * STATE_SIZE + WEIGHT];
    for (let index = 0; index < names.length; index++) {
      const own = at + STATES + index * STATE_SIZE;
      const stateWeight = (machine ? copy[own + WEIGHT] : 0) + (index === current ? rest : 0);
      const count = stateWeight > 1e-12 ? weigh(forest, firstTree + index, values) : 0;
      for (let next = 0; next < count; next++) {
        const motion = forest.motion[forest.weighed[next]];
        if (motion < 0) continue;
        const weight = stateWeight * forest.weights[next];
        weights[motion] += weight;
        if (!table[motion * MOTION.size + MOTION.once] || !weight) continue;
        // Two states that play the same one-shot meet at their weighted mean.
        const phase = Math.min(1, copy[own + TIME] / table[motion * MOTION.size + MOTION.duration]);
        phases[motion] += ((phase - phases[motion]) * weight) / weights[motion];
      }
    }
  }

  function read(copy: Float64Array, at = 0, into: LayerPlayback[] = []): LayerPlayback[] {
    for (let index = 0; index < parameters.length; index++) {
      values[ANIMATE.parameters + index] = parameterSlots[index] < 0 ? 0 : copy[at + parameterSlots[index]];
    }
    into.length = layers.length;
    for (let layer = 0; layer < layers.length; layer++) {
      if (into[layer]?.weights.length !== motions.length) {
        const weights = new Float64Array(motions.length);
        into[layer] = { state: '', weight: 0, weights, phases: weights.slice() };
      }
      readLayer(layer, copy, at, into[layer]);
    }
    return into;
  }

  return { motions, advance, findEnded, read, setPaces };
}

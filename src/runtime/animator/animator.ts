import { ANIMATE, motionsIn, type AnimatorData, type Blend, type Layer } from './data.ts';
import { Clip, Mixer, type Pace } from './mixer.ts';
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
import { buildTree } from './trees.ts';

export type { Pace };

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
  usesRootMotion = true,
): Animator {
  const motions = Object.keys(data.motions);
  const parameters = Object.keys(data.parameters).sort();
  const parameterAt = (name: string): number => ANIMATE.parameters + parameters.indexOf(name);
  const isTrigger = (name: string): boolean => data.parameters[name]?.type === 'trigger';
  const triggers = parameters.filter(isTrigger).map(parameterAt);
  const parameterSlots = parameters.map((name) => slots.get(`animator.${name}`) ?? -1);
  /** Replaces the query while reading. */
  const values = new Float64Array(ANIMATE.parameters + parameters.length);
  const clips = motions.map((name, index) => new Clip(index, data.motions[name], usesRootMotion));
  const clipOf = (name: string): Clip | undefined => clips[motions.indexOf(name)];
  const stateWeights = new Float64Array(motions.length);
  const [mixer, reader] = [new Mixer(), new Mixer(stateWeights)];
  const markers = createMarkers(data, query);

  const layers = data.layers.map((layer) => {
    const stateful = isStateful(layer, data);
    const states = (stateful ? Object.keys(layer.states) : [layer.initial]).map((name) => {
      const { motion, speed } = layer.states[name];
      return {
        name,
        tree: buildTree(motion, clipOf, parameterAt),
        /** Where it finds its speed in the query, or -1. */
        speed: speed === undefined ? -1 : parameterAt(speed),
        oneShot: longestOneShot(motion, data.motions),
      };
    });
    return {
      states,
      slots: slots.get(layerKeys(layer, false)[0]) ?? 0,
      weightSlot: slots.get(`layerWeight.${layer.name}`) ?? -1,
      machine: stateful ? createStateMachine(layer, lengthsOf(layer, data), parameterAt, isTrigger) : undefined,
    };
  });

  function setPaces(paces: ReadonlyMap<string, Pace>): void {
    clips.forEach((clip) => clip.setPace(paces.get(motions[clip.index])));
  }

  /** Advances a layer's states and phases, and leaves its root motion in the mixer. */
  function play(layer: number, character: number): void {
    const { states, machine, slots } = layers[layer];
    const at = character + slots;
    const dt = (mixer.dt = query[ANIMATE.dt]);
    const current = machine === undefined ? 0 : machine.advance(state, at, query);
    mixer.clear();
    for (let index = 0; index < states.length; index++) {
      const own = at + STATES + index * STATE_SIZE;
      const weight = machine === undefined ? 1 : state[own + WEIGHT];
      if (weight === 0) continue;
      const { tree, speed } = states[index];
      tree.weight = weight;
      mixer.time = machine === undefined ? 0 : state[own + TIME];
      mixer.speed = speed < 0 ? 1 : query[speed];
      // Only the heaviest motion of the current state emits its markers, so that a blend takes each step once.
      mixer.heaviestWeight = markers !== undefined && index === current ? 0 : Infinity;
      tree.mix(query, mixer);
    }

    const clip = mixer.heaviest < 0 ? undefined : clips[mixer.heaviest];
    if (mixer.gaitSeconds > 1e-12) {
      const byClock = (dt * mixer.gaits) / mixer.gaitSeconds;
      const byGround = query[ANIMATE.distance] / mixer.stride;
      const before = state[at + PHASE];
      const phase = before + (byGround > SLOWEST * byClock ? Math.min(byGround, FASTEST * byClock) : byClock);
      state[at + PHASE] = phase < 1 ? phase : phase - Math.floor(phase);
      if (markers && clip && clip.stride > 0) {
        markers.span[SPAN.from] = before;
        markers.span[SPAN.to] = phase;
      }
    }
    if (mixer.otherSeconds > 1e-12) {
      const before = state[at + CLOCK_PHASE];
      const phase = before + (dt * mixer.others) / mixer.otherSeconds;
      state[at + CLOCK_PHASE] = phase >= 0 && phase < 1 ? phase : phase - Math.floor(phase);
      if (markers && clip && clip.stride === 0) {
        markers.span[SPAN.from] = before;
        markers.span[SPAN.to] = phase;
      }
    }
    if (!markers || !clip) return;
    if (clip.once) {
      markers.span[SPAN.from] = (state[at + ELAPSED] - dt) / clip.duration;
      markers.span[SPAN.to] = state[at + ELAPSED] / clip.duration;
    }
    markers.count(layer, clip.index);
  }

  function findEnded(at: number, dtAt: number, report: (layer: string, motion: string) => void): void {
    for (let index = 0; index < layers.length; index++) {
      const { machine, states, slots, weightSlot } = layers[index];
      const motion = machine && states[machine.current(state, at + slots)].oneShot;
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
    // Every layer plays, even with no weight: a program may write that slot before this call or after it.
    if (usesRootMotion) mixer.x = mixer.y = mixer.z = mixer.turnRate = 0;
    for (let index = 0; index < layers.length; index++) {
      play(index, at);
      if (index > 0 || !usesRootMotion) continue;
      query[ANIMATE.velocityX] = mixer.x;
      query[ANIMATE.velocityY] = mixer.y;
      query[ANIMATE.velocityZ] = mixer.z;
      query[ANIMATE.turnRate] = mixer.turnRate;
    }
    for (let index = 0; index < triggers.length; index++) {
      if (query[triggers[index]] === CONSUMED) query[triggers[index]] = 0;
    }
  }

  function readLayer(layer: number, copy: Float64Array, character: number, into: LayerPlayback): void {
    const { states, machine, slots, weightSlot } = layers[layer];
    const { weights, phases } = into;
    const at = character + slots;
    const current = machine?.current(copy, at) ?? 0;
    const layerWeight = weightSlot < 0 ? (data.layers[layer].weight ?? 1) : copy[character + weightSlot];
    into.state = states[current].name;
    into.weight = layer ? Math.max(0, Math.min(1, layerWeight)) : 1;
    weights.fill(0);
    for (let motion = 0; motion < clips.length; motion++) {
      phases[motion] = clips[motion].once ? 0 : copy[at + (clips[motion].stride ? PHASE : CLOCK_PHASE)];
    }
    // Before the first step, and after an edit has removed a state, the current state makes up the whole.
    let rest = 1;
    if (machine)
      for (let index = 0; index < states.length; index++) rest -= copy[at + STATES + index * STATE_SIZE + WEIGHT];
    for (let index = 0; index < states.length; index++) {
      const own = at + STATES + index * STATE_SIZE;
      const { tree } = states[index];
      tree.weight = (machine ? copy[own + WEIGHT] : 0) + (index === current ? rest : 0);
      if (!(tree.weight > 1e-12)) continue;
      stateWeights.fill(0);
      tree.mix(values, reader);
      for (let motion = 0; motion < clips.length; motion++) {
        const weight = stateWeights[motion];
        weights[motion] += weight;
        if (!clips[motion].once || !weight) continue;
        // Two states that play the same one-shot meet at their weighted mean.
        const phase = Math.min(1, copy[own + TIME] / clips[motion].duration);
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

import { ANIMATE, motionsIn, type AnimatorData, type Blend, type Layer } from './data.ts';
import { Clip, Mixer } from './mixer.ts';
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
  type StateMachine,
} from './state-machine.ts';
import { createMarkers, hasReached } from './markers.ts';
import { buildTree, type TreeContext, type TreeNode } from './trees.ts';

interface AnimatorLayer {
  /** `speed` is where a state finds its speed in the query, or -1. */
  states: { name: string; tree: TreeNode; speed: number; oneShot: string | undefined }[];
  /** Where its playback slots begin. */
  slots: number;
  weightSlot: number;
  machine: StateMachine | undefined;
}

/** Plays one animator for any number of characters. All that it remembers is in their slots. */
export interface Animator {
  readonly data: AnimatorData;
  /** In the order of the data's motions. */
  readonly clips: readonly Clip[];
  readonly layers: readonly AnimatorLayer[];
  /** In the order of the parameters' sorted names. */
  readonly parameterSlots: readonly number[];
  /** Advances the character whose slots begin at `at`. Arguments and results are in the query: see `ANIMATE`. */
  advance(at: number): void;
  /** Reports each one-shot motion that ended in the last step, whose length is in `state[dtAt]`. */
  findEnded(at: number, dtAt: number, report: (layer: string, motion: string) => void): void;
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
  blend2d?: TreeContext['blend2d'],
): Animator {
  const motions = Object.keys(data.motions);
  const parameters = Object.keys(data.parameters).sort();
  const parameterAt = (name: string): number => ANIMATE.parameters + parameters.indexOf(name);
  const isTrigger = (name: string): boolean => data.parameters[name]?.type === 'trigger';
  const triggers = parameters.filter(isTrigger).map(parameterAt);
  const parameterSlots = parameters.map((name) => slots.get(`animator.${name}`) ?? -1);
  const clips = motions.map((name, index) => new Clip(index, data.motions[name], usesRootMotion));
  const clipOf = (name: string): Clip | undefined => clips[motions.indexOf(name)];
  const mixer = new Mixer();
  const markers = createMarkers(data, query);

  const layers = data.layers.map((layer): AnimatorLayer => {
    const stateful = isStateful(layer, data);
    const states = (stateful ? Object.keys(layer.states) : [layer.initial]).map((name) => {
      const { motion, speed } = layer.states[name];
      return {
        name,
        tree: buildTree(motion, { clipOf, parameterAt, blend2d }),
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

    const clip = mixer.heaviest;
    if (mixer.gaitSeconds > 1e-12) {
      const byClock = (dt * mixer.gaits) / mixer.gaitSeconds;
      const byGround = query[ANIMATE.distance] / mixer.stride;
      const before = state[at + PHASE];
      const phase = before + (byGround > SLOWEST * byClock ? Math.min(byGround, FASTEST * byClock) : byClock);
      state[at + PHASE] = phase < 1 ? phase : phase - Math.floor(phase);
      if (clip && clip.stride > 0) {
        mixer.from = before;
        mixer.to = phase;
      }
    }
    if (mixer.otherSeconds > 1e-12) {
      const before = state[at + CLOCK_PHASE];
      const phase = before + (dt * mixer.others) / mixer.otherSeconds;
      state[at + CLOCK_PHASE] = phase >= 0 && phase < 1 ? phase : phase - Math.floor(phase);
      if (clip && clip.stride === 0) {
        mixer.from = before;
        mixer.to = phase;
      }
    }
    if (!clip) return;
    if (clip.once) {
      mixer.from = (state[at + ELAPSED] - dt) / clip.duration;
      mixer.to = state[at + ELAPSED] / clip.duration;
    }
    markers?.count(layer, clip.index, mixer);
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

  return { data, clips, layers, parameterSlots, advance, findEnded };
}

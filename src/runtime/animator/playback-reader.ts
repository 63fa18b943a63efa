import type { Animator } from './animator.ts';
import { ANIMATE } from './data.ts';
import { Mixer } from './mixer.ts';
import { CLOCK_PHASE, PHASE, STATE_SIZE, STATES, TIME, WEIGHT } from './state-machine.ts';

/** What one layer shows. The arrays are in the order of `Animator.clips`. */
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

/** Reads every layer from any copy of a character's slots. Pass an earlier result as `into` to allocate nothing. */
export type PlaybackReader = (state: Float64Array, at?: number, into?: LayerPlayback[]) => LayerPlayback[];

export function createPlaybackReader({ data, clips, layers, parameterSlots }: Animator): PlaybackReader {
  /** The parameters, where the trees look for them. */
  const values = new Float64Array(ANIMATE.parameters + parameterSlots.length);
  const stateWeights = new Float64Array(clips.length);
  const reader = new Mixer(stateWeights);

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

  return (copy, at = 0, into = []) => {
    for (let index = 0; index < parameterSlots.length; index++) {
      values[ANIMATE.parameters + index] = parameterSlots[index] < 0 ? 0 : copy[at + parameterSlots[index]];
    }
    into.length = layers.length;
    for (let layer = 0; layer < layers.length; layer++) {
      if (into[layer]?.weights.length !== clips.length) {
        const weights = new Float64Array(clips.length);
        into[layer] = { state: '', weight: 0, weights, phases: weights.slice() };
      }
      readLayer(layer, copy, at, into[layer]);
    }
    return into;
  };
}

import { createAnimator, playbackSlots } from '../../src/runtime/animator/animator.ts';
import { blend2d } from '../../src/runtime/animator/blend-2d.ts';
import { ANIMATE, type AnimatorData } from '../../src/runtime/animator/data.ts';
import { createPlaybackReader } from '../../src/runtime/animator/playback-reader.ts';

/** Drives an animator as emitted code does. `from` carries the slots of another over by key, as a hot reload does. */
export function play(data: AnimatorData, from?: { keys: string[]; state: Float64Array }) {
  const parameters = Object.keys(data.parameters).sort();
  const initial: Record<string, number> = {
    ...Object.fromEntries(parameters.map((name) => [`animator.${name}`, Number(data.parameters[name].default ?? 0)])),
    ...Object.fromEntries(data.layers.map((layer) => [`layerWeight.${layer.name}`, layer.weight ?? 1])),
    ...playbackSlots(data),
  };
  const keys = Object.keys(initial);
  const state = Float64Array.from(keys, (key) => from?.state[from.keys.indexOf(key)] ?? initial[key]);
  const query = new Float64Array(ANIMATE.parameters + parameters.length);
  const animator = createAnimator(data, new Map(keys.map((key, slot) => [key, slot])), state, query, true, blend2d);
  const read = createPlaybackReader(animator);
  const byMotion = (values: Float64Array) =>
    Object.fromEntries(Object.keys(data.motions).map((name, i) => [name, values[i]]));
  return {
    keys,
    state,
    query,
    animator,
    read,
    set(values: Record<string, number | boolean>) {
      for (const [name, value] of Object.entries(values)) state[parameters.indexOf(name)] = Number(value);
      return this;
    },
    get: (name: string) => state[parameters.indexOf(name)],
    setLayerWeight: (name: string, weight: number) => void (state[keys.indexOf(`layerWeight.${name}`)] = weight),
    step(dt: number, distance = 0, count = 1) {
      for (let step = 0; step < count; step++) {
        query.set([dt, distance]);
        query.set(state.subarray(0, parameters.length), ANIMATE.parameters);
        animator.advance(0);
        state.set(query.subarray(ANIMATE.parameters));
      }
      return { velocity: [...query.subarray(ANIMATE.velocityX, ANIMATE.turnRate)], turnRate: query[ANIMATE.turnRate] };
    },
    current: (layer = 0) => read(state)[layer].state,
    weights: (layer = 0) => byMotion(read(state)[layer].weights),
    phases: (layer = 0) => byMotion(read(state)[layer].phases),
  };
}

import { AnimationClip, AnimationMixer, MathUtils, type AnimationAction, type Object3D } from 'three';
import type { Animator, LayerPlayback } from '../../runtime/animator/animator.ts';
import type { AnimatorData } from '../../runtime/animator/data.ts';
import type { Character } from '../../runtime/character.ts';
import { findBone, findBones, ancestorsOf } from './bones.ts';
import { resolveClip, type ResolvedClip } from './clip-resolver.ts';
import { createFootBlend } from './foot-blend.ts';
import { libraryOf } from './clip-library.ts';
import { targetOf } from './pose-sampler.ts';
import type { Rig, RigOptions } from './types.ts';

/**
 * The nodes that the same layers cover. A mixer only averages, so a layer overrides those below it by having its own
 * actions in each region, where it leaves them what remains of the weight.
 */
interface Region {
  nodes: Set<Object3D>;
  covered: boolean[];
  /** By layer and motion, made when first shown. */
  actions: (AnimationAction | undefined)[][];
}

/** Stands in for the animator of a graph that has none, so that its model idles and does not hold its rest pose. */
const STANDING: AnimatorData = {
  parameters: {},
  motions: { idle: { duration: 2.5 } },
  layers: [{ name: 'Base', initial: 'Idle', states: { Idle: { motion: 'idle' } } }],
};

function findRegions(model: Object3D, animator: AnimatorData): { regions: Region[]; unknownBones: string[] } {
  const bones = findBones(model);
  const masks = animator.layers.map(({ mask }) => mask?.map((name) => findBone(model, bones, name)));
  const regions = new Map<string, Region>();
  model.traverse((node) => {
    const ancestors = ancestorsOf(node);
    const covered = masks.map((mask) => !mask || ancestors.some((above) => mask.includes(above)));
    const region = regions.get(covered.join()) ?? { nodes: new Set(), covered, actions: covered.map(() => []) };
    regions.set(covered.join(), region);
    region.nodes.add(node);
  });
  const unknown = animator.layers.flatMap(({ mask = [] }, layer) => mask.filter((_, index) => !masks[layer]?.[index]));
  return { regions: [...regions.values()], unknownBones: [...new Set(unknown)] };
}

function tracksWithin(model: Object3D, { nodes }: Region, clip: AnimationClip): AnimationClip {
  const tracks = clip.tracks.filter((track) => {
    const { node, property } = targetOf(model, track);
    return node && nodes.has(node) && (node !== model || property === 'morphTargetInfluences');
  });
  return new AnimationClip(clip.name, clip.duration, tracks);
}

/** A loop takes the short way round. A one-shot that is not shown at one end has no phase there. */
function phaseBetween(from: LayerPlayback, to: LayerPlayback, motion: number, blend: number, loops: boolean): number {
  const change = to.phases[motion] - from.phases[motion];
  if (loops) return from.phases[motion] + (change - Math.round(change)) * blend;
  return from.phases[motion] + (to.weights[motion] ? change * blend : 0);
}

function timeOf({ offset = 0, reversed }: ResolvedClip, clip: AnimationClip, phase: number, loops: boolean): number {
  return (loops ? MathUtils.euclideanModulo((reversed ? -phase : phase) + offset, 1) : phase) * clip.duration;
}

/**
 * Shows an animator on a model that faces +Z, stands in its rest pose and is already at its final scale.
 * The rig has no clock: the same state always gives the same pose.
 */
export function createRig(
  model: Object3D,
  clips: AnimationClip[],
  animator: AnimatorData = STANDING,
  options: RigOptions = {},
): Rig {
  const library = libraryOf(model, clips);
  const chosen = new Map(Object.entries(options.clips ?? {}));
  const resolved = Object.entries(animator.motions).map(([name, motion]) =>
    resolveClip(library, name, motion, chosen.get(name)),
  );
  const loops = Object.values(animator.motions).map(({ loop }) => loop !== false);
  const paces = new Map(resolved.flatMap(({ match, pace }) => (pace ? [[match.motion, pace]] : [])));
  const { regions, unknownBones } = findRegions(model, animator);
  const mixer = new AnimationMixer(model);
  const footBlend = library.humanoid && createFootBlend(model, library.humanoid);
  const legRegion = regions.find(({ nodes }) => footBlend?.nodes.every((node) => nodes.has(node)));
  const [before, now]: LayerPlayback[][] = [[], []];
  let paced: Animator | undefined;

  /** Fills `before` and `now`, if it can. */
  function read({ state, offset, instance, time }: Character, previousState: Float64Array | undefined): boolean {
    if (animator === STANDING) {
      before[0] = now[0] ??= { state: 'Idle', weight: 1, weights: Float64Array.of(1), phases: Float64Array.of(0) };
      now[0].phases[0] = time / (paces.get('idle') ?? STANDING.motions.idle).duration;
      return true;
    }
    const player = instance.animator;
    // A swap may bring an animator of another shape a frame before its rig.
    if (player?.motions.length !== resolved.length) return false;
    if (player !== paced) (paced = player).setPaces(paces);
    if (previousState?.length === state.length) player.read(previousState, offset, before);
    else if (previousState?.length === instance.layout.keys.length) player.read(previousState, 0, before);
    else player.read(state, offset, before);
    return player.read(state, offset, now).length === animator.layers.length;
  }

  /** Gives a layer's actions in a region `share` of the weight at most, and returns what they took. */
  function show(region: Region, layer: number, share: number, blend: number): number {
    const [from, to, actions] = [before[layer], now[layer], region.actions[layer]];
    const layerWeight = share * MathUtils.lerp(from.weight, to.weight, blend);
    let taken = 0;
    for (let motion = 0; motion < resolved.length; motion++) {
      const { clip } = resolved[motion];
      const weight = layerWeight * MathUtils.lerp(from.weights[motion], to.weights[motion], blend);
      if (!clip || !(weight > 0 || actions[motion])) continue;
      const action = (actions[motion] ??= mixer.clipAction(tracksWithin(model, region, clip)).play());
      action.weight = weight;
      action.time = timeOf(resolved[motion], clip, phaseBetween(from, to, motion, blend, loops[motion]), loops[motion]);
      if (weight > 0 && region === legRegion) footBlend?.add(clip, action.time, weight);
      taken += weight;
    }
    return taken;
  }

  const matches = resolved.map(({ match }) => match);
  return {
    matches,
    missing: matches.filter(({ source }) => source !== 'clip').map(({ motion }) => motion),
    unused: clips.map(({ name }) => name).filter((name) => !matches.some(({ clip }) => clip === name)),
    unknownBones,
    pose(character, previousState, blend = 1) {
      if (!read(character, previousState)) return;
      footBlend?.release();
      for (const region of regions) {
        let share = 1;
        for (let layer = now.length - 1; layer >= 0; layer--) {
          if (region.covered[layer]) share -= show(region, layer, Math.max(0, share), MathUtils.clamp(blend, 0, 1));
        }
      }
      mixer.update(0);
      footBlend?.plant();
    },
    dispose() {
      footBlend?.release();
      mixer.stopAllAction();
      mixer.uncacheRoot(model);
      for (const region of regions) region.actions = region.covered.map(() => []);
    },
  };
}

import { AnimationMixer, MathUtils, type AnimationAction, type AnimationClip, type Object3D } from 'three';
import type { Animator } from '../../runtime/animator/animator.ts';
import {
  createPlaybackReader,
  type LayerPlayback,
  type PlaybackReader,
} from '../../runtime/animator/playback-reader.ts';
import type { AnimatorData } from '../../runtime/animator/data.ts';
import type { Character } from '../../runtime/character.ts';
import { libraryOf } from './clip-library.ts';
import { resolveClip, type ResolvedClip } from './clip-resolver.ts';
import { createFootBlend } from './foot-blend.ts';
import { findRegions, tracksWithin, unknownBonesOf, type Mask, type Region } from './regions.ts';
import type { ClipOverlay, ClipReport, Rig, RigOptions } from './types.ts';

const NO_OVERLAYS: readonly ClipOverlay[] = [];

/** Stands in for the animator of a graph that has none, so that its model idles and does not hold its rest pose. */
const STANDING: AnimatorData = {
  parameters: {},
  motions: { idle: { duration: 2.5 } },
  layers: [{ name: 'Base', initial: 'Idle', states: { Idle: { motion: 'idle' } } }],
};

/** A loop takes the short way round. A one-shot that is not shown at one end has no phase there. */
function phaseBetween(from: LayerPlayback, to: LayerPlayback, motion: number, blend: number, loops: boolean): number {
  const change = to.phases[motion] - from.phases[motion];
  if (loops) return from.phases[motion] + (change - Math.round(change)) * blend;
  return from.phases[motion] + (to.weights[motion] ? change * blend : 0);
}

function timeOf({ offset = 0, reversed }: ResolvedClip, clip: AnimationClip, phase: number, loops: boolean): number {
  return (loops ? MathUtils.euclideanModulo((reversed ? -phase : phase) + offset, 1) : phase) * clip.duration;
}

/** A rig's report alone, as plain data. */
export function reportOf({ matches, missing, unused, unbound, unknownBones }: Rig): ClipReport {
  return { matches, missing, unused, unbound, unknownBones };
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
  const resolved = Object.entries(animator.motions).map(([name, motion]) =>
    resolveClip(library, name, motion, options),
  );
  const loops = Object.values(animator.motions).map(({ loop }) => loop !== false);
  const paces = new Map(resolved.flatMap(({ match, pace }) => (pace ? [[match.motion, pace]] : [])));
  const mixer = new AnimationMixer(model);
  const feet = library.humanoid && createFootBlend(model, library.humanoid, library.soles);
  /** Those of the layers, and then those that overlays have used. */
  const masks: Mask[] = animator.layers.map(({ mask }) => mask);
  let regions = findRegions(model, masks, feet?.nodes);
  let shownOverlays: AnimationAction[] = [];
  const [before, now]: LayerPlayback[][] = [[], []];
  let shown: { player: Animator; read: PlaybackReader } | undefined;

  /** Fills `before` and `now`, if it can. */
  function read({ state, offset, instance, time }: Character, previousState: Float64Array | undefined): boolean {
    if (animator === STANDING) {
      before[0] = now[0] ??= { state: 'Idle', weight: 1, weights: Float64Array.of(1), phases: Float64Array.of(0) };
      now[0].phases[0] = time / (paces.get('idle') ?? STANDING.motions.idle).duration;
      return true;
    }
    const player = instance.animator;
    // A swap may bring an animator of another shape a frame before its rig.
    if (player?.clips.length !== resolved.length) return false;
    if (player !== shown?.player) {
      player.clips.forEach((clip, motion) => clip.setPace(resolved[motion].pace));
      shown = { player, read: createPlaybackReader(player) };
    }
    if (previousState?.length === state.length) shown.read(previousState, offset, before);
    else if (previousState?.length === instance.layout.keys.length) shown.read(previousState, 0, before);
    else shown.read(state, offset, before);
    return shown.read(state, offset, now).length === animator.layers.length;
  }

  function stopActions(): void {
    mixer.stopAllAction();
    mixer.uncacheRoot(model);
    regions = findRegions(model, masks, feet?.nodes);
  }

  function startAction(region: Region, clip: AnimationClip): AnimationAction {
    return mixer.clipAction(tracksWithin(model, region, clip)).play();
  }

  /** Gives a layer's actions in a region `share` of the weight at most, and returns what they took. */
  function showLayer(region: Region, layer: number, share: number, blend: number): number {
    const [from, to, actions] = [before[layer], now[layer], region.actions[layer]];
    const layerWeight = share * MathUtils.lerp(from.weight, to.weight, blend);
    let taken = 0;
    for (let motion = 0; motion < resolved.length; motion++) {
      const { clip } = resolved[motion];
      const weight = layerWeight * MathUtils.lerp(from.weights[motion], to.weights[motion], blend);
      if (!clip || !(weight > 0 || actions[motion])) continue;
      const action = (actions[motion] ??= startAction(region, clip));
      action.weight = weight;
      action.time = timeOf(resolved[motion], clip, phaseBetween(from, to, motion, blend, loops[motion]), loops[motion]);
      if (weight > 0 && region.hasLegs) feet?.add(clip, action.time, weight, loops[motion]);
      taken += weight;
    }
    return taken;
  }

  /** The place of an overlay's mask among the masks. A new one divides the model anew. */
  function indexOfMask(mask: Mask): number {
    const known = masks.findIndex((other) => String(other) === String(mask));
    if (known >= 0) return known;
    masks.push(mask);
    stopActions();
    return masks.length - 1;
  }

  /** The last overlay lies on top. Returns the share of the weight that is left for the layers. */
  function showOverlays(region: Region, overlays: readonly ClipOverlay[]): number {
    let share = 1;
    for (let index = overlays.length - 1; index >= 0; index--) {
      const { clip, mask, time, weight } = overlays[index];
      if (!region.covered[indexOfMask(mask)]) continue;
      const key = `${index} ${clip.uuid}`;
      const action = region.overlays.get(key) ?? startAction(region, clip);
      region.overlays.set(key, Object.assign(action, { time, weight: share * weight }));
      shownOverlays.push(action);
      if (region.hasLegs) feet?.add(clip, time, action.weight, false);
      share -= action.weight;
    }
    return share;
  }

  const matches = resolved.map(({ match }) => match);
  const unbound = library.unbound.map(({ name }) => name);
  return {
    library,
    feet,
    matches,
    missing: matches.filter(({ source }) => source !== 'clip').map(({ motion }) => motion),
    unused: clips
      .filter((each) => !library.unbound.includes(each) && !matches.some(({ clip }) => clip === each.name))
      .map(({ name }) => name),
    unbound,
    unknownBones: unknownBonesOf(model, masks),
    pose(character, previousState, blend = 1, overlays = NO_OVERLAYS) {
      feet?.release();
      if (!read(character, previousState)) return;
      for (const action of shownOverlays) action.weight = 0;
      if (shownOverlays.length > 0) shownOverlays = [];
      for (const { mask } of overlays) indexOfMask(mask);
      for (const region of regions) {
        let share = showOverlays(region, overlays);
        for (let layer = now.length - 1; layer >= 0; layer--) {
          if (!region.covered[layer]) continue;
          share -= showLayer(region, layer, Math.max(0, share), MathUtils.clamp(blend, 0, 1));
        }
      }
      mixer.update(0);
      feet?.plant();
    },
    dispose() {
      feet?.release();
      stopActions();
    },
  };
}

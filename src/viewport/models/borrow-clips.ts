import type { AnimationClip, Object3D } from 'three';
import { isBound } from '../rig/clip-binding.ts';
import { isAnonymous } from '../rig/clip-names.ts';
import { createRetargeter, sameSkeleton } from '../rig/retarget.ts';

/** What a loader gives. A `GLTF` fits as it is. */
export interface LoadedModel {
  scene?: Object3D;
  animations: AnimationClip[];
  /** The file's. A clip with no name of its own takes it. */
  name?: string;
  missingTextures?: string[];
}

/**
 * The clips of another file, made to play on a model. Between humanoids they are retargeted, and else they are bound
 * by the names of the nodes. Those that fit neither way are left out, with a warning.
 */
export function borrowClips(
  model: Object3D,
  { scene, animations, name }: LoadedModel,
  warnings: string[],
): AnimationClip[] {
  const file = name ?? 'A file';
  if (animations.length === 0) warnings.push(`${file} has no clips, so it adds nothing to the character.`);
  const retarget = scene && !sameSkeleton(scene, model) ? createRetargeter(scene, model) : undefined;
  const fitting = animations.filter((clip) => isBound(retarget && scene ? scene : model, clip));
  const others = animations.filter((clip) => !fitting.includes(clip)).map((clip) => clip.name);
  if (others.length > 0) {
    const reason = 'move no bone of the model, and only humanoids can be retargeted';
    warnings.push(`${file} has clips that ${reason}: ${others.join(', ')}.`);
  }
  const stem = name?.replace(/\.\w+$/, '');
  const nameless = fitting.filter((clip) => isAnonymous(clip.name)).sort((a, b) => b.duration - a.duration);
  return fitting.map((clip) => {
    const copy = retarget ? retarget(clip) : clip.clone();
    return Object.assign(copy, stem && clip === nameless[0] && { name: stem });
  });
}

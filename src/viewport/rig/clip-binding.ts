import { PropertyBinding, type AnimationClip, type Object3D } from 'three';

/** Below this share of its tracks, a clip was made for another skeleton that happens to share a name or two. */
const LEAST_BOUND = 0.1;

/** Whether a clip's tracks name the model's nodes. A clip with no tracks holds the rest pose of any model. */
export function isBound(model: Object3D, { tracks }: AnimationClip): boolean {
  const names = new Set<string | undefined>([undefined, '']);
  model.traverse(({ name, uuid }) => names.add(name).add(uuid));
  const bound = tracks.filter(({ name }) => names.has(PropertyBinding.parseTrackName(name).nodeName));
  return bound.length >= LEAST_BOUND * tracks.length;
}

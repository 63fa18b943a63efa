import { Box3, Group, Vector3, type AnimationClip, type Object3D } from 'three';
import type { AnimatorData } from '../../runtime/animator/data.ts';
import { findBones } from './bones.ts';
import { prepareMeshes } from './meshes.ts';
import { positionOf } from './pose-sampler.ts';
import { createRig } from './rig.ts';
import type { CharacterModel, ClipReport } from './types.ts';

export interface PrepareOptions {
  /** The capsule's height in metres, 2 by default. */
  height?: number;
  /** With it, the result reports which of its motions have clips. */
  animator?: AnimatorData;
}

export interface PreparedCharacter extends CharacterModel {
  report?: ClipReport;
}

/** The share of the capsule's height that a model fills, as the mannequin does. */
const FILL = 0.915;
/** A model may be this many times as long or wide as the capsule is high, so that a cart or a fox is not a giant. */
const WIDEST = 1.25;

function boundsOf(model: Object3D): Box3 {
  model.updateMatrixWorld(true);
  return new Box3().setFromObject(model, true);
}

/** The quarter turns that make a humanoid face +Z, judged by which way its left hip lies from its right. */
function yawToFront(bones: ReadonlyMap<string, Object3D>): number {
  const [left, right] = [bones.get('leftUpperLeg'), bones.get('rightUpperLeg')];
  if (!left || !right) return 0;
  const { x, z } = positionOf(left).sub(positionOf(right));
  return (Math.round(Math.atan2(z, x) / (Math.PI / 2)) * Math.PI) / 2;
}

function refuseUnusable(bounds: Box3, clips: AnimationClip[]): void {
  if (bounds.isEmpty()) {
    const hint = clips.length ? ' It holds only animation: export it again with its skin.' : '';
    throw new Error(`This file has no mesh to show as a character.${hint}`);
  }
  const size = bounds.getSize(new Vector3());
  if (!Number.isFinite(size.length())) {
    throw new Error('This model has vertices or bones that are not finite numbers. Export it again.');
  }
  if (!(size.y > 1e-4 * size.length())) {
    throw new Error('This model is flat, so it cannot be scaled to the height of the character. Is it a level?');
  }
  const broken = clips.find((clip) => clip.tracks.some(({ values }) => !values.every(Number.isFinite)));
  if (broken) throw new Error(`The clip "${broken.name}" has keys that are not finite numbers. Export it again.`);
}

/**
 * Wraps a loaded glTF's scene so that it fits the capsule, faces +Z and stands on its origin.
 * Throws an error that can be shown to the user when the file cannot be a character.
 */
export function prepareCharacter(
  gltf: { scene?: Object3D; animations: AnimationClip[] },
  { height = 2, animator }: PrepareOptions = {},
): PreparedCharacter {
  const { scene = new Group(), animations: clips } = gltf;
  const fitted = new Group().add(scene);
  const bones = findBones(scene);
  fitted.rotation.y = yawToFront(bones);
  const bounds = boundsOf(fitted);
  refuseUnusable(bounds, clips);

  const size = bounds.getSize(new Vector3());
  const scale = height * Math.min(FILL / size.y, WIDEST / Math.max(size.x, size.z));
  // A tail or a sword shifts the bounds, so the hips are the better centre.
  const hips = bones.get('hips');
  const centre = hips ? positionOf(hips) : bounds.getCenter(new Vector3());
  fitted.scale.setScalar(scale);
  fitted.position.copy(centre.setY(bounds.min.y)).multiplyScalar(-scale);
  const model = new Group().add(fitted);
  prepareMeshes(model);
  if (!animator) return { model, clips };
  const { matches, missing, unused, unknownBones } = createRig(model, clips, animator);
  return { model, clips, report: { matches, missing, unused, unknownBones } };
}

/** A report in a few sentences, for the user. */
export function describeReport({ matches, unused, unknownBones }: ClipReport): string[] {
  const from = (source: string, label = (motion: string, _clip?: string): string => motion): string[] =>
    matches.filter((match) => match.source === source).map(({ motion, clip }) => label(motion, clip));
  const withClip = (motion: string, clip?: string): string => `${motion} (${clip})`;
  const lists: [string, string[]][] = [
    ['Matched', from('clip', withClip)],
    ['Missing, so made from the skeleton', from('derived')],
    ['Missing, so another clip plays', from('substitute', withClip)],
    ['Missing, and not animated', from('none')],
    ['Clips that no motion plays', unused],
    ['Bones in a mask that the model lacks', unknownBones],
  ];
  return lists.filter(([, names]) => names.length).map(([title, names]) => `${title}: ${names.join(', ')}.`);
}

import { Box3, Group, Vector3, type AnimationClip, type Object3D } from 'three';
import type { Program } from '../../runtime/program.ts';
import { findBones } from '../rig/bones.ts';
import { yawToFront } from '../rig/facing.ts';
import { prepareMeshes } from '../rig/meshes.ts';
import { positionOf } from '../rig/pose-sampler.ts';
import { createRig, reportOf } from '../rig/rig.ts';
import type { CharacterModel, ClipReport } from '../rig/types.ts';
import { borrowClips, type LoadedModel } from './borrow-clips.ts';
import { describeMissingTextures } from './load-models.ts';
import { shareSecondaryMotion } from './secondary-motion.ts';

export interface FitOptions {
  /** The model is scaled to its capsule, and the result reports which of its motions have clips. */
  program?: Partial<Pick<Program, 'capsule' | 'animator'>>;
  /** The height of the capsule in metres: by default the program's, or else 2. */
  height?: number;
}

export interface FittedCharacter extends CharacterModel {
  /** Only for a program that has an animator. */
  report?: ClipReport;
  /** Sentences about missing textures, and clips that could not be used. */
  warnings: string[];
}

/** The share of the capsule's height that a model fills, as the mannequin does. */
const FILL = 0.915;
/** A model may be this many times as long or wide as the capsule is high, so that a cart or a fox is not a giant. */
const WIDEST = 1.25;

function boundsOf(model: Object3D): Box3 {
  model.updateMatrixWorld(true);
  return new Box3().setFromObject(model, true);
}

export function hasMesh({ scene }: LoadedModel): boolean {
  return scene?.getObjectByProperty('isMesh', true) !== undefined;
}

function refuseBrokenClips(clips: AnimationClip[]): void {
  const broken = clips.find((clip) => clip.tracks.some(({ values }) => !values.every(Number.isFinite)));
  if (broken) throw new Error(`The clip "${broken.name}" has keys that are not finite numbers. Export it again.`);
}

function refuseUnusable(bounds: Box3, animated: boolean): void {
  if (bounds.isEmpty()) {
    const hint = animated ? ' It holds only animation: give the model with it.' : '';
    throw new Error(`This file has no mesh to show as a character.${hint}`);
  }
  const size = bounds.getSize(new Vector3());
  if (!Number.isFinite(size.length())) {
    throw new Error('This model has vertices or bones that are not finite numbers. Export it again.');
  }
  if (!(size.y > 1e-4 * size.length())) {
    throw new Error('This model is flat, so it cannot be scaled to the height of the character. Is it a level?');
  }
}

/** Wraps a scene so that it fits a capsule, faces +Z and stands on its origin. */
function fitModel(scene: Object3D, height: number, animated: boolean): Object3D {
  const fitted = new Group().add(scene);
  fitted.rotation.y = yawToFront(scene);
  const bounds = boundsOf(fitted);
  refuseUnusable(bounds, animated);

  const size = bounds.getSize(new Vector3());
  const scale = height * Math.min(FILL / size.y, WIDEST / Math.max(size.x, size.z));
  // A tail or a sword shifts the bounds, so the hips are the better centre.
  const hips = findBones(scene).get('hips');
  const centre = hips ? positionOf(hips) : bounds.getCenter(new Vector3());
  fitted.scale.setScalar(scale);
  fitted.position.copy(centre.setY(bounds.min.y)).multiplyScalar(-scale);
  const model = new Group().add(fitted);
  prepareMeshes(model);
  shareSecondaryMotion(scene, model);
  return model;
}

/**
 * Makes a character of loaded files. The first that has a mesh is the model: it is scaled to the capsule, stood on its
 * origin and turned to the front. The others add their clips, which come before the model's own of the same name.
 * It throws an error that can be shown to the user when they cannot be a character.
 */
export function fitCharacter(loaded: LoadedModel | readonly LoadedModel[], options: FitOptions = {}): FittedCharacter {
  const { program, height = program?.capsule?.height ?? 2 } = options;
  const files = [loaded].flat();
  if (files.length === 0 || files.some((file) => !Array.isArray(file?.animations) || 'isObject3D' in file)) {
    throw new TypeError('fitCharacter takes what a loader gives: { scene, animations }, or a list of those.');
  }
  if (!(height > 0 && height < Infinity)) throw new RangeError(`The height must be above 0 metres, not ${height}.`);
  const main = files.find(hasMesh) ?? files[0];
  const { scene = new Group(), animations, name = 'The model', missingTextures = [] } = main;
  const all = files.flatMap((file) => file.animations);
  if (hasMesh(main)) refuseBrokenClips(all);

  const warnings = describeMissingTextures({ name, missingTextures });
  const borrowed = files.flatMap((file) => (file === main ? [] : borrowClips(scene, file, warnings)));
  const byName = new Map(borrowed.map((clip) => [clip.name, clip]));
  const clips =
    byName.size > 0 ? [...byName.values(), ...animations.filter((clip) => !byName.has(clip.name))] : animations;
  const model = fitModel(scene, height, all.length > 0);
  if (!program?.animator) return { model, clips, warnings };
  return { model, clips, warnings, report: reportOf(createRig(model, clips, program.animator, program)) };
}

/** A report in a few sentences, for the user. */
export function describeReport({ matches, unused, unbound, unknownBones }: ClipReport): string[] {
  const from = (source: string, label = (motion: string, _clip?: string): string => motion): string[] =>
    matches.filter((match) => match.source === source).map(({ motion, clip }) => label(motion, clip));
  const withClip = (motion: string, clip?: string): string => `${motion} (${clip})`;
  const lists: [string, string[]][] = [
    ['Matched', from('clip', withClip)],
    ['Missing, so made from the skeleton', from('derived')],
    ['Missing, so another clip plays', from('substitute', withClip)],
    ['Missing, and not animated', from('none')],
    ['Clips that no motion plays', unused],
    ['Clips that move no bone of the model', unbound],
    ['Bones in a mask that the model lacks', unknownBones],
  ];
  return lists.filter(([, names]) => names.length).map(([title, names]) => `${title}: ${names.join(', ')}.`);
}

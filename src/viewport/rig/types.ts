import type { AnimationClip, Object3D } from 'three';
import type { Motion } from '../../runtime/animator/data.ts';
import type { Character } from '../../runtime/character.ts';
import type { Capsule } from '../../runtime/program.ts';
import type { ClipLibrary } from './clip-library.ts';
import type { FootBlend } from './foot-blend.ts';

/** A model that faces +Z with its feet at its origin, and its clips. */
export interface CharacterModel {
  model: Object3D;
  clips: AnimationClip[];
}

export interface RigOptions {
  /** The clip's name for each motion that matching by name gets wrong. */
  clips?: Readonly<Record<string, string>>;
  /** It says how far away a wall or a ladder is, and where the water stands. */
  capsule?: Pick<Capsule, 'height' | 'radius' | 'skin'>;
}

/** A clip that is shown over all of the animator's layers. */
export interface ClipOverlay {
  clip: AnimationClip;
  /** As a layer's. */
  mask: readonly string[] | undefined;
  /** Seconds into the clip. */
  time: number;
  weight: number;
}

/** How one of the animator's motions is shown. */
export interface MotionMatch {
  motion: string;
  /**
   * `clip`: by a clip of its own. `derived`: by one made for this humanoid.
   * `substitute`: by another motion's clip. `none`: by the rest pose.
   */
  source: 'clip' | 'derived' | 'substitute' | 'none';
  /** The name of the clip that plays, unless it is derived or there is none. */
  clip?: string;
  /** What its own clip measures, in the fields and the space of a graph's motion, for a user to write there. */
  measured?: Pick<Motion, 'duration' | 'stride' | 'velocity' | 'turnRate'>;
}

export interface ClipReport {
  /** One for each of the animator's motions. */
  matches: MotionMatch[];
  /** The motions that have no clip of their own. */
  missing: string[];
  /** The clips that no motion plays. */
  unused: string[];
  /** The clips that move none of the model's bones, as those made for another skeleton do. */
  unbound: string[];
  /** The names in layers' masks that match no bone. */
  unknownBones: string[];
}

/** Shows an animator's state on a model. It moves the bones, and leaves the model's root to its caller. */
export interface Rig extends ClipReport {
  readonly library: ClipLibrary;
  /** A humanoid's feet, as they were last posed. */
  readonly feet: FootBlend | undefined;
  /**
   * Poses the model `blend` of the way from `previousState` to the character's state. `previousState` is a copy of
   * `character.state`, or of this character's slots alone, from before the last step.
   */
  pose(character: Character, previousState?: Float64Array, blend?: number, overlays?: readonly ClipOverlay[]): void;
  /** Returns the model to its rest pose. Call it before making another rig for the same model. */
  dispose(): void;
}

import type { AnimationClip, Object3D, Vector3Like } from 'three';
import type { World } from '../runtime/world.ts';
import type { LevelWorld } from '../world/world.ts';
import type { CastFilter, SceneHit } from './cast.ts';

/** An object, or a whole loaded glTF, whose animations then tell which of its parts move. */
export type LevelSource = Object3D | { scene: Object3D; animations?: readonly AnimationClip[] };

export interface SceneWorldOptions {
  /** Steps a second, 60 by default. */
  rate?: number;
  /** Your own physics, in place of the built-in colliders. It is asked in graph space. */
  physics?: World;
  /** Whether its characters block one another, and steer round one another when they navigate. */
  collide?: boolean;
}

/** A platform's motion, which is a function of the world's time. */
export interface PlatformMotion {
  /** The offset from where the object stands to the far end. It eases there and back. */
  travel?: Vector3Like;
  /** Seconds for the trip there and back, 4 by default. */
  period?: number;
  /** The part of the round trip, from 0 to 1, that is already done at time 0. */
  phase?: number;
  /** Radians a second about the vertical, as in `Object3D.rotation.y`. */
  spin?: number;
}

/**
 * The colliders, the characters among them, and the clock that they share. For graphs that ask for paths, pass it to
 * `addNavigation` from `locograph/world`.
 */
export interface SceneWorld extends Pick<LevelWorld, 'staticLevel' | 'setNavigation' | 'tags'> {
  /** Seconds played. */
  readonly time: number;
  /** The time that the models show, which lies between the last two steps. */
  readonly renderTime: number;
  /** Takes the fixed steps that are due after `dt` seconds, then places every model and camera. Call it each frame. */
  update(dt: number): void;
  /**
   * Makes every mesh at or below an object a collider. Adding it again reads its shape and its `userData` anew.
   * From then on `update` follows the object when it moves, and those of its parts that its `animations` move.
   */
  add(object: LevelSource): void;
  /** Makes the box around an object a platform, which carries its riders. From then on `update` moves the object. */
  addPlatform(object: Object3D, motion: PlatformMotion): void;
  /**
   * Moves the colliders at and below an object to where they now stand, and follows the object from then on.
   * They carry their riders and push the characters in their path, unless you ask for a `teleport`.
   */
  move(object: LevelSource, options?: { teleport?: boolean }): void;
  /** Takes away the colliders at and below an object, whether or not it is still in the scene. */
  remove(object: LevelSource): void;
  /** The first collider along a ray, within 1,000 m by default. Characters are not colliders. */
  raycast(origin: Vector3Like, direction: Vector3Like, maxDistance?: number, filter?: CastFilter): SceneHit | undefined;
  /** The mesh or platform that a controller's contact names by its number. */
  objectOf(collider: number): Object3D | undefined;
  /** Calls a function before each step, to feed AI or network input. It returns a function that stops the calls. */
  onStep(listener: (dt: number) => void): () => void;
  /** Disposes of every character and collider. Your meshes and materials stay yours. */
  dispose(): void;
}

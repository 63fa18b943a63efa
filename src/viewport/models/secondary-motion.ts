import type { Object3D } from 'three';

/** What a model does by itself after it is posed, as a VRM's hair swings. */
export interface SecondaryMotion {
  update(dt: number): void;
  /** Comes to rest where the model is now. */
  reset(): void;
}

/** Seconds. A longer frame, or one that goes back in time, would fling the springs. */
const LONGEST_FRAME = 0.1;

const motions = new WeakMap<Object3D, SecondaryMotion>();

export const setSecondaryMotion = (model: Object3D, motion: SecondaryMotion): void => void motions.set(model, motion);

/** Has a model that wraps another move as that does. */
export function shareSecondaryMotion(inner: Object3D, outer: Object3D): void {
  const motion = motions.get(inner);
  if (motion) motions.set(outer, motion);
}

export function updateSecondaryMotion(model: Object3D, dt: number): void {
  const motion = motions.get(model);
  if (!motion || dt === 0) return;
  model.updateWorldMatrix(true, true);
  if (dt > 0 && dt < LONGEST_FRAME) motion.update(dt);
  else motion.reset();
}

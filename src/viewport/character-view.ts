import { Group, type AnimationClip, type Object3D } from 'three';
import type { Controller } from '../runtime/controller.ts';
import type { AnimatorData } from '../runtime/animator/data.ts';
import { createRig } from './rig/rig.ts';
import type { Rig } from './rig/types.ts';
import { turnModel } from './space.ts';
import type { Track } from './track.ts';

/** What is seen of a character: a model at its pose, playing its animator. */
export interface CharacterView {
  readonly object: Group;
  /** The animator's motions for which the model that was last shown has no clip. */
  readonly missing: readonly string[];
  /** Replaces the model, or with none, lets go of it. */
  setModel(model?: Object3D, clips?: AnimationClip[]): void;
  /** Poses the model as the track was last sampled. `hidden` hides the model, and nothing else under `object`. */
  show(controller: Controller, track: Track, hidden: boolean): void;
}

export function createCharacterView(): CharacterView {
  const object = new Group();
  const holder = new Group();
  turnModel(holder);
  object.add(holder);
  object.userData.solid = false;
  let current: { model: Object3D; clips: AnimationClip[] } | undefined;
  let rig: Rig | undefined;
  let rigged: AnimatorData | undefined;

  function rigFor(animator: AnimatorData | undefined): void {
    if (rig && animator === rigged) return;
    rig?.dispose();
    rig = current && createRig(current.model, current.clips, animator);
    rigged = animator;
  }

  return {
    object,
    get missing() {
      return rig?.missing ?? [];
    },
    setModel(model, clips = []) {
      rig?.dispose();
      rig = undefined;
      holder.clear();
      current = model && { model, clips };
      if (model) holder.add(model);
    },
    show(controller, track, hidden) {
      object.position.copy(track.position);
      object.quaternion.copy(track.quaternion);
      holder.visible = !hidden;
      rigFor(controller.program.animator);
      rig?.pose(controller, track.previous, track.blend);
    },
  };
}

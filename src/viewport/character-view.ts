import { Group, type AnimationClip, type Object3D } from 'three';
import type { Controller } from '../runtime/controller.ts';
import type { Program } from '../runtime/program.ts';
import { updateSecondaryMotion } from './models/secondary-motion.ts';
import { isBound } from './rig/clip-binding.ts';
import { createClipPlayer, type ClipPlayback, type PlayClipOptions } from './rig/clip-player.ts';
import { yawToFront } from './rig/facing.ts';
import { createFootIk, type FootIk } from './rig/foot-ik.ts';
import { unknownBonesOf } from './rig/regions.ts';
import { createRig, reportOf } from './rig/rig.ts';
import type { ClipReport, Rig } from './rig/types.ts';
import { turnModel } from './space.ts';
import type { Track } from './track.ts';

/** What is seen of a character: a model at its pose, playing its animator. */
export interface CharacterView {
  readonly object: Group;
  /** Replaces the model, or with none, lets go of it. */
  setModel(model?: Object3D, clips?: AnimationClip[]): void;
  /** Which clip shows each of a program's motions, if there is a model. */
  report(program: Program): ClipReport | undefined;
  /** Plays a clip once, over the animator. It throws if the model has no such clip, or the animator no such layer. */
  playClip(
    controller: Controller,
    clip: string | AnimationClip,
    options: PlayClipOptions,
    onEnd: (layer: string, clip: string) => void,
  ): ClipPlayback;
  /** Ends the clips whose time is up. Call it after each step. */
  step(controller: Controller): void;
  /** Poses the model as the track was last sampled. `hidden` hides the model, and nothing else under `object`. */
  show(controller: Controller, track: Track, hidden: boolean): void;
}

/** A rig wants a root that faces +Z and has no turn of its own. */
function facingFront(model: Object3D): Object3D {
  const turned = new Group().add(model);
  turned.rotation.y = yawToFront(model);
  const upright = Math.abs(model.quaternion.w) === 1;
  return turned.rotation.y === 0 && upright ? model.removeFromParent() : new Group().add(turned);
}

const listed = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ') || 'none';

const warned = new Set<string>();

/** Once for each set of clips, since a crowd may share them. */
export function warnOfUnboundClips(report: ClipReport | undefined): void {
  const names = listed(report?.unbound ?? []);
  if (!report?.unbound.length || warned.has(names)) return;
  warned.add(names);
  const advice = 'To retarget clips from another skeleton, give both files to loadCharacter or fitCharacter.';
  console.warn(`Locograph: the clips ${names} move none of the model's bones. ${advice}`);
}

/** `fitsGround` turns on foot IK and the smoothing of steps. */
export function createCharacterView(fitsGround = true): CharacterView {
  const object = new Group();
  const holder = new Group();
  turnModel(holder);
  object.add(holder);
  object.userData.solid = false;
  const player = createClipPlayer();
  let shown: { model: Object3D; root: Object3D; clips: AnimationClip[] } | undefined;
  let rigged: { rig: Rig; report: ClipReport; ik: FootIk; program: Program } | undefined;
  let shownTime = NaN;

  function rigFor(program: Program): Rig | undefined {
    const { animator, capsule } = program;
    if (!shown) return undefined;
    if (rigged && rigged.program.animator === animator && rigged.program.capsule === capsule) return rigged.rig;
    rigged?.rig.dispose();
    const rig = createRig(shown.root, shown.clips, animator, { capsule });
    rigged = { rig, report: reportOf(rig), ik: createFootIk(holder, rig.feet), program };
    return rig;
  }

  return {
    object,
    setModel(model, clips = []) {
      rigged?.rig.dispose();
      rigged = undefined;
      player.clear();
      // Another character may have taken the model since.
      if (shown?.root.parent === holder && shown.root.getObjectById(shown.model.id)) shown.model.removeFromParent();
      holder.clear();
      shown = model && { model, root: facingFront(model), clips };
      if (shown) holder.add(shown.root);
    },
    report: (program) => rigFor(program) && rigged?.report,
    playClip({ program, time }, wanted, options, onEnd) {
      const rig = rigFor(program);
      if (!shown || !rig) throw new Error('This character has no model to play a clip on.');
      const clip = typeof wanted === 'string' ? rig.library.find(wanted) : wanted;
      if (!clip) {
        throw new RangeError(
          `The model has no clip "${wanted}". It has ${listed(shown.clips.map(({ name }) => name))}.`,
        );
      }
      if (!isBound(shown.root, clip)) throw new RangeError(`The clip "${clip.name}" moves none of the model's bones.`);
      const layers = program.animator?.layers ?? [];
      const { layer = layers[0]?.name ?? '' } = options;
      const declared = layers.find(({ name }) => name === layer);
      if (!declared && options.layer !== undefined && !options.mask) {
        const known = listed(layers.map(({ name }) => name));
        throw new RangeError(`The animator has no layer "${layer}". It has ${known}. Or give a mask of bones.`);
      }
      const { mask = declared?.mask } = options;
      const unknown = unknownBonesOf(shown.root, [options.mask]);
      if (unknown.length > 0) throw new RangeError(`The model has no bone ${listed(unknown)}.`);
      return player.play(rig.library.measure(clip).clip, { ...options, mask }, time, () => onEnd(layer, clip.name));
    },
    step: (controller) => player.step(controller.time),
    show(controller, track, hidden) {
      object.position.copy(track.position);
      object.quaternion.copy(track.quaternion);
      holder.visible = !hidden;
      rigFor(controller.program)?.pose(controller, track.previous, track.blend, player.overlaysAt(track.time));
      if (fitsGround) rigged?.ik.fit(controller, track);
      if (shown) updateSecondaryMotion(shown.model, track.time - shownTime);
      shownTime = track.time;
    },
  };
}

import { Vector3 } from 'three';
import { POSITION, ROTATION } from '../../runtime/slots.ts';
import { createCharacterView, type CharacterView } from '../../viewport/character-view.ts';
import { vectorToGraph } from '../../viewport/space.ts';
import { createOverlay } from './overlay.ts';
import type { StageCharacter } from './stage-character.ts';
import { createProps } from './props.ts';
import type { Screen } from './screen.ts';
import type { StageEvents } from './types.ts';
import type { StageLevel } from './stage-level.ts';

/** Draws the stage from the controller's state, and knows whether that has changed since. */
export interface StageView {
  readonly characterView: CharacterView;
  /** `seconds` is the time since the last frame, for the camera's smoothing. */
  draw(character: StageCharacter | undefined, stageLevel: StageLevel, blend: number, seconds: number): void;
  invalidate(): void;
  /** `action` is a change of the character's pose or the view; `background` is any other change of state. */
  change(character: StageCharacter | undefined): 'nothing' | 'background' | 'action';
}

/** The position and the rotation. */
const POSE_SLOTS = Array.from({ length: ROTATION + 4 - POSITION }, (_, index) => POSITION + index);

export function createStageView(screen: Screen, onFrame: StageEvents['frame']): StageView {
  const [characterView, props, overlay] = [createCharacterView(), createProps(), createOverlay()];
  screen.scene.add(characterView.object, props.object, overlay.object);
  screen.camera.position.set(0, 2.7, 5);
  let drawn: { state: Float64Array; cameraChanges: number; yaw: number; pitch: number } | undefined;
  let invalid = true;

  function pose(character: StageCharacter, stageLevel: StageLevel, blend: number, seconds: number): void {
    const { controller, track, camera, bindings, bound } = character;
    track.sample(blend);
    camera.place(seconds);
    characterView.show(controller, track, camera.inside);
    const pathTo = stageLevel.baker.path.bind(undefined, controller.position);
    props.show({ controller, track, bindings, bound, pathTo }, overlay);
    onFrame(overlay, vectorToGraph(track.position));
    drawn = { state: controller.state.slice(), cameraChanges: camera.changes, ...controller.camera };
  }

  return {
    characterView,
    draw(character, stageLevel, blend, seconds) {
      invalid = false;
      characterView.object.visible = character !== undefined;
      if (character) pose(character, stageLevel, blend, seconds);
      stageLevel.scenery.show?.(character?.track.time ?? 0);
      overlay.flush();
      screen.draw(character?.track.position ?? new Vector3());
    },
    invalidate: () => void (invalid = true),
    change(character) {
      if (invalid) return 'action';
      if (!character || !drawn) return 'nothing';
      const [{ controller, camera }, before] = [character, drawn];
      const turned = before.yaw !== controller.camera.yaw || before.pitch !== controller.camera.pitch;
      const moved = POSE_SLOTS.some((slot) => Math.abs(controller.state[slot] - before.state[slot]) > 1e-5);
      if (moved || turned || !camera.settled || camera.changes !== before.cameraChanges) return 'action';
      return controller.state.some((value, slot) => value !== before.state[slot]) ? 'background' : 'nothing';
    },
  };
}

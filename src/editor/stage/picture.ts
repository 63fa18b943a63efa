import { Vector3 } from 'three';
import { POSITION, ROTATION } from '../../runtime/slots.ts';
import { createFigure, type Figure } from '../../viewport/figure.ts';
import { vectorToGraph } from '../../viewport/space.ts';
import { createOverlay } from './overlay.ts';
import type { StageCharacter } from './stage-character.ts';
import { createProps } from './props.ts';
import type { Screen } from './screen.ts';
import type { StageEvents } from './types.ts';
import type { StageLevel } from './stage-level.ts';

/** Draws the stage from the controller's state, and knows whether that has changed since. */
export interface Picture {
  readonly figure: Figure;
  /** `seconds` is the time since the last frame, for the camera's smoothing. */
  draw(performer: StageCharacter | undefined, venue: StageLevel, blend: number, seconds: number): void;
  invalidate(): void;
  /** `action` is a change of the character's pose or the view; `background` is any other change of state. */
  news(performer: StageCharacter | undefined): 'nothing' | 'background' | 'action';
}

/** The position and the rotation. */
const POSE_SLOTS = Array.from({ length: ROTATION + 4 - POSITION }, (_, index) => POSITION + index);

export function createPicture(screen: Screen, onFrame: StageEvents['frame']): Picture {
  const [figure, props, overlay] = [createFigure(), createProps(), createOverlay()];
  screen.scene.add(figure.object, props.object, overlay.object);
  screen.camera.position.set(0, 2.7, 5);
  let drawn: { state: Float64Array; cameraChanges: number; yaw: number; pitch: number } | undefined;
  let invalid = true;

  function pose(performer: StageCharacter, venue: StageLevel, blend: number, seconds: number): void {
    const { controller, track, camera, bindings, bound } = performer;
    track.sample(blend);
    camera.place(seconds);
    figure.show(controller, track, camera.inside);
    const pathTo = venue.surveyor.path.bind(undefined, controller.position);
    props.show({ controller, track, bindings, bound, pathTo }, overlay);
    onFrame(overlay, vectorToGraph(track.position));
    drawn = { state: controller.state.slice(), cameraChanges: camera.changes, ...controller.camera };
  }

  return {
    figure,
    draw(performer, venue, blend, seconds) {
      invalid = false;
      figure.object.visible = performer !== undefined;
      if (performer) pose(performer, venue, blend, seconds);
      venue.scenery.show?.(performer?.track.time ?? 0);
      overlay.flush();
      screen.draw(performer?.track.position ?? new Vector3());
    },
    invalidate: () => void (invalid = true),
    news(performer) {
      if (invalid) return 'action';
      if (!performer || !drawn) return 'nothing';
      const [{ controller, camera }, before] = [performer, drawn];
      const turned = before.yaw !== controller.camera.yaw || before.pitch !== controller.camera.pitch;
      const moved = POSE_SLOTS.some((slot) => Math.abs(controller.state[slot] - before.state[slot]) > 1e-5);
      if (moved || turned || !camera.settled || camera.changes !== before.cameraChanges) return 'action';
      return controller.state.some((value, slot) => value !== before.state[slot]) ? 'background' : 'nothing';
    },
  };
}

import { MathUtils, type Group } from 'three';
import { createController, type Controller } from '../runtime/controller.ts';
import type { Snapshot } from '../runtime/events.ts';
import type { Program, Signature } from '../runtime/program.ts';
import { TIME } from '../runtime/slots.ts';
import { createCharacterView } from './character-view.ts';
import { createTrack } from './track.ts';
import type { SceneCharacterOptions } from './types.ts';

export interface RemoteCharacterOptions extends Pick<SceneCharacterOptions, 'model' | 'clips'> {
  /** Seconds by which it trails its newest snapshot, 0.15 by default. It should cover their interval and the jitter. */
  delay?: number;
}

/** A character that is simulated elsewhere. It takes no steps, and is shown between the snapshots that it is given. */
export interface RemoteCharacter<S extends Signature = Signature> {
  /** Add it to the scene. */
  readonly object: Group;
  /** For reading its mode, variables and the like. It holds the snapshot that `object` is moving toward. */
  readonly controller: Controller<S>;
  /** Adds a snapshot. One that is older than the newest is dropped, and one that is not valid throws. */
  push(snapshot: Snapshot): void;
  /** Moves and poses the model. Call it each frame. With no newer snapshot, it waits where it is. */
  update(dt: number): void;
  /** Leaves the scene. Your model and clips stay yours. */
  dispose(): void;
}

/** Seconds. When its clock is further off than this, it jumps. Otherwise it runs a little faster or slower. */
const MAX_DRIFT = 1;
const MAX_RATE_CHANGE = 0.2;
const MAX_SNAPSHOTS = 256;

export function createRemoteCharacter<S extends Signature>(
  program: Program<S>,
  { model, clips, delay = 0.15 }: RemoteCharacterOptions = {},
): RemoteCharacter<S> {
  if (!(delay >= 0 && Number.isFinite(delay))) throw new RangeError(`The delay must be 0 or more, but was ${delay}.`);
  const [controller, checker] = [createController(program), createController(program)];
  const track = createTrack(controller as Controller);
  // It has no world, so its feet cannot look for the ground.
  const view = createCharacterView(false);
  /** Those that the controller has not come to yet, oldest first. */
  let queue: Snapshot[] = [];
  let newest = -Infinity;
  /** The time that is shown. */
  let clock = -Infinity;

  view.setModel(model, clips);
  view.object.visible = false;

  function update(dt: number): void {
    if (newest === -Infinity) return;
    const drift = newest - delay - clock;
    const rate = 1 + MathUtils.clamp(drift, -MAX_RATE_CHANGE, MAX_RATE_CHANGE);
    clock = drift > MAX_DRIFT ? newest - delay : Math.min(newest, clock + (dt > 0 ? dt * rate : 0));
    while (queue.length > 0 && controller.time < clock) track.stepTo(queue.splice(0, 1)[0]);
    const blend = MathUtils.inverseLerp(track.previous[TIME], controller.time, clock);
    track.sample(MathUtils.clamp(blend, 0, 1));
    view.show(controller as Controller, track, false);
  }

  return {
    object: view.object,
    controller,
    push(snapshot) {
      checker.restore(snapshot);
      const { time } = checker;
      if (newest === -Infinity || time < newest - MAX_DRIFT) {
        // The first snapshot, or one from a clock that has been reset.
        controller.restore(snapshot);
        [queue, newest, clock] = [[], time, time - delay];
        view.object.visible = true;
        update(0);
      } else if (time > newest) {
        [queue, newest] = [[...queue.slice(1 - MAX_SNAPSHOTS), checker.snapshot()], time];
      }
    },
    update,
    dispose() {
      view.setModel(undefined);
      view.object.removeFromParent();
    },
  };
}

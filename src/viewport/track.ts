import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Controller } from '../runtime/controller.ts';
import type { Snapshot } from '../runtime/events.ts';
import { POSITION, ROTATION, TIME } from '../runtime/slots.ts';
import { Correction, type Smoothing } from './correction.ts';
import { frameToScene, quaternionToScene, signedAngle, vectorToScene } from './space.ts';

/** A character between its last two steps, in three.js coordinates. */
export interface Track {
  /** The state before the last step, or the current one if the character has been put somewhere since. */
  readonly previous: Float64Array;
  readonly blend: number;
  readonly time: number;
  readonly position: Vector3;
  /** The body's whole turn, its frame included. */
  readonly quaternion: Quaternion;
  /** The turn that takes +Y to the character's up. */
  readonly frame: Quaternion;
  /** The capsule's, which crouching lowers. */
  readonly height: number;
  /** Counts the teleports, restores and restarts, across which nothing should be smoothed. */
  readonly cuts: number;
  /** The degrees in a slot, blended the short way round. */
  angle(slot: number): number;
  /** Takes a step, and remembers what came before it. */
  step(dt: number): void;
  /** As `step`, but to a later snapshot. */
  stepTo(snapshot: Snapshot): void;
  /** Runs a resimulation, which takes its steps by the function given. The pose then eases from where it was shown. */
  correct<T>(resimulate: (step: (dt: number) => void) => T, smoothing: Smoothing): T;
  /** Sets the fields above to `blend` of the way through the last step. */
  sample(blend: number): void;
}

/** Metres a second. A step that covers ground faster is the graph's own teleport. */
const TELEPORT_SPEED = 150;
const WATCHED = [TIME, POSITION, POSITION + 1, POSITION + 2, ROTATION + 1, ROTATION + 3];

const start = new Vector3();
const end = new Vector3();
const endTurn = new Quaternion();

export function createTrack(controller: Controller): Track {
  let { state } = controller;
  const left = WATCHED.map((slot) => state[slot]);
  const remember = (): void => WATCHED.forEach((slot, index) => (left[index] = state[slot]));

  const hasMoved = (): boolean => WATCHED.some((slot, index) => Math.abs(state[slot] - left[index]) > 1e-9);
  let correction: Correction | undefined;

  function cut(): void {
    correction = undefined;
    track.previous.set(state);
    track.cuts++;
  }

  /** The host may have swapped the program, or moved the character, since the last step. */
  function noticeHost(): void {
    if (state !== controller.state) {
      state = controller.state;
      track.previous = state.slice();
    }
    if (hasMoved()) cut();
    remember();
  }

  function endStep(): void {
    const covered = vectorToScene(track.previous, start, POSITION).distanceTo(vectorToScene(state, end, POSITION));
    if (covered > TELEPORT_SPEED * (state[TIME] - track.previous[TIME])) cut();
    remember();
  }

  const track = {
    previous: state.slice(),
    blend: 1,
    time: controller.time,
    position: new Vector3(),
    quaternion: new Quaternion(),
    frame: new Quaternion(),
    height: controller.program.capsule.height,
    cuts: 0,
    angle(slot: number): number {
      return track.previous[slot] + signedAngle(state[slot] - track.previous[slot]) * track.blend;
    },
    step(dt: number): void {
      noticeHost();
      track.previous.set(state);
      controller.step(dt);
      endStep();
    },
    stepTo(snapshot: Snapshot): void {
      noticeHost();
      track.previous.set(state);
      controller.restore(snapshot);
      endStep();
    },
    correct<T>(resimulate: (step: (dt: number) => void) => T, smoothing: Smoothing): T {
      track.sample(track.blend);
      const shown = { position: track.position.clone(), quaternion: track.quaternion.clone() };
      let hasStepped = false;
      const result = resimulate((dt) => {
        hasStepped = true;
        track.previous.set(state);
        controller.step(dt);
      });
      if (!hasStepped && hasMoved()) track.previous.set(state);
      remember();
      correction = undefined;
      track.sample(track.blend);
      if (shown.position.distanceTo(track.position) > smoothing.snapDistance) cut();
      else correction = new Correction(shown, track, smoothing.smoothTime);
      return result;
    },
    sample(blend: number): void {
      noticeHost();
      const { previous } = track;
      const heightSlot = controller.slot('capsule.height');
      track.blend = blend;
      track.time = MathUtils.lerp(previous[TIME], state[TIME], blend);
      track.height = heightSlot < 0 ? controller.program.capsule.height : state[heightSlot];
      vectorToScene(previous, track.position, POSITION).lerp(vectorToScene(state, end, POSITION), blend);
      quaternionToScene(previous, track.quaternion, ROTATION).slerp(quaternionToScene(state, endTurn, ROTATION), blend);
      frameToScene(controller, previous, track.frame).slerp(frameToScene(controller, state, endTurn), blend);
      track.quaternion.premultiply(track.frame);
      correction?.applyTo(track);
    },
  };
  track.sample(1);
  return track;
}

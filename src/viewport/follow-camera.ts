import { Euler, MathUtils, Quaternion, Raycaster, Vector2, Vector3, type Camera } from 'three';
import type { Controller } from '../runtime/controller.ts';
import type { Vec3, View } from '../runtime/program.ts';
import { CAMERA_PITCH, CAMERA_YAW, DT, VELOCITY } from '../runtime/slots.ts';
import { castInto, createHit } from './cast.ts';
import { isClear, isInMesh, nearPlaneOf, roomAround } from './camera-clearance.ts';
import { eulerToScene, signedAngle, vectorToGraph, vectorToScene } from './space.ts';
import type { Track } from './track.ts';

/** Frames a character. Only its angles reach the graph: zoom, collision and smoothing never feed back. */
export interface FollowCamera {
  /** Counts each turn and zoom, so that a host can tell when to draw. */
  readonly changes: number;
  /** Whether the last `place` left no smoothing to finish. */
  readonly settled: boolean;
  /** Whether the camera is in the character's body, which should then be hidden. */
  readonly inside: boolean;
  /** Degrees. If the graph turns the camera, this is a look aside that lasts until `recenter`. */
  turn(yaw: number, pitch: number): void;
  aim(yaw: number, pitch: number): void;
  zoom(factor: number): void;
  recenter(): void;
  /** Swings behind the character if the view says so, and tells it of any new angles. Call it before each step. */
  send(): void;
  /** The ray through a point of the view, in graph space. Each coordinate runs from -1 to 1, and y is up. */
  rayThrough(x: number, y: number): { origin: Vec3; direction: Vec3 };
  /** Moves the camera. `dt` is the seconds since the last frame; Infinity skips the smoothing. */
  place(dt: number): void;
  /** Gives the camera its own `near` back. */
  dispose(): void;
}

const FRAMING = {
  orbit: { distance: 5, pitch: 14, lowest: -60, highest: 85 },
  'first-person': { distance: 0, pitch: 0, lowest: -89, highest: 89 },
  overhead: { distance: 13, pitch: 48, lowest: 15, highest: 89 },
  side: { distance: 11, pitch: 6, lowest: -89, highest: 89 },
} as const;

/** Shares of the capsule's height. */
const SHOULDER_LEVEL = 0.72;
const EYE_LEVEL = 0.85;
/** Metres kept between the camera and a wall, unless its near plane needs more. */
const CLEARANCE = 0.25;
/** Metres by which a cast starts clear of a wall. */
const CAST_GAP = 1e-4;
/** Metres. A zoom that passes the nearest goes on into first person, where the view allows it. */
const NEAREST = 1.2;
const FARTHEST = 60;
/** Rates of approach, 1/s: the height over stairs and crouches, and the distance once a wall is passed. */
const RISE_RATE = 14;
const RETREAT_RATE = 6;
/** Metres by which the smoothed height may trail. */
const LONGEST_LAG = 0.4;
/** Radians a second at which the camera follows a sudden change of the up direction. */
const TILT_SPEED = 2 * Math.PI;
/** Seconds after the camera was turned in which it does not swing, and m/s at which it swings in full. */
const SWING_PAUSE = 1;
const SWING_SPEED = 2;

export const CAMERA_KINDS = Object.keys(FRAMING);

/** Whether the view has no use for a captured mouse. */
export const leavesMouseFree = ({ camera }: View): boolean => camera === 'overhead' || camera === 'side';

/** The camera's first angles: behind the character, or for `side`, looking along +Z. */
export function startingAngles(view: View, yaw: number): { yaw: number; pitch: number } {
  return { yaw: view.yaw ?? (view.camera === 'side' ? 0 : yaw), pitch: view.pitch ?? FRAMING[view.camera].pitch };
}

const restingDistance = (view: View): number =>
  view.camera === 'first-person' ? 0 : (view.distance ?? FRAMING[view.camera].distance);

const up = new Vector3();
const back = new Vector3();
const scratch = new Vector3();
const angles = new Euler();
const turn = new Quaternion();
const hit = createHit();
const raycaster = new Raycaster();

export function createFollowCamera(
  camera: Camera,
  controller: Controller,
  track: Track,
  viewOf: () => View,
): FollowCamera {
  let { yaw, pitch } = controller.camera;
  /** The state's angles when last seen. If they differ now, a restore or a replay has set them. */
  const seen = { yaw, pitch };
  const aside = { yaw: 0, pitch: 0 };
  const nearPlane = nearPlaneOf(camera);
  /** The point looked at, and the frame that the angles are relative to. Both are smoothed. */
  const pivot = new Vector3();
  const frame = new Quaternion();
  let magnification = 1;
  let isZoomedIn = false;
  let sinceTurned = Infinity;
  let distance = NaN;
  let cuts = NaN;

  const isFirstPerson = (view: View): boolean =>
    view.camera === 'first-person' || (isZoomedIn && view.camera === 'orbit' && view.zoomToFirstPerson === true);

  function adoptState(): void {
    const now = controller.camera;
    if (now.yaw === seen.yaw && now.pitch === seen.pitch) return;
    ({ yaw, pitch } = Object.assign(seen, now));
  }

  /** Turns by the part of the motion that is across the view, so that walking toward the camera does not spin it. */
  function swing(view: View): void {
    const dt = controller.state[DT];
    sinceTurned += dt;
    if (!view.swing || sinceTurned < SWING_PAUSE || controller.program.drivesCamera) return;
    if (view.camera === 'side' || isFirstPerson(view)) return;
    const { x, z } = vectorToScene(controller.state, scratch, VELOCITY).applyQuaternion(
      turn.copy(track.frame).invert(),
    );
    const across = x * Math.cos(yaw * MathUtils.DEG2RAD) + z * Math.sin(yaw * MathUtils.DEG2RAD);
    const by = (across / Math.max(SWING_SPEED, Math.hypot(x, z))) * (1 - Math.exp(-view.swing * dt));
    if (Math.abs(by) > 1e-6) yaw = signedAngle(yaw + by * MathUtils.RAD2DEG);
  }

  function orient(dt: number): void {
    adoptState();
    const shownYaw = controller.program.drivesCamera ? track.angle(CAMERA_YAW) + aside.yaw : yaw;
    const shownPitch = controller.program.drivesCamera ? track.angle(CAMERA_PITCH) + aside.pitch : pitch;
    if (frame.angleTo(track.frame) <= TILT_SPEED * dt) frame.copy(track.frame);
    else frame.rotateTowards(track.frame, TILT_SPEED * dt);
    camera.quaternion.multiplyQuaternions(frame, turn.setFromEuler(eulerToScene([shownPitch, shownYaw, 0], angles)));
  }

  /** The point looked at stays inside the capsule, where a cast can start in the open. Gives the lag that is left. */
  function placePivot(view: View, clearance: number, dt: number): number {
    const { position, height: tall } = track;
    const wanted = Math.min(tall * (isFirstPerson(view) ? EYE_LEVEL : SHOULDER_LEVEL), tall - clearance);
    up.set(0, 1, 0).applyQuaternion(track.frame);
    const eased = MathUtils.damp(pivot.sub(position).dot(up), wanted, RISE_RATE, dt);
    const height = MathUtils.clamp(eased, Math.max(wanted - LONGEST_LAG, clearance), tall - clearance);
    pivot.copy(position).addScaledVector(up, height);
    return Math.abs(wanted - height);
  }

  function isInTheOpen(metresBack: number, radius: number): boolean {
    const place = scratch.copy(pivot).addScaledVector(back, metresBack);
    return (
      isClear(controller.world, track.time, place, radius) && !isInMesh(controller.world, track.time, place, pivot)
    );
  }

  function freeDistance(view: View, radius: number): number {
    const { world } = controller;
    const wanted = isFirstPerson(view) ? 0 : restingDistance(view) * magnification;
    if (wanted === 0 || !castInto(hit, world, track.time, pivot, back, wanted, radius)) return wanted;
    // From afar, a wall that hides the character for a moment is less jarring than a dive to its shoulder.
    const isPassing =
      view.camera === 'side' || (view.camera === 'overhead' && hit.normal.dot(up) > -0.5 && hit.distance < wanted / 3);
    return isPassing && isInTheOpen(wanted, radius) ? wanted : hit.distance;
  }

  /** Gives the distance that is still to be eased out. */
  function placeBehindPivot(view: View, clearance: number, dt: number): number {
    const { world } = controller;
    const reach = nearPlane.reach();
    // A cast passes what it starts in or touches, so its sphere is smaller than the room at the pivot.
    const radius = roomAround(world, track.time, pivot, clearance, reach + CAST_GAP) - CAST_GAP;
    back.set(0, 0, 1).applyQuaternion(camera.quaternion);
    const free = freeDistance(view, radius);
    // In at once, so that no frame sees through a wall; out gently, unless that would be through the wall.
    const eased = distance < free ? MathUtils.damp(distance, free, RETREAT_RATE, dt) : free;
    distance = free - eased < 1e-6 || isInTheOpen(eased, 0.99 * radius) ? eased : free;
    camera.position.copy(pivot).addScaledVector(back, distance);
    nearPlane.fit(roomAround(world, track.time, camera.position, radius, reach));
    return free - distance;
  }

  const follow = {
    changes: 0,
    settled: true,
    inside: false,
    turn(byYaw: number, byPitch: number) {
      adoptState();
      if (!controller.program.drivesCamera) {
        const { camera: kind } = viewOf();
        const { lowest, highest } = FRAMING[kind];
        if (kind !== 'side') follow.aim(yaw + byYaw, MathUtils.clamp(pitch + byPitch, lowest, highest));
        return;
      }
      aside.yaw += byYaw;
      aside.pitch = MathUtils.clamp(signedAngle(pitch) + aside.pitch + byPitch, -89, 89) - signedAngle(pitch);
      follow.changes++;
    },
    aim(toYaw: number, toPitch: number) {
      adoptState();
      if (controller.program.drivesCamera || !Number.isFinite(toYaw + toPitch)) return;
      [yaw, pitch] = [signedAngle(toYaw), toPitch];
      sinceTurned = 0;
      follow.changes++;
    },
    zoom(factor: number) {
      const view = viewOf();
      const resting = restingDistance(view);
      if (resting === 0 || factor === 1) return;
      const [least, most] = [Math.min(1, NEAREST / resting), Math.max(2, FARTHEST / resting)];
      isZoomedIn = factor < 1 && magnification <= least;
      magnification = MathUtils.clamp(magnification * factor, least, most);
      follow.changes++;
    },
    recenter() {
      aside.yaw = aside.pitch = 0;
      follow.changes++;
    },
    rayThrough(x: number, y: number) {
      camera.updateWorldMatrix(true, false);
      raycaster.setFromCamera(new Vector2(x, y), camera);
      return { origin: vectorToGraph(raycaster.ray.origin), direction: vectorToGraph(raycaster.ray.direction) };
    },
    send() {
      adoptState();
      swing(viewOf());
      if (yaw === seen.yaw && pitch === seen.pitch) return;
      controller.setCamera(yaw, pitch);
      Object.assign(seen, controller.camera);
    },
    place(seconds: number) {
      const dt = cuts === track.cuts ? seconds : Infinity;
      cuts = track.cuts;
      const view = viewOf();
      const { radius } = controller.program.capsule;
      const clearance = Math.min(CLEARANCE, radius * 0.8, track.height / 2);
      orient(dt);
      const lag = placePivot(view, clearance, dt);
      const retreat = placeBehindPivot(view, clearance, dt);
      if (camera.parent) {
        camera.parent.worldToLocal(camera.position);
        camera.quaternion.premultiply(camera.parent.getWorldQuaternion(turn).invert());
      }
      follow.settled = lag < 1e-3 && retreat < 1e-2 && frame.equals(track.frame);
      follow.inside = distance < radius * 1.2;
    },
    dispose: () => nearPlane.fit(Infinity),
  };
  return follow;
}

import { MathUtils, Vector3 } from 'three';
import type { Controller } from '../../runtime/controller.ts';
import { MOVE, QUERY_SIZE } from '../../runtime/world.ts';
import { castInto, createHit } from '../cast.ts';
import { vectorToScene } from '../space.ts';
import type { Track } from '../track.ts';

/** Asks the world about the ground around a character, for display. Heights are along its up, from its feet. */
export interface GroundProbe {
  readonly up: Vector3;
  /** Of the ground that `heightAt` last found. */
  readonly normal: Vector3;
  /** Begins a frame. */
  aim(controller: Controller, track: Track): void;
  /** The height of a point itself. */
  heightOf(point: Vector3): number;
  /** The height of the ground over or under a point, or NaN if there is none within a step. */
  heightAt(point: Vector3): number;
  /** Of what the character stands on, such as a platform. */
  velocity(target: Vector3): Vector3;
}

/** Metres above and below the capsule's foot within which a foot looks for ground. */
const REACH = 0.75;
const MARGIN = 0.1;
/** The cosine of the steepest slope that a foot is put on. */
const STEEPEST = 0.45;

const [from, down, offset] = [new Vector3(), new Vector3(), new Vector3()];
const Y = new Vector3(0, 1, 0);
const query = new Float64Array(QUERY_SIZE);

export function createGroundProbe(): GroundProbe {
  const hit = createHit();
  const up = new Vector3();
  let [controller, track]: [Controller?, Track?] = [];

  const heightOf = (point: Vector3): number => offset.subVectors(point, track?.position ?? point).dot(up);

  return {
    up,
    normal: hit.normal,
    heightOf,
    aim(ownController, ownTrack) {
      controller = ownController;
      track = ownTrack;
      up.copy(Y).applyQuaternion(track.frame);
    },
    heightAt(point) {
      if (!controller || !track) return NaN;
      // What is higher than the capsule could climb by there, such as a chair beside it, is no ground.
      const { stepOffset, slopeLimit } = controller.program.capsule;
      const away = from.subVectors(point, track.position).projectOnPlane(up).length();
      const climbable = Math.max(stepOffset, away * Math.tan(Math.min(slopeLimit, 60) * MathUtils.DEG2RAD)) + MARGIN;
      const above = Math.min(REACH, track.height / 2, climbable);
      from.copy(point).addScaledVector(up, above - heightOf(point));
      const found = castInto(hit, controller.world, track.time, from, down.copy(up).negate(), above + REACH);
      return found && hit.distance > 0 && hit.normal.dot(up) > STEEPEST ? above - hit.distance : NaN;
    },
    velocity(target) {
      if (!controller || !track) return target.setScalar(0);
      // A move of no length, which only presses the capsule onto the ground.
      const { radius, skin, slopeLimit } = controller.program.capsule;
      const { x, y, z } = track.position;
      const { frame } = track;
      query.fill(0);
      query[MOVE.time] = query[MOVE.since] = track.time;
      query[MOVE.wasGrounded] = 1;
      query[MOVE.x] = x;
      query[MOVE.y] = y;
      query[MOVE.z] = -z;
      query[MOVE.snap] = REACH / 4;
      query[MOVE.height] = track.height;
      query[MOVE.radius] = radius;
      query[MOVE.skin] = skin;
      query[MOVE.slopeLimit] = slopeLimit;
      query[MOVE.frameX] = -frame.x;
      query[MOVE.frameY] = -frame.y;
      query[MOVE.frameZ] = frame.z;
      query[MOVE.frameW] = frame.w;
      controller.world.moveCapsule(query);
      return vectorToScene(query, target, MOVE.groundVelocityX);
    },
  };
}

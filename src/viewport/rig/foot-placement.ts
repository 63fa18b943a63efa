import { MathUtils, Quaternion, Vector3 } from 'three';
import type { BlendedFoot } from './foot-blend.ts';
import { clearanceOf, soleHeight } from './foot-paths.ts';
import { createFoothold } from './foothold.ts';
import type { GroundProbe } from './ground-probe.ts';
import { raiseHeel, shortfall, type LegSpan } from './leg-reach.ts';

const { clamp, damp, lerp, smoothstep } = MathUtils;

/** What happened to the character between two frames. */
export interface FrameMotion {
  /** Seconds. Infinity after a cut, across which nothing is smoothed. */
  dt: number;
  /** How far the ground carried it. */
  readonly carried: Vector3;
  /** The direction in which it moved by itself, square to its up, or zero. */
  readonly heading: Vector3;
  /** Metres that it rose by itself. */
  rise: number;
}

/** Decides where one foot goes. Heights are from the capsule's foot. */
export interface FootPlacement {
  /** Of the ground under the foot. */
  readonly ground: number;
  /** Where the clips have the ball of the foot, and from there over the ground to where it is shown. */
  readonly ball: Vector3;
  readonly shift: Vector3;
  /** Whether it is planted, and kept where it was set down. */
  readonly held: boolean;
  /** Metres that the body must sink, from `lift` above the capsule's foot, for the leg to reach. */
  sinkNeeded(lift: number): number;
  /** Reads the pose, which must not have been moved yet, and finds the foot's place. */
  find(motion: FrameMotion): void;
  /** The same in the air, where what was last found fades out. */
  fade(dt: number): void;
  /** Bends the leg of a body that is shown `lift` above the capsule's foot. */
  apply(lift: number): void;
}

/** Rates of approach, 1/s. */
const RELEASE_RATE = 16;
const SWING_RATE = 30;
/** In leg lengths: how far a planted foot is held back from where its clip has it. */
const LONGEST_HOLD = 0.7;
/** Metres that a foot rises before it may move over the ground. */
const LIFT_OFF = 0.03;

const [point, goal] = [new Vector3(), new Vector3()];
const [LEVEL, roll] = [new Quaternion(), new Quaternion()];
const span: LegSpan = { toHip: new Vector3(), toAnkle: new Vector3(), reach: 0 };

export function createFootPlacement(foot: BlendedFoot, probe: GroundProbe): FootPlacement {
  const { rest, bones } = foot.leg;
  const { up } = probe;
  const foothold = createFoothold(probe, foot.sole);
  const { normal } = foothold;
  const clearance = clearanceOf(rest);
  /** Where the clips have them. */
  const [hip, ankle, ball] = [new Vector3(), new Vector3(), new Vector3()];
  /** From the ball to the two ends of the sole. */
  const [toHeel, toTip] = [new Vector3(), new Vector3()];
  /** From the pose to where the foot is shown: over the ground, and up. */
  const shift = new Vector3();
  let raise = 0;
  const tilt = new Quaternion();
  /** Where the ball was set down, while it is held there. */
  const anchor = new Vector3();
  let held = false;
  /** From 0 in the swing to 1 on the ground. */
  let contact = 0;
  let swingGround = 0;

  function readPose(): void {
    bones[0].getWorldPosition(hip);
    bones[2].getWorldPosition(ankle);
    bones[3].getWorldPosition(ball);
    toHeel.copy(foot.sole.heel).applyMatrix4(bones[2].matrixWorld).sub(ball);
    toTip.copy(foot.sole.tip).applyMatrix4(bones[3].matrixWorld).sub(ball);
  }

  /** Sets `shift`, and gives the place whose ground the foot is to have. */
  function findPlace({ dt, carried }: FrameMotion, planted: boolean): Vector3 {
    const kept = Math.exp(-RELEASE_RATE * dt);
    if (planted) {
      if (held && dt < Infinity) anchor.add(carried);
      else foothold.fitOnTread(anchor.copy(ball).addScaledVector(shift, kept), toHeel, toTip);
      shift.subVectors(anchor, ball).projectOnPlane(up);
      return anchor.addVectors(ball, shift.clampLength(0, LONGEST_HOLD * rest.length));
    }
    goal.copy(ball);
    const standing = foot.stepping < 0.25 && contact > 0.5;
    if (standing) foothold.fitOnTread(goal, toHeel, toTip);
    shift.lerp(point.subVectors(goal, ball), 1 - kept);
    return standing ? goal : goal.addVectors(ball, shift);
  }

  /** Sets `swingGround`, which a foot that is `lift` up must clear, and gives the ground under its ball. */
  function findGround(place: Vector3, lift: number, { dt, heading, rise }: FrameMotion): number {
    // A swinging foot looks ahead, so that it is over a step before it comes to it.
    const ahead = probe.heightAt(point.copy(place).addScaledVector(heading, Math.min(0.3, 3 * lift)));
    const ground = foothold.groundAt(place) || 0;
    const eased = damp(swingGround - rise, ahead > ground ? ahead : ground, SWING_RATE, dt);
    swingGround = Math.max(lerp(eased, ground, contact), ground + (held ? 0 : foothold.stepUnder(toHeel, toTip)));
    return ground;
  }

  /** The height of an offset from the ball, once it is tilted, over the slope under the foot. */
  const overSlope = (offset: Vector3): number => point.copy(offset).applyQuaternion(tilt).dot(normal) / normal.dot(up);

  /** Lowers the heel until the tip is no longer under `floor`, which is a height from the ball, or the heel is on it. */
  function levelFoot(floor: number): void {
    const sunk = Math.asin(clamp((floor - toTip.dot(up)) / (foot.sole.ahead || 1), 0, 1));
    const room = Math.asin(clamp((toHeel.dot(up) - floor) / (foot.sole.behind || 1), 0, 1));
    tilt.multiply(roll.setFromAxisAngle(point.crossVectors(toTip, up).normalize(), Math.min(sunk, room)));
  }

  /** Sets `span` and `roll` for a body that is `lift` up and a foot that is moved `by` over the ground. */
  function stretch(lift: number, by: Vector3): void {
    span.toHip.subVectors(hip, ball).sub(by);
    span.toHip.addScaledVector(up, lift - raise);
    span.toAnkle.subVectors(ankle, ball).applyQuaternion(tilt);
    // A leg may be as straight as its clip has it, or nearly straight.
    span.reach = clamp(hip.distanceTo(ankle), 0.99 * rest.length, 0.999 * rest.length);
    raiseHeel(span, up, roll);
  }

  /** Draws a place for the ball, `height` over the ground, toward the hip until the leg reaches, but into no step. */
  function trail(place: Vector3, height: number): void {
    const excess = point.subVectors(span.toHip, span.toAnkle).addScaledVector(up, -height).length() - span.reach;
    if (excess < 1e-3) return;
    const at = probe.heightOf(place.addScaledVector(point.normalize(), excess));
    const least = foothold.groundAt(place) + foothold.stepUnder(toHeel, toTip) + height;
    const lacking = least - soleHeight(rest, at + span.toAnkle.dot(up), at);
    if (lacking > 0) place.addScaledVector(up, lacking);
  }

  const placement = {
    ground: 0,
    ball,
    shift,
    get held() {
      return held;
    },
    find(motion: FrameMotion) {
      readPose();
      const share = foot.stepping > 0 ? foot.planted / foot.stepping : 0;
      const lift = foot.lift * (1 - smoothstep(share, 0.2, 0.5) * Math.min(1, 4 * foot.stepping));
      const planted = foot.stepping >= 0.25 && lift < 0.75 * clearance * foot.stepping;
      contact = 1 - smoothstep(lift, 0, 0.12 * rest.length);
      const place = findPlace(motion, planted);
      held = planted;
      placement.ground = findGround(place, lift, motion);
      tilt.setFromUnitVectors(up, normal).slerp(LEVEL, 0.6 * (1 - contact));

      const sole = soleHeight(rest, probe.heightOf(ankle), probe.heightOf(ball));
      const floor = sole - probe.heightOf(ball);
      // The ends of a long shoe can hang far below its bones.
      const hanging = floor - Math.min(overSlope(toHeel), overSlope(toTip));
      const shown = Math.max(lift, (hanging + clearance) * smoothstep(lift, 0, clearance));
      // A foot that can be held no longer is lifted, and not dragged.
      const dragged = planted && shift.length() > 0.999 * LONGEST_HOLD * rest.length;
      raise = swingGround + (dragged ? clearance : shown) - sole;
      if (planted) levelFoot(floor);
    },
    fade(dt: number) {
      readPose();
      const kept = Math.exp(-RELEASE_RATE * dt);
      shift.multiplyScalar(kept);
      raise *= kept;
      tilt.slerp(LEVEL, 1 - kept);
      placement.ground = swingGround = contact = 0;
      held = false;
    },
    sinkNeeded(lift: number) {
      // The hips start down before the foot has left the step that it is still over.
      stretch(lift + contact * (swingGround - placement.ground), goal.setScalar(0));
      return shortfall(span, up) * lerp(0.5, 1, contact);
    },
    apply(lift: number) {
      stretch(lift, shift);
      // A foot that is out of reach first leaves the ground, so that it does not slide.
      const height = Math.min(shortfall(span, up), LIFT_OFF);
      trail(goal.addVectors(ball, shift).addScaledVector(up, raise + height), height);
      foot.leg.solve(goal, tilt, roll);
    },
  };
  return placement;
}

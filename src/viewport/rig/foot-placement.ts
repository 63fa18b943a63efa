import { MathUtils, Quaternion, Vector3 } from 'three';
import type { BlendedFoot } from './foot-blend.ts';
import { clearanceOf, soleHeight } from './foot-paths.ts';
import type { GroundProbe } from './ground-probe.ts';

const { damp, lerp, smoothstep } = MathUtils;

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
/** Metres: the least rise that counts as the edge of a step, and the moves that are tried to get a foot off one. */
const EDGE = 0.02;
const SHIFTS = [0, 0.03, -0.03, 0.06, -0.06, 0.1, -0.1, 0.14, -0.14];

const [point, end, along, normal, goal] = Array.from({ length: 5 }, () => new Vector3());
const LEVEL = new Quaternion();

export function createFootPlacement(foot: BlendedFoot, probe: GroundProbe): FootPlacement {
  const { rest, bones } = foot.leg;
  const { up } = probe;
  const length = Math.hypot(rest.toes.position.x - rest.end.position.x, rest.toes.position.z - rest.end.position.z);
  /** Where the clips have them. */
  const [hip, ankle, ball] = [new Vector3(), new Vector3(), new Vector3()];
  /** From there to where the foot is shown: over the ground, and up. */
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
  }

  /** Whether the heel and the tip lie in the plane of the ground under the ball. */
  function liesFlat(at: Vector3): boolean {
    const height = probe.heightAt(at);
    const slope = -probe.normal.dot(along) / probe.normal.dot(up);
    for (let tip = 0; tip < 2; tip++) {
      const distance = (tip ? 0.35 : -1.2) * length;
      const step = probe.heightAt(end.copy(at).addScaledVector(along, distance)) - height - slope * distance;
      // A heel or a tip may overhang, but not be inside a step.
      if (step > EDGE) return false;
    }
    return !Number.isNaN(height);
  }

  /** Moves a place for the ball along the foot, by as little as will put the foot on one tread. */
  function fitOnTread(place: Vector3): Vector3 {
    along.subVectors(ball, ankle).projectOnPlane(up).normalize();
    for (const by of SHIFTS) if (liesFlat(point.copy(place).addScaledVector(along, by))) return place.copy(point);
    return place;
  }

  /** Sets `shift`, and gives the place whose ground the foot is to have. */
  function findPlace({ dt, carried }: FrameMotion, planted: boolean): Vector3 {
    if (planted) {
      if (held && dt < Infinity) anchor.add(carried);
      else fitOnTread(anchor.copy(ball).addScaledVector(shift, dt < Infinity ? Math.exp(-RELEASE_RATE * dt) : 0));
      shift
        .subVectors(anchor, ball)
        .projectOnPlane(up)
        .clampLength(0, LONGEST_HOLD * rest.length);
      return anchor.addVectors(ball, shift);
    }
    goal.copy(ball);
    const standing = foot.stepping < 0.25 && contact > 0.5;
    if (standing) fitOnTread(goal);
    shift.lerp(point.subVectors(goal, ball), 1 - Math.exp(-RELEASE_RATE * dt));
    return standing ? goal : goal.addVectors(ball, shift);
  }

  /** Metres by which the leg is too short, with the body `lift` up and the foot moved `by` over the ground. */
  function shortfall(lift: number, by: Vector3): number {
    // A leg may be as straight as its clip has it, or nearly straight.
    const longest = MathUtils.clamp(hip.distanceTo(ankle), 0.99 * rest.length, 0.999 * rest.length);
    point.subVectors(ankle, ball).applyQuaternion(tilt).add(ball).add(by).sub(hip);
    const below = lift - raise - point.dot(up);
    const across = Math.min(point.projectOnPlane(up).length(), 0.95 * longest);
    return Math.max(0, below - Math.sqrt(longest * longest - across * across));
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
      const planted = foot.stepping >= 0.25 && lift < 0.75 * clearanceOf(rest) * foot.stepping;
      contact = 1 - smoothstep(lift, 0, 0.12 * rest.length);
      const place = findPlace(motion, planted);
      held = planted;

      // A swinging foot looks ahead, so that it is over a step before it comes to it.
      const ahead = probe.heightAt(point.copy(place).addScaledVector(motion.heading, Math.min(0.3, 3 * lift)));
      const under = probe.heightAt(place);
      const found = !Number.isNaN(under);
      normal.copy(found ? probe.normal : up);
      const ground = found ? under : 0;
      const wanted = ahead > ground ? ahead : ground;
      swingGround = Math.max(ground, damp(swingGround - motion.rise, wanted, SWING_RATE, motion.dt));
      swingGround = lerp(swingGround, ground, contact);
      placement.ground = ground;
      tilt.setFromUnitVectors(up, normal).slerp(LEVEL, 0.6 * (1 - contact));
      // A foot that can be held no longer is lifted, and not dragged.
      const dragged = planted && shift.length() > 0.999 * LONGEST_HOLD * rest.length;
      raise =
        swingGround +
        (dragged ? clearanceOf(rest) : lift) -
        soleHeight(rest, probe.heightOf(ankle), probe.heightOf(ball));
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
    sinkNeeded: (lift: number) => shortfall(lift, goal.setScalar(0)) * lerp(0.5, 1, contact),
    apply(lift: number) {
      // A foot that is out of reach leaves the ground, and does not slide over it.
      const height = raise + shortfall(lift, shift);
      foot.leg.solve(point.addVectors(ball, shift).addScaledVector(up, height), tilt);
    },
  };
  return placement;
}

import { MathUtils, Vector3, type Object3D } from 'three';
import type { Controller } from '../../runtime/controller.ts';
import type { Track } from '../track.ts';
import type { FootBlend } from './foot-blend.ts';
import { createFootPlacement, type FootPlacement, type FrameMotion } from './foot-placement.ts';
import { createGroundProbe } from './ground-probe.ts';

const { clamp, damp } = MathUtils;

/**
 * Fits a posed model to the ground, for display only: it smooths the body's height over steps, and for a humanoid puts
 * each foot on the surface, holds it there while it is planted, and lowers the hips until both legs reach.
 */
export interface FootIk {
  /** Call it after each pose. It sets the height of `holder`, which lies between the character's object and its model. */
  fit(controller: Controller, track: Track): void;
}

/** Rates of approach, 1/s: of the climb that is taken for steady, of the body to the ground, and of the hips down and up. */
const CLIMB_RATE = 6;
const BODY_RATE = 9;
const SINK_RATE = 17;
const RECOVERY_RATE = 3;
/** Metres that the body may be shown from the capsule. */
const FARTHEST = 0.6;
/** Seconds. After a longer frame there is no movement left to smooth. */
const LONGEST_FRAME = 0.25;

/** Metres: the gap that holding a foot must leave between the two, and how near the ground counts as on it. */
const LEAST_GAP = 0.1;
const ON_GROUND = 0.02;

const [moved, across] = [new Vector3(), new Vector3()];

/** Moves the free foot aside, where holding the other would make the legs cross. */
function keepApart([left, right]: FootPlacement[], track: Track): void {
  across.set(1, 0, 0).applyQuaternion(track.quaternion);
  const posed = right.ball.dot(across) - left.ball.dot(across);
  const lacking = Math.min(posed, LEAST_GAP) - posed - right.shift.dot(across) + left.shift.dot(across);
  if (lacking <= 0) return;
  if (!left.held) left.shift.addScaledVector(across, -lacking);
  else if (!right.held) right.shift.addScaledVector(across, lacking);
}

export function createFootIk(holder: Object3D, blend: FootBlend | undefined): FootIk {
  const probe = createGroundProbe();
  const placements = blend?.feet.map((foot) => createFootPlacement(foot, probe)) ?? [];
  const motion: FrameMotion = { dt: Infinity, carried: new Vector3(), heading: new Vector3(), rise: 0 };
  const last = { position: new Vector3(), time: NaN, cuts: 0, grounded: false };
  /** In m/s. */
  let climb = 0;
  /** Metres that the body is shown above the capsule's foot, and that the hips then sink. */
  let lift = 0;
  let sink = 0;
  /** What those two follow. Easing twice starts a move with no jolt. */
  let level = 0;
  let sinking = 0;
  /** The most that a leg has lately needed. Keeping to it spares the hips a dip at every step. */
  let deepest = 0;

  function measureMotion(track: Track, grounded: boolean): void {
    const dt = track.time - last.time;
    const continues = dt >= 0 && dt < LONGEST_FRAME && track.cuts === last.cuts;
    motion.dt = continues ? dt : Infinity;
    if (continues && grounded) probe.velocity(motion.carried).multiplyScalar(dt);
    else motion.carried.setScalar(0);
    moved.subVectors(track.position, continues ? last.position : track.position).sub(motion.carried);
    // The fall that ends in a landing is no step.
    motion.rise = last.grounded ? moved.dot(probe.up) : 0;
    if (motion.dt > 0) motion.heading.copy(moved).projectOnPlane(probe.up);
    if (motion.heading.lengthSq() > 1e-10) motion.heading.normalize();
    last.position.copy(track.position);
    last.time = track.time;
    last.cuts = track.cuts;
    last.grounded = grounded;
  }

  /** The body keeps to the steady part of the climb, and takes up the rest gradually. */
  function smoothBody(ground: number): void {
    const { dt, rise } = motion;
    if (dt === Infinity) climb = 0;
    else if (dt > 0) {
      climb = damp(climb, rise / dt, CLIMB_RATE, dt);
      lift -= rise - climb * dt;
    }
    level = damp(level, ground, 2 * SINK_RATE, dt);
    lift = clamp(damp(lift, level, BODY_RATE, dt), -FARTHEST, FARTHEST);
  }

  return {
    fit(controller, track) {
      const feet = blend?.complete ? placements : undefined;
      holder.position.y = 0;
      probe.aim(controller, track);
      // A graph that moves with no capsule is never grounded.
      const grounded = controller.grounded || Math.abs(probe.heightAt(track.position)) < ON_GROUND;
      measureMotion(track, grounded);
      let needed = 0;
      if (grounded && feet) {
        for (const foot of feet) foot.find(motion);
        keepApart(feet, track);
        smoothBody((feet[0].ground + feet[1].ground) / 2);
        needed = Math.max(feet[0].sinkNeeded(lift), feet[1].sinkNeeded(lift));
      } else if (grounded) smoothBody(probe.heightAt(track.position) || 0);
      else {
        if (feet) for (const foot of feet) foot.fade(motion.dt);
        lift = damp(lift, (climb = level = 0), 2 * BODY_RATE, motion.dt);
      }
      deepest = Math.max(needed, damp(deepest, 0, grounded ? RECOVERY_RATE : SINK_RATE, motion.dt));
      sinking = damp(sinking, Math.min(FARTHEST, deepest), 2 * SINK_RATE, motion.dt);
      sink = damp(sink, sinking, 2 * SINK_RATE, motion.dt);
      holder.position.y = lift - sink;
      if (feet && (grounded || Math.abs(lift) + sink > 1e-3)) for (const foot of feet) foot.apply(lift - sink);
    },
  };
}

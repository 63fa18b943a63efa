import { MathUtils, Quaternion, Vector3, type AnimationClip } from 'three';
import { reach, type Humanoid, type Leg } from './humanoid.ts';
import type { ClipMeasurement } from './measure.ts';
import { placeHands, stand, lowerBody } from './postures.ts';
import { about, FORWARD, LEFT, positionOf, setPosition, setRotation, turn, UP } from './pose-sampler.ts';

const { clamp, euclideanModulo, lerp, smoothstep } = MathUtils;

/** A cycle of two steps. The feet are laid out from these numbers, so they stay planted by construction. */
export interface Gait {
  duration: number;
  /** Metres a cycle. */
  stride: number;
  /** The direction of travel in radians, from straight ahead toward the left. */
  heading: number;
  /** Radians a cycle, to the left. */
  turn: number;
  running: boolean;
  crouched: boolean;
  /** A forward gait that supplies the trunk and the arms. Without one, the idle does, and the arms are swung. */
  body?: ClipMeasurement;
  idle?: AnimationClip;
}

/** What follows from a gait and a length of leg. */
interface Plan extends Gait {
  /** -1 for a gait that goes backward, which is a forward one with time reversed. */
  sense: number;
  /** The line along which the feet swing, within a quarter turn of straight ahead. */
  path: number;
  /** How far the hips turn into the path. The spine turns back by as much. */
  twist: number;
  /** The share of a cycle for which a foot is down. */
  duty: number;
  /** Metres by which each foot is set outward, so that the legs do not cross in a step to the side. */
  spread: number;
  /** Metres that a foot rises. */
  lift: number;
  /** How much of the source clip's lean and swing is kept. */
  intensity: number;
}

const FRAMES = 48;

/** In leg lengths: the farthest that a planted foot travels to the side, and the least gap between the feet. */
const SIDE_STEP = { reach: 0.42, gap: 0.14 };
/** A side step is on the ground for at least this share of its cycle. */
const LEAST_SIDE_DUTY = { running: 0.24, walking: 0.5 };

/** Leg lengths that a foot travels while it is planted. */
function reachOf({ running, crouched, heading }: Gait): number {
  return Math.min(running || crouched ? 0.8 : 0.92, SIDE_STEP.reach / Math.abs(Math.sin(heading)));
}

/** Feet that may not pass each other take shorter, quicker steps at the same speed. */
function shortenedToTheSide(gait: Gait, leg: number): Gait {
  const sideways = Math.abs(Math.sin(gait.heading)) > 0.1;
  const longest = (reachOf(gait) * leg) / LEAST_SIDE_DUTY[gait.running ? 'running' : 'walking'];
  const share = sideways ? clamp(longest / gait.stride, 0.55, 1) : 1;
  return { ...gait, stride: share * gait.stride, duration: share * gait.duration };
}

function planOf(gait: Gait, legs: Leg[]): Plan {
  const { stride, duration, heading, running, body } = gait;
  const leg = legs[0].length;
  const sense = Math.cos(heading) < -0.01 ? -1 : 1;
  const path = Math.atan2(sense * Math.sin(heading), sense * Math.cos(heading));
  const speed = stride / duration;
  const sourceSpeed = body ? body.stride.length() / body.clip.duration : 0;
  const ahead = Math.cos(heading) > 0.5;
  const plan = {
    ...gait,
    sense,
    path,
    twist: 0.5 * Math.sin(path),
    duty: Math.min(0.56, (reachOf(gait) * leg) / stride),
    spread: 0,
    lift: running
      ? Math.min(0.3 * leg, 0.07 * leg + 0.035 * speed) * lerp(0.45, 1, Math.cos(heading / 2) ** 4)
      : 0.08 * leg,
    intensity: (sourceSpeed ? Math.min(1, 0.3 + (0.7 * speed) / sourceSpeed) : 1) * (ahead || !running ? 1 : 0.65),
  };
  if (!path) return plan;
  const gaps = Array.from({ length: FRAMES }, (_, frame) => {
    const [left, right] = legs.map((each) => footPose(plan, each, frame / FRAMES).ankle.x);
    return left - right;
  });
  return { ...plan, spread: Math.max(0, SIDE_STEP.gap * leg - Math.min(...gaps)) / 2 };
}

interface Footfall {
  /** In strides, from the middle of the stance. */
  ahead: number;
  height: number;
  /** Radians. Positive lifts the heel. */
  pitch: number;
  /** 1 while the toes lie on the ground, 0 when they follow the foot. */
  grip: number;
}

/** Where a foot is, at a phase counted from the middle of its stance. */
function footfall({ duty, stride, lift, path }: Plan, leg: number, phase: number): Footfall {
  const since = euclideanModulo(phase + duty / 2, 1);
  const heelUp = stride ? 0.7 : 0.15;
  const toesUp = stride ? -0.2 : 0;
  if (since <= duty) {
    const t = since / duty;
    const pitch = toesUp * (1 - smoothstep(t, 0, 0.25)) + heelUp * clamp((t - 0.4) / 0.6, 0, 1) ** 2;
    return { ahead: duty / 2 - since, height: 0, pitch, grip: 1 };
  }
  // A Hermite curve that leaves and meets the ground at the ground's speed, as far as the leg is long enough.
  const t = (since - duty) / (1 - duty);
  const slope = -Math.min(1 - duty, (3.2 * leg) / stride) * lerp(0.4, 1, Math.cos(path) ** 4);
  return {
    ahead: duty * (smoothstep(t, 0, 1) - 0.5) + slope * t * (1 - t) * (1 - 2 * t),
    height: lift * Math.sin(Math.PI * t ** 0.8),
    pitch: lerp(heelUp, toesUp, smoothstep(t, 0.25, 1)) + (2 * lift * Math.sin(Math.PI * Math.min(1, t / 0.7))) / leg,
    grip: 1 - smoothstep(t, 0, 0.25),
  };
}

interface FootPose {
  ankle: Vector3;
  /** These three are turns from the rest pose. */
  facing: Quaternion;
  foot: Quaternion;
  toes: Quaternion;
}

function footPose(plan: Plan, leg: Leg, phase: number): FootPose {
  const { ahead, height, pitch, grip } = footfall(plan, leg.length, plan.sense * phase + (leg.side > 0 ? 0 : 0.5));
  const facing = about(UP, plan.twist + ahead * plan.turn);
  // With no toes to roll over, a foot on the ground stays flat.
  const roll = leg.toes === leg.end ? pitch * (1 - grip) * Math.min(1, height / (0.1 * leg.length)) : pitch;
  const foot = facing.clone().multiply(about(LEFT, roll));
  const ball = leg.toes.position.clone().applyQuaternion(facing);
  ball.x += leg.side * plan.spread;
  const behind = plan.stride ? 0.1 * leg.length * Math.cos(plan.path) : 0;
  ball.addScaledVector(FORWARD.clone().applyAxisAngle(UP, plan.path), ahead * plan.stride - behind);
  const ankle = leg.end.position.clone().sub(leg.toes.position).applyQuaternion(foot).add(ball);
  // With the toes up, the heel bears the weight.
  ankle.y = Math.max(ankle.y, leg.end.position.y) + height;
  return { ankle, facing, foot, toes: foot.clone().slerp(facing, roll > 0 ? grip : 0) };
}

function poseBody(humanoid: Humanoid, plan: Plan, phase: number): void {
  const { sampler, hips, spine, head } = humanoid;
  const { body, intensity, running, crouched, twist } = plan;
  if (body) {
    const sourcePhase = plan.sense * phase + body.offset;
    sampler.play(body.clip, euclideanModulo(sourcePhase, 1));
    // Toward the other step, which shrinks the swing and keeps the elbows bent.
    sampler.play(body.clip, euclideanModulo(sourcePhase + 0.5, 1), (1 - intensity) / 2);
    sampler.relax(1 - intensity, [hips, ...spine, ...head]);
  } else stand(humanoid, plan.idle, 0);
  if (crouched) lowerBody(humanoid);
  if (crouched || (!body && plan.stride)) {
    const swing = Math.sin(2 * Math.PI * plan.sense * phase);
    if (crouched) placeHands(humanoid, (side) => [0.15, -0.6, 0.3 + 0.15 * side * swing]);
    else if (running) placeHands(humanoid, (side) => [0.12, -0.6 + 0.12 * side * swing, 0.2 + 0.35 * side * swing]);
    else placeHands(humanoid, (side) => [0.15, -0.93, 0.08 + 0.25 * side * swing]);
  }
  turn(hips, about(UP, twist));
  for (const bone of spine) turn(bone, about(UP, -twist / spine.length));
}

/** Metres by which the hips must sink for a planted foot to be always within reach. */
function sinkOf(humanoid: Humanoid, plan: Plan): number {
  const needs = humanoid.legs.flatMap((leg) =>
    [-0.5, -0.25, 0, 0.25, 0.5].map((part) => {
      const phase = part * plan.duty + (leg.side > 0 ? 0 : 0.5);
      humanoid.sampler.relax();
      poseBody(humanoid, plan, phase);
      const { x, y, z } = positionOf(leg.upper.node).sub(footPose(plan, leg, phase).ankle);
      return y - Math.sqrt(Math.max(0, (0.99 * leg.length) ** 2 - x * x - z * z));
    }),
  );
  return Math.max(0, ...needs);
}

/** Makes a gait's clip at the gait's speed, with the left foot in the middle of its stance at phase 0. */
export function deriveGait(humanoid: Humanoid, name: string, gait: Gait): AnimationClip {
  const { sampler, hips, legs } = humanoid;
  const plan = planOf(shortenedToTheSide(gait, legs[0].length), legs);
  const sink = sinkOf(humanoid, plan);
  return sampler.record(name, plan.duration, FRAMES, (phase) => {
    poseBody(humanoid, plan, phase);
    setPosition(hips, positionOf(hips).addScaledVector(UP, -sink));
    for (const leg of legs) {
      const { ankle, facing, foot, toes } = footPose(plan, leg, phase);
      reach(leg, ankle, new Vector3(gait.crouched ? 0.2 * leg.side : 0, 0, 1).applyQuaternion(facing));
      setRotation(leg.end.node, foot.multiply(leg.end.rotation));
      if (leg.toes !== leg.end) setRotation(leg.toes.node, toes.multiply(leg.toes.rotation));
    }
  });
}

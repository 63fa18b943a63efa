import { Vector3, type AnimationClip } from 'three';
import { reach, type Humanoid } from './humanoid.ts';
import { about, FORWARD, LEFT, positionOf, rotationOf, setPosition, setRotation, turn, UP } from './pose-sampler.ts';

/** What a posture may need to know, in metres. */
export interface PostureSpace {
  /** From the character's axis to a wall or a ladder that its capsule touches. */
  wall: number;
  /** The capsule's. */
  height: number;
  /** The motion's, if it has one. */
  stride: number | undefined;
}

/** Poses a humanoid's sampler at a phase from 0 to 1. */
export type Posture = (humanoid: Humanoid, idle: AnimationClip | undefined, phase: number, space: PostureSpace) => void;

/** Poses each arm's hand at an offset from its shoulder, in arm lengths: outward, up and forward. */
export function placeHands({ arms }: Humanoid, offsetOf: (side: number) => [number, number, number]): void {
  for (const arm of arms) {
    const [outward, up, forward] = offsetOf(arm.side);
    const offset = new Vector3(outward * arm.side, up, forward).multiplyScalar(arm.length);
    reach(arm, offset.add(positionOf(arm.upper.node)), new Vector3(0.3 * arm.side, -0.3, -1));
  }
}

/** Stands as the idle clip does, or with the arms let down if there is none. */
export function stand(humanoid: Humanoid, idle: AnimationClip | undefined, phase: number): void {
  if (idle) humanoid.sampler.play(idle, phase);
  else placeHands(humanoid, () => [0.2, -0.95, 0.08 + 0.015 * Math.sin(2 * Math.PI * phase)]);
}

/** Lowers the hips and leans the trunk, to two thirds of the height. The legs are left to be placed. */
export function lowerBody({ hips, spine, head, legs }: Humanoid): void {
  const drop = positionOf(legs[0].upper.node).y - legs[0].end.position.y - 0.54 * legs[0].length;
  setPosition(hips, positionOf(hips).add(new Vector3(0, -drop, -0.14 * legs[0].length)));
  turn(hips, about(LEFT, 0.45));
  for (const bone of spine) turn(bone, about(LEFT, 0.4 / spine.length));
  for (const bone of head) turn(bone, about(LEFT, -0.6 / head.length));
}

export function crouch(humanoid: Humanoid, idle: AnimationClip | undefined, phase: number): void {
  stand(humanoid, idle, phase);
  const feet = humanoid.legs.map(({ end }) => ({ position: positionOf(end.node), rotation: rotationOf(end.node) }));
  lowerBody(humanoid);
  humanoid.legs.forEach((leg, index) => {
    reach(leg, feet[index].position, new Vector3(0.3 * leg.side, 0, 1));
    setRotation(leg.end.node, feet[index].rotation);
  });
  placeHands(humanoid, () => [0.15, -0.6, 0.35]);
}

/** In the air, with one knee up and the arms out. */
export function fall(humanoid: Humanoid, idle: AnimationClip | undefined, phase: number): void {
  stand(humanoid, idle, phase);
  const sway = 0.04 * Math.sin(2 * Math.PI * phase);
  for (const leg of humanoid.legs) {
    const offset = new Vector3(0.06 * leg.side, -0.8 + (0.12 + sway) * leg.side, 0.12 * leg.side - 0.05);
    reach(leg, offset.multiplyScalar(leg.length).add(positionOf(leg.upper.node)), FORWARD);
    setRotation(leg.end.node, about(LEFT, 0.6).multiply(leg.end.rotation));
  }
  placeHands(humanoid, (side) => [0.75, -0.4 + sway * side, 0.2]);
}

/** Holds both hands out in front, together, at the height of the shoulders. */
export function aim(humanoid: Humanoid, idle: AnimationClip | undefined, phase: number): void {
  const { arms, spine } = humanoid;
  stand(humanoid, idle, phase);
  if (arms.length < 2) return;
  const shoulders = (): Vector3[] => arms.map(({ upper }) => positionOf(upper.node));
  const across = shoulders().reduce((left, right) => left.sub(right));
  for (const bone of spine) turn(bone, about(UP, Math.atan2(across.z, across.x) / spine.length));
  const centre = shoulders().reduce((left, right) => left.lerp(right, 0.5));
  for (const arm of arms) {
    const offset = new Vector3(0.07 * arm.side, 0.02, 0.9).multiplyScalar(arm.length);
    reach(arm, offset.add(centre), new Vector3(0.6 * arm.side, -1, 0));
  }
}

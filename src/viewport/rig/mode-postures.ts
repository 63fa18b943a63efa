import { MathUtils, Quaternion, Vector3, type Object3D } from 'three';
import { reach, type Humanoid, type Leg, type Limb } from './humanoid.ts';
import { about, FORWARD, LEFT, positionOf, setPosition, setRotation, turn, UP } from './pose-sampler.ts';
import type { Posture, PostureSpace } from './postures.ts';

const { euclideanModulo, lerp, smoothstep } = MathUtils;

/** The share of a floating capsule that is under the surface. */
const WATER_LEVEL = 0.725;

/** Outward, up and forward. */
type Offset = [outward: number, up: number, forward: number];

const sided = ({ side }: Limb, [outward, up, forward]: Offset): Vector3 => new Vector3(outward * side, up, forward);
const wave = (phase: number): number => Math.sin(2 * Math.PI * phase);
const move = (node: Object3D, by: Vector3): void => setPosition(node, positionOf(node).add(by));

/** A point that is an offset from a limb's shoulder or hip, in lengths of that limb. */
const from = (limb: Limb, offset: Offset): Vector3 =>
  sided(limb, offset).multiplyScalar(limb.length).add(positionOf(limb.upper.node));

/** Between the shoulders, or over the hips in a skeleton with no arms. */
function shouldersOf({ arms, hips, spine }: Humanoid): Vector3 {
  const ends = arms.length === 2 ? arms.map(({ upper }) => upper.node) : [spine.at(-1) ?? hips];
  return ends.map(positionOf).reduce((left, right) => left.lerp(right, 0.5));
}

/** Tips the hips, the spine and the head forward by these radians, each on top of the one before. */
function lean({ hips, spine, head }: Humanoid, ofHips: number, ofSpine: number, ofHead: number): void {
  turn(hips, about(LEFT, ofHips));
  for (const bone of spine) turn(bone, about(LEFT, ofSpine / spine.length));
  for (const bone of head) turn(bone, about(LEFT, ofHead / head.length));
}

/** `pitch` is radians by which the toes point down. */
function placeFoot(leg: Leg, ankle: Vector3, knee: Offset, pitch: number): void {
  reach(leg, ankle, sided(leg, knee));
  setRotation(leg.end.node, about(LEFT, pitch).multiply(leg.end.rotation));
}

/** Bends the wrist so that the fingers point up, and the hand lies against a wall. */
function raiseFingers({ lower, end }: Limb): void {
  const forearm = positionOf(end.node).sub(positionOf(lower.node)).normalize();
  turn(end.node, new Quaternion().setFromUnitVectors(forearm, UP));
}

/** A smooth curve through offsets that are evenly spaced from phase 0 to 1. */
function through(keys: Offset[], phase: number): Offset {
  const place = phase * (keys.length - 1);
  const at = Math.min(keys.length - 2, Math.floor(place));
  const t = lerp(place - at, smoothstep(place - at, 0, 1), 0.5);
  return keys[at].map((value, axis) => lerp(value, keys[at + 1][axis], t)) as Offset;
}

/** How far the body keeps from a wall: within reach of the hands, with room for the knees and for a large head. */
function standOff({ legs, head }: Humanoid, { wall, height }: PostureSpace): number {
  const headSize = head.length > 0 ? 0.915 * height - positionOf(head[head.length - 1]).y : 0;
  return Math.max(0.46 * legs[0].length, Math.min(wall, 0.58 * headSize), 0.5 * wall);
}

/** A hand or a foot that holds a rung for half of a cycle. `height` runs from −1 to 1, and `away` from 0 to 1. */
function rung(phase: number): { height: number; away: number } {
  const t = 2 * euclideanModulo(phase, 1);
  if (t < 1) return { height: 1 - 2 * t, away: 0 };
  return { height: 2 * smoothstep(t, 1, 2) - 1, away: Math.sin(Math.PI * (t - 1)) };
}

/** Each hand moves with the opposite foot. What holds a rung goes down as fast as the body goes up. */
export const climb: Posture = (humanoid, _, phase, space) => {
  const { wall, stride = 1.2 } = space;
  const { hips, legs, arms } = humanoid;
  move(
    hips,
    new Vector3(0.03 * wave(phase) * legs[0].length, 0, wall - standOff(humanoid, space) - positionOf(hips).z),
  );
  lean(humanoid, 0.05, 0.05, -0.45);
  for (const leg of legs) {
    const { height, away } = rung(phase + (leg.side > 0 ? 0 : 0.5));
    const swing = Math.min(stride / 4, 0.26 * leg.length);
    const ankle = from(leg, [0.06, -0.66, 0]);
    const toes = leg.toes.position.z - leg.end.position.z;
    ankle.setY(ankle.y + swing * height).setZ(wall - toes - 0.1 * away * leg.length);
    placeFoot(leg, ankle, [0.45, 0.3, 1], 0.3 * away);
  }
  for (const arm of arms) {
    const { height, away } = rung(phase + (arm.side > 0 ? 0.5 : 0));
    const hand = from(arm, [0.08, 0.3, 0]);
    hand.setY(hand.y + Math.min(stride / 4, 0.45 * arm.length) * height).setZ(wall - (0.14 + 0.15 * away) * arm.length);
    reach(arm, hand, sided(arm, [0.7, -1, -0.2]));
  }
};

const BREASTSTROKE: Offset[] = [
  [-0.15, -0.05, 0.97],
  [0.05, -0.08, 0.97],
  [0.68, -0.15, 0.62],
  [0.5, -0.5, 0.25],
  [-0.12, -0.35, 0.35],
  [-0.15, -0.05, 0.97],
];

/** Lies forward with the shoulders at the surface and the head out. The arms sweep and the legs kick. */
export const swim: Posture = (humanoid, _, phase, { height }) => {
  const { hips, legs, arms } = humanoid;
  lean(humanoid, 1.35, -0.25 + 0.08 * wave(phase), -0.85);
  const shoulders = shouldersOf(humanoid);
  move(hips, new Vector3(0, WATER_LEVEL * height + 0.01 - 0.02 * wave(phase) - shoulders.y, 0.25 - shoulders.z));
  for (const arm of arms) reach(arm, from(arm, through(BREASTSTROKE, phase)), sided(arm, [1, -0.2, -0.3]));
  for (const leg of legs) {
    const kick = leg.side * wave(2 * phase);
    placeFoot(leg, from(leg, [0.03, -0.18 + 0.17 * kick, -0.94 + 0.03 * kick]), [0, -1, 0], 2.3 + 0.25 * kick);
  }
};

/** Floats upright with the shoulders at the surface. The hands scull and the legs pedal. */
export const tread: Posture = (humanoid, _, phase, { height }) => {
  const { hips, legs, arms } = humanoid;
  lean(humanoid, 0.2, 0.05, -0.25);
  move(hips, UP.clone().multiplyScalar(WATER_LEVEL * height - 0.03 + 0.02 * wave(2 * phase) - shouldersOf(humanoid).y));
  for (const arm of arms) {
    const sweep = wave(2 * phase);
    reach(arm, from(arm, [0.55 + 0.25 * sweep, -0.3, 0.5 - 0.2 * sweep]), sided(arm, [0.6, -0.4, -1]));
  }
  for (const leg of legs) {
    const own = 2 * phase + (leg.side > 0 ? 0 : 0.5);
    placeFoot(leg, from(leg, [0.14, -0.76 + 0.12 * wave(own), -0.05 - 0.2 * wave(own + 0.25)]), [0.4, 0, 1], 0.7);
  }
};

/** From the hands on the ledge, through a press with one knee up, to a crouch on top. */
const MANTLE: Record<'hand' | 'leadingFoot' | 'trailingFoot' | 'lean', Offset[]> = {
  hand: [
    [0.12, 0.55, 0.72],
    [0.2, -0.25, 0.55],
    [0.18, -0.9, 0.28],
    [0.25, -0.88, 0.15],
    [0.22, -0.85, 0.25],
  ],
  leadingFoot: [
    [0.04, -0.8, 0.15],
    [0.08, -0.6, 0.25],
    [0.2, -0.35, 0.35],
    [0.08, -0.55, 0.28],
    [0.04, -0.88, 0.1],
  ],
  trailingFoot: [
    [0.03, -0.95, -0.05],
    [0.03, -0.95, -0.1],
    [0.03, -0.9, -0.3],
    [0.04, -0.55, -0.35],
    [0.04, -0.88, -0.08],
  ],
  // Radians of lean, leg lengths that the hips sink, and the share of the gap to the wall that they close.
  lean: [
    [0.05, 0, 1],
    [0.35, 0, 1],
    [0.85, 0.12, 0.7],
    [0.7, 0.36, 0.3],
    [0.2, 0.1, 0],
  ],
};

export const mantle: Posture = (humanoid, _, phase, space) => {
  const { wall } = space;
  const { hips, legs, arms } = humanoid;
  const [angle, sink, closeness] = through(MANTLE.lean, phase);
  move(hips, new Vector3(0, -sink * legs[0].length, closeness * (wall - standOff(humanoid, space))));
  lean(humanoid, angle / 2, angle / 2, -0.3 - angle / 2);
  for (const arm of arms) reach(arm, from(arm, through(MANTLE.hand, phase)), sided(arm, [0.7, -0.2, -0.7]));
  for (const leg of legs) {
    const path = leg.side > 0 ? MANTLE.trailingFoot : MANTLE.leadingFoot;
    placeFoot(leg, from(leg, through(path, phase)), [0.25, 0.3, 1], (leg.side > 0 ? 0.8 : 0.3) * (1 - phase ** 3));
  }
};

/** Faces the wall, braking with one hand high and one foot against it, and looks down over the other shoulder. */
export const wallSlide: Posture = (humanoid, _, phase, space) => {
  const { wall } = space;
  const { hips, legs, arms, head } = humanoid;
  move(hips, FORWARD.clone().multiplyScalar(wall - 1.08 * standOff(humanoid, space) - positionOf(hips).z));
  lean(humanoid, -0.1, 0.25, 0.1);
  for (const bone of head) turn(bone, about(UP, 0.6 / head.length));
  for (const arm of arms) {
    const hand = from(arm, [0.25, (arm.side > 0 ? -0.15 : 0.7) + 0.015 * wave(4 * phase), 0]);
    reach(arm, hand.setZ(wall - 0.08 * arm.length), sided(arm, [1, -0.7, -0.2]));
    raiseFingers(arm);
  }
  for (const leg of legs) {
    const ankle = from(leg, [0.08, (leg.side > 0 ? -0.5 : -0.85) + 0.015 * leg.side * wave(3 * phase), 0]);
    const toes = leg.toes.position.z - leg.end.position.z;
    placeFoot(leg, ankle.setZ(wall - toes - 0.04), [0.6, 0.4, 1], leg.side > 0 ? -0.7 : 0.2);
  }
};

/** Leans into the flight with the arms swept back and one knee bent, which also passes for hovering. */
export const fly: Posture = (humanoid, _, phase) => {
  const { hips, legs, arms } = humanoid;
  const drift = wave(phase);
  move(hips, new Vector3(0, 0.1 + 0.03 * drift, -0.1).multiplyScalar(legs[0].length));
  lean(humanoid, 0.85, -0.25, -0.5);
  for (const arm of arms) reach(arm, from(arm, [0.6, -0.55 + 0.05 * drift, -0.5]), sided(arm, [0.3, 0.6, -1]));
  for (const leg of legs) {
    const offset: Offset = leg.side > 0 ? [0, -0.62, -0.76] : [0, -0.4, -0.66];
    offset[1] += 0.03 * leg.side * drift;
    placeFoot(leg, from(leg, offset), [0, -0.6, 1], 1.7);
  }
};

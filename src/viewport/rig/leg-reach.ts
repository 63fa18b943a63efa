import { MathUtils, Vector3, type Quaternion } from 'three';

const { clamp, smoothstep } = MathUtils;

/** A leg, seen from where the ball of its foot is to be. */
export interface LegSpan {
  readonly toHip: Vector3;
  readonly toAnkle: Vector3;
  /** The most metres from the hip to the ankle. */
  reach: number;
}

/** Radians: the steepest that a raised heel makes a foot. */
const STEEPEST_FOOT = 1.17;

const point = new Vector3();

/** Raises the heel by as little as brings the ankle within reach, and gives that turn about the ball in `roll`. */
export function raiseHeel({ toHip, toAnkle, reach }: LegSpan, up: Vector3, roll: Quaternion): void {
  roll.identity();
  const distance = toHip.length();
  const size = toAnkle.length();
  if (size === 0 || toAnkle.distanceTo(toHip) <= reach) return;
  // The law of cosines gives the widest angle at the ball for which the leg reaches.
  const widest = Math.acos(clamp((distance ** 2 + size ** 2 - reach ** 2) / (2 * distance * size), -1, 1));
  const room = STEEPEST_FOOT - Math.asin(clamp(toAnkle.dot(up) / size, -1, 1));
  const angle = Math.max(0, Math.min(toAnkle.angleTo(toHip) - widest, room));
  // A foot ahead of the hip lands on its heel.
  const trailing = smoothstep(-toHip.dot(point.copy(toAnkle).projectOnPlane(up).normalize()) / distance, -0.1, 0.15);
  toAnkle.applyQuaternion(roll.setFromAxisAngle(point.crossVectors(toAnkle, up).normalize(), trailing * angle));
}

/** Metres by which the foot must rise, or the hip sink, for the leg to reach. */
export function shortfall({ toHip, toAnkle, reach }: LegSpan, up: Vector3): number {
  const below = point.subVectors(toHip, toAnkle).dot(up);
  const across = Math.min(point.projectOnPlane(up).length(), 0.95 * reach);
  return Math.max(0, below - Math.sqrt(reach ** 2 - across ** 2));
}

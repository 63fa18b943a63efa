import type { Object3D } from 'three';
import { findBones } from './bones.ts';
import { positionOf } from './pose-sampler.ts';

/** The quarter turns, in radians, that make a model face +Z, judged by which way its left hip lies from its right. */
export function yawToFront(model: Object3D): number {
  const bones = findBones(model);
  const [left, right] = [bones.get('leftUpperLeg'), bones.get('rightUpperLeg')];
  if (!left || !right) return 0;
  const { x, z } = positionOf(left).sub(positionOf(right));
  return (Math.round(Math.atan2(z, x) / (Math.PI / 2)) * Math.PI) / 2;
}

import { Rotation } from '../ir/builder/rotation.ts';
import type { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { moveTowards, moveVectorTowards } from './numeric.ts';
import { float, rotation, vector } from './sockets.ts';

const category = 'Rotations';
const degrees = float({ unit: 'degrees' });
const toRotation = { category, outputs: { result: rotation() } };

export const Euler = defineNode({
  ...toRotation,
  name: 'Euler',
  summary: 'A rotation from angles: roll about Z, then pitch about X, then yaw about Y. Positive yaw turns right.',
  unity: 'Quaternion.Euler',
  inputs: { pitch: degrees, yaw: degrees, roll: degrees },
  build: ({ pitch, yaw, roll }) => ({ result: Rotation.euler(new Vector(pitch, yaw, roll)) }),
});

export const EulerAngles = defineNode({
  category,
  name: 'EulerAngles',
  summary: "A rotation's pitch, yaw and roll, each from 0° to 360°.",
  unity: 'Quaternion.eulerAngles',
  inputs: { rotation: rotation() },
  outputs: { angles: vector({ unit: 'degrees' }), pitch: degrees, yaw: degrees, roll: degrees },
  build({ rotation }) {
    const angles = rotation.eulerAngles();
    return { angles, pitch: angles.x, yaw: angles.y, roll: angles.z };
  },
});

export const AngleAxis = defineNode({
  ...toRotation,
  name: 'AngleAxis',
  summary: 'A turn by an angle about an axis.',
  unity: 'Quaternion.AngleAxis',
  inputs: { angle: degrees, axis: vector({ default: [0, 1, 0] }) },
  build: ({ angle, axis }) => ({ result: Rotation.about(axis, angle) }),
});

export const LookRotation = defineNode({
  ...toRotation,
  name: 'LookRotation',
  summary: 'The rotation that faces a direction. A zero direction faces +Z.',
  unity: 'Quaternion.LookRotation',
  inputs: {
    forward: vector({ default: [0, 0, 1] }),
    up: vector({ optional: true, summary: 'Left out, it is straight up.' }),
  },
  build: ({ forward, up }) => ({ result: Rotation.look(forward, up) }),
});

export const FromToRotation = defineNode({
  ...toRotation,
  name: 'FromToRotation',
  summary: 'The shortest turn from one direction to another.',
  unity: 'Quaternion.FromToRotation',
  inputs: { from: vector({ default: [0, 1, 0] }), to: vector({ default: [0, 1, 0] }) },
  build: ({ from, to }) => ({ result: Rotation.fromTo(from, to) }),
});

export const Inverse = defineNode({
  ...toRotation,
  name: 'Inverse',
  summary: 'The rotation that undoes another.',
  unity: 'Quaternion.Inverse',
  inputs: { rotation: rotation() },
  build: ({ rotation }) => ({ result: rotation.inverse() }),
});

export const RotationAngle = defineNode({
  category,
  name: 'RotationAngle',
  summary: 'The angle between two rotations, from 0° to 180°.',
  unity: 'Quaternion.Angle',
  inputs: { a: rotation(), b: rotation() },
  outputs: { result: degrees },
  build: ({ a, b }) => ({ result: a.angleTo(b) }),
});

export const Slerp = defineNode({
  ...toRotation,
  name: 'Slerp',
  summary: 'Blends two rotations along the shorter arc, at an even pace. Clamps t.',
  unity: 'Quaternion.Slerp',
  inputs: { a: rotation(), b: rotation(), t: float({ default: 0.5, min: 0, max: 1 }) },
  units: { share: 't' },
  build: ({ a, b, t }) => ({ result: a.slerp(b, t.clamp(0, 1)) }),
});

export const RotateTowards = defineNode({
  ...toRotation,
  name: 'RotateTowards',
  summary: 'Turns a rotation toward a target by no more than a step.',
  unity: 'Quaternion.RotateTowards',
  inputs: { from: rotation(), to: rotation(), maxDegrees: degrees },
  build({ from, to, maxDegrees }) {
    const angle = from.angleTo(to).named('angle');
    const arrives = angle.le(maxDegrees.max(0));
    return { result: arrives.select(to, from.slerp(to, maxDegrees.divByNonZero(angle).named('share'))) };
  },
});

/** Turns a vector toward another and gives it a new length. Opposite ones turn about the vertical, where they can. */
function swing(from: Vector, to: Vector, degrees: Float, length: Float): Vector {
  const [start, end] = [from.normalize().named('start'), to.normalize().named('end')];
  const normal = start.cross(end).named('normal');
  const level = Vector.UP.sub(Vector.UP.project(start)).named('level');
  const axis = normal.isZero().select(level.isZero().select(Vector.RIGHT, level), normal);
  return Rotation.about(axis, degrees).rotate(start).mul(length);
}

export const SlerpVector = defineNode({
  category,
  name: 'SlerpVector',
  summary: 'Blends two vectors by turning one into the other, and blends their lengths. Clamps t.',
  unity: 'Vector3.Slerp',
  inputs: { a: vector(), b: vector(), t: float({ default: 0.5, min: 0, max: 1 }) },
  outputs: { result: vector() },
  build({ a, b, t }) {
    const share = t.clamp(0, 1).named('share');
    const turned = swing(a, b, a.angleTo(b).toDegrees().mul(share), a.length().lerp(b.length(), share));
    return { result: a.isZero().or(b.isZero()).select(a.lerp(b, share), turned) };
  },
});

export const TurnTowards = defineNode({
  category,
  name: 'TurnTowards',
  summary: 'Turns a vector toward a target by no more than an angle, and changes its length by no more than a step.',
  unity: 'Vector3.RotateTowards',
  inputs: { current: vector(), target: vector(), maxDegrees: degrees, maxLengthChange: float({ default: 0, min: 0 }) },
  outputs: { result: vector() },
  build({ current, target, maxDegrees, maxLengthChange }) {
    const angle = current.angleTo(target).toDegrees().min(maxDegrees);
    const turned = swing(current, target, angle, moveTowards(current.length(), target.length(), maxLengthChange));
    const straight = moveVectorTowards(current, target, maxLengthChange);
    return { result: current.isZero().or(target.isZero()).select(straight, turned) };
  },
});

import type { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { float, vector } from './sockets.ts';

const category = 'Vectors';
const up = vector({ default: [0, 1, 0] });
const toVector = { category, inputs: { vector: vector() }, outputs: { result: vector() } };
const toFloat = { category, inputs: { vector: vector() }, outputs: { result: float() } };
const pair = { a: vector(), b: vector() };

const signedAngle = (from: Vector, to: Vector, axis: Vector): Float =>
  from.angleTo(to).mul(axis.dot(from.cross(to)).sign());

export const CombineVector = defineNode({
  ...toVector,
  name: 'CombineVector',
  summary: 'Makes a vector: x is right, y up and z forward.',
  unity: 'new Vector3(x, y, z)',
  inputs: { x: float(), y: float(), z: float() },
  units: { alike: ['x', 'y', 'z', 'result'] },
  build: ({ x, y, z }) => ({ result: new Vector(x, y, z) }),
});

export const SplitVector = defineNode({
  category,
  name: 'SplitVector',
  summary: "A vector's three parts.",
  unity: 'Vector3.x, Vector3.y, Vector3.z',
  inputs: { vector: vector() },
  outputs: { x: float(), y: float(), z: float() },
  units: { alike: ['vector', 'x', 'y', 'z'] },
  build: ({ vector: { x, y, z } }) => ({ x, y, z }),
});

export const Flatten = defineNode({
  ...toVector,
  name: 'Flatten',
  summary: 'The horizontal part of a vector: y becomes 0.',
  unity: 'vector.y = 0',
  units: { alike: ['vector', 'result'] },
  build: ({ vector }) => ({ result: vector.horizontal() }),
});

export const Length = defineNode({
  ...toFloat,
  name: 'Length',
  summary: 'How long a vector is.',
  unity: 'Vector3.magnitude',
  units: { alike: ['vector', 'result'] },
  build: ({ vector }) => ({ result: vector.length() }),
});

export const LengthSquared = defineNode({
  ...toFloat,
  name: 'LengthSquared',
  summary: "The square of a vector's length.",
  unity: 'Vector3.sqrMagnitude',
  build: ({ vector }) => ({ result: vector.lengthSquared() }),
});

export const Distance = defineNode({
  ...toFloat,
  name: 'Distance',
  summary: 'How far apart two points are.',
  unity: 'Vector3.Distance',
  inputs: pair,
  units: { alike: ['a', 'b', 'result'] },
  build: ({ a, b }) => ({ result: a.sub(b).length() }),
});

export const Normalize = defineNode({
  ...toVector,
  name: 'Normalize',
  summary: 'The direction of a vector, at length 1. Zero stays zero.',
  unity: 'Vector3.normalized',
  units: { unitless: ['result'] },
  build: ({ vector }) => ({ result: vector.normalize() }),
});

export const ClampMagnitude = defineNode({
  ...toVector,
  name: 'ClampMagnitude',
  summary: 'Shortens a vector that is too long. It stops diagonals being faster, and leaves a half-tilted stick alone.',
  unity: 'Vector3.ClampMagnitude',
  inputs: { vector: vector(), maxLength: float({ default: 1, min: 0 }) },
  units: { alike: ['vector', 'maxLength', 'result'] },
  build: ({ vector, maxLength }) => ({ result: vector.clampLength(maxLength) }),
});

export const Dot = defineNode({
  ...toFloat,
  name: 'Dot',
  summary: 'For two directions: 1 when they agree, 0 at right angles, −1 when opposed.',
  unity: 'Vector3.Dot',
  inputs: pair,
  units: { combine: 'product' },
  build: ({ a, b }) => ({ result: a.dot(b) }),
});

export const Cross = defineNode({
  ...toVector,
  name: 'Cross',
  summary: 'A vector at right angles to two others. Up crossed with forward is right.',
  unity: 'Vector3.Cross',
  inputs: pair,
  units: { combine: 'product' },
  build: ({ a, b }) => ({ result: a.cross(b) }),
});

export const Project = defineNode({
  ...toVector,
  name: 'Project',
  summary: 'The part of a vector that points along a normal.',
  unity: 'Vector3.Project',
  inputs: { vector: vector(), normal: up },
  units: { alike: ['vector', 'result'] },
  build: ({ vector, normal }) => ({ result: vector.project(normal) }),
});

export const ProjectOnPlane = defineNode({
  ...toVector,
  name: 'ProjectOnPlane',
  summary: 'Removes the part of a vector that points along a normal.',
  unity: 'Vector3.ProjectOnPlane',
  inputs: { vector: vector(), normal: up },
  units: { alike: ['vector', 'result'] },
  build: ({ vector, normal }) => ({ result: vector.sub(vector.project(normal)) }),
});

export const Reflect = defineNode({
  ...toVector,
  name: 'Reflect',
  summary: 'Bounces a vector off a surface whose normal has length 1.',
  unity: 'Vector3.Reflect',
  inputs: { vector: vector(), normal: up },
  units: { alike: ['vector', 'result'] },
  build: ({ vector, normal }) => ({ result: vector.sub(normal.mul(vector.dot(normal).mul(2))) }),
});

export const Angle = defineNode({
  category,
  name: 'Angle',
  summary: 'The angle between two directions, from 0° to 180°.',
  unity: 'Vector3.Angle',
  inputs: { from: vector(), to: vector() },
  outputs: { result: float({ unit: 'degrees' }) },
  build: ({ from, to }) => ({ result: from.angleTo(to).toDegrees() }),
});

export const SignedAngle = defineNode({
  category,
  name: 'SignedAngle',
  summary: 'The angle between two directions, negative when the turn about the axis is to the left.',
  unity: 'Vector3.SignedAngle',
  inputs: { from: vector(), to: vector(), axis: up },
  outputs: { result: float({ unit: 'degrees' }) },
  build: ({ from, to, axis }) => ({ result: signedAngle(from, to, axis).toDegrees() }),
});

export const FindAngle = defineNode({
  category,
  name: 'FindAngle',
  summary: 'How far to turn from one direction to another: positive to the right, and 0 when there is nowhere to go.',
  unity: "The Stealth tutorial's FindAngle",
  inputs: { from: vector(), to: vector(), up },
  outputs: { radians: float({ unit: 'radians' }), degrees: float({ unit: 'degrees' }) },
  build({ from, to, up }) {
    const radians = to.isZero().select(0, signedAngle(from, to, up));
    return { radians, degrees: radians.toDegrees() };
  },
});

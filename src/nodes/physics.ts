import { ask } from '../ir/builder/ask.ts';
import { Float, type Bool } from '../ir/builder/scalar.ts';
import type { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { bool, float, vector } from './sockets.ts';

const category = 'World';
/** Stands for "unlimited": farther than any level. */
const FAR = 1e6;
const point = vector({ unit: 'm' });
const radius = float({ default: 0.25, min: 0, unit: 'm' });
const direction = vector({ default: [0, -1, 0] });
const maxDistance = float({ optional: true, min: 0, unit: 'm', summary: 'Left out, it is unlimited.' });
const outputs = { hit: bool(), distance: float({ unit: 'm' }), point, normal: vector() };

interface Cast {
  origin: Vector;
  direction: Vector;
  maxDistance: Float | undefined;
  radius: Float;
}

function cast(
  { origin, direction, maxDistance, radius }: Cast,
  time: Float,
): { hit: Bool; distance: Float; point: Vector; normal: Vector } {
  const answer = ask('cast', {
    time,
    x: origin,
    directionX: direction.normalize(),
    maxDistance: maxDistance?.max(0) ?? Float.of(FAR),
    radius: radius.max(0),
  });
  return {
    hit: answer.bool('hit'),
    distance: answer.float('distance'),
    point: answer.vector('pointX'),
    normal: answer.vector('normalX'),
  };
}

export const Raycast = defineNode({
  category,
  name: 'Raycast',
  summary: 'Finds the first surface along a ray. Characters are not hit.',
  unity: 'Physics.Raycast',
  inputs: { origin: point, direction, maxDistance },
  outputs,
  build: (ray, { time }) => cast({ ...ray, radius: Float.of(0) }, time),
});

export const SphereCast = defineNode({
  category,
  name: 'SphereCast',
  summary: 'Finds the first surface that a moving sphere touches. What it touches at the start is ignored.',
  unity: 'Physics.SphereCast',
  inputs: { origin: point, radius, direction, maxDistance },
  outputs,
  build: (sphere, { time }) => cast(sphere, time),
});

export const CheckSphere = defineNode({
  category,
  name: 'CheckSphere',
  summary: 'Whether a sphere touches the level.',
  unity: 'Physics.CheckSphere',
  inputs: { center: point, radius },
  outputs: { hit: bool() },
  build: ({ center, radius }, { time }) => ({ hit: ask('overlapSphere', { time, x: center, radius }).bool('hit') }),
});

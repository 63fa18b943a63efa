import { ask } from '../ir/builder/ask.ts';
import { Float, type Bool } from '../ir/builder/scalar.ts';
import type { Vector } from '../ir/builder/vector.ts';
import { defineNode, type BuildContext } from './define.ts';
import { bool, choice, float, optionalReference, vector } from './sockets.ts';
import { maskOf, tags } from './tags.ts';

const category = 'World';
/** Stands for "unlimited": farther than any level. */
const FAR = 1e6;
const point = vector({ unit: 'm' });
const radius = float({ default: 0.25, min: 0, unit: 'm' });
const direction = vector({ default: [0, -1, 0] });
const maxDistance = float({ optional: true, min: 0, unit: 'm', summary: 'Left out, it is unlimited.' });
const outputs = { hit: bool(), distance: float({ unit: 'm' }), point, normal: vector(), tags };
const settings = {
  only: optionalReference('tag', 'It sees only what has this tag.'),
  ignore: optionalReference('tag', 'It passes through what has this tag.'),
  triggers: { ...choice(['ignore', 'collide'], 'Whether it sees triggers.'), optional: true as const },
};

/** In a formula these nodes have no settings of their own, and so no filter. */
function filterOf({ graph, settings }: BuildContext): Record<'only' | 'ignore' | 'triggers', Float> {
  return {
    only: Float.of(maskOf(graph, settings.only)),
    ignore: Float.of(maskOf(graph, settings.ignore)),
    triggers: Float.of(settings.triggers === 'collide' ? 1 : 0),
  };
}

interface Cast {
  origin: Vector;
  direction: Vector;
  maxDistance: Float | undefined;
  radius: Float;
}

function cast(
  { origin, direction, maxDistance, radius }: Cast,
  context: BuildContext,
): { hit: Bool; distance: Float; point: Vector; normal: Vector; tags: Float } {
  const result = ask('cast', {
    time: context.time,
    ...filterOf(context),
    x: origin,
    directionX: direction.normalize(),
    maxDistance: maxDistance?.max(0) ?? Float.of(FAR),
    radius: radius.max(0),
  });
  return {
    hit: result.bool('hit'),
    distance: result.float('distance'),
    point: result.vector('pointX'),
    normal: result.vector('normalX'),
    tags: result.float('tags'),
  };
}

export const Raycast = defineNode({
  category,
  name: 'Raycast',
  summary: 'Finds the first surface along a ray. Characters are not hit.',
  unity: 'Physics.Raycast',
  settings,
  inputs: { origin: point, direction, maxDistance },
  outputs,
  build: (ray, context) => cast({ ...ray, radius: Float.of(0) }, context),
});

export const SphereCast = defineNode({
  category,
  name: 'SphereCast',
  summary: 'Finds the first surface that a moving sphere touches. What it touches at the start is ignored.',
  unity: 'Physics.SphereCast',
  settings,
  inputs: { origin: point, radius, direction, maxDistance },
  outputs,
  build: cast,
});

export const CheckSphere = defineNode({
  category,
  name: 'CheckSphere',
  summary: 'Whether a sphere touches the level.',
  unity: 'Physics.CheckSphere',
  settings,
  inputs: { center: point, radius },
  outputs: { hit: bool(), tags },
  build({ center, radius }, context) {
    const result = ask('overlapSphere', { time: context.time, ...filterOf(context), x: center, radius });
    return { hit: result.bool('hit'), tags: result.float('tags') };
  },
});

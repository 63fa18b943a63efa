import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import type { Literal } from '../../graph/schema.ts';
import { constantOf } from '../model/constants.ts';
import type { Context } from '../model/context.ts';
import { declareTag, hasTag, isSolidTag, noteSolidTag, tagsIn } from '../model/tags.ts';
import { upstreamOf, type Term } from '../model/term.ts';
import { sceneObject, type Contact, type SceneObject, type Value } from '../model/values.ts';
import { finite } from './define.ts';
import { pivotHeight } from './transform-bindings.ts';

/** A shape that is cast, or tested where it is. */
export interface Query {
  origin: Term;
  direction?: Term;
  maxDistance?: Term;
  radius?: Term;
  mask: Value | undefined;
}

/** A field of this name that is left to the inspector is the character's height. */
const OWN_HEIGHT = /^_?(m_)?(player|character|char|body|capsule)?_?height$/i;

/** What a term is for a character that stands upright with its pivot at the origin, and its fields as they begin. */
function estimate(context: Context, term: Term | undefined): Literal | undefined {
  const { declared } = context.fields;
  const pivot = pivotHeight(context);
  return (
    term &&
    constantOf(term, ({ op, key, inputs, settings }) => {
      if (op === 'Position') return [0, -pivot, 0];
      if (op === 'Up') return [0, 1, 0];
      if (op === 'TransformVector') return inputs.vector;
      if (op === '#output' && inputs.of.op === 'Height') return DEFAULT_CAPSULE.height;
      if (op !== '#parameter' && op !== 'GetVariable') return undefined;
      const field = op === '#parameter' ? declared.get('parameters', key) : declared.get('variables', settings?.name);
      return field?.first === 0 && OWN_HEIGHT.test(field.name) ? DEFAULT_CAPSULE.height : field?.first;
    })
  );
}

/** A child and the capsule's bounds are measured from the feet, wherever the pivot is. */
export const isFromFeet = ({ fromFeet }: Context, point: Term): boolean =>
  upstreamOf([point]).some((term) => fromFeet.has(term));

/** A ground check from `transform.position` reaches a little below the feet, which tells how far up the pivot is. */
function notePivot(context: Context, { origin, direction, maxDistance, radius }: Query, isSolid: boolean): void {
  if (!upstreamOf([origin]).some(({ op }) => op === 'Position') || isFromFeet(context, origin)) return;
  // Seen from above, a test for what is in the way would find the floor from the feet.
  if (context.is2D && !direction && isSolid && !/ground|jump/i.test(context.frame.script.text))
    context.facts.pivots.add(1);
  const [start, heading, distance, size] = [origin, direction, maxDistance, radius].map((term) =>
    estimate(context, term),
  );
  if (
    !Array.isArray(start) ||
    start[1] > 0 ||
    (direction && !(Array.isArray(heading) && heading[1] < 0 && typeof distance === 'number'))
  )
    return;
  // A script may cast far, and then test how far the hit was.
  const tested = /\.distance\s*<=?\s*(\d*\.?\d+)/.exec(context.frame.method?.syntax.text ?? '')?.[1];
  const reach = Number(tested ?? distance ?? 0) + Number(size ?? 0) - start[1];
  if (reach > 0.5 && reach < 2.5 && (direction || start[1] < 0)) context.facts.pivots.add(reach > 1 ? 1 : 0.5);
}

/** A cast ignores what it touches at its start, so a sphere that would start in the ground starts above it. */
function liftedFromGround(context: Context, query: Query): Query {
  const [start, heading, size] = [query.origin, query.direction, query.radius].map((term) => estimate(context, term));
  if (!Array.isArray(start) || !Array.isArray(heading) || heading[1] >= 0 || typeof size !== 'number') return query;
  const lift = Math.ceil(100 * (size - start[1] - pivotHeight(context))) / 100 + 0.01;
  if (lift <= 0) return query;
  context.warn('differs', `This sphere would start in the ground, so it starts ${lift.toFixed(2)} m higher.`);
  const [origin, distance] = [query.origin, finite(query.maxDistance)];
  return {
    ...query,
    origin: context.formula(`origin + vec(0, ${lift.toFixed(2)}, 0)`, { origin }),
    maxDistance: distance && context.formula(`distance + ${lift.toFixed(2)}`, { distance }),
  };
}

/** The one tag that a mask filters by, if it does not mean every solid surface. */
function filterOf(context: Context, mask: Value | undefined): Record<string, string> | undefined {
  const tags = mask?.kind === 'data' ? [''] : tagsIn(mask);
  if (mask?.kind === 'data' && mask.term.value !== -1)
    context.note('assumed', 'This layer mask is taken to mean any solid surface.');
  const solid = tags.filter((tag) => isSolidTag(context, tag));
  if (solid.length > 0) return void solid.forEach((tag) => noteSolidTag(context, tag));
  if (tags.length > 1) context.warn('differs', `A query filters by one tag, so this finds only "${tags[0]}".`);
  return { only: declareTag(context, tags[0]), triggers: 'collide' };
}

/** The node for a query. One that looks for a tag also finds triggers, as Unity's queries do. */
export function queryNode(context: Context, query: Query): Term {
  const { terms } = context;
  const settings = filterOf(context, query.mask);
  notePivot(context, query, query.mask !== undefined && !settings);
  const { origin, direction, radius, maxDistance } = liftedFromGround(context, query);
  if (!direction) return terms.node('CheckSphere', { center: origin, radius }, settings);
  return terms.node(
    radius ? 'SphereCast' : 'Raycast',
    { origin, radius, direction, maxDistance: finite(maxDistance) },
    settings,
  );
}

/** The collider that a query found, or null. */
export function foundCollider(context: Context, hit: Term, tags: Term, point?: Term): SceneObject {
  const contact: Contact = {
    point,
    hasTag(tag) {
      if (!isSolidTag(context, tag)) return hasTag(context, tags, tag);
      noteSolidTag(context, tag);
      return hit;
    },
  };
  return { ...sceneObject('Collider', 'other', 'hit'), present: hit, contact };
}

/** A box or a capsule as the sphere that fits in it. A cast goes farther by what the shape reaches beyond the sphere. */
export function asSphere(context: Context, query: Query, extents: Term, is2D: boolean): Query {
  context.warn('differs', 'This shape is tested as the largest sphere that fits in it.');
  const least = context.formula(is2D ? 'min(abs(e.x), abs(e.y))' : 'min(min(abs(e.x), abs(e.y)), abs(e.z))', {
    e: extents,
  });
  const { direction, maxDistance } = query;
  if (!direction) return { ...query, radius: least };
  // A cast ignores what it touches at its start, so the sphere is a little smaller.
  const radius = context.formula('least * 0.9', { least });
  const inputs = { distance: finite(maxDistance), e: extents, d: context.terms.call('Normalize', direction), radius };
  return {
    ...query,
    radius,
    maxDistance:
      inputs.distance &&
      context.formula('distance + abs(e.x * d.x) + abs(e.y * d.y) + abs(e.z * d.z) - radius', inputs),
  };
}

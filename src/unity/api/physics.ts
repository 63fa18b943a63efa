import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import { arrayOf, hitOf, partOf, planeOf, rayOf, withElement } from '../model/structs.ts';
import { upstreamOf, type Term } from '../model/term.ts';
import { data, sceneObject, type Value } from '../model/values.ts';
import { action, entry, formula, type Entry, type Use } from './define.ts';
import { asSphere, foundCollider, isFromFeet, queryNode, type Query } from './queries.ts';

const FILTER = 'LayerMask layerMask?, var queryTriggerInteraction?';
const FILTER_2D = 'LayerMask layerMask?, float minDepth?, float maxDepth?';

/** How a shape's arguments make a query. */
type Shape = (use: Use, query: Query) => Query;

function queryOf({ values, terms }: Use): Query {
  const ray = values.ray && { origin: partOf(values.ray, 'origin'), direction: partOf(values.ray, 'direction') };
  const { origin, direction, radius, maxDistance } = terms;
  return { origin, direction, radius, maxDistance, mask: values.layerMask, ...ray };
}

const plain: Shape = (_, query) => query;
const line: Shape = ({ context, terms }, query) => {
  // A line to a ground check starts above it, and must reach into the ground on which that child lies.
  const endsAtChild = isFromFeet(context, terms.end) && !isFromFeet(context, terms.origin);
  if (endsAtChild) context.facts.pivots.add(1);
  return {
    ...query,
    direction: context.formula('end - origin', terms),
    maxDistance: context.formula(`distance(origin, end) + ${endsAtChild ? 0.05 : 0}`, terms),
  };
};
const point: Shape = ({ context }, query) => ({ ...query, radius: context.terms.literal(0.01) });
const box: Shape = ({ context, terms }, query) => asSphere(context, query, terms.halfExtents, false);
const box2D: Shape = ({ context, terms }, query) => asSphere(context, query, context.formula('size / 2', terms), true);
const area: Shape = ({ context, terms }, query) =>
  asSphere(
    context,
    { ...query, origin: context.formula('(origin + corner) / 2', terms) },
    context.formula('(corner - origin) / 2', terms),
    true,
  );

/** A capsule is tested at its lower end, where ground checks are made. */
const capsule: Shape = ({ context, terms }, query) => {
  context.warn('differs', 'This capsule is tested as the sphere at its lower end.');
  return { ...query, origin: context.formula('origin.y < end.y ? origin : end', terms) };
};

/** What a query gives: whether it hit, a RaycastHit, a collider, an array of one of those, or how many. */
type Result = 'bool' | 'RaycastHit' | 'Collider' | 'RaycastHit[]' | 'Collider[]' | 'int';

function resultOf(use: Use, shape: Shape, result: Result): Term | Value {
  const { context, places } = use;
  const { terms } = context;
  const query = shape(use, queryOf(use));
  const node = queryNode(context, query);
  const hit = terms.output(node, 'hit');
  const found = (): Value =>
    query.direction ? hitOf(terms, node) : foundCollider(context, hit, terms.output(node, 'tags'));
  places.hitInfo?.set(found());
  if (result === 'bool') return hit;
  if (result === 'RaycastHit' || result === 'Collider') return found();
  context.warn('differs', 'This query finds at most one collider of the level.');
  // With no mask, an overlap around the character finds its own collider too.
  const findsItself =
    result === 'Collider[]' && !query.mask && upstreamOf([query.origin]).some(({ op }) => op === 'Position');
  const own = findsItself ? [sceneObject('Collider')] : [];
  const count = context.formula(`hit ? ${own.length + 1} : ${own.length}`, { hit });
  if (result !== 'int') return arrayOf(query.direction ? 'RaycastHit' : 'Collider', [...own, found()], count);
  const results = places.results?.get();
  if (results?.kind === 'struct' && places.results?.isVariable)
    places.results.set(withElement(terms, results, terms.literal(0), found()));
  return count;
}

const query = (result: Result, member: string, becomes: string, shape = plain): Entry =>
  entry(`${result} ${member}`, becomes, (use) => resultOf(use, shape, result));
const member = (signature: string, becomes: string): Entry =>
  entry(signature, becomes, ({ self }) => partOf(self, signature.split('.')[1]));

function planeRaycast({ context, self, values, places }: Use): Term {
  const inputs = {
    normal: partOf(self, 'normal'),
    point: partOf(self, 'point'),
    origin: partOf(values.ray, 'origin'),
    direction: partOf(values.ray, 'direction'),
  };
  const enter = context.formula('dot(point - origin, normal) / dot(direction, normal)', inputs);
  places.enter?.set(data('float', enter));
  return context.formula('enter > 0', { enter });
}

const RAY = 'Vector3 origin, Vector3 direction';
const CASTS: [name: string, parameters: string, rest: string, shape: Shape][] = [
  ['Raycast', RAY, 'float maxDistance?', plain],
  ['Raycast', 'Ray ray', 'float maxDistance?', plain],
  ['SphereCast', 'Ray ray, float radius', 'float maxDistance?', plain],
  ['SphereCast', 'Vector3 origin, float radius, Vector3 direction', 'float maxDistance?', plain],
  [
    'BoxCast',
    'Vector3 origin, Vector3 halfExtents, Vector3 direction',
    'Quaternion orientation?, float maxDistance?',
    box,
  ],
  ['CapsuleCast', 'Vector3 origin, Vector3 end, float radius, Vector3 direction', 'float maxDistance?', capsule],
];
const OVERLAPS: [name: string, parameters: string, rest: string, shape: Shape][] = [
  ['Sphere', 'Vector3 origin, float radius', '', plain],
  ['Box', 'Vector3 origin, Vector3 halfExtents', 'Quaternion orientation?, ', box],
  ['Capsule', 'Vector3 origin, Vector3 end, float radius', '', capsule],
];
const castNode = (name: string): string => (/Ray|Line/.test(name) ? 'Raycast' : 'SphereCast');

export const PHYSICS: Entry[] = [
  ...['', 'out RaycastHit hitInfo, '].flatMap((hit) => [
    ...CASTS.map(([name, parameters, rest, shape]) =>
      query('bool', `Physics.${name}(${parameters}, ${hit}${rest}, ${FILTER})`, castNode(name), shape),
    ),
    query('bool', `Physics.Linecast(Vector3 origin, Vector3 end, ${hit}${FILTER})`, 'Raycast', line),
  ]),
  ...CASTS.map(([name, parameters, rest, shape]) =>
    query('RaycastHit[]', `Physics.${name}All(${parameters}, ${rest}, ${FILTER})`, castNode(name), shape),
  ),
  ...OVERLAPS.flatMap(([name, parameters, rest, shape]) => [
    query('bool', `Physics.Check${name}(${parameters}, ${rest}${FILTER})`, 'CheckSphere', shape),
    query('Collider[]', `Physics.Overlap${name}(${parameters}, ${rest}${FILTER})`, 'CheckSphere', shape),
    query('int', `Physics.Overlap${name}NonAlloc(${parameters}, var results, ${rest}${FILTER})`, 'CheckSphere', shape),
  ]),
  action('void Physics.SyncTransforms()', 'Nothing: queries always see the present', () => {}),
  ...['AllLayers', 'DefaultRaycastLayers'].map((name) => formula(`int Physics.${name}`, '-1')),
  ...['Vector3 raycastHit.point', 'Vector3 raycastHit.normal', 'float raycastHit.distance'].map((signature) =>
    member(signature, "The cast's output"),
  ),
  ...['Collider raycastHit.collider', 'Transform raycastHit.transform', 'Rigidbody raycastHit.rigidbody'].map(
    (signature) =>
      entry(signature, 'Whether it hit, and its tags', ({ context, self }) => ({
        ...foundCollider(context, partOf(self, 'hit'), partOf(self, 'tags'), partOf(self, 'point')),
        type: signature.split(' ')[0],
      })),
  ),
  entry(`Ray new.Ray(${RAY})`, 'Two wires', ({ context, terms }) =>
    rayOf(terms.origin, context.terms.call('Normalize', terms.direction)),
  ),
  ...['Vector3 ray.origin', 'Vector3 ray.direction'].map((signature) => member(signature, 'Its wire')),
  entry('Vector3 ray.GetPoint(float distance)', '`origin + direction * distance`', ({ context, self, terms }) =>
    context.formula('origin + direction * distance', {
      ...terms,
      origin: partOf(self, 'origin'),
      direction: partOf(self, 'direction'),
    }),
  ),
  entry('Plane new.Plane(Vector3 normal, Vector3 point)', 'Two wires', ({ terms }) =>
    planeOf(terms.normal, terms.point),
  ),
  entry('Plane new.Plane(Vector3 normal, float distance)', 'Two wires', ({ context, terms }) =>
    planeOf(terms.normal, context.formula('normalize(normal) * -distance', terms)),
  ),
  entry('bool plane.Raycast(Ray ray, out float enter)', 'A formula', planeRaycast),
];

const CASTS_2D: [name: string, parameters: string, shape: Shape][] = [
  ['Raycast', 'Vector2 origin, Vector2 direction, float maxDistance?', plain],
  ['Linecast', 'Vector2 origin, Vector2 end', line],
  ['CircleCast', 'Vector2 origin, float radius, Vector2 direction, float maxDistance?', plain],
  ['BoxCast', 'Vector2 origin, Vector2 size, float angle, Vector2 direction, float maxDistance?', box2D],
  [
    'CapsuleCast',
    'Vector2 origin, Vector2 size, var capsuleDirection, float angle, Vector2 direction, float maxDistance?',
    box2D,
  ],
];
const OVERLAPS_2D: [name: string, parameters: string, shape: Shape][] = [
  ['Circle', 'Vector2 origin, float radius', plain],
  ['Point', 'Vector2 origin', point],
  ['Box', 'Vector2 origin, Vector2 size, float angle', box2D],
  ['Capsule', 'Vector2 origin, Vector2 size, var capsuleDirection, float angle', box2D],
  ['Area', 'Vector2 origin, Vector2 corner', area],
];

/** A 2D query is made in the plane in which the character is. */
const inPlane =
  (shape: Shape): Shape =>
  (use, given) => {
    const { context } = use;
    const shaped = shape(use, given);
    const origin = context.formula('vec(origin.x, origin.y, feet.z)', {
      origin: shaped.origin,
      feet: context.flow.read('Position', 'position'),
    });
    return { ...shaped, origin };
  };

/** The character's own collider is cast as a box of the capsule's size. */
const ownShape: Shape = ({ context }, given) => {
  const { radius, height } = { ...DEFAULT_CAPSULE, ...context.capsule };
  const origin = context.terms.call(
    'Add',
    context.flow.read('Position', 'position'),
    context.terms.literal([0, height / 2, 0]),
  );
  context.fromFeet.add(origin);
  return asSphere(context, { ...given, origin }, context.terms.literal([radius, height / 2, radius]), true);
};

const OWN_CASTS = ['rigidbody2D', 'collider'].flatMap((owner) =>
  ['var filter, ', ''].map((filter) =>
    query('int', `${owner}.Cast(Vector2 direction, ${filter}var results, float maxDistance?)`, 'SphereCast', ownShape),
  ),
);

export const PHYSICS_2D: Entry[] = ['', 'All']
  .flatMap((all) => [
    ...CASTS_2D.map(([name, parameters, shape]) =>
      query(
        all ? 'RaycastHit[]' : 'RaycastHit',
        `Physics2D.${name}${all}(${parameters}, ${FILTER_2D})`,
        castNode(name),
        inPlane(shape),
      ),
    ),
    ...OVERLAPS_2D.map(([name, parameters, shape]) =>
      query(
        all ? 'Collider[]' : 'Collider',
        `Physics2D.Overlap${name}${all}(${parameters}, ${FILTER_2D})`,
        'CheckSphere',
        inPlane(shape),
      ),
    ),
  ])
  .concat(OWN_CASTS);

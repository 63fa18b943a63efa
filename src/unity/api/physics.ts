import { hitOf, partOf, rayOf } from '../model/structs.ts';
import type { Term } from '../model/term.ts';
import { sceneObject, type Value } from '../model/values.ts';
import { action, entry, finite, formula, type Entry, type Use } from './define.ts';

const FILTER = 'LayerMask layerMask?, var queryTriggerInteraction?';

function reportSceneAssumptions({ context, values }: Use, origin: Term): void {
  if (values.layerMask)
    context.note(
      'assumed',
      'Layer masks are not used: a query meets every surface of the level, and never the character.',
    );
  if (origin.op === 'Position') {
    context.note(
      'differs',
      "This starts at the character's feet. If your object's pivot is the capsule's middle, add Vector3.up to the origin.",
    );
  }
}

function cast(use: Use, inputs: Record<string, Term | undefined> = {}): Term | Value {
  const { context, values, places } = use;
  if (values.ray && values.ray.kind !== 'struct') return values.ray;
  const ray = values.ray && { origin: partOf(values.ray, 'origin'), direction: partOf(values.ray, 'direction') };
  const { origin, direction, radius, maxDistance } = { ...use.terms, ...ray, ...inputs } as Record<string, Term>;
  reportSceneAssumptions(use, origin);
  const node = context.terms.node(radius ? 'SphereCast' : 'Raycast', {
    origin,
    radius,
    direction,
    maxDistance: finite(maxDistance),
  });
  places.hitInfo?.set(hitOf(context.terms, node));
  return context.terms.output(node, 'hit');
}

function checkSphere(use: Use): Term {
  const { position, radius } = use.terms;
  reportSceneAssumptions(use, position);
  return use.context.terms.node('CheckSphere', { center: position, radius });
}

const line = (use: Use): Term | Value =>
  cast(use, {
    origin: use.terms.start,
    direction: use.context.formula('end - start', use.terms),
    maxDistance: use.context.formula('distance(start, end)', use.terms),
  });
const member = (signature: string, becomes: string): Entry =>
  entry(signature, becomes, ({ self }) => partOf(self, signature.split('.')[1]));

export const PHYSICS: Entry[] = [
  ...['', 'out RaycastHit hitInfo, '].flatMap((hit) => [
    entry(
      `bool Physics.Raycast(Vector3 origin, Vector3 direction, ${hit}float maxDistance?, ${FILTER})`,
      'Raycast',
      cast,
    ),
    entry(`bool Physics.Raycast(Ray ray, ${hit}float maxDistance?, ${FILTER})`, 'Raycast', cast),
    entry(`bool Physics.Linecast(Vector3 start, Vector3 end, ${hit}${FILTER})`, 'Raycast', line),
    entry(`bool Physics.SphereCast(Ray ray, float radius, ${hit}float maxDistance?, ${FILTER})`, 'SphereCast', cast),
  ]),
  entry(
    `bool Physics.SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance?, ${FILTER})`,
    'SphereCast',
    cast,
  ),
  entry(`bool Physics.CheckSphere(Vector3 position, float radius, ${FILTER})`, 'CheckSphere', checkSphere),
  action('void Physics.SyncTransforms()', 'Nothing: queries always see the present', () => {}),
  formula('Vector3 Physics.gravity', 'vec(0, -9.81, 0)'),
  ...['AllLayers', 'DefaultRaycastLayers'].map((name) => formula(`int Physics.${name}`, '-1')),
  ...['Vector3 raycastHit.point', 'Vector3 raycastHit.normal', 'float raycastHit.distance'].map((signature) =>
    member(signature, "The cast's output"),
  ),
  ...['Collider raycastHit.collider', 'Transform raycastHit.transform'].map((signature) =>
    entry(signature, 'Whether it hit, when compared with null', ({ self }) => ({
      ...sceneObject('Transform', 'other'),
      present: partOf(self, 'hit'),
    })),
  ),
  entry('Ray new.Ray(Vector3 origin, Vector3 direction)', 'Two wires', ({ context, terms }) =>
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
];

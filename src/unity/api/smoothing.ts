import { constantOf } from '../model/constants.ts';
import type { Term } from '../model/term.ts';
import { data, termOf, type Place } from '../model/values.ts';
import { entry, finite, type Entry, type Use } from './define.ts';

/** A node may keep the velocity if it starts at rest, and nothing but this one call in the step ever touches it. */
function canKeepVelocityInNode({ context, terms }: Use, { field }: Place): boolean {
  const { fields, facts, phase, inputNames } = context;
  if (!field || field.exposed || inputNames.includes(field.name) || phase !== 'step') return false;
  const first = fields.firstOf(field);
  const isAtRest = first.kind === 'data' && [constantOf(first.term)].flat().every((part) => part === 0);
  if (fields.smoothDampVelocities.has(field)) facts.shared.add(field);
  fields.smoothDampVelocities.add(field);
  return isAtRest && !facts.shared.has(field) && (terms.deltaTime?.op ?? 'DeltaTime') === 'DeltaTime';
}

function smoothDamp(use: Use, op: string, type: string): Term {
  const { context } = use;
  const { terms, flow } = context;
  const { current, target, smoothTime, deltaTime = context.deltaTime() } = use.terms;
  const [velocity, maxSpeed] = [use.places.currentVelocity as Place, finite(use.terms.maxSpeed)];
  if (canKeepVelocityInNode(use, velocity))
    return terms.stateful(op, { current, target, smoothTime, maxSpeed, when: flow.condition });
  const nearest = op === 'SmoothDamp' ? target : context.formula('current + deltaAngle(current, target)', use.terms);
  const spring = terms.node('Spring', {
    current,
    target: nearest,
    velocity: termOf(terms, velocity.get(), type),
    smoothTime,
    deltaTime,
    maxSpeed,
  });
  velocity.set(data(type, terms.output(spring, 'nextVelocity')));
  return terms.output(spring, 'result');
}

const FORMS = [
  ['float', 'Mathf', 'SmoothDamp'],
  ['float', 'Mathf', 'SmoothDampAngle'],
  ['Vector2', 'Vector2', 'SmoothDamp'],
  ['Vector3', 'Vector3', 'SmoothDamp'],
];

export const SMOOTHING: Entry[] = FORMS.map(([type, owner, op]) =>
  entry(
    `${type} ${owner}.${op}(${type} current, ${type} target, ref ${type} currentVelocity, float smoothTime, float maxSpeed?, float deltaTime?)`,
    `${op}; Spring and a variable, if anything else uses the velocity`,
    (use) => smoothDamp(use, op, type),
  ),
);

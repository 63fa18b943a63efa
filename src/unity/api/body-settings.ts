import type { SourceLocation } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { AXES } from '../model/term.ts';
import type { Field } from '../reading/declarations.ts';
import { behavioursOf } from '../reading/roles.ts';

const KINDS = {
  none: 'absent',
  falling: 'a body that falls',
  ball: 'a ball',
  floating: 'a body with no gravity',
  kinematic: 'a kinematic body',
};

/** RigidbodyConstraints: the bits of the axes, and of all rotation. */
export const FREEZE = { 3: { x: 2, y: 4, z: 8, rotation: 112 }, 2: { x: 1, y: 2, z: 0, rotation: 4 } };

const textOf = ({ declarations }: Context): string =>
  behavioursOf(declarations)
    .map(({ text }) => text)
    .join('\n');

/** A script that only pushes its body, and speaks of a ball, spins it, or has the words of Unity's Roll-a-ball tutorial. */
const isBall = (text: string): boolean =>
  /AddForce/.test(text) &&
  /class \w*(Ball|Sphere|Marble|Roll)|SphereCollider|Add\w*Torque|"[Pp]ick ?[Uu]ps?"|(moveHorizontal|movementX), 0\.0f/.test(
    text,
  ) &&
  !/reezeRotation|Animator|Rotat|LookAt|\.(forward|right)\s*\*/.test(text.replaceAll('Vector3.', ''));

/** The clues of a 2D script, the strongest first. */
function isSeenFromAbove(text: string, isSteeredUp: boolean): boolean {
  if (/jump|grounded|gravityScale|salt[ao]|pul[ao]|saut|sprung/i.test(text)) return false;
  if (text.includes('"Vertical"')) return true;
  if (/elocity(\.y|Y)\s*[,)]/.test(text)) return false;
  return (
    isSteeredUp || /KeyCode\.(S|DownArrow)\b|<Vector2>|MoveTowards|normalized|Normalize|MovePosition|Atan2/.test(text)
  );
}

function likelyKind(context: Context): keyof typeof KINDS {
  const { features } = context.facts;
  const text = textOf(context);
  const isDriven = features.has('controller') || features.has('agent');
  if (isDriven && !features.has('pushedBody')) return 'none';
  // Unity reports collisions only to an object with a Rigidbody.
  if (!features.has('heldBody') && !features.has('pushedBody'))
    return /\bOnCollision(Enter|Stay)/.test(text) ? 'floating' : 'none';
  if (!context.is2D) return isBall(text) ? 'ball' : 'falling';
  return isSeenFromAbove(text, features.has('steeredUp')) ? 'floating' : 'falling';
}

/** What the inspector most likely says of the character's Rigidbody. */
export function bodyKind(context: Context): keyof typeof KINDS {
  const likely = likelyKind(context);
  const declared = behavioursOf(context.declarations).flatMap(({ fields }) => [...fields.values()]);
  return context.guess(
    'Rigidbody',
    KINDS,
    likely,
    declared.find(({ type }) => /^Rigidbody/.test(type))?.location,
    likely === 'none',
  );
}

export type BodyProperty =
  'mass' | 'drag' | 'friction' | 'gravityScale' | 'useGravity' | 'isKinematic' | 'simulated' | 'constraints';

/** What a Rigidbody keeps. The numbers are set in the inspector, so they are parameters unless the script assigns them. */
export function propertiesOf(context: Context): Record<BodyProperty, Field> {
  const { fields, is2D } = context;
  const kind = bodyKind(context);
  const tuning = (name: string, first: number, description: string): Field =>
    fields.builtIn(name, 'float', { first, description, table: 'parameters' });
  const constant = (name: string, first: number | boolean, description: string): Field =>
    fields.builtIn(name, typeof first === 'number' ? 'float' : 'bool', { first, description, foldable: true });
  return {
    mass: tuning('mass', 1, "The body's mass, in kilograms."),
    drag: tuning('drag', 0, 'The share of its velocity that the body loses in a second.'),
    friction: tuning('friction', kind === 'ball' ? 0 : is2D ? 0.4 : 0.6, 'Between the body and the ground.'),
    gravityScale: tuning('gravityScale', kind === 'floating' ? 0 : 1, 'Multiplies gravity.'),
    useGravity: constant('useGravity', true, 'Gravity pulls the body.'),
    isKinematic: constant('isKinematic', kind === 'kinematic', 'Only the script moves the body.'),
    simulated: constant('simulated', true, 'The body moves.'),
    constraints: constant('constraints', 0, 'The bits of RigidbodyConstraints.'),
  };
}

export const gravityOf = ({ fields }: Context): Field =>
  fields.builtIn('physicsGravity', 'Vector3', {
    first: [0, -9.81, 0],
    foldable: true,
    description: 'Physics.gravity.',
  });

/** Unity's physics step, which follows FixedUpdate. */
export function stepBody(context: Context): void {
  if (bodyKind(context) === 'none') return;
  const { terms, flow, fields, is2D } = context;
  terms.section = { method: 'Rigidbody' };
  const { mass, drag, friction, gravityScale, useGravity, isKinematic, simulated, constraints } = propertiesOf(context);
  const bits = FREEZE[is2D ? 2 : 3];
  const free = AXES.map((axis) =>
    bits[axis] === 0
      ? terms.literal(1)
      : context.formula(`1 - floor(bits / ${bits[axis]}) % 2`, { bits: fields.term(constraints) }),
  );
  const inputs = {
    mass: fields.term(mass),
    gravity: context.formula('useGravity ? gravity * scale : vec(0, 0, 0)', {
      useGravity: fields.term(useGravity),
      gravity: fields.term(gravityOf(context)),
      scale: fields.term(gravityScale),
    }),
    drag: fields.term(drag),
    friction: fields.term(friction),
    kinematic: fields.term(isKinematic),
    axes: terms.call('CombineVector', ...free),
  };
  flow.branch(fields.term(simulated), () => void flow.effect('RigidBody', inputs, { physics: is2D ? '2D' : '3D' }));
  noteRolling(context);
}

function noteRolling(context: Context): void {
  const kind = bodyKind(context);
  const mayRoll =
    kind === 'falling' && context.facts.features.has('pushedBody') && !/reezeRotation/.test(textOf(context));
  if (kind !== 'ball' && !mayRoll) return;
  const message =
    kind === 'ball'
      ? 'Rolling is not modelled. The capsule slides with no friction, and a level force has 5/7 of its effect, as on a ball.'
      : 'The body is an upright capsule. It slides, and never rolls or tips over. For a ball, change the guess "Rigidbody".';
  context.findings.once('differs', message, context.guesses.get('Rigidbody') as SourceLocation);
}

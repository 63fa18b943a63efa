import { own } from '../../graph/document.ts';
import { nearest } from '../../graph/suggest.ts';
import type { Context } from '../model/context.ts';
import { unknownNameError } from '../model/known-types.ts';
import type { Inputs, Term } from '../model/term.ts';
import { convert, data, type Value } from '../model/values.ts';
import { bodyKind, FREEZE, gravityOf, propertiesOf, type BodyProperty } from './body-settings.ts';
import { action, entry, type Entry, type Use } from './define.ts';
import { nameOf } from './input.ts';
import { noteMotion } from './motion-clues.ts';
import { characterBinding, pivotHeight, turnByRoot } from './transform-bindings.ts';

const velocityOf = ({ flow, terms }: Context): Term => terms.output(flow.read('Velocity', 'velocity'), 'velocity');

function push({ context }: Use, op: string, inputs: Inputs, settings?: Record<string, string>): void {
  context.facts.features.add('pushedBody');
  if (inputs.velocity) noteMotion(context, inputs.velocity);
  context.flow.effect(op, inputs, settings);
}

const FORCE_MODES: Record<string, string> = {
  Force: 'force',
  Acceleration: 'acceleration',
  Impulse: 'impulse',
  VelocityChange: 'velocityChange',
};

/** A solid ball that rolls gains speed at 5/7 of the rate of one that slides freely. */
const ROLLING = 'force * vec(0.714, 1, 0.714)';

function addForce(use: Use, force: Term, isRelative: boolean): void {
  const { context, values } = use;
  const name = values.mode ? nameOf(values.mode) : 'Force';
  const mode = own(FORCE_MODES, name);
  if (!mode)
    throw unknownNameError(`ForceMode.${name}`, nearest(name, Object.keys(FORCE_MODES)), 'Use Force or Impulse.');
  const turned = isRelative ? turnByRoot(context, force) : force;
  const world = bodyKind(context) === 'ball' ? context.formula(ROLLING, { force: turned }) : turned;
  if (!context.is2D || mode !== 'impulse') return push(use, 'AddForce', { force: world }, { mode });
  // In 2D, an impulse changes the velocity at once.
  const inputs = {
    velocity: velocityOf(context),
    impulse: world,
    mass: context.fields.term(propertiesOf(context).mass),
  };
  push(use, 'SetVelocity', { velocity: context.formula('velocity + impulse / mass', inputs) });
}

function movePosition(use: Use): void {
  const { context } = use;
  const { terms, facts } = context;
  // A 3D body takes the position at once, so the moves of several steps add up.
  if (context.phase !== 'fixedStep' && !context.is2D) {
    facts.features.add('pushedBody');
    return characterBinding(context).setPosition(use.terms.position, false);
  }
  push(use, 'MovePosition', {
    position: terms.call('Subtract', use.terms.position, terms.literal([0, pivotHeight(context), 0])),
  });
}

const noSpin = ({ context }: Use): void =>
  context.warn('differs', 'The body does not spin or roll, so this is left out. Turn it with MoveRotation.');
const ignore =
  (why: string) =>
  ({ context }: Use): void =>
    context.skip(why);

function bodyEntries(owner: string, vector: 'Vector2' | 'Vector3'): Entry[] {
  const is2D = vector === 'Vector2';
  const [mode, spin, turn] = is2D ? ['ForceMode2D', 'float', 'float'] : ['ForceMode', 'Vector3', 'Quaternion'];
  const flat = ({ context }: Use, value: Term): Value => convert(context.terms, data('Vector3', value), vector);
  const property = (type: string, name: string, field: BodyProperty): Entry =>
    entry(
      `${type} ${owner}.${name}`,
      `RigidBody, through ${field}`,
      ({ context }) => context.fields.term(propertiesOf(context)[field]),
      ({ context, terms }) => context.fields.set(propertiesOf(context)[field], terms.value),
    );
  const setRotation = ({ context }: Use, value: Term): void =>
    characterBinding(context).setRotation(
      value.type === 'float' ? context.formula('euler(0, 0, value)', { value }) : value,
      false,
    );
  return [
    ...['velocity', 'linearVelocity'].flatMap((name) => [
      entry(
        `${vector} ${owner}.${name}`,
        'Velocity; SetVelocity',
        ({ context }) => velocityOf(context),
        (use) => push(use, 'SetVelocity', { velocity: use.terms.value }),
      ),
      ...(is2D ? (['x', 'y'] as const) : []).map((axis) =>
        entry(
          `float ${owner}.${name}${axis.toUpperCase()}`,
          'Velocity; SetVelocity',
          ({ context }) => context.terms.part(velocityOf(context), axis),
          (use) =>
            push(use, 'SetVelocity', {
              velocity: use.context.formula(axis === 'x' ? 'vec(value, v.y, 0)' : 'vec(v.x, value, 0)', {
                ...use.terms,
                v: velocityOf(use.context),
              }),
            }),
        ),
      ),
    ]),
    ...['AddForce', 'AddRelativeForce'].flatMap((name) => [
      action(`void ${owner}.${name}(${vector} force, ${mode} mode?)`, 'AddForce', (use) =>
        addForce(use, use.terms.force, name !== 'AddForce'),
      ),
      ...(is2D
        ? []
        : [
            action(`void ${owner}.${name}(float x, float y, float z, ${mode} mode?)`, 'AddForce', (use) =>
              addForce(use, use.context.formula('vec(x, y, z)', use.terms), name !== 'AddForce'),
            ),
          ]),
    ]),
    ...(is2D ? ['X', 'Y'] : []).map((axis) =>
      action(`void ${owner}.AddForce${axis}(float force, ${mode} mode?)`, 'AddForce', (use) =>
        addForce(use, use.context.formula(axis === 'X' ? 'vec(force, 0, 0)' : 'vec(0, force, 0)', use.terms), false),
      ),
    ),
    action(`void ${owner}.AddForceAtPosition(${vector} force, ${vector} position, ${mode} mode?)`, 'AddForce', (use) =>
      addForce(use, use.terms.force, false),
    ),
    action(
      `void ${owner}.MovePosition(${vector} position)`,
      'MovePosition; in 3D outside FixedUpdate, Translate',
      movePosition,
    ),
    action(`void ${owner}.MoveRotation(${turn} rotation)`, 'SetRotation', (use) =>
      setRotation(use, use.terms.rotation),
    ),
    ...(is2D ? ['SetRotation(float', 'SetRotation(Quaternion', 'MoveRotation(Quaternion'] : []).map((form) =>
      action(`void ${owner}.${form} rotation)`, 'SetRotation', (use) => setRotation(use, use.terms.rotation)),
    ),
    entry(
      `${vector} ${owner}.position`,
      'Position; SetPosition',
      (use) => flat(use, characterBinding(use.context).position(false)),
      ({ context, terms }) => characterBinding(context).setPosition(terms.value, false),
    ),
    entry(
      `${turn} ${owner}.rotation`,
      'Rotation; SetRotation',
      ({ context }) =>
        context.formula(is2D ? 'deltaAngle(0, eulerAngles(r).roll)' : 'r', {
          r: characterBinding(context).rotation(false),
        }),
      (use) => setRotation(use, use.terms.value),
    ),
    property('float', 'mass', 'mass'),
    ...['drag', 'linearDamping'].map((name) => property('float', name, 'drag')),
    ...(is2D
      ? [property('float', 'gravityScale', 'gravityScale'), property('bool', 'simulated', 'simulated')]
      : [property('bool', 'useGravity', 'useGravity')]),
    property('bool', 'isKinematic', 'isKinematic'),
    property('int', 'constraints', 'constraints'),
    entry(
      `${spin} ${owner}.angularVelocity`,
      'Zero; a warning',
      ({ context }) => context.terms.zero(is2D ? 'float' : 'vector'),
      (use) => ([use.terms.value.value].flat().every((part) => part === 0) ? undefined : noSpin(use)),
    ),
    ...['AddTorque', 'AddRelativeTorque'].map((name) =>
      action(`void ${owner}.${name}(var a, var b?, var c?, var d?)`, 'A warning', noSpin),
    ),
    ...['freezeRotation', 'angularDrag', 'angularDamping', 'maxAngularVelocity', 'centerOfMass'].map((name) =>
      entry(`var ${owner}.${name}`, 'Skipped', undefined, ignore('The body never spins')),
    ),
    ...['interpolation', 'collisionDetectionMode', 'sleepMode'].map((name) =>
      entry(`var ${owner}.${name}`, 'Skipped', undefined, ignore('The body is always swept, interpolated and awake')),
    ),
  ];
}

function constraintEntries(owner: string, { x, y, z, rotation }: (typeof FREEZE)[2]): Entry[] {
  const position = x + y + z;
  const axes = z > 0 ? { FreezePositionZ: z, FreezeRotationX: 16, FreezeRotationY: 32, FreezeRotationZ: 64 } : {};
  const bits = {
    None: 0,
    FreezePositionX: x,
    FreezePositionY: y,
    ...axes,
    FreezePosition: position,
    FreezeRotation: rotation,
    FreezeAll: position + rotation,
  };
  return Object.entries(bits).map(([name, value]) =>
    entry(`int ${owner}.${name}`, "RigidBody's axes", ({ context }) => context.terms.literal(value)),
  );
}

function setBodyType({ context, values }: Use): void {
  const { isKinematic, simulated } = propertiesOf(context);
  const type = nameOf(values.value);
  context.fields.set(isKinematic, type === 'Kinematic');
  context.fields.set(simulated, type !== 'Static');
}

export const BODY: Entry[] = [
  ...bodyEntries('rigidbody', 'Vector3'),
  ...bodyEntries('rigidbody2D', 'Vector2'),
  entry('RigidbodyType2D rigidbody2D.bodyType', 'RigidBody, through isKinematic', undefined, setBodyType),
  ...constraintEntries('RigidbodyConstraints', FREEZE[3]),
  ...constraintEntries('RigidbodyConstraints2D', FREEZE[2]),
  ...Object.entries({ Physics: 'Vector3', Physics2D: 'Vector2' }).map(([owner, type]) =>
    entry(
      `${type} ${owner}.gravity`,
      '`vec(0, -9.81, 0)`, or a variable',
      ({ context }) => context.fields.term(gravityOf(context)),
      ({ context, terms }) => context.fields.set(gravityOf(context), terms.value),
    ),
  ),
];

import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { UpFrame } from './frame.ts';
import { velocityOf } from './momentum.ts';
import { bool, choice, float, onCharacter, vector, when } from './sockets.ts';
import { sweep } from './sweep.ts';

const category = 'Rigid body';
const MODES = ['force', 'acceleration', 'impulse', 'velocityChange'] as const;
/** Unity's. */
const MIN_MASS = 1e-7;
/** How far a body that rests on the ground reaches for it, so that it does not hop down a slope. */
const GROUND_SNAP = 0.02;

export const AddForce = defineNode({
  category,
  name: 'AddForce',
  summary: 'Pushes the body. The next RigidBody node applies all the pushes since the last.',
  unity: 'Rigidbody.AddForce',
  settings: {
    mode: choice(
      MODES,
      'A force and an acceleration act over the step. A force and an impulse are divided by the mass.',
    ),
  },
  inputs: { ...onCharacter, force: vector(), when: when() },
  outputs: onCharacter,
  build({ character, force }, { settings }) {
    const key = `body.${settings.mode}`;
    return { character: character.with({ [key]: character.get(key, 'vector').add(force) }) };
  },
});

export const MovePosition = defineNode({
  category,
  name: 'MovePosition',
  summary:
    'Asks the next RigidBody node to move the feet to a point, stopping at what is in the way. The last request counts.',
  unity: 'Rigidbody.MovePosition',
  inputs: { ...onCharacter, position: vector({ unit: 'm' }), when: when() },
  outputs: onCharacter,
  build: ({ character, position }) => ({
    character: character.with({ 'body.target': position, 'body.hasTarget': Bool.of(true) }),
  }),
});

/** How fast a velocity goes into a surface; 0 if it leaves. */
const speedInto = (velocity: Vector, normal: Vector): Float => velocity.dot(normal).neg().max(0).named('into');

/** Coulomb friction: the ground stops the speed into it, and takes `friction` times as much from the speed along it. */
function onGround(character: Character, velocity: Vector, friction: Float): Vector {
  const normal = character.get('normal', 'vector');
  const into = speedInto(velocity, normal);
  const along = velocity.add(normal.mul(into)).named('along');
  const kept = Float.of(1).sub(friction.max(0).mul(into).div(along.length())).max(0).named('kept');
  return character.get('grounded', 'bool').select(along.mul(kept), velocity);
}

/** The velocity without what the surfaces that a move met have stopped. */
function afterContacts(moved: Character, velocity: Vector, friction: Float, frame: UpFrame): Vector {
  const slide = (given: Vector, touches: Bool, normal: Vector): Vector =>
    touches.select(given.add(normal.mul(speedInto(given, normal))), given);
  const alongWall = slide(velocity, moved.get('sides', 'bool'), moved.get('wall.normal', 'vector'));
  return onGround(moved, slide(alongWall, moved.get('above', 'bool'), frame.toWorld(Vector.UP).neg()), friction);
}

export const RigidBody = defineNode({
  category,
  name: 'RigidBody',
  summary:
    "Moves the capsule as a body that slides and does not roll: it applies gravity and forces, then drag, then moves by its velocity. Put it in a command with a rate of 50 for Unity's results.",
  unity: 'Rigidbody, Rigidbody2D',
  settings: {
    physics: choice(
      ['3D', '2D'],
      'In 2D it stays in its XY plane, and MovePosition replaces its velocity for that step.',
    ),
  },
  inputs: {
    ...onCharacter,
    mass: float({ default: 1, min: 0, summary: 'Kilograms.' }),
    gravity: vector({ default: [0, -9.81, 0], unit: 'm/s²' }),
    drag: float({ min: 0, unit: '1/s' }),
    friction: float({ default: 0.6, min: 0, summary: 'With the ground. Walls have none.' }),
    axes: vector({ default: [1, 1, 1], summary: 'A 0 freezes the velocity along that axis.' }),
    kinematic: bool({
      summary: 'It ignores forces and passes through the level. Only MovePosition moves it, and in 2D its velocity.',
    }),
    when: when(),
  },
  outputs: { ...onCharacter, grounded: bool() },
  build({ character: given, mass, gravity, drag, friction, axes, kinematic, when }, context) {
    const { dt, settings } = context;
    const is2D = settings.physics === '2D';
    const inPlane = (vector: Vector): Vector => (is2D ? new Vector(vector.x, vector.y, 0) : vector);
    const [force, acceleration, impulse, velocityChange] = MODES.map((mode) => given.get(`body.${mode}`, 'vector'));
    const hasTarget = given.get('body.hasTarget', 'bool');
    const toTarget = inPlane(given.get('body.target', 'vector').sub(given.position)).named('toTarget');
    const character = given.with({
      ...Object.fromEntries(MODES.map((mode) => [`body.${mode}`, Vector.ZERO])),
      'body.hasTarget': Bool.of(false),
    });

    const before = velocityOf(given);
    const pushed = before
      .add(force.mul(dt).add(impulse).div(mass.max(MIN_MASS)))
      .add(acceleration.add(gravity).mul(dt))
      .add(velocityChange);
    const damping = drag.max(0).mul(dt);
    const damped = is2D ? pushed.div(damping.add(1)) : pushed.mul(Float.of(1).sub(damping).max(0));
    const free = inPlane(damped.mul(axes)).named('free');
    const velocity = onGround(character, free, friction).named('velocity');

    // The mover follows a slope by itself, and reports the ground only to a move that presses on it.
    const frame = new UpFrame(character, context);
    const presses = character
      .get('grounded', 'bool')
      .and(speedInto(free, character.get('normal', 'vector')).gt(0))
      .named('presses');
    const own = frame.fromWorld(velocity.mul(dt));
    const byVelocity = frame.toWorld(new Vector(own.x, presses.select(own.y.min(0).sub(GROUND_SNAP), own.y), own.z));
    const motion = hasTarget.select(is2D ? toTarget : toTarget.add(byVelocity), byVelocity).named('motion');
    const { character: moved } = sweep(
      { character, motion, snap: Float.of(0), plane: is2D ? Vector.FORWARD : undefined },
      context,
    );
    const left = afterContacts(moved, is2D ? hasTarget.select(before, velocity) : velocity, friction, frame);
    const dynamic = moved.with({ linearVelocity: inPlane(left.mul(axes)) });

    const glide = hasTarget.select(toTarget, is2D ? inPlane(before).mul(dt) : Vector.ZERO);
    const after = kinematic.select(character.movedTo(character.position.add(glide), glide), dynamic);
    return { character: after, grounded: when.select(after, given).get('grounded', 'bool') };
  },
});

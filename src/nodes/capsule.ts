import { capsuleOf } from '../graph/document.ts';
import { ask } from '../ir/builder/ask.ts';
import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode, type BuildContext } from './define.ts';
import { bool, float, onCharacter, vector, when } from './sockets.ts';

const category = 'Motion';
const MIN_MOVE_DISTANCE = 0.001;
const CONTACT = {
  grounded: bool(),
  sides: bool({ summary: 'It met a wall.' }),
  above: bool({ summary: 'It met a ceiling.' }),
  velocity: vector({ unit: 'm/s', summary: "How it really moved, without a platform's carry." }),
  normal: vector({ summary: 'Of the ground; straight up in the air.' }),
};

function contactOf(
  character: Character,
): Record<'grounded' | 'sides' | 'above', Bool> & Record<'velocity' | 'normal', Vector> {
  return {
    grounded: character.get('grounded', 'bool'),
    sides: character.get('sides', 'bool'),
    above: character.get('above', 'bool'),
    velocity: character.get('velocity', 'vector'),
    normal: character.get('normal', 'vector'),
  };
}

interface Move {
  character: Character;
  motion: Vector;
  snap: Float;
  minMoveDistance: Float;
}

function sweep(
  { character, motion, snap, minMoveDistance }: Move,
  { dt, time, graph }: Pick<BuildContext, 'dt' | 'time' | 'graph'>,
): Character {
  const { radius, skin, slopeLimit, stepOffset } = capsuleOf(graph);
  const move = ask('moveCapsule', {
    time,
    // A platform carries its rider once a step, however many moves the step makes.
    since: character.get('movedAt', 'float').eq(time).select(time, time.sub(dt)),
    wasGrounded: character.get('grounded', 'bool'),
    x: character.position,
    motionX: motion,
    snap,
    height: character.get('capsule.height', 'float'),
    radius: [radius, skin, slopeLimit, stepOffset].map(Float.of),
  });
  const end = move.vector('endX');
  const stride = end.sub(character.position).sub(move.vector('carriedX')).named('stride');
  const moved = character.movedTo(end, stride).with({
    movedAt: time,
    grounded: move.bool('grounded'),
    sides: move.bool('sides'),
    above: move.bool('above'),
    velocity: stride.div(dt),
    normal: move.vector('normalX'),
  });
  const turn = move.float('carriedYaw');
  const carried = turn.eq(0).select(moved, moved.turnedTo(character.rotation.yawedBy(turn)));

  const no = Bool.of(false);
  const still = character.with({ grounded: no, sides: no, above: no, velocity: Vector.ZERO, normal: Vector.UP });
  return motion.lengthSquared().lt(minMoveDistance.mul(minMoveDistance)).select(still, carried);
}

export const CharacterMove = defineNode({
  category,
  name: 'CharacterMove',
  summary: 'Moves the capsule by a distance, sliding along walls and climbing steps and ramps. It adds no gravity.',
  unity: 'CharacterController.Move',
  inputs: {
    ...onCharacter,
    motion: vector({ unit: 'm', summary: 'A velocity times dt.' }),
    snap: float({ min: 0, unit: 'm', summary: 'How far it reaches down to stay on the ground, on slopes and stairs.' }),
    minMoveDistance: float({
      default: MIN_MOVE_DISTANCE,
      min: 0,
      unit: 'm',
      summary: 'A shorter move does nothing, and is not grounded.',
    }),
    when: when(),
  },
  outputs: { ...onCharacter, ...CONTACT },
  build(move, context) {
    const character = move.when.select(sweep(move, context), move.character);
    return { character, ...contactOf(character) };
  },
});

export const SimpleMove = defineNode({
  category,
  name: 'SimpleMove',
  summary: 'Moves the capsule at a horizontal velocity, and lets it fall.',
  unity: 'CharacterController.SimpleMove',
  inputs: { ...onCharacter, velocity: vector({ unit: 'm/s', summary: 'Its y is ignored.' }), when: when() },
  outputs: { ...onCharacter, grounded: bool() },
  state: { fall: float() },
  build({ character, velocity, when }, context) {
    const { dt, state } = context;
    state.fall = character.get('grounded', 'bool').select(0, state.fall).sub(dt.mul(9.81));
    const motion = new Vector(velocity.x, state.fall, velocity.z).mul(dt);
    const moved = sweep({ character, motion, snap: Float.of(0), minMoveDistance: Float.of(0) }, context);
    return { character: moved, grounded: when.select(moved, character).get('grounded', 'bool') };
  },
});

export const IsGrounded = defineNode({
  category,
  name: 'IsGrounded',
  summary: 'Whether the last CharacterMove ended on the ground. Only a move that pushes down can.',
  unity: 'CharacterController.isGrounded',
  inputs: onCharacter,
  outputs: { grounded: bool() },
  build: ({ character }) => ({ grounded: character.get('grounded', 'bool') }),
});

export const LastMove = defineNode({
  category,
  name: 'LastMove',
  summary: 'What the last CharacterMove touched, and how it really moved.',
  unity: 'CharacterController.velocity, CharacterController.collisionFlags',
  inputs: onCharacter,
  outputs: CONTACT,
  build: ({ character }) => contactOf(character),
});

export const Height = defineNode({
  category,
  name: 'Height',
  summary: 'How tall the capsule is.',
  unity: 'CharacterController.height',
  inputs: onCharacter,
  outputs: { height: float({ unit: 'm' }), standing: float({ unit: 'm', summary: "The graph's capsule setting." }) },
  build: ({ character }, { graph }) => ({
    height: character.get('capsule.height', 'float'),
    standing: Float.of(capsuleOf(graph).height),
  }),
});

export const SetHeight = defineNode({
  category,
  name: 'SetHeight',
  summary: 'Crouches or stands, with the feet in place. Under a low roof it keeps the height that it has.',
  unity: 'CharacterController.height =',
  inputs: { ...onCharacter, height: float({ default: 2, min: 0, unit: 'm' }), when: when() },
  outputs: { ...onCharacter, height: float({ unit: 'm' }), blocked: bool({ summary: 'There is no room to stand.' }) },
  build({ character, height, when }, { time, graph }) {
    const { radius, skin } = capsuleOf(graph);
    const before = character.get('capsule.height', 'float');
    const wanted = height.max(2 * radius).named('wanted');
    const room = ask('measureHeadroom', {
      time,
      x: character.position,
      height: before,
      radius: [radius, skin].map(Float.of),
      wanted,
    });
    const blocked = when.and(wanted.gt(before)).select(room.float('fits').lt(wanted), Bool.of(false));
    const after = when.and(blocked.not()).select(wanted, before);
    return { character: character.with({ 'capsule.height': after }), height: after, blocked };
  },
});

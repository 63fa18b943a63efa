import { capsuleOf } from '../graph/document.ts';
import { ask } from '../ir/builder/ask.ts';
import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { UpFrame } from './frame.ts';
import { bool, float, onCharacter, vector, when } from './sockets.ts';
import { plane, snap, sweep } from './sweep.ts';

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

export const CharacterMove = defineNode({
  category,
  name: 'CharacterMove',
  summary: 'Moves the capsule by a distance, sliding along walls and climbing steps and ramps. It adds no gravity.',
  unity: 'CharacterController.Move',
  inputs: {
    ...onCharacter,
    motion: vector({ unit: 'm', summary: 'A velocity times dt.' }),
    snap,
    minMoveDistance: float({
      default: MIN_MOVE_DISTANCE,
      min: 0,
      unit: 'm',
      summary: 'A shorter move does nothing, and is not grounded.',
    }),
    when: when(),
    plane,
  },
  outputs: { ...onCharacter, ...CONTACT },
  build(move, context) {
    const [no, normal] = [Bool.of(false), new UpFrame(move.character, context).up];
    const still = move.character.with({ grounded: no, sides: no, above: no, velocity: Vector.ZERO, normal });
    const tooShort = move.motion.lengthSquared().lt(move.minMoveDistance.mul(move.minMoveDistance)).named('tooShort');
    const character = move.when.select(tooShort.select(still, sweep(move, context).character), move.character);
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
    const frame = new UpFrame(character, context);
    const { x, z } = frame.fromWorld(velocity);
    const motion = frame.toWorld(new Vector(x, state.fall, z)).mul(dt);
    const moved = when.select(sweep({ character, motion, snap: Float.of(0) }, context).character, character);
    return { character: moved, grounded: moved.get('grounded', 'bool') };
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
  summary: 'How tall and how wide the capsule is.',
  unity: 'CharacterController.height',
  inputs: onCharacter,
  outputs: {
    height: float({ unit: 'm' }),
    standing: float({ unit: 'm', summary: "The graph's capsule setting." }),
    radius: float({ unit: 'm' }),
    skin: float({ unit: 'm', summary: 'The gap that it keeps on every side.' }),
  },
  build: ({ character }, { graph }) => ({
    height: character.get('capsule.height', 'float'),
    standing: Float.of(capsuleOf(graph).height),
    radius: Float.of(capsuleOf(graph).radius),
    skin: Float.of(capsuleOf(graph).skin),
  }),
});

export const SetHeight = defineNode({
  category,
  name: 'SetHeight',
  summary: 'Crouches or stands, with the feet in place. Under a low roof it keeps the height that it has.',
  unity: 'CharacterController.height =',
  inputs: { ...onCharacter, height: float({ default: 2, min: 0, unit: 'm' }), when: when() },
  outputs: { ...onCharacter, height: float({ unit: 'm' }), blocked: bool({ summary: 'There is no room to stand.' }) },
  build({ character, height, when }, context) {
    const { time, graph } = context;
    const { radius, skin } = capsuleOf(graph);
    const before = character.get('capsule.height', 'float');
    const wanted = height.max(2 * radius).named('wanted');
    const room = ask('measureHeadroom', {
      time,
      x: character.position,
      height: before,
      radius: [radius, skin].map(Float.of),
      wanted,
      frameX: new UpFrame(character, context).argument,
    });
    const blocked = when.and(wanted.gt(before)).select(room.float('fits').lt(wanted), Bool.of(false));
    const after = when.and(blocked.not()).select(wanted, before);
    return { character: character.with({ 'capsule.height': after }), height: after, blocked };
  },
});

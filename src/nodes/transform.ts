import { Rotation as Turn } from '../ir/builder/rotation.ts';
import { Bool } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { choice, float, onCharacter, rotation, vector, when } from './sockets.ts';

const category = 'Transform';
const effect = { category, outputs: onCharacter };
const axis = { category, inputs: onCharacter, outputs: { direction: vector() } };
const converting = { category, inputs: { ...onCharacter, vector: vector() }, outputs: { result: vector() } };
const point = vector({ unit: 'm' });
const degrees = float({ unit: 'degrees' });

export const Position = defineNode({
  category,
  name: 'Position',
  summary: 'Where the feet are.',
  unity: 'transform.position',
  inputs: onCharacter,
  outputs: { position: point },
  build: ({ character }) => ({ position: character.position }),
});

export const Rotation = defineNode({
  category,
  name: 'Rotation',
  summary: 'Which way the character is turned.',
  unity: 'transform.rotation, transform.eulerAngles.y',
  inputs: onCharacter,
  outputs: { rotation: rotation(), yaw: float({ unit: 'degrees', summary: 'From 0° to 360°.' }) },
  build: ({ character: { rotation } }) => ({ rotation, yaw: rotation.yaw }),
});

export const Forward = defineNode({
  ...axis,
  name: 'Forward',
  summary: 'The direction that the character faces.',
  unity: 'transform.forward',
  units: { unitless: ['direction'] },
  build: ({ character }) => ({ direction: character.rotation.rotate(Vector.FORWARD) }),
});

export const Right = defineNode({
  ...axis,
  name: 'Right',
  summary: "The direction of the character's right hand.",
  unity: 'transform.right',
  units: { unitless: ['direction'] },
  build: ({ character }) => ({ direction: character.rotation.rotate(Vector.RIGHT) }),
});

export const Up = defineNode({
  ...axis,
  name: 'Up',
  summary: "The direction from the character's feet to its head.",
  unity: 'transform.up',
  units: { unitless: ['direction'] },
  build: ({ character }) => ({ direction: character.rotation.rotate(Vector.UP) }),
});

export const TransformVector = defineNode({
  ...converting,
  name: 'TransformVector',
  summary: "Turns a vector from the character's own space into the world's.",
  unity: 'transform.TransformVector, transform.TransformDirection',
  units: { alike: ['vector', 'result'] },
  build: ({ character, vector }) => ({ result: character.rotation.rotate(vector) }),
});

export const InverseTransformVector = defineNode({
  ...converting,
  name: 'InverseTransformVector',
  summary: "Turns a vector from the world's space into the character's own: x is its right and z its forward.",
  unity: 'transform.InverseTransformVector, transform.InverseTransformDirection',
  units: { alike: ['vector', 'result'] },
  build: ({ character, vector }) => ({ result: character.rotation.inverse().rotate(vector) }),
});

export const Travel = defineNode({
  category,
  name: 'Travel',
  summary: 'How fast all the moves so far in this step have carried the character over the ground. Animate resets it.',
  inputs: onCharacter,
  outputs: {
    speed: float({ unit: 'm/s' }),
    right: float({ unit: 'm/s', summary: "The part toward the character's right." }),
    forward: float({ unit: 'm/s', summary: 'The part along the way that it faces.' }),
  },
  build({ character }, { dt }) {
    const velocity = new Vector(character.get('travel.x', 'float'), 0, character.get('travel.z', 'float')).div(dt);
    const own = character.rotation.inverse().rotate(velocity);
    return { speed: velocity.length(), right: own.x, forward: own.z };
  },
});

export const Translate = defineNode({
  ...effect,
  name: 'Translate',
  summary: 'Moves the character with no collision. CharacterMove stops at walls.',
  unity: 'transform.Translate, transform.position +=',
  settings: { space: choice(['self', 'world'], "In its own space, z is the character's forward.") },
  inputs: { ...onCharacter, motion: point, when: when() },
  build({ character, motion }, { settings }) {
    const stride = settings.space === 'self' ? character.rotation.rotate(motion).named('stride') : motion;
    return { character: character.movedTo(character.position.add(stride), stride) };
  },
});

export const SetPosition = defineNode({
  ...effect,
  name: 'SetPosition',
  summary: 'Walks the character to a point with no collision. For a leap across the level, use Teleport.',
  unity: 'transform.position =',
  inputs: { ...onCharacter, position: point, when: when() },
  build: ({ character, position }) => ({ character: character.movedTo(position, position.sub(character.position)) }),
});

export const Teleport = defineNode({
  ...effect,
  name: 'Teleport',
  summary: 'Puts the character somewhere else at once, and ends its contact with the ground.',
  inputs: {
    ...onCharacter,
    position: point,
    yaw: float({ optional: true, unit: 'degrees', summary: 'Left out, it faces as before.' }),
    when: when(),
  },
  build({ character, position, yaw }) {
    const placed = character.with({ position, grounded: Bool.of(false), velocity: Vector.ZERO });
    return { character: yaw ? placed.turnedTo(Turn.ofYaw(yaw)) : placed };
  },
});

export const SetRotation = defineNode({
  ...effect,
  name: 'SetRotation',
  summary: 'Turns the character to a rotation.',
  unity: 'transform.rotation =',
  inputs: { ...onCharacter, rotation: rotation(), when: when() },
  build: ({ character, rotation }) => ({ character: character.turnedTo(rotation) }),
});

export const SetYaw = defineNode({
  ...effect,
  name: 'SetYaw',
  summary: 'Stands the character upright, facing an angle. 0° is +Z and 90° is +X.',
  unity: 'transform.eulerAngles = Vector3.up * yaw',
  inputs: { ...onCharacter, yaw: degrees, when: when() },
  build: ({ character, yaw }) => ({ character: character.turnedTo(Turn.ofYaw(yaw)) }),
});

export const SetForward = defineNode({
  ...effect,
  name: 'SetForward',
  summary: 'Faces the character along a direction. A zero direction faces +Z, so use "when" to skip it.',
  unity: 'transform.forward =',
  inputs: { ...onCharacter, direction: vector({ default: [0, 0, 1] }), when: when() },
  units: { aims: true },
  build: ({ character, direction }) => ({ character: character.turnedTo(Turn.look(direction)) }),
});

export const LookAt = defineNode({
  ...effect,
  name: 'LookAt',
  summary: 'Faces the character toward a point. Its own position changes nothing.',
  unity: 'transform.LookAt',
  inputs: { ...onCharacter, point, when: when() },
  units: { aims: true },
  build({ character, point }) {
    const direction = point.sub(character.position).named('direction');
    return { character: direction.isZero().select(character, character.turnedTo(Turn.look(direction))) };
  },
});

export const Rotate = defineNode({
  ...effect,
  name: 'Rotate',
  summary: 'Turns the character further. Positive yaw turns right.',
  unity: 'transform.Rotate',
  settings: { space: choice(['self', 'world']) },
  inputs: { ...onCharacter, yaw: degrees, pitch: degrees, roll: degrees, when: when() },
  build({ character, yaw, pitch, roll }, { settings }) {
    const turn = Turn.euler(new Vector(pitch, yaw, roll));
    const turned = settings.space === 'self' ? character.rotation.mul(turn) : turn.mul(character.rotation);
    return { character: character.turnedTo(turned.normalize()) };
  },
});

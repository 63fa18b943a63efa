import { Rotation as Turn } from '../ir/builder/rotation.ts';
import { Bool } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { ownToWorld, UpFrame } from './frame.ts';
import { stopped, velocityOf } from './momentum.ts';
import { bool, choice, float, onCharacter, rotation, vector, when } from './sockets.ts';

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
  summary: 'How the character is turned.',
  unity: 'transform.rotation, transform.eulerAngles.y',
  inputs: onCharacter,
  outputs: { rotation: rotation(), yaw: float({ unit: 'degrees', summary: 'From 0° to 360°.' }) },
  build: ({ character }, context) => ({
    rotation: new UpFrame(character, context).rotationToWorld(character.rotation),
    yaw: character.rotation.yaw,
  }),
});

export const Forward = defineNode({
  ...axis,
  name: 'Forward',
  summary: 'The direction that the character faces.',
  unity: 'transform.forward',
  units: { unitless: ['direction'] },
  build: ({ character }, context) => ({ direction: ownToWorld(character, context, Vector.FORWARD) }),
});

export const Right = defineNode({
  ...axis,
  name: 'Right',
  summary: "The direction of the character's right hand.",
  unity: 'transform.right',
  units: { unitless: ['direction'] },
  build: ({ character }, context) => ({ direction: ownToWorld(character, context, Vector.RIGHT) }),
});

export const Up = defineNode({
  ...axis,
  name: 'Up',
  summary: "The direction from the character's feet to its head.",
  unity: 'transform.up',
  units: { unitless: ['direction'] },
  build: ({ character }, context) => ({ direction: ownToWorld(character, context, Vector.UP) }),
});

export const TransformVector = defineNode({
  ...converting,
  name: 'TransformVector',
  summary: "Turns a vector from the character's own space into the world's.",
  unity: 'transform.TransformVector, transform.TransformDirection',
  units: { alike: ['vector', 'result'] },
  build: ({ character, vector }, context) => ({ result: ownToWorld(character, context, vector) }),
});

export const InverseTransformVector = defineNode({
  ...converting,
  name: 'InverseTransformVector',
  summary: "Turns a vector from the world's space into the character's own: x is its right and z its forward.",
  unity: 'transform.InverseTransformVector, transform.InverseTransformDirection',
  units: { alike: ['vector', 'result'] },
  build: ({ character, vector }, context) => ({
    result: character.rotation.inverse().rotate(new UpFrame(character, context).fromWorld(vector)),
  }),
});

export const Travel = defineNode({
  category,
  name: 'Travel',
  summary: 'How fast all the moves so far in this step have carried the character over the ground. Animate resets it.',
  inputs: onCharacter,
  outputs: {
    speed: float({ unit: 'm/s' }),
    right: float({ unit: 'm/s', summary: "The part toward the character's right." }),
    forward: float({ unit: 'm/s', summary: 'The part along the direction that it faces.' }),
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
  build({ character, motion }, context) {
    const stride = context.settings.space === 'self' ? ownToWorld(character, context, motion).named('stride') : motion;
    return {
      character: character.movedTo(character.position.add(stride), new UpFrame(character, context).fromWorld(stride)),
    };
  },
});

export const SetPosition = defineNode({
  ...effect,
  name: 'SetPosition',
  summary: 'Walks the character to a point with no collision. For a leap across the level, use Teleport.',
  unity: 'transform.position =',
  inputs: { ...onCharacter, position: point, when: when() },
  build: ({ character, position }, context) => ({
    character: character.movedTo(position, new UpFrame(character, context).fromWorld(position.sub(character.position))),
  }),
});

export const Teleport = defineNode({
  ...effect,
  name: 'Teleport',
  summary: 'Puts the character somewhere else at once, ends its contact with the ground, and stops it.',
  inputs: {
    ...onCharacter,
    position: point,
    yaw: float({ optional: true, unit: 'degrees', summary: 'Left out, it faces as before.' }),
    when: when(),
    keepVelocity: bool({ summary: 'It keeps the velocity that MoveAndSlide moves by.' }),
  },
  build({ character, position, yaw, keepVelocity }) {
    const placed = keepVelocity
      .select(character, stopped(character))
      .with({ position, grounded: Bool.of(false), velocity: Vector.ZERO });
    return { character: yaw ? placed.turnedTo(Turn.ofYaw(yaw)) : placed };
  },
});

export const SetRotation = defineNode({
  ...effect,
  name: 'SetRotation',
  summary: 'Turns the character to a rotation.',
  unity: 'transform.rotation =',
  inputs: { ...onCharacter, rotation: rotation(), when: when() },
  build: ({ character, rotation }, context) => ({
    character: character.turnedTo(new UpFrame(character, context).rotationFromWorld(rotation)),
  }),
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
  build: ({ character, direction }, context) => ({
    character: character.turnedTo(Turn.look(new UpFrame(character, context).fromWorld(direction))),
  }),
});

export const LookAt = defineNode({
  ...effect,
  name: 'LookAt',
  summary: 'Faces the character toward a point. Its own position changes nothing.',
  unity: 'transform.LookAt',
  inputs: { ...onCharacter, point, when: when() },
  units: { aims: true },
  build({ character, point }, context) {
    const direction = new UpFrame(character, context).fromWorld(point.sub(character.position)).named('direction');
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

export const SetUp = defineNode({
  ...effect,
  name: 'SetUp',
  summary:
    'Sets the up direction, which the capsule, gravity, the yaw and the camera follow. A zero direction changes nothing.',
  unity: 'transform.up =',
  inputs: { ...onCharacter, up: vector({ default: [0, 1, 0] }), when: when() },
  units: { aims: true },
  build({ character, up }, context) {
    const frame = new UpFrame(character, context);
    // The shortest turn from the last direction has no poles, so the heading and the camera never flip.
    const turn = Turn.fromTo(frame.up, up);
    // A walker's velocity follows the ground, and a jumper's keeps its course.
    const velocity = character
      .get('grounded', 'bool')
      .select(turn.rotate(velocityOf(character)), velocityOf(character));
    return { character: character.with({ frame: turn.mul(frame.rotation).normalize(), linearVelocity: velocity }) };
  },
});

export const UpDirection = defineNode({
  category,
  name: 'UpDirection',
  summary: 'The direction that SetUp last set, or +Y.',
  unity: '-Physics.gravity.normalized',
  inputs: onCharacter,
  outputs: {
    up: vector(),
    frame: rotation({ summary: 'Turns +Y to it. The yaw and the camera are measured in this frame.' }),
  },
  units: { unitless: ['up'] },
  build({ character }, context) {
    const { up, rotation: frame } = new UpFrame(character, context);
    return { up, frame };
  },
});

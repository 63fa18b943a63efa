import { capsuleOf } from '../graph/document.ts';
import { ask } from '../ir/builder/ask.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { UpFrame } from './frame.ts';
import { bool, float, onCharacter, optionalReference, reference, vector } from './sockets.ts';
import { maskOf, tags, tagsKey } from './tags.ts';

const category = 'World';
const surfaceVelocity = vector({ unit: 'm/s', summary: 'Of the surface.' });

export const GroundContact = defineNode({
  category,
  name: 'GroundContact',
  summary: 'The ground on which the last move ended.',
  unity: 'OnControllerColliderHit',
  inputs: onCharacter,
  outputs: {
    grounded: bool(),
    normal: vector({ summary: 'Straight up in the air.' }),
    velocity: surfaceVelocity,
    tags,
  },
  build({ character }, { graph }) {
    const grounded = character.get('grounded', 'bool');
    return {
      grounded,
      normal: character.get('normal', 'vector'),
      velocity: grounded.select(character.get('ground.velocity', 'vector'), Vector.ZERO),
      tags: grounded.select(character.get(tagsKey('ground', graph), 'float'), 0),
    };
  },
});

export const WallContact = defineNode({
  category,
  name: 'WallContact',
  summary: 'The wall that the last move ran into. Only a move toward a wall touches it.',
  unity: 'OnControllerColliderHit, ControllerColliderHit.normal',
  inputs: onCharacter,
  outputs: { touching: bool(), normal: vector({ summary: 'Zero with no wall.' }), velocity: surfaceVelocity, tags },
  build({ character }, { graph }) {
    const touching = character.get('sides', 'bool');
    return {
      touching,
      normal: touching.select(character.get('wall.normal', 'vector'), Vector.ZERO),
      velocity: touching.select(character.get('wall.velocity', 'vector'), Vector.ZERO),
      tags: touching.select(character.get(tagsKey('wall', graph), 'float'), 0),
    };
  },
});

export const HasTag = defineNode({
  category,
  name: 'HasTag',
  summary: 'Whether the ground, a wall, a trigger or what a cast hit has a tag.',
  unity: 'CompareTag',
  settings: { tag: reference('tag') },
  inputs: { tags: float({ summary: 'The "tags" output of another node.' }) },
  outputs: { result: bool() },
  build: ({ tags }, { graph, settings }) => ({ result: tags.hasBits(maskOf(graph, settings.tag)) }),
});

export const Trigger = defineNode({
  category,
  name: 'Trigger',
  summary:
    'Whether the capsule is in a trigger, and whether it has just entered or left. One that it passed through counts as both.',
  unity: 'OnTriggerEnter, OnTriggerStay, OnTriggerExit',
  settings: { tag: optionalReference('tag', 'Only triggers with this tag count. Empty, all do.') },
  inputs: onCharacter,
  outputs: {
    inside: bool(),
    entered: bool(),
    exited: bool(),
    depth: float({ unit: 'm', summary: 'From the feet up to the top of the trigger.' }),
    tags,
  },
  state: { inside: bool() },
  build({ character }, context) {
    const { graph, time, dt, settings, state } = context;
    const overlap = ask('overlapTriggers', {
      time,
      x: character.position,
      height: character.get('capsule.height', 'float'),
      radius: Float.of(capsuleOf(graph).radius),
      motionX: character.get('velocity', 'vector').mul(dt),
      frameX: new UpFrame(character, context).argument,
      only: Float.of(maskOf(graph, settings.tag)),
    });
    const [before, inside] = [state.inside, overlap.bool('inside')];
    // The step after leaving, the last displacement starts inside, which is no new entry.
    const entered = before.select(Bool.of(false), inside.or(overlap.bool('touched')));
    state.inside = inside;
    return {
      inside,
      entered,
      exited: before.or(entered).and(inside.not()),
      depth: overlap.float('depth'),
      tags: overlap.float('tags'),
    };
  },
});

import { capsuleOf } from '../graph/document.ts';
import { ask } from '../ir/builder/ask.ts';
import type { Character } from '../ir/builder/character.ts';
import { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import type { BuildContext } from './define.ts';
import { UpFrame } from './frame.ts';
import { float, vector } from './sockets.ts';
import { tagsKey } from './tags.ts';

export const snap = float({
  min: 0,
  unit: 'm',
  summary: 'How far it reaches down to stay on the ground, on slopes and stairs.',
});
export const plane = vector({
  summary: 'The normal of a plane in which the character stays, as in a 2.5D game. Zero is none.',
  optional: true,
});

export interface Sweep {
  character: Character;
  motion: Vector;
  snap: Float;
  plane?: Vector;
}

/** Moves the capsule through the world, and records what it touched. `stride` is how far it went on its own feet. */
export function sweep(
  { character, motion, snap, plane = Vector.ZERO }: Sweep,
  context: Pick<BuildContext, 'dt' | 'time' | 'graph' | 'hasFrame'>,
): { character: Character; stride: Vector } {
  const { dt, time, graph } = context;
  const { radius, skin, slopeLimit, stepOffset } = capsuleOf(graph);
  const frame = new UpFrame(character, context);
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
    frameX: frame.argument,
    planeX: plane.normalize(),
  });
  const [end, grounded, sides] = [move.vector('endX'), move.bool('grounded'), move.bool('sides')];
  const stride = end.sub(character.position).sub(move.vector('carriedX')).named('stride');
  const moved = character.movedTo(end, frame.fromWorld(stride)).with({
    movedAt: time,
    grounded,
    sides,
    above: move.bool('above'),
    velocity: stride.div(dt),
    normal: move.vector('normalX'),
    'ground.collider': move.float('groundCollider'),
    [tagsKey('ground', graph)]: move.float('groundTags'),
    // In the air it stays that of the last ground, which the character's own velocity then includes.
    'ground.velocity': grounded
      .select(move.vector('groundVelocityX'), character.get('ground.velocity', 'vector'))
      .named('carrier'),
    'wall.collider': move.float('wallCollider'),
    [tagsKey('wall', graph)]: move.float('wallTags'),
    'wall.normal': move.vector('wallNormalX'),
    'wall.velocity': move.vector('wallVelocityX'),
  });
  // A platform turns nobody in no time.
  const turn = dt.eq(0).select(0, move.float('carriedYaw'));
  return {
    character: turn
      .eq(0)
      .named('notTurned')
      .select(moved, moved.turnedTo(character.rotation.yawedBy(turn))),
    stride,
  };
}

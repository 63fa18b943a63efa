import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { exactStep, gravity, JUMP_INPUTS, jumpSpeed, maxFall } from './ballistics.ts';
import { hasPassed } from './countdown.ts';
import { defineNode } from './define.ts';
import { UpFrame } from './frame.ts';
import { meanOffsetOf, slide, velocityOf } from './momentum.ts';
import { accelerate } from './numeric.ts';
import { bool, choice, float, onCharacter, vector, when } from './sockets.ts';
import { plane, snap, sweep } from './sweep.ts';

const category = 'Velocity';
const effect = { category, outputs: onCharacter };
const speed = float({ unit: 'm/s' });
const NO = Bool.of(false);
/** The least that a move reaches down, so that a character with no vertical speed stays grounded. */
const MIN_SNAP = 0.01;

type Axes = 'all' | 'horizontal' | 'vertical';

/** The parts of `next` along some axes of a frame, and the other parts of `before`. */
function replaced(frame: UpFrame, axes: Axes, before: Vector, next: Vector): Vector {
  if (axes === 'all') return next;
  const [old, given] = [frame.fromWorld(before), frame.fromWorld(next)];
  const [level, upright] = axes === 'horizontal' ? [given, old] : [old, given];
  return frame.toWorld(new Vector(level.x, upright.y, level.z));
}

/** Sets some axes of the velocity, and of its mean over the step. */
function withVelocity(character: Character, frame: UpFrame, axes: Axes, end: Vector, mean = end): Character {
  return character.with({
    linearVelocity: replaced(frame, axes, velocityOf(character), end),
    meanVelocityOffset: replaced(frame, axes, meanOffsetOf(character), mean === end ? Vector.ZERO : mean.sub(end)),
  });
}

/** In the air, the velocity of the ground that was left. The character's own includes it. */
function inheritedBy(character: Character): Vector {
  return character
    .get('grounded', 'bool')
    .select(Vector.ZERO, character.get('ground.velocity', 'vector'))
    .named('inherited');
}

function withoutInherited(character: Character): Character {
  return character.get('grounded', 'bool').select(character, character.with({ 'ground.velocity': Vector.ZERO }));
}

export const Velocity = defineNode({
  category,
  name: 'Velocity',
  summary: 'The velocity that the character keeps from step to step. On moving ground it is relative to that.',
  unity: 'Rigidbody.linearVelocity',
  inputs: onCharacter,
  outputs: {
    velocity: vector({ unit: 'm/s' }),
    horizontal: vector({ unit: 'm/s', summary: 'Without its part along the up direction.' }),
    vertical: float({ unit: 'm/s', summary: 'Along the up direction.' }),
  },
  build({ character }, context) {
    const [velocity, frame] = [velocityOf(character), new UpFrame(character, context)];
    return {
      velocity,
      horizontal: frame.toWorld(frame.fromWorld(velocity).horizontal()),
      vertical: frame.verticalOf(velocity),
    };
  },
});

export const SetVelocity = defineNode({
  ...effect,
  name: 'SetVelocity',
  summary: 'Replaces the velocity, or a part of it.',
  unity: 'Rigidbody.linearVelocity =',
  settings: { axes: choice(['all', 'horizontal', 'vertical'], 'Which part it replaces.') },
  inputs: { ...onCharacter, velocity: vector({ unit: 'm/s' }), when: when() },
  build({ character, velocity }, context) {
    const axes = context.settings.axes as Axes;
    const changed = withVelocity(character, new UpFrame(character, context), axes, velocity);
    const level = axes === 'vertical' ? changed : withoutInherited(changed);
    return { character: axes === 'horizontal' ? level : level.with({ 'jump.rising': NO }) };
  },
});

export const AddImpulse = defineNode({
  ...effect,
  name: 'AddImpulse',
  summary: 'Adds to the velocity at once, as a blow or an explosion does.',
  unity: 'Rigidbody.AddForce with ForceMode.VelocityChange',
  inputs: { ...onCharacter, impulse: vector({ unit: 'm/s' }), when: when() },
  build: ({ character, impulse }) => ({
    character: character.with({ linearVelocity: velocityOf(character).add(impulse), 'jump.rising': NO }),
  }),
});

export const AccelerateTo = defineNode({
  ...effect,
  name: 'AccelerateTo',
  summary: 'Brings the velocity toward a target at a steady rate. The path is the same at any frame rate.',
  settings: {
    axes: choice(
      ['horizontal', 'all'],
      'Horizontal leaves the fall alone, and in the air keeps the speed of the platform that was left.',
    ),
  },
  inputs: {
    ...onCharacter,
    target: vector({ unit: 'm/s' }),
    acceleration: float({ default: 30, min: 0, unit: 'm/s²', summary: 'Lower feels heavy or icy, higher snappy.' }),
    when: when(),
  },
  build({ character, target, acceleration }, context) {
    const frame = new UpFrame(character, context);
    if (context.settings.axes === 'all') {
      const { end, mean } = accelerate(velocityOf(character), target, acceleration, context.dt);
      return { character: withoutInherited(withVelocity(character, frame, 'all', end, mean)) };
    }
    const [before, goal] = [velocityOf(character), target.add(inheritedBy(character)).named('goal')].map((each) =>
      frame.fromWorld(each).horizontal(),
    );
    const { end, mean } = accelerate(before, goal, acceleration, context.dt);
    return { character: withVelocity(character, frame, 'horizontal', frame.toWorld(end), frame.toWorld(mean)) };
  },
});

export const ApplyGravity = defineNode({
  ...effect,
  name: 'ApplyGravity',
  summary: 'Pulls the velocity down, along the exact parabola at any frame rate.',
  unity: 'Rigidbody.useGravity',
  inputs: {
    ...onCharacter,
    gravity,
    maxFall,
    jumpCut: float({
      default: 1,
      min: 0,
      summary: 'Scales gravity while the character rises from StartJump, and at no other time.',
    }),
    when: when(),
  },
  build({ character, gravity, maxFall, jumpCut }, context) {
    const frame = new UpFrame(character, context);
    const { end, mean } = exactStep({
      speed: frame.fromWorld(velocityOf(character)).y,
      rising: character.get('jump.rising', 'bool').select(gravity.mul(jumpCut), gravity).named('rising'),
      falling: gravity,
      maxFall,
      dt: context.dt,
    });
    return {
      character: withVelocity(character, frame, 'vertical', frame.up.mul(end), frame.up.mul(mean.named('mean'))),
    };
  },
});

export const StartJump = defineNode({
  category,
  name: 'StartJump',
  summary:
    'Turns a press into a jump to a height. Its timers are on the Character, so they carry over from mode to mode.',
  inputs: {
    ...onCharacter,
    pressed: bool(),
    supported: bool({
      optional: true,
      summary: 'There is something to jump from. Left out: it is on the ground, and not rising.',
    }),
    ...JUMP_INPUTS,
    when: when(),
  },
  outputs: { ...onCharacter, jumped: bool(), inAir: bool({ summary: 'This is an air jump.' }) },
  build({ character, pressed, supported: given, height, gravity, coyoteTime, bufferTime, airJumps, when }, context) {
    const { time } = context;
    const frame = new UpFrame(character, context);
    const rising = frame.verticalOf(velocityOf(character)).gt(0).named('rising');
    const supported = given ?? character.get('grounded', 'bool').and(rising.not()).named('supported');
    // Whatever has launched the character also ends its coyote time.
    const coyoteUntil = supported
      .select(time.add(coyoteTime), rising.select(0, character.get('jump.coyoteUntil', 'float')))
      .named('coyoteUntil');
    const bufferUntil = pressed
      .select(time.add(bufferTime), character.get('jump.bufferUntil', 'float'))
      .named('bufferUntil');
    const made = supported.select(0, character.get('jump.airJumps', 'float')).named('airJumpsMade');
    const mayJump = supported.or(hasPassed(time, coyoteUntil).not()).named('mayJump');
    const wanted = pressed.or(hasPassed(time, bufferUntil).not()).named('wanted');
    const inAir = when
      .and(pressed)
      .and(mayJump.not())
      .and(airJumps.ge(1).and(made.add(1).le(airJumps)));
    const jumped = when.and(mayJump).and(wanted).or(inAir);
    const waiting = character.with({
      'jump.coyoteUntil': coyoteUntil,
      'jump.bufferUntil': bufferUntil,
      'jump.airJumps': made,
    });
    const launched = withVelocity(character, frame, 'vertical', frame.up.mul(jumpSpeed(height, gravity))).with({
      'jump.rising': Bool.of(true),
      'jump.coyoteUntil': Float.of(0),
      'jump.bufferUntil': Float.of(0),
      'jump.airJumps': inAir.select(made.add(1), made),
    });
    return { character: jumped.select(launched, waiting), jumped, inAir };
  },
});

export const MoveAndSlide = defineNode({
  category,
  name: 'MoveAndSlide',
  summary:
    'Moves the capsule by the velocity, and takes out of that what a wall, floor or ceiling stopped. Leaving moving ground adds its velocity.',
  unity: 'CharacterController.Move',
  inputs: { ...onCharacter, snap: { ...snap, default: 0.35 }, plane, when: when() },
  outputs: {
    ...onCharacter,
    grounded: bool(),
    landed: bool({ summary: 'It was in the air, and is now on the ground. Starting on the ground is no landing.' }),
    fallSpeed: { ...speed, summary: 'How fast it was falling before this move.' },
  },
  build({ character, snap, plane = Vector.ZERO, when }, context) {
    const frame = new UpFrame(character, context);
    const inPlane = (vector: Vector): Vector => vector.sub(vector.project(plane));
    const velocity = inPlane(velocityOf(character));
    const motion = velocity
      .add(inPlane(meanOffsetOf(character)))
      .mul(context.dt)
      .named('motion');
    const ready = character.with({ linearVelocity: velocity, meanVelocityOffset: Vector.ZERO });
    const { character: moved, stride } = sweep({ character: ready, motion, snap: snap.max(MIN_SNAP), plane }, context);

    // On the ground the velocity is relative to it, and in the air to the world.
    const [wasGrounded, grounded] = [character, moved].map((each) => each.get('grounded', 'bool'));
    const landed = grounded.and(character.get('airborne', 'bool')).named('landed');
    const carrier = moved.get('ground.velocity', 'vector');
    const onLanding = moved.with({ linearVelocity: velocity.sub(carrier) });
    const slid = slide(landed.select(onLanding, moved), frame, {
      blocked: motion.sub(stride).named('blocked'),
      stride,
      lastWall: character.get('wall.normal', 'vector'),
      dt: context.dt,
    });
    const onLeaving = slid.with({ linearVelocity: velocityOf(slid).add(carrier) });
    const after = wasGrounded
      .and(grounded.not())
      .named('left')
      .select(onLeaving, slid)
      .with({
        airborne: grounded.not(),
        'jump.rising': character.get('jump.rising', 'bool').and(grounded.not()),
      });
    const result = when.select(after, character);
    return {
      character: result,
      grounded: result.get('grounded', 'bool'),
      landed: when.select(result.get('grounded', 'bool').and(character.get('airborne', 'bool')), NO),
      fallSpeed: frame.fromWorld(velocity).y.neg().max(0),
    };
  },
});

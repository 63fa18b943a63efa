import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import type { UpFrame } from './frame.ts';

/** The velocity that persists from step to step. */
export function velocityOf(character: Character): Vector {
  return character.get('linearVelocity', 'vector');
}

/**
 * What the velocity's mean over this step differs from its value at the end. A move by the mean is exact, so that a
 * path is the same at any step rate.
 */
export function meanOffsetOf(character: Character): Vector {
  return character.get('meanVelocityOffset', 'vector');
}

/** With no velocity, and no memory of a jump or a fall. */
export function stopped(character: Character): Character {
  const [no, never] = [Bool.of(false), Float.of(0)];
  return character.with({
    linearVelocity: Vector.ZERO,
    meanVelocityOffset: Vector.ZERO,
    'ground.velocity': Vector.ZERO,
    airborne: no,
    'jump.rising': no,
    'jump.coyoteUntil': never,
    'jump.bufferUntil': never,
  });
}

/** Less than this stopped by a move is a rounding error. In metres. */
const MIN_BLOCKED = 1e-7;
/** The cosine of the angle within which a wall counts as the one of the last move. */
const SAME_WALL = 1 - 1e-8;

export interface Slide {
  /** The displacement that was stopped, and the one that was made. */
  blocked: Vector;
  stride: Vector;
  /** The normal of the wall that the move before this one met, or zero. */
  lastWall: Vector;
  dt: Float;
}

/** Takes out of the velocity what a move could not do. */
export function slide(moved: Character, frame: UpFrame, { blocked, stride, lastWall, dt }: Slide): Character {
  const [grounded, above, sides] = ['grounded', 'above', 'sides'].map((key) => moved.get(key, 'bool'));
  const [own, carrier, wall, lost] = [
    velocityOf(moved),
    moved.get('ground.velocity', 'vector'),
    moved.get('wall.velocity', 'vector'),
    blocked,
  ].map((each) => frame.fromWorld(each));
  // The floor and the ceiling stop the vertical speed whole. Slopes, steps and snapping take none of the horizontal.
  const vertical = grounded.select(0, above.select(own.y.min(0), own.y)).named('vertical');
  const velocity = new Vector(own.x, vertical, own.z);
  const stopped = new Vector(lost.x, grounded.or(above).select(0, lost.y).named('blockedUp'), lost.z);
  const distance = stopped.length().named('blocked');
  const direction = stopped.mul(Float.of(1).divByNonZero(distance).named('scale')).named('into');
  // The character may keep up with a wall that recedes, such as a crate that it pushes.
  const relative = wall.sub(grounded.select(carrier, Vector.ZERO).named('underfoot')).named('wallRelative');
  const receding = relative.dot(direction).max(0).named('receding');
  const inward = velocity.dot(direction).named('inward');
  const excess = inward.sub(receding).max(0).named('excess');
  // Without a wall it only grazed something, and loses no more than that cost.
  const removed = sides.select(excess, excess.min(distance.mul(2).div(dt))).named('removed');
  // Where a wall bends, it keeps no more speed than it really had. Any more would rock it to and fro in a corner.
  const along = velocity.sub(direction.mul(inward)).named('along');
  const achieved = along
    .dot(frame.fromWorld(stride))
    .named('strideAlong')
    .div(along.lengthSquared().mul(dt))
    .named('achieved');
  const isStraight = direction.dot(frame.fromWorld(lastWall)).lt(-SAME_WALL).named('straight');
  const friction = sides
    .and(grounded)
    .and(isStraight.not())
    .select(Float.of(1).sub(achieved).max(0).min(1), 0)
    .named('friction');
  const slid = velocity.sub(direction.mul(removed)).sub(along.mul(friction)).named('slid');
  const inherited = grounded.select(
    carrier,
    carrier.sub(direction.mul(carrier.dot(direction).max(0).named('inheritedInto'))),
  );
  return distance.gt(MIN_BLOCKED).select(
    moved.with({
      linearVelocity: frame.toWorld(new Vector(slid.x, slid.y.min(vertical.max(0)), slid.z)),
      'ground.velocity': frame.toWorld(inherited),
    }),
    moved.with({ linearVelocity: frame.toWorld(velocity) }),
  );
}

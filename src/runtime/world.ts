/**
 * What a program asks of the level. Every query is pure: its answer depends on its arguments and the colliders alone.
 *
 * Arguments and results travel in one Float64Array, because a double that is passed to a function allocates. The
 * tables below give each one's index. Booleans are 0 and 1, and coordinates are graph space. A query writes all of
 * its results, and may be given any numbers, even infinite ones.
 *
 * Indices from 32 on are optional. Optional arguments lie below 64, and 0 turns each one off. Optional results lie from
 * 64 on, and stay 0 in a world that never writes them. A caller that needs neither may pass an array of 32 numbers.
 */
export interface World {
  /** Sweeps an upright capsule, sliding along what it meets. See {@link MOVE}. */
  moveCapsule(query: Float64Array): void;
  /** Finds how tall a capsule can stand. See {@link HEADROOM}. */
  measureHeadroom(query: Float64Array): void;
  /** Casts a sphere, or a ray when the radius is 0. See {@link CAST}. */
  cast(query: Float64Array): void;
  /** Tells whether a sphere touches a collider. See {@link OVERLAP}. */
  overlapSphere(query: Float64Array): void;
  /** Finds the next corner of the path to a destination. See {@link PATH}. */
  nextCorner(query: Float64Array): void;
  /** Tells whether a capsule is in a trigger. See {@link TRIGGER}. A world without it has no triggers. */
  overlapTriggers?(query: Float64Array): void;
  /**
   * Numbers a list of lower-case tags, from 1. A query that holds the number at {@link TAG_SET} has bit `i` of its
   * masks stand for tag `i`. A world without this method reports no tags.
   */
  bindTags?(tags: readonly string[]): number;
}

/** Where every query holds the number from `bindTags`, or 0. */
export const TAG_SET = 32;

/** A quaternion that turns +Y to the capsule's up direction. All other arguments and results stay in world space. */
const FRAME = { frameX: 33, frameY: 34, frameZ: 35, frameW: 36 } as const;

/** Which colliders a query sees. */
const FILTER = {
  /** A mask of tags, of which a collider must have one. */
  only: 48,
  /** A mask of tags, of which it must have none. */
  ignore: 49,
  /** 1 sees triggers as well as solids. */
  triggers: 50,
} as const;

/** `x`, `y` and `z` are the feet: the capsule's skin touches the ground there. */
export const MOVE = {
  time: 0,
  /** When the capsule was last placed. A platform under it has carried it from then to `time`. */
  since: 1,
  wasGrounded: 2,
  x: 3,
  y: 4,
  z: 5,
  motionX: 6,
  motionY: 7,
  motionZ: 8,
  /** How far down to reach for the ground, if the capsule was grounded, is not rising, and would leave it. */
  snap: 9,
  height: 10,
  radius: 11,
  skin: 12,
  /** Degrees. */
  slopeLimit: 13,
  stepOffset: 14,
  // Results.
  endX: 15,
  endY: 16,
  endZ: 17,
  grounded: 18,
  sides: 19,
  above: 20,
  /** Of the ground; straight up in the air. */
  normalX: 21,
  normalY: 22,
  normalZ: 23,
  /** The part of the way that was not the capsule's own motion: a platform's carry, and any push out of a collider. */
  carriedX: 24,
  carriedY: 25,
  carriedZ: 26,
  /** Degrees by which a platform turned the capsule. */
  carriedYaw: 27,
  // Optional arguments.
  ...FRAME,
  /** The normal of a plane through the feet, in which the capsule stays. */
  planeX: 37,
  planeY: 38,
  planeZ: 39,
  // Optional results, all 0 where there is no such contact. A collider is the world's own number for it, from 1.
  groundCollider: 64,
  groundTags: 65,
  /** Of the surface at the feet, in m/s. */
  groundVelocityX: 66,
  groundVelocityY: 67,
  groundVelocityZ: 68,
  wallCollider: 69,
  wallTags: 70,
  wallNormalX: 71,
  wallNormalY: 72,
  wallNormalZ: 73,
  wallVelocityX: 74,
  wallVelocityY: 75,
  wallVelocityZ: 76,
} as const;

export const HEADROOM = {
  time: 0,
  x: 1,
  y: 2,
  z: 3,
  height: 4,
  radius: 5,
  skin: 6,
  /** Greater than `height`. */
  wanted: 7,
  // The result: the greatest height, from `height` to `wanted`, that fits with the feet in place.
  fits: 8,
  // Optional arguments.
  ...FRAME,
} as const;

export const CAST = {
  time: 0,
  x: 1,
  y: 2,
  z: 3,
  /** Of length 1, or zero, which hits nothing. */
  directionX: 4,
  directionY: 5,
  directionZ: 6,
  maxDistance: 7,
  radius: 8,
  // Results. After a miss, `distance` is `maxDistance`, the point is the cast's end, and the normal is zero.
  hit: 9,
  distance: 10,
  pointX: 11,
  pointY: 12,
  pointZ: 13,
  normalX: 14,
  normalY: 15,
  normalZ: 16,
  // Optional arguments and results.
  ...FILTER,
  collider: 80,
  tags: 81,
} as const;

export const OVERLAP = {
  time: 0,
  x: 1,
  y: 2,
  z: 3,
  radius: 4,
  // The result.
  hit: 5,
  // Optional arguments and results. `tags` are those of all that it touches.
  ...FILTER,
  collider: 82,
  tags: 83,
} as const;

/** `x`, `y` and `z` are the feet. */
export const TRIGGER = {
  time: 0,
  x: 1,
  y: 2,
  z: 3,
  height: 4,
  radius: 5,
  /** The displacement by which the capsule came here, so that a fast one does not skip a thin trigger. */
  motionX: 6,
  motionY: 7,
  motionZ: 8,
  ...FRAME,
  only: FILTER.only,
  // Results.
  inside: 84,
  /** It is inside, or passed through on the way. */
  touched: 85,
  /** Metres from the feet up to the top of the trigger, the greatest of those that it is inside; otherwise 0. */
  depth: 86,
  collider: 87,
  /** Of all the triggers that it is inside. */
  tags: 88,
} as const;

export const PATH = {
  time: 0,
  x: 1,
  y: 2,
  z: 3,
  destinationX: 4,
  destinationY: 5,
  destinationZ: 6,
  /** The m/s at which it means to follow the path, if it wants to be steered round other characters. */
  speed: 51,
  // Results. With no path at all, the corner is the position and `remaining` is 0.
  cornerX: 7,
  cornerY: 8,
  cornerZ: 9,
  /** Metres along the path to its end, which is the nearest reachable point when the path is not complete. */
  remaining: 10,
  complete: 11,
  /** To be added to the unit direction of the corner, to steer round other characters. A world may leave them 0. */
  avoidX: 89,
  avoidZ: 90,
} as const;

/** Room for the arguments and results of any world query. A command's arguments lie after it, out of their way. */
export const QUERY_SIZE = 96;
export const FIRST_OPTIONAL = 32;

import { computeSin, math } from '../runtime/math.ts';
import type { Vec3 } from '../runtime/program.ts';

/** What every kind of collider can have. */
export interface ColliderSettings {
  /** Names that a graph can test for, such as `ladder` or `ice`. Letter case is ignored. */
  tags?: readonly string[];
  /** A trigger is a volume that blocks nothing, and is left out of navigation. A mesh must be closed to be one. */
  trigger?: boolean;
  /** Identifies the collider in error messages. */
  name?: string;
}

/** A solid box. */
export interface Box extends ColliderSettings {
  center: Vec3;
  /** Whole lengths of the sides, in metres. */
  size: Vec3;
  /** Euler degrees, applied about Z, then X, then Y, as in Unity. */
  rotation?: Vec3;
}

/** A box whose pose is a function of time. It carries what stands on it, and pushes what it runs into. */
export interface Platform extends Box {
  /** The offset from `center` to the far end. The platform eases there and back. */
  travel?: Vec3;
  /** Seconds for the trip there and back. 4 by default. */
  period?: number;
  /** The part of the round trip, from 0 to 1, that is already done at time 0. */
  phase?: number;
  /** Degrees a second about the vertical through its centre. Positive turns +Z toward +X. */
  spin?: number;
}

/** A surface of triangles, wound either way. Both sides collide. */
export interface TriangleMesh extends ColliderSettings {
  /** x, y and z of each vertex. */
  positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, every three vertices are one. */
  indices?: ArrayLike<number>;
}

export type Collider = Box | Platform | TriangleMesh;

/** Plain data, in graph space. */
export interface Level {
  /** A floor 100 m square with its top at y = 0, tagged `Ground`. True by default. */
  floor?: boolean;
  boxes?: readonly Box[];
  platforms?: readonly Platform[];
  meshes?: readonly TriangleMesh[];
}

export interface Pose {
  center: Vec3;
  /** Euler degrees, as for a {@link Box}. */
  rotation: Vec3;
}

/** Where to put a collider. What is left out stays. */
export interface Placement extends Partial<Pose> {
  /** The rotation as x, y, z and w, in place of `rotation`. A platform takes only `rotation`. */
  quaternion?: readonly [x: number, y: number, z: number, w: number];
}

/**
 * Who moves a collider that has been added. `kinematic` is one that the game keeps moving, and `dynamic` one that a
 * physics engine moves, which does not push characters aside. Both are left out of navigation.
 */
export type BodyType = 'static' | 'kinematic' | 'dynamic';

export const FLOOR: Box = { center: [0, -0.5, 0], size: [100, 1, 100], tags: ['Ground'] };
export const DEFAULT_PERIOD = 4;
export const ZERO: Vec3 = [0, 0, 0];

/** How far a platform is along its travel. Times come and go in fields, since passing a double allocates. */
export class Easing {
  /** From 0 to 1. */
  fraction = NaN;
  private period = NaN;
  private phase = NaN;

  constructor({ period = DEFAULT_PERIOD, phase = 0 }: Platform) {
    this.period = period;
    this.phase = phase;
  }

  update(clock: { readonly time: number }): this {
    math.x = 2 * Math.PI * (clock.time / this.period + this.phase);
    computeSin(math);
    this.fraction = (1 - math.cos) / 2;
    return this;
  }
}

/** Where a platform is at a time, in seconds. */
export function platformPose(platform: Platform, time: number): Pose {
  const { center, rotation = ZERO, travel = ZERO, spin = 0 } = platform;
  const along = new Easing(platform).update({ time }).fraction;
  return {
    center: [center[0] + travel[0] * along, center[1] + travel[1] * along, center[2] + travel[2] * along],
    rotation: [rotation[0], rotation[1] + spin * time, rotation[2]],
  };
}

import { Vector } from './vector.ts';

/** An upright capsule: all points within `radius` of its axis. With no half height, it is a sphere. */
export class Capsule {
  readonly center = new Vector();
  /** Half the length of the axis. */
  halfAxis = NaN;
  radius = NaN;
}

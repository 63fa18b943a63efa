import { Float, type Bool, type FloatLike } from './scalar.ts';

/** Unity's: a shorter vector has no direction, and two points that are nearer are equal. */
const EPSILON = 1e-5;
const EPSILON_SQUARED = 1e-10;

/** Three floats, with Unity's conventions. */
export class Vector {
  static readonly ZERO = new Vector(0, 0, 0);
  static readonly RIGHT = new Vector(1, 0, 0);
  static readonly UP = new Vector(0, 1, 0);
  static readonly FORWARD = new Vector(0, 0, 1);

  readonly x: Float;
  readonly y: Float;
  readonly z: Float;

  constructor(x: FloatLike, y: FloatLike, z: FloatLike) {
    this.x = Float.of(x);
    this.y = Float.of(y);
    this.z = Float.of(z);
  }

  get parts(): Float[] {
    return [this.x, this.y, this.z];
  }

  named(label: string): Vector {
    return this.map((part, axis) => part.named(label + axis.toUpperCase()));
  }

  map(each: (part: Float, axis: 'x' | 'y' | 'z') => Float): Vector {
    return new Vector(each(this.x, 'x'), each(this.y, 'y'), each(this.z, 'z'));
  }

  add(other: Vector): Vector {
    return this.map((part, axis) => part.add(other[axis]));
  }

  sub(other: Vector): Vector {
    return this.map((part, axis) => part.sub(other[axis]));
  }

  /** By a number, or part by part. */
  mul(factor: FloatLike | Vector): Vector {
    return this.map((part, axis) => part.mul(factor instanceof Vector ? factor[axis] : factor));
  }

  /** Dividing by zero gives zero. */
  div(divisor: FloatLike | Vector): Vector {
    return this.map((part, axis) => part.div(divisor instanceof Vector ? divisor[axis] : divisor));
  }

  neg(): Vector {
    return this.map((part) => part.neg());
  }

  /** With y set to 0. */
  horizontal(): Vector {
    return new Vector(this.x, 0, this.z);
  }

  dot(other: Vector): Float {
    return this.x.mul(other.x).add(this.y.mul(other.y)).add(this.z.mul(other.z));
  }

  cross({ x, y, z }: Vector): Vector {
    return new Vector(
      this.y.mul(z).sub(this.z.mul(y)),
      this.z.mul(x).sub(this.x.mul(z)),
      this.x.mul(y).sub(this.y.mul(x)),
    );
  }

  lengthSquared(): Float {
    return this.dot(this).named('lengthSquared');
  }

  length(): Float {
    return this.lengthSquared().sqrt();
  }

  isZero(): Bool {
    return this.lengthSquared().lt(EPSILON_SQUARED);
  }

  isNotZero(): Bool {
    return this.lengthSquared().ge(EPSILON_SQUARED);
  }

  /** Zero for a vector of length 1e-5 or less. */
  normalize(): Vector {
    const length = this.length().named('length');
    return this.mul(length.gt(EPSILON).select(Float.of(1).divByNonZero(length), 0).named('scale'));
  }

  /** Only shortens. */
  clampLength(max: FloatLike): Vector {
    const limit = Float.of(max);
    const tooLong = this.lengthSquared().gt(limit.mul(limit));
    return this.mul(tooLong.select(limit.divByNonZero(this.length()), 1).named('scale'));
  }

  /** The part that lies along `normal`; zero when that is zero. */
  project(normal: Vector): Vector {
    const squared = normal.lengthSquared();
    return normal.mul(squared.lt(1e-30).select(0, this.dot(normal).divByNonZero(squared)).named('along'));
  }

  /** Does not clamp `t`. */
  lerp(to: Vector, t: FloatLike): Vector {
    return this.map((part, axis) => part.lerp(to[axis], t));
  }

  /** Radians, from 0 to π; 0 when either is zero. */
  angleTo(other: Vector): Float {
    const lengths = this.lengthSquared().mul(other.lengthSquared()).sqrt().named('lengths');
    return lengths.lt(1e-15).select(0, this.dot(other).divByNonZero(lengths).acos()).named('between');
  }

  chosen(condition: Bool, other: Vector): Vector {
    return this.map((part, axis) => part.chosen(condition, other[axis]));
  }
}

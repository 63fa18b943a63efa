import { Float, type Bool, type FloatLike } from './scalar.ts';
import { Vector } from './vector.ts';

/** Into 0 to 360. */
const wrap = (degrees: Float): Float =>
  degrees
    .sub(
      degrees
        .mul(1 / 360)
        .floor()
        .mul(360),
    )
    .named('wrapped');

/**
 * The sine and cosine of half the angle whose own are in the ratio `opposite` to `adjacent`, with no trigonometry.
 * The larger comes from the half-angle formula, and the smaller from sin 2x = 2 sin x cos x, so that neither cancels.
 * No angle at all counts as 0.
 */
function halfAngle(opposite: Float, adjacent: Float): [sin: Float, cos: Float] {
  const length = opposite.mul(opposite).add(adjacent.mul(adjacent)).sqrt().named('length');
  const scale = Float.of(0.5).divByNonZero(length).named('scale');
  const square = adjacent.abs().mul(scale).add(0.5).named('square');
  const large = square.sqrt().named('large');
  // Dividing by the square lets the processor work out the root and the quotient at once.
  const small = opposite.mul(scale).divByNonZero(square).mul(large).named('small');
  const [some, behind] = [length.gt(1e-15), adjacent.lt(0)];
  return [some.select(behind.select(large, small), 0), some.select(behind.select(small, large), 1)];
}

/**
 * A unit quaternion. Its formulas are written so that the parts for pitch and roll fold away
 * wherever the compiler can prove that they are zero.
 */
export class Rotation {
  static readonly IDENTITY = new Rotation(0, 0, 0, 1);

  readonly x: Float;
  readonly y: Float;
  readonly z: Float;
  readonly w: Float;
  /** The yaw, where it is known without an atan2. */
  private readonly knownYaw: Float | undefined;
  private matrix: readonly Vector[] | undefined;

  /** @internal */
  constructor(x: FloatLike, y: FloatLike, z: FloatLike, w: FloatLike, yaw?: Float) {
    this.x = Float.of(x);
    this.y = Float.of(y);
    this.z = Float.of(z);
    this.w = Float.of(w);
    this.knownYaw = yaw;
  }

  /** Degrees about an axis. A zero axis gives no turn. */
  static about(axis: Vector, degrees: Float): Rotation {
    const half = degrees.mul(Math.PI / 360).named('halfAngle');
    const unit = axis.normalize();
    const { x, y, z } = unit.mul(half.sin());
    return new Rotation(x, y, z, unit.isZero().select(1, half.cos()));
  }

  /** Upright, and facing an angle in degrees. */
  static ofYaw(degrees: Float): Rotation {
    const half = degrees.mul(Math.PI / 360).named('halfAngle');
    return new Rotation(0, half.sin().named('sinHalfYaw'), 0, half.cos().named('cosHalfYaw'), wrap(degrees));
  }

  /** Degrees about Z, then X, then Y. */
  static euler({ x: pitch, y: yaw, z: roll }: Vector): Rotation {
    const turn = Rotation.ofYaw(yaw).mul(Rotation.about(Vector.RIGHT, pitch)).mul(Rotation.about(Vector.FORWARD, roll));
    return new Rotation(turn.x, turn.y, turn.z, turn.w, pitch.abs().lt(89).select(wrap(yaw), turn.yaw));
  }

  /** Turns +Z to `forward`, with its top toward `up`. A zero `forward` gives no turn. */
  static look(forward: Vector, up?: Vector): Rotation {
    const [yawSin, yawCos] = halfAngle(forward.x, forward.z);
    const [pitchSin, pitchCos] = halfAngle(forward.y.neg(), forward.horizontal().length());
    const pitch = forward.y.eq(0).select(Rotation.IDENTITY, new Rotation(pitchSin, 0, 0, pitchCos));
    const level = new Rotation(0, yawSin, 0, yawCos).mul(pitch);
    if (!up) return level;

    const top = level.inverse().rotate(up);
    const [rollSin, rollCos] = halfAngle(top.x.neg(), top.y);
    const parallel = forward.normalize().cross(up.normalize()).isZero();
    const rolled = parallel.select(
      Rotation.fromTo(Vector.FORWARD, forward),
      level.mul(new Rotation(0, 0, rollSin, rollCos)),
    );
    return up.x.eq(0).and(up.z.eq(0)).and(up.y.gt(0)).select(level, rolled);
  }

  /** The shortest turn from one direction to another. */
  static fromTo(from: Vector, to: Vector): Rotation {
    const [a, b] = [from.normalize(), to.normalize()];
    const w = a.dot(b).add(1);
    // Between opposites every axis across them is as short. Take the most upright one.
    const upright = Vector.UP.sub(Vector.UP.project(a));
    const opposite = w.lt(1e-12);
    const { x, y, z } = opposite.select(upright.isZero().select(Vector.RIGHT, upright), a.cross(b));
    return new Rotation(x, y, z, opposite.select(0, w)).normalize();
  }

  get parts(): Float[] {
    return [this.x, this.y, this.z, this.w];
  }

  /** Degrees, from 0 to 360. Looking straight up or down, the roll counts as yaw. */
  get yaw(): Float {
    if (this.knownYaw) return this.knownYaw;
    const forward = this.rotate(Vector.FORWARD);
    const right = this.rotate(Vector.RIGHT);
    return wrap(this.isVertical().select(right.z.neg().atan2(right.x), forward.x.atan2(forward.z)).toDegrees());
  }

  /** Degrees, from 0 to 360. */
  eulerAngles(): Vector {
    const roll = this.rotate(Vector.RIGHT).y.atan2(this.rotate(Vector.UP).y);
    return new Vector(
      wrap(this.rotate(Vector.FORWARD).y.neg().asin().toDegrees()),
      this.yaw,
      this.isVertical().select(0, wrap(roll.toDegrees())),
    );
  }

  /** `other` first, then this. */
  mul(other: Rotation): Rotation {
    const [a, b] = [this.axis(), other.axis()];
    const { x, y, z } = b.mul(this.w).add(a.mul(other.w)).add(a.cross(b));
    return new Rotation(x, y, z, this.w.mul(other.w).sub(a.dot(b)));
  }

  /**
   * Turned further about the world's Y, which only adds to its yaw.
   * @internal
   */
  yawedBy(degrees: Float): Rotation {
    const { x, y, z, w } = Rotation.ofYaw(degrees).mul(this).normalize();
    return new Rotation(x, y, z, w, wrap(this.yaw.add(degrees).named('yaw')));
  }

  inverse(): Rotation {
    return new Rotation(this.x.neg(), this.y.neg(), this.z.neg(), this.w);
  }

  rotate(vector: Vector): Vector {
    const [x, y, z] = this.rows().map((row) => row.dot(vector));
    return new Vector(x, y, z);
  }

  dot(other: Rotation): Float {
    return this.axis().dot(other.axis()).add(this.w.mul(other.w));
  }

  /** Degrees, from 0 to 180. Rotations within about 0.16° count as equal, as in Unity. */
  angleTo(other: Rotation): Float {
    const cosine = this.dot(other).abs().named('cosine');
    return cosine.gt(1 - 1e-6).select(0, cosine.acos().mul(360 / Math.PI));
  }

  /** Along the shorter arc. Does not clamp `t`. */
  slerp(to: Rotation, t: Float): Rotation {
    const dot = this.dot(to).named('dot');
    const angle = dot.abs().acos().named('arc');
    const straight = angle.lt(1e-4);
    const rest = Float.of(1).sub(t).named('rest');
    // Normalizing takes the place of dividing by sin(angle), and keeps rounding errors from adding up.
    return this.mix(to, straight.select(rest, rest.mul(angle).sin()), straight.select(t, t.mul(angle).sin()));
  }

  /**
   * The normalized sum of this and `to` by the given shares, along the shorter arc.
   * @internal
   */
  mix(to: Rotation, ownShare: Float, otherShare: Float): Rotation {
    const [own, other] = [ownShare.named('fromShare'), otherShare.mul(this.dot(to).sign()).named('toShare')];
    const [x, y, z, w] = this.parts.map((part, index) =>
      part.mul(own).add(to.parts[index].mul(other)).named(`mixed ${'xyzw'[index]}`),
    );
    return new Rotation(x, y, z, w).normalize();
  }

  normalize(): Rotation {
    const scale = Float.of(1).divByNonZero(this.dot(this).sqrt()).named('scale');
    return new Rotation(this.x.mul(scale), this.y.mul(scale), this.z.mul(scale), this.w.mul(scale));
  }

  chosen(condition: Bool, other: Rotation): Rotation {
    const [x, y, z, w] = this.parts.map((part, index) => part.chosen(condition, other.parts[index]));
    return new Rotation(x, y, z, w, this.yaw.chosen(condition, other.yaw));
  }

  /** Of its matrix, which is built once however many vectors it turns. */
  private rows(): readonly Vector[] {
    if (this.matrix) return this.matrix;
    const twice = (a: 'x' | 'y' | 'z' | 'w', b: 'x' | 'y' | 'z'): Float =>
      this[a].mul(this[b]).mul(2).named(`twice ${a}${b}`);
    const [xx, yy, zz] = [twice('x', 'x'), twice('y', 'y'), twice('z', 'z')];
    const [xy, xz, yz] = [twice('x', 'y'), twice('x', 'z'), twice('y', 'z')];
    const [wx, wy, wz] = [twice('w', 'x'), twice('w', 'y'), twice('w', 'z')];
    const one = Float.of(1);
    return (this.matrix = [
      new Vector(one.sub(yy.add(zz)), xy.sub(wz), xz.add(wy)).named('rowX'),
      new Vector(xy.add(wz), one.sub(xx.add(zz)), yz.sub(wx)).named('rowY'),
      new Vector(xz.sub(wy), yz.add(wx), one.sub(xx.add(yy))).named('rowZ'),
    ]);
  }

  private axis(): Vector {
    return new Vector(this.x, this.y, this.z);
  }

  private isVertical(): Bool {
    return this.rotate(Vector.FORWARD)
      .y.abs()
      .gt(1 - 1e-12);
  }
}

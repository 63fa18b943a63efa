import { OPERATIONS, type Op, type PureOp, type ScalarType } from '../operations.ts';

/** An expression: an immutable tree that belongs to no compilation until a node returns it. */
export abstract class Scalar {
  abstract readonly type: ScalarType;
  /** @internal */
  readonly op: Op;
  /** @internal */
  readonly args: readonly Scalar[];
  /** @internal */
  readonly detail: number | string;
  /**
   * What generated code should call it.
   * @internal
   */
  label: string | undefined;
  /**
   * What the selects that join one fork of the Character have in common.
   * @internal
   */
  join: object | undefined;

  /** @internal */
  constructor(op: Op, args: readonly Scalar[] = [], detail: number | string = 0) {
    this.op = op;
    this.args = args;
    this.detail = detail;
  }

  /** Names the value in generated code, where it gets a line of its own. */
  named(label: string): this {
    if (this.args.length > 0) this.label ??= label;
    return this;
  }
}

export type FloatLike = Float | number;

/** A number that stays finite: every operation that could give NaN is guarded. Angles here are radians. */
export class Float extends Scalar {
  readonly type = 'float';

  static of(value: FloatLike): Float {
    if (value instanceof Float) return value;
    if (!Number.isFinite(value)) throw new TypeError(`Expected a float or a finite number, but got ${String(value)}.`);
    return new Float('constant', [], value);
  }

  add(other: FloatLike): Float {
    const term = Float.of(other);
    return this.is(0) ? term : term.is(0) ? this : this.apply('add', term);
  }

  sub(other: FloatLike): Float {
    const term = Float.of(other);
    return term.is(0) ? this : this.apply('sub', term);
  }

  mul(other: FloatLike): Float {
    const factor = Float.of(other);
    return this.is(0) || factor.is(1) ? this : factor.is(0) || this.is(1) ? factor : this.apply('mul', factor);
  }

  /** Dividing by zero gives 0. */
  div(other: FloatLike): Float {
    return Float.of(other).eq(0).select(0, this.divByNonZero(other));
  }

  /**
   * Skips the guard, for a divisor that is not zero wherever the result is used.
   * @internal
   */
  divByNonZero(other: FloatLike): Float {
    return this.apply('div', other);
  }

  neg(): Float {
    return this.apply('neg');
  }

  abs(): Float {
    return this.apply('abs');
  }

  min(other: FloatLike): Float {
    return this.apply('min', other);
  }

  max(other: FloatLike): Float {
    return this.apply('max', other);
  }

  clamp(low: FloatLike, high: FloatLike): Float {
    return this.min(high).max(low);
  }

  /** 1 for zero too, as in Unity. */
  sign(): Float {
    return this.lt(0).select(-1, 1);
  }

  floor(): Float {
    return this.apply('floor');
  }

  ceil(): Float {
    return this.apply('ceil');
  }

  /**
   * Whether a whole number has any of the bits of a mask.
   * @internal
   */
  hasBits(mask: number): Bool {
    return this.apply('bits', mask).gt(0);
  }

  /** 0 for a negative number. */
  sqrt(): Float {
    return this.max(0).apply('sqrt');
  }

  sin(): Float {
    return this.apply('sin');
  }

  cos(): Float {
    return this.apply('cos');
  }

  tan(): Float {
    return this.apply('tan');
  }

  asin(): Float {
    return this.clamp(-1, 1).apply('asin');
  }

  acos(): Float {
    return this.clamp(-1, 1).apply('acos');
  }

  atan(): Float {
    return this.apply('atan');
  }

  /** The angle of the point (x, this). */
  atan2(x: FloatLike): Float {
    return this.apply('atan2', x);
  }

  /** The exponent stops at 80, near the largest that Unity's floats hold. */
  exp(): Float {
    return this.min(80).apply('exp');
  }

  /** 0 for a number that is not positive. */
  log(): Float {
    return this.gt(0).select(this.apply('log'), 0);
  }

  /** 0 where there is no real, finite power. */
  pow(exponent: FloatLike): Float {
    const power = this.apply('pow', exponent);
    // Only an equality is sure to be false for NaN, however the printer turns the test round.
    return power.clamp(-Number.MAX_VALUE, Number.MAX_VALUE).eq(power).select(power, 0);
  }

  /** Does not clamp `t`. */
  lerp(to: FloatLike, t: FloatLike): Float {
    return this.add(Float.of(to).sub(this).mul(t));
  }

  toRadians(): Float {
    return this.mul(Math.PI / 180);
  }

  toDegrees(): Float {
    return this.mul(180 / Math.PI).named('degrees');
  }

  lt(other: FloatLike): Bool {
    return new Bool('lt', [this, Float.of(other)]);
  }

  le(other: FloatLike): Bool {
    return new Bool('le', [this, Float.of(other)]);
  }

  gt(other: FloatLike): Bool {
    return Float.of(other).lt(this);
  }

  ge(other: FloatLike): Bool {
    return Float.of(other).le(this);
  }

  eq(other: FloatLike): Bool {
    return new Bool('eq', [this, Float.of(other)]);
  }

  /** `condition.select(this, other)`. */
  chosen(condition: Bool, other: Float): Float {
    return new Float('select', [condition, this, other]);
  }

  private is(constant: number): boolean {
    return this.op === 'constant' && this.detail === constant;
  }

  /** Constants, and zeros and ones above, fold at once. Most terms of a rotation are such, and need never be built. */
  private apply(op: PureOp, other?: FloatLike): Float {
    const second = other === undefined ? this : Float.of(other);
    if (this.op === 'constant' && second.op === 'constant') {
      const result = OPERATIONS[op].evaluate(Number(this.detail), Number(second.detail));
      if (Number.isFinite(result)) return Float.of(result + 0);
    }
    return new Float(op, other === undefined ? [this] : [this, second]);
  }
}

/** Anything that a condition can choose between. */
export interface Selectable<T> {
  chosen(condition: Bool, other: T): T;
}

export class Bool extends Scalar {
  readonly type = 'bool';

  static of(value: Bool | boolean): Bool {
    return value instanceof Bool ? value : new Bool('constant', [], value ? 1 : 0);
  }

  and(other: Bool): Bool {
    return new Bool('and', [this, other]);
  }

  or(other: Bool): Bool {
    return new Bool('or', [this, other]);
  }

  not(): Bool {
    return new Bool('not', [this]);
  }

  /** Only the side that is chosen costs anything when the program runs. */
  select(ifTrue: FloatLike, ifFalse: FloatLike): Float;
  select<T extends Selectable<T>>(ifTrue: T, ifFalse: T): T;
  select(ifTrue: Selectable<unknown> | number, ifFalse: unknown): unknown {
    const first = typeof ifTrue === 'number' ? Float.of(ifTrue) : ifTrue;
    const second = typeof ifFalse === 'number' ? Float.of(ifFalse) : ifFalse;
    if (this.op === 'constant') return this.detail ? first : second;
    return (first as Selectable<unknown>).chosen(this, second);
  }

  /** `condition.select(this, other)`. */
  chosen(condition: Bool, other: Bool): Bool {
    return new Bool('select', [condition, this, other]);
  }
}

/** A store, or a call whose fields are read through results. */
export class Effect extends Scalar {
  readonly type = 'effect';
}

import { computeSin, math } from '../../runtime/math.ts';
import { Vector } from './vector.ts';

export const RADIANS = Math.PI / 180;

const axis = new Vector();

/** A rigid pose: where a local space's origin and axes lie in the world. It starts as the identity. */
export class Transform {
  readonly center = new Vector();
  /** The local X, Y and Z axes, one after another. A typed array takes ten times as long to make. */
  readonly axes = [NaN, 0, 0, 0, 1, 0, 0, 0, 1];

  constructor() {
    this.center.set(0, 0, 0);
    this.axes[0] = 1;
  }

  copy(other: Transform): void {
    this.center.copy(other.center);
    for (let i = 0; i < 9; i++) this.axes[i] = other.axes[i];
  }

  /** `at` is the place in `axes`: 0, 3 or 6. */
  readAxis(at: number, target: Vector): void {
    target.x = this.axes[at];
    target.y = this.axes[at + 1];
    target.z = this.axes[at + 2];
  }

  private writeAxis(at: number, { x, y, z }: Vector): void {
    this.axes[at] = x;
    this.axes[at + 1] = y;
    this.axes[at + 2] = z;
  }

  equals(other: Transform): boolean {
    for (let i = 0; i < 9; i++) if (this.axes[i] !== other.axes[i]) return false;
    return this.center.equals(other.center);
  }

  /** Degrees, in the order Y·X·Z, as in Unity. */
  setEuler(euler: Vector): void {
    const { axes } = this;
    math.x = euler.x * RADIANS;
    computeSin(math);
    const { result: sinX, cos: cosX } = math;
    math.x = euler.y * RADIANS;
    computeSin(math);
    const { result: sinY, cos: cosY } = math;
    math.x = euler.z * RADIANS;
    computeSin(math);
    const { result: sinZ, cos: cosZ } = math;
    axes[0] = cosY * cosZ + sinY * sinX * sinZ;
    axes[1] = cosX * sinZ;
    axes[2] = cosY * sinX * sinZ - sinY * cosZ;
    axes[3] = sinY * sinX * cosZ - cosY * sinZ;
    axes[4] = cosX * cosZ;
    axes[5] = sinY * sinZ + cosY * sinX * cosZ;
    axes[6] = sinY * cosX;
    axes[7] = -sinX;
    axes[8] = cosY * cosX;
  }

  /** From x, y, z and w at `at`, of any length but 0. */
  setQuaternion(numbers: ArrayLike<number>, at: number): void {
    const { axes } = this;
    const x = numbers[at];
    const y = numbers[at + 1];
    const z = numbers[at + 2];
    const w = numbers[at + 3];
    const squared = x * x + y * y + z * z + w * w;
    const scale = squared > 1e-200 ? 2 / squared : 0;
    axes[0] = 1 - scale * (y * y + z * z);
    axes[1] = scale * (x * y + z * w);
    axes[2] = scale * (x * z - y * w);
    axes[3] = scale * (x * y - z * w);
    axes[4] = 1 - scale * (x * x + z * z);
    axes[5] = scale * (y * z + x * w);
    axes[6] = scale * (x * z + y * w);
    axes[7] = scale * (y * z - x * w);
    axes[8] = 1 - scale * (x * x + y * y);
  }

  /** Becomes `transform` as it is seen from the local space of `space`. */
  setRelative(transform: Transform, space: Transform): void {
    this.center.copy(transform.center);
    space.toLocal(this.center);
    for (let at = 0; at < 9; at += 3) {
      transform.readAxis(at, axis);
      space.directionToLocal(axis);
      this.writeAxis(at, axis);
    }
  }

  /** Becomes `transform` taken out of the local space of `space`. */
  setComposed(transform: Transform, space: Transform): void {
    this.center.copy(transform.center);
    space.toWorld(this.center);
    for (let at = 0; at < 9; at += 3) {
      transform.readAxis(at, axis);
      space.directionToWorld(axis);
      this.writeAxis(at, axis);
    }
  }

  toWorld(point: Vector): void {
    const { axes, center } = this;
    const { x, y, z } = point;
    point.x = center.x + axes[0] * x + axes[3] * y + axes[6] * z;
    point.y = center.y + axes[1] * x + axes[4] * y + axes[7] * z;
    point.z = center.z + axes[2] * x + axes[5] * y + axes[8] * z;
  }

  directionToWorld(direction: Vector): void {
    const { axes } = this;
    const { x, y, z } = direction;
    direction.x = axes[0] * x + axes[3] * y + axes[6] * z;
    direction.y = axes[1] * x + axes[4] * y + axes[7] * z;
    direction.z = axes[2] * x + axes[5] * y + axes[8] * z;
  }

  toLocal(point: Vector): void {
    point.subtract(this.center);
    this.directionToLocal(point);
  }

  directionToLocal(direction: Vector): void {
    const { axes } = this;
    const { x, y, z } = direction;
    direction.x = axes[0] * x + axes[1] * y + axes[2] * z;
    direction.y = axes[3] * x + axes[4] * y + axes[5] * z;
    direction.z = axes[6] * x + axes[7] * y + axes[8] * z;
  }
}

export const IDENTITY = /* @__PURE__ */ new Transform();

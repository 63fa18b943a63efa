/**
 * The collision code hands numbers on in the fields of long-lived objects, which V8 overwrites in place, and never as
 * arguments or results, which it allocates. A field starts as NaN so that it is stored as a double from the first.
 */
export class Vector {
  x = NaN;
  y = NaN;
  z = NaN;

  copy(other: Vector): void {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
  }

  equals(other: Vector): boolean {
    return this.x === other.x && this.y === other.y && this.z === other.z;
  }

  add(other: Vector): void {
    this.x += other.x;
    this.y += other.y;
    this.z += other.z;
  }

  subtract(other: Vector): void {
    this.x -= other.x;
    this.y -= other.y;
    this.z -= other.z;
  }

  /** Removes the part along a unit vector. */
  reject(normal: Vector): void {
    const along = this.x * normal.x + this.y * normal.y + this.z * normal.z;
    this.x -= normal.x * along;
    this.y -= normal.y * along;
    this.z -= normal.z * along;
  }

  /** Scales it to length 1. Gives false, and leaves it, if it is too short to have a direction. */
  normalize(): boolean {
    const length = Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
    if (length < 1e-9) return false;
    this.x /= length;
    this.y /= length;
    this.z /= length;
    return true;
  }

  read(numbers: Float64Array, at: number): void {
    this.x = numbers[at];
    this.y = numbers[at + 1];
    this.z = numbers[at + 2];
  }

  write(numbers: Float64Array, at: number): void {
    numbers[at] = this.x;
    numbers[at + 1] = this.y;
    numbers[at + 2] = this.z;
  }

  /** For whole numbers, which cost nothing to pass, and for code that does not run every step. */
  set(x: number, y: number, z: number): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

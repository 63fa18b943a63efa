/** A character's capsule as the others see it, at the start of a step: a row of numbers. */
export const NEIGHBOR = {
  /** The feet. */
  x: 0,
  y: 1,
  z: 2,
  /** Of its last move. */
  velocityX: 3,
  velocityY: 4,
  velocityZ: 5,
  upX: 6,
  upY: 7,
  upZ: 8,
  /** This and the height include the skin. */
  radius: 9,
  height: 10,
  /** Tells apart characters in the very same place. Each of two sees the other with the opposite number. */
  order: 11,
} as const;

export const NEIGHBOR_SIZE = 12;
/** A search gives at most so many, the nearest. */
export const MAX_NEIGHBORS = 16;

/** For each neighbour: the unit direction to it, and the metres between the two surfaces, negative if they overlap. */
export const SEPARATION = { x: 0, y: 1, z: 2, gap: 3 } as const;
export const SEPARATION_SIZE = 4;

/** The capsules among which a search looks. */
export interface Capsules {
  readonly rows: Float64Array;
  /** Calls `neighbors.consider` for every row that may be within `neighbors.range`. */
  offer(neighbors: Neighbors): void;
}

/** Capsules as they were recorded. */
export function recordedCapsules(list: readonly (readonly number[])[]): Capsules {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === NEIGHBOR_SIZE && row.every(Number.isFinite);
  if (!Array.isArray(list) || !list.every(isRow)) {
    throw new TypeError(`"neighbors" takes lists of ${NEIGHBOR_SIZE} finite numbers, as a listener hears them.`);
  }
  return {
    rows: Float64Array.from(list.flat()),
    offer(neighbors) {
      for (let index = 0; index < list.length; index++) neighbors.consider(index, list[index][NEIGHBOR.order]);
    },
  };
}

const NONE: Capsules = { rows: new Float64Array(0), offer() {} };

/** Finds the characters near the one whose step is being taken. Numbers travel in fields, so that nothing allocates. */
export class Neighbors {
  /** The row of the one that asks. */
  readonly self = new Float64Array(NEIGHBOR_SIZE);
  /** Metres between surfaces within which `search` looks. */
  range = NaN;
  /** What the last search found, nearest first, whatever the order of the characters. One more is being tested. */
  readonly rows = new Float64Array((MAX_NEIGHBORS + 1) * NEIGHBOR_SIZE);
  readonly separations = new Float64Array((MAX_NEIGHBORS + 1) * SEPARATION_SIZE);
  /** How far the one that asks has moved itself in this step: x, y and z. */
  readonly moved = new Float64Array(3);
  /** While it is set, it collects the row of every character that is found, by its order. */
  met: Map<number, number[]> | undefined = undefined;
  private capsules = NONE;
  private count = 0;

  begin(capsules: Capsules): void {
    this.capsules = capsules;
    this.moved[0] = this.moved[1] = this.moved[2] = 0;
  }

  /** Fills `rows` and `separations`, and tells how many they hold. */
  search(): number {
    const { rows, met } = this;
    this.count = 0;
    this.capsules.offer(this);
    for (let at = 0; met && at < this.count * NEIGHBOR_SIZE; at += NEIGHBOR_SIZE) {
      met.set(rows[at + NEIGHBOR.order], [...rows.subarray(at, at + NEIGHBOR_SIZE)]);
    }
    return this.count;
  }

  /** Takes a row of the capsules into the result, if it is near enough. */
  consider(index: number, order: number): void {
    const { rows, separations } = this;
    const source = this.capsules.rows;
    let place = this.count;
    if (!this.measure(source, index * NEIGHBOR_SIZE, order)) return;
    for (let i = 0; i < NEIGHBOR.order; i++) rows[place * NEIGHBOR_SIZE + i] = source[index * NEIGHBOR_SIZE + i];
    rows[place * NEIGHBOR_SIZE + NEIGHBOR.order] = order;
    for (; place > 0 && this.precedesPrevious(place); place--) {
      swapWithPrevious(rows, place * NEIGHBOR_SIZE, NEIGHBOR_SIZE);
      swapWithPrevious(separations, place * SEPARATION_SIZE, SEPARATION_SIZE);
    }
    if (this.count < MAX_NEIGHBORS) this.count++;
  }

  private precedesPrevious(place: number): boolean {
    const { rows, separations } = this;
    const gap = place * SEPARATION_SIZE + SEPARATION.gap;
    let difference = separations[gap] - separations[gap - SEPARATION_SIZE];
    for (let at = place * NEIGHBOR_SIZE, i = 0; difference === 0 && i < NEIGHBOR_SIZE; i++) {
      difference = rows[at + i] - rows[at + i - NEIGHBOR_SIZE];
    }
    return difference < 0;
  }

  /** Writes the next separation, between the nearest points of the two axes. Tells whether it is within range. */
  private measure(other: Float64Array, at: number, order: number): boolean {
    const { self, separations } = this;
    const ownMiddle = self[NEIGHBOR.height] / 2;
    const otherMiddle = other[at + NEIGHBOR.height] / 2;
    const upX = self[NEIGHBOR.upX];
    const upY = self[NEIGHBOR.upY];
    const upZ = self[NEIGHBOR.upZ];
    const axisX = other[at + NEIGHBOR.upX];
    const axisY = other[at + NEIGHBOR.upY];
    const axisZ = other[at + NEIGHBOR.upZ];
    let x = other[at + NEIGHBOR.x] + axisX * otherMiddle - (self[NEIGHBOR.x] + upX * ownMiddle);
    let y = other[at + NEIGHBOR.y] + axisY * otherMiddle - (self[NEIGHBOR.y] + upY * ownMiddle);
    let z = other[at + NEIGHBOR.z] + axisZ * otherMiddle - (self[NEIGHBOR.z] + upZ * ownMiddle);
    const ownHalf = ownMiddle - self[NEIGHBOR.radius];
    const otherHalf = otherMiddle - other[at + NEIGHBOR.radius];
    const cosine = upX * axisX + upY * axisY + upZ * axisZ;
    const alongOwn = x * upX + y * upY + z * upZ;
    const alongOther = x * axisX + y * axisY + z * axisZ;
    const sineSquared = 1 - cosine * cosine;
    let s =
      sineSquared > 1e-9 ? Math.max(-ownHalf, Math.min(ownHalf, (alongOwn - cosine * alongOther) / sineSquared)) : 0;
    const t = Math.max(-otherHalf, Math.min(otherHalf, s * cosine - alongOther));
    s = Math.max(-ownHalf, Math.min(ownHalf, t * cosine + alongOwn));
    x += t * axisX - s * upX;
    y += t * axisY - s * upY;
    z += t * axisZ - s * upZ;
    let distance = Math.sqrt(x * x + y * y + z * z);
    const gap = distance - self[NEIGHBOR.radius] - other[at + NEIGHBOR.radius];
    if (!(gap <= this.range)) return false;
    if (distance < 1e-9) {
      // Any direction will do, if the other takes the opposite one.
      x = ((order * 7) % 11) - Math.sign(order) * 5.5;
      y = Math.sign(order) / 16;
      z = ((order * 5) % 13) - Math.sign(order) * 6.5;
      distance = Math.sqrt(x * x + y * y + z * z);
    }
    const to = this.count * SEPARATION_SIZE;
    separations[to + SEPARATION.x] = x / distance;
    separations[to + SEPARATION.y] = y / distance;
    separations[to + SEPARATION.z] = z / distance;
    separations[to + SEPARATION.gap] = gap;
    return distance > 0;
  }
}

function swapWithPrevious(numbers: Float64Array, at: number, size: number): void {
  for (let i = at; i < at + size; i++) {
    const value = numbers[i];
    numbers[i] = numbers[i - size];
    numbers[i - size] = value;
  }
}

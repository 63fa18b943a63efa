import { MOVE, type World } from '../world.ts';
import { MAX_NEIGHBORS, NEIGHBOR, NEIGHBOR_SIZE, SEPARATION, SEPARATION_SIZE, type Neighbors } from './neighbors.ts';

/** Of the length of a move. It covers what a walkable slope adds. */
const REACH_FACTOR = 1.5;
/** Metres by which a move may pass a limit. */
const TOLERANCE = 1e-7;
/** Metres a second at which a character leaves one that it overlaps, and the overlap in metres from which it does. */
const PARTING_SPEED = 1;
const LEAST_OVERLAP = 1e-3;
/** A contact whose normal is this near the vertical is the top of a head. */
const HEAD_NORMAL = 0.7;
const MAX_SLIDES = 3;
const MAX_RETRIES = 4;

// Offsets in `vectors`, and what `split` leaves after each: its part along the up direction.
const WANTED = 0;
const STRIDE = 4;
const CLIPPED = 8;
const VERTICAL = 3;

/**
 * Keeps a capsule out of its neighbours, in any world.
 *
 * All characters of a step see the same copy of one another. Each may use half of the gap to a neighbour, which limits
 * it by a plane midway between the two. So none can overlap or pass another at any speed, whoever moves first, and one
 * that stands is never moved.
 */
export class Blocker {
  private readonly world: World;
  private readonly neighbors: Neighbors;
  /** Each is a horizontal x, y and z, and a vertical length. */
  private readonly vectors = new Float64Array(12);
  /** For each neighbour: the metres left toward it, and how far its direction points up. */
  private readonly room = new Float64Array(MAX_NEIGHBORS);
  private readonly tilt = new Float64Array(MAX_NEIGHBORS);
  private readonly asked = new Float64Array(4);
  private count = 0;
  /** The neighbours that stopped the move sideways and vertically, or -1. */
  private wall = -1;
  private head = -1;
  /** The result of `dot`. */
  private product = NaN;

  constructor(world: World, neighbors: Neighbors) {
    this.world = world;
    this.neighbors = neighbors;
  }

  move(query: Float64Array): void {
    const { vectors, asked, neighbors } = this;
    for (let i = 0; i < 4; i++) asked[i] = query[MOVE.motionX + i];
    for (let i = 0; i < 3; i++) vectors[WANTED + i] = asked[i];
    this.split(WANTED);
    this.wall = this.head = -1;
    // A world that reports no contacts would leave the last neighbour's here.
    for (let i = MOVE.wallNormalX; i <= MOVE.wallVelocityZ; i++) query[i] = 0;
    neighbors.range = -1;
    this.findNeighbors(WANTED, query[MOVE.wasGrounded] === 0);
    if (this.count > 0) {
      this.part(query);
      this.slide();
      this.ask(query);
    } else this.world.moveCapsule(query);

    // A wall, a slope or a fall can still take the capsule past a limit.
    this.readStride(query);
    this.findNeighbors(STRIDE, true);
    for (let retry = 0, worst = this.findWorst(); worst >= 0; retry++, worst = this.findWorst()) {
      if (retry === MAX_RETRIES) {
        for (let i = 0; i < 3; i++) query[MOVE.endX + i] = query[MOVE.x + i] + query[MOVE.carriedX + i];
        break;
      }
      this.correct(query, worst, retry === 0 && query[MOVE.grounded] === 0);
      this.ask(query);
      this.readStride(query);
    }
    for (let i = 0; i < 3; i++)
      neighbors.moved[i] += query[MOVE.endX + i] - query[MOVE.x + i] - query[MOVE.carriedX + i];
    for (let i = 0; i < 4; i++) query[MOVE.motionX + i] = asked[i];
    this.writeContacts(query);
  }

  /** Searches, unless the last search already covers a move by the vector. A longer search keeps the same order. */
  private findNeighbors(at: number, isVerticalToo: boolean): void {
    const { vectors, neighbors } = this;
    const { moved, separations } = neighbors;
    const vertical = isVerticalToo ? vectors[at + VERTICAL] : 0;
    const length = Math.sqrt(
      vectors[at] * vectors[at] +
        vectors[at + 1] * vectors[at + 1] +
        vectors[at + 2] * vectors[at + 2] +
        vertical * vertical,
    );
    const before = Math.abs(moved[0]) + Math.abs(moved[1]) + Math.abs(moved[2]);
    if (2 * (before + length) <= neighbors.range) return;
    neighbors.range = 2 * (before + REACH_FACTOR * length) + LEAST_OVERLAP;
    this.count = neighbors.search();
    this.measureRoom();
    const furthest = separations[(MAX_NEIGHBORS - 1) * SEPARATION_SIZE + SEPARATION.gap];
    // There may be more, beyond the last that a search holds.
    if (this.count === MAX_NEIGHBORS && at === WANTED && furthest > 0 && length > furthest / 2) {
      for (let i = 0; i < 3; i++) vectors[WANTED + i] *= furthest / 2 / length;
    }
  }

  private measureRoom(): void {
    const { room, tilt } = this;
    const { moved, separations, self } = this.neighbors;
    for (let k = 0, n = 0; k < this.count; k++, n += SEPARATION_SIZE) {
      const gap = separations[n + SEPARATION.gap];
      const used = moved[0] * separations[n] + moved[1] * separations[n + 1] + moved[2] * separations[n + 2];
      // Those that were put on top of one another must be free to find their way out.
      room[k] = gap < -self[NEIGHBOR.radius] / 2 ? Infinity : Math.max(0, Math.max(0, gap) / 2 - used);
      tilt[k] =
        self[NEIGHBOR.upX] * separations[n] +
        self[NEIGHBOR.upY] * separations[n + 1] +
        self[NEIGHBOR.upZ] * separations[n + 2];
    }
  }

  /** Adds to the wanted motion a step away from those that the capsule overlaps. No limit holds that step back. */
  private part(query: Float64Array): void {
    const { vectors } = this;
    const { separations, moved } = this.neighbors;
    if (separations[SEPARATION.gap] > -LEAST_OVERLAP) return;
    const most = PARTING_SPEED * Math.max(0, query[MOVE.time] - query[MOVE.since]);
    vectors[CLIPPED] = vectors[CLIPPED + 1] = vectors[CLIPPED + 2] = 0;
    for (let k = 0; k < this.count; k++) {
      const overlap = Math.max(0, -separations[k * SEPARATION_SIZE + SEPARATION.gap]);
      this.product = Math.min(most, overlap / 2);
      this.subtractAlong(CLIPPED, k);
    }
    for (let i = 0; i < 3; i++) {
      vectors[WANTED + i] += vectors[CLIPPED + i];
      moved[i] -= vectors[CLIPPED + i];
    }
    this.measureRoom();
  }

  /** Leaves in `CLIPPED` the wanted motion, with its horizontal part slid along the limits. */
  private slide(): void {
    const { vectors, room, tilt } = this;
    vectors[CLIPPED] = vectors[CLIPPED + 1] = vectors[CLIPPED + 2] = 0;
    vectors[CLIPPED + VERTICAL] = vectors[WANTED + VERTICAL];
    for (let slide = 0, last = -1; slide < MAX_SLIDES; slide++) {
      let fraction = 1;
      let hit = -1;
      for (let k = 0; k < this.count; k++) {
        this.dot(WANTED, k);
        const closing = this.product;
        this.dot(CLIPPED, k);
        if (closing < 1e-12 || room[k] - this.product >= fraction * closing) continue;
        fraction = Math.max(0, room[k] - this.product) / closing;
        hit = k;
      }
      for (let i = 0; i < 3; i++) {
        vectors[CLIPPED + i] += vectors[WANTED + i] * fraction;
        vectors[WANTED + i] *= 1 - fraction;
      }
      if (hit < 0) return;
      if (last < 0 && Math.abs(tilt[hit]) < HEAD_NORMAL) this.wall = hit;
      this.dot(WANTED, hit);
      this.product /= Math.max(1e-12, 1 - tilt[hit] * tilt[hit]);
      this.subtractAlong(WANTED, hit);
      if (last >= 0) this.dot(WANTED, last);
      // Between two, with nowhere to slide.
      if (last >= 0 && this.product > 0) return;
      last = hit;
    }
  }

  /** The neighbour whose limit the stride passes furthest, or -1. */
  private findWorst(): number {
    let worst = -1;
    let most = TOLERANCE;
    for (let k = 0; k < this.count; k++) {
      this.dot(STRIDE, k);
      const excess = this.product + this.vectors[STRIDE + VERTICAL] * this.tilt[k] - this.room[k];
      if (excess <= most) continue;
      most = excess;
      worst = k;
    }
    return worst;
  }

  /** Leaves in `CLIPPED` a motion like the stride that keeps to a neighbour's limit. */
  private correct(query: Float64Array, k: number, maySlideOff: boolean): void {
    const { vectors } = this;
    const room = this.room[k];
    const tilt = this.tilt[k];
    const rise = vectors[STRIDE + VERTICAL];
    this.dot(STRIDE, k);
    const across = this.product;
    const along = rise * tilt;
    for (let i = 0; i < 3; i++) vectors[CLIPPED + i] = vectors[STRIDE + i];
    vectors[CLIPPED + VERTICAL] = this.head < 0 ? vectors[WANTED + VERTICAL] : rise;
    // Climbing a slope rises too, but then it is the horizontal motion that must stop.
    const isVertical = along > 0 && (rise < 0 || vectors[WANTED + VERTICAL] > 0);
    if (isVertical && maySlideOff && Math.abs(tilt) < HEAD_NORMAL) {
      this.product = across + along - room;
      this.subtractAlong(CLIPPED, k);
      vectors[CLIPPED + VERTICAL] = rise - this.product * tilt;
    } else if (isVertical && (Math.abs(tilt) >= HEAD_NORMAL || along > room + TOLERANCE)) {
      vectors[CLIPPED + VERTICAL] = (rise * Math.max(0, room - across)) / along;
      query[MOVE.snap] = 0;
      this.head = k;
    } else {
      const fraction = across > 0 ? Math.max(0, room - Math.max(0, along)) / across : 0;
      for (let i = 0; i < 3; i++) vectors[CLIPPED + i] *= fraction;
      this.wall = k;
    }
  }

  private writeContacts(query: Float64Array): void {
    const { separations, rows } = this.neighbors;
    const { wall, head } = this;
    if (head >= 0 && this.tilt[head] > 0) query[MOVE.above] = 1;
    else if (head >= 0 && query[MOVE.grounded] === 0) query[MOVE.grounded] = 1;
    if (wall < 0 || query[MOVE.sides] !== 0) return;
    let receding = 0;
    for (let i = 0; i < 3; i++) {
      receding += rows[wall * NEIGHBOR_SIZE + NEIGHBOR.velocityX + i] * separations[wall * SEPARATION_SIZE + i];
    }
    query[MOVE.sides] = 1;
    for (let i = 0; i < 3; i++) {
      query[MOVE.wallNormalX + i] = 0 - separations[wall * SEPARATION_SIZE + i];
      // One can keep pace with a neighbour that walks away, but is not driven back by one that comes on.
      query[MOVE.wallVelocityX + i] = separations[wall * SEPARATION_SIZE + i] * Math.max(0, receding);
    }
  }

  /** Has the world move the capsule by `CLIPPED`. */
  private ask(query: Float64Array): void {
    const { vectors } = this;
    const { self } = this.neighbors;
    for (let i = 0; i < 3; i++) {
      query[MOVE.motionX + i] = vectors[CLIPPED + i] + self[NEIGHBOR.upX + i] * vectors[CLIPPED + VERTICAL];
    }
    this.world.moveCapsule(query);
  }

  private readStride(query: Float64Array): void {
    for (let i = 0; i < 3; i++)
      this.vectors[STRIDE + i] = query[MOVE.endX + i] - query[MOVE.x + i] - query[MOVE.carriedX + i];
    this.split(STRIDE);
  }

  /** Takes the vertical part out of a vector, and puts its length after it. */
  private split(at: number): void {
    const { vectors } = this;
    const { self } = this.neighbors;
    let vertical = 0;
    for (let i = 0; i < 3; i++) vertical += vectors[at + i] * self[NEIGHBOR.upX + i];
    for (let i = 0; i < 3; i++) vectors[at + i] -= self[NEIGHBOR.upX + i] * vertical;
    vectors[at + VERTICAL] = vertical;
  }

  /** Sets `product` to how far a vector's horizontal part goes toward a neighbour. */
  private dot(at: number, k: number): void {
    const { vectors } = this;
    const { separations } = this.neighbors;
    const n = k * SEPARATION_SIZE;
    this.product =
      vectors[at] * separations[n] + vectors[at + 1] * separations[n + 1] + vectors[at + 2] * separations[n + 2];
  }

  /** Takes from a vector `product` times the horizontal part of the direction to a neighbour. */
  private subtractAlong(at: number, k: number): void {
    const { separations, self } = this.neighbors;
    for (let i = 0; i < 3; i++) {
      const horizontal = separations[k * SEPARATION_SIZE + i] - self[NEIGHBOR.upX + i] * this.tilt[k];
      this.vectors[at + i] -= horizontal * this.product;
    }
  }
}

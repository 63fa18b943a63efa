import { PATH, QUERY_SIZE, type World } from '../world.ts';
import { NEIGHBOR, NEIGHBOR_SIZE, type Neighbors } from './neighbors.ts';

// An agent tries a fan of velocities round the one that its path asks for, and takes the one with the least cost: how
// far it strays from the path, plus how soon it would run into a neighbour (sampled reciprocal velocity obstacles).

/** Seconds ahead in which a collision counts, and metres between bodies beyond which none is looked for. */
const HORIZON = 2;
const RANGE = 4;
const MAX_OBSTACLES = 6;
/** Metres that agents try to keep between their bodies. */
const MARGIN = 0.25;
/** Weights, against 1 for straying by the whole speed. */
const COLLISION_WEIGHT = 1.5;
const CHANGE_WEIGHT = 0.5;
/** All agents would rather pass on the same side, which breaks the tie when two meet head on. */
const LEFT_WEIGHT = 0.25;
/** Metres ahead, at full speed, that a chosen direction must stay on the navigation mesh, to within the tolerance. */
const PROBE_LENGTH = 0.8;
const PROBE_TOLERANCE = 0.2;

/** The share of its speed below which an agent is held up, and the share at which it goes slowly. */
const HELD_UP = 0.2;
const SLOW = 0.4;
/** Metres between bodies. An agent with priority closes up to the first, and one without backs off to the second. */
const PRESSING_GAP = 0.05;
const YIELDING_GAP = 0.15;
/** Within the margin, a tangent's squared length as a share of the squared distance: skirting a neighbour stays free. */
const LEAST_TANGENT = 0.002;

/** Tangents of half the angle to the right of the path: up to 90° each way, and two more to back out of a jam. */
const TURNS = [0, 0.07, -0.07, 0.15, -0.15, 0.27, -0.27, 0.42, -0.42, 0.65, -0.65, 1, -1, 1.6, 3];
const BACK_OUT = TURNS.length - 1;
/** Shares of the speed, along the path and to its right, for each turn at full speed and then slowly. */
const CANDIDATES = /* @__PURE__ */ Float64Array.from(
  /* @__PURE__ */ [1, SLOW].flatMap((speed) =>
    TURNS.flatMap((t) => [(speed * (1 - t * t)) / (1 + t * t), (speed * 2 * t) / (1 + t * t)]),
  ),
);

// The fields of an obstacle. Against it, a velocity counts as `GAIN` times itself, less the one here.
const X = 0;
const Z = 1;
const VELOCITY_X = 2;
const VELOCITY_Z = 3;
/** The squared length of a tangent to it. */
const TANGENT = 4;
const GAIN = 5;
/** Metres between the two bodies. */
const GAP = 6;
const OBSTACLE_SIZE = 7;

/** Of two agents that hold each other up, exactly one has the other to this side, and gives way. */
const yieldsTo = (obstacles: Float64Array, at: number): boolean =>
  0.8 * obstacles[at + X] + 0.6 * obstacles[at + Z] > 0;

class Avoidance {
  private readonly obstacles = new Float64Array(MAX_OBSTACLES * OBSTACLE_SIZE);
  private readonly costs = new Float64Array(CANDIDATES.length / 2);
  private readonly probe = new Float64Array(QUERY_SIZE);
  private count = 0;
  private speed = NaN;
  private horizon = NaN;
  /** The direction of the path, and the candidate in hand as a share of the speed. */
  private pathX = NaN;
  private pathZ = NaN;
  private x = NaN;
  private z = NaN;
  /** 0 if the candidate in hand meets nothing, and greater the sooner it does. */
  private danger = NaN;

  steer(query: Float64Array, neighbors: Neighbors, world: Pick<World, 'nextCorner'>): void {
    query[PATH.avoidX] = query[PATH.avoidZ] = 0;
    const x = query[PATH.cornerX] - query[PATH.x];
    const z = query[PATH.cornerZ] - query[PATH.z];
    const length = Math.sqrt(x * x + z * z);
    this.speed = query[PATH.speed];
    if (!(this.speed > 0 && length > 0 && this.speed + length < Infinity)) return;
    this.pathX = x / length;
    this.pathZ = z / length;
    this.horizon = Math.min(HORIZON, query[PATH.remaining] / this.speed);
    this.gather(query, neighbors);
    if (this.backOff(query, neighbors.self, world)) return this.answer(query);
    this.takeCandidate(0);
    this.measureDanger();
    if (this.danger === 0) return;

    this.weighCandidates(neighbors.self);
    for (let best = this.cheapest(); !this.accept(best, query, world); best = this.cheapest()) {
      // Whatever turns further to that side, and is no slower, would leave the mesh too.
      const end = best < TURNS.length ? TURNS.length : this.costs.length;
      for (let i = 0; i < end; i++) {
        const turnsFurther =
          CANDIDATES[2 * i + 1] * CANDIDATES[2 * best] - CANDIDATES[2 * i] * CANDIDATES[2 * best + 1];
        if (turnsFurther * CANDIDATES[2 * best + 1] > -1e-9) this.costs[i] = Infinity;
      }
    }
    this.waitUnlessRoom(query, world);
    this.answer(query);
  }

  /** Leaves out those on another storey, and one that stands on the destination: that is who the agent is after. */
  private gather(query: Float64Array, neighbors: Neighbors): void {
    const { obstacles } = this;
    neighbors.range = Math.min(RANGE, 2 * this.speed * this.horizon);
    const found = neighbors.search();
    const { rows, self } = neighbors;
    this.count = 0;
    for (let row = 0; row < found * NEIGHBOR_SIZE && this.count < MAX_OBSTACLES; row += NEIGHBOR_SIZE) {
      const above = rows[row + NEIGHBOR.y] - query[PATH.y];
      if (above >= self[NEIGHBOR.height] || -above >= rows[row + NEIGHBOR.height]) continue;
      const radius = rows[row + NEIGHBOR.radius];
      const offX = rows[row + NEIGHBOR.x] - query[PATH.destinationX];
      const offZ = rows[row + NEIGHBOR.z] - query[PATH.destinationZ];
      if (offX * offX + offZ * offZ < radius * radius) continue;
      const x = rows[row + NEIGHBOR.x] - query[PATH.x];
      const z = rows[row + NEIGHBOR.z] - query[PATH.z];
      const reach = radius + self[NEIGHBOR.radius] + MARGIN;
      const at = OBSTACLE_SIZE * this.count++;
      obstacles[at + X] = x;
      obstacles[at + Z] = z;
      // One that moves is expected to give way as much as this one does, so each takes half the turn.
      const velocityX = rows[row + NEIGHBOR.velocityX];
      const velocityZ = rows[row + NEIGHBOR.velocityZ];
      const share = Math.min(1, (2 * Math.sqrt(velocityX * velocityX + velocityZ * velocityZ)) / this.speed);
      obstacles[at + VELOCITY_X] = velocityX + share * self[NEIGHBOR.velocityX];
      obstacles[at + VELOCITY_Z] = velocityZ + share * self[NEIGHBOR.velocityZ];
      obstacles[at + GAP] = Math.sqrt(x * x + z * z) - reach + MARGIN;
      obstacles[at + GAIN] = 1 + share;
      obstacles[at + TANGENT] = Math.max(x * x + z * z - reach * reach, LEAST_TANGENT * (x * x + z * z));
    }
  }

  /** If it is held up by neighbours that it must give way to, takes in hand a step away from them. */
  private backOff(query: Float64Array, self: Float64Array, world: Pick<World, 'nextCorner'>): boolean {
    const { obstacles, pathX, pathZ } = this;
    if (self[NEIGHBOR.velocityX] * pathX + self[NEIGHBOR.velocityZ] * pathZ > HELD_UP * this.speed) return false;
    // In a ring, all are wedged alike. Those bound for one half of the compass back out, and let the others through.
    if (0.8 * pathX + 0.6 * pathZ > 0 && this.isWedged() && this.accept(BACK_OUT, query, world)) return true;
    let x = 0;
    let z = 0;
    for (let at = 0; at < this.count * OBSTACLE_SIZE; at += OBSTACLE_SIZE) {
      const isBehind = obstacles[at + X] * pathX + obstacles[at + Z] * pathZ < -self[NEIGHBOR.radius];
      if (isBehind || obstacles[at + GAP] > YIELDING_GAP || !yieldsTo(obstacles, at)) continue;
      x -= obstacles[at + X];
      z -= obstacles[at + Z];
    }
    if (x === 0 && z === 0) return false;
    const length = Math.sqrt(x * x + z * z);
    for (let i = TURNS.length; i < this.costs.length && CANDIDATES[2 * i] >= 0; i++) {
      this.x = (x * CANDIDATES[2 * i] + z * CANDIDATES[2 * i + 1]) / length;
      this.z = (z * CANDIDATES[2 * i] - x * CANDIDATES[2 * i + 1]) / length;
      if (this.staysOnMesh(query, world)) return true;
    }
    return false;
  }

  /** Whether it has neighbours within the margin both ahead left and ahead right. */
  private isWedged(): boolean {
    const { obstacles } = this;
    let sides = 0;
    for (let at = 0; at < this.count * OBSTACLE_SIZE; at += OBSTACLE_SIZE) {
      const x = obstacles[at + X];
      const z = obstacles[at + Z];
      if (obstacles[at + GAP] > MARGIN || x * this.pathX + z * this.pathZ < 0) continue;
      sides |= x * this.pathZ - z * this.pathX > 0 ? 1 : 2;
    }
    return sides === 3;
  }

  /** Waits if the candidate in hand presses on a neighbour, and sliding round that one would leave the mesh. */
  private waitUnlessRoom(query: Float64Array, world: Pick<World, 'nextCorner'>): void {
    const { obstacles, x: wantedX, z: wantedZ } = this;
    let hasRoom = true;
    for (let at = 0; hasRoom && at < this.count * OBSTACLE_SIZE; at += OBSTACLE_SIZE) {
      const x = obstacles[at + X];
      const z = obstacles[at + Z];
      const isNear = obstacles[at + GAP] < (yieldsTo(obstacles, at) ? MARGIN : PRESSING_GAP);
      if (!isNear || x * wantedX + z * wantedZ <= 0) continue;
      const scale = (z * wantedX - x * wantedZ < 0 ? -SLOW : SLOW) / Math.sqrt(x * x + z * z);
      this.x = z * scale;
      this.z = -x * scale;
      hasRoom = this.staysOnMesh(query, world);
    }
    this.x = hasRoom ? wantedX : 0;
    this.z = hasRoom ? wantedZ : 0;
  }

  /** Takes a candidate in hand, and tells whether it keeps to the navigation mesh. */
  private accept(index: number, query: Float64Array, world: Pick<World, 'nextCorner'>): boolean {
    this.takeCandidate(index);
    return CANDIDATES[2 * index + 1] === 0 || this.staysOnMesh(query, world);
  }

  private answer(query: Float64Array): void {
    query[PATH.avoidX] = this.x - this.pathX;
    query[PATH.avoidZ] = this.z - this.pathZ;
  }

  private takeCandidate(index: number): void {
    const along = CANDIDATES[2 * index];
    const across = CANDIDATES[2 * index + 1];
    this.x = this.pathX * along + this.pathZ * across;
    this.z = this.pathZ * along - this.pathX * across;
  }

  private measureDanger(): void {
    const { obstacles } = this;
    let soonest = this.horizon;
    for (let at = 0; at < this.count * OBSTACLE_SIZE; at += OBSTACLE_SIZE) {
      const x = this.x * this.speed * obstacles[at + GAIN] - obstacles[at + VELOCITY_X];
      const z = this.z * this.speed * obstacles[at + GAIN] - obstacles[at + VELOCITY_Z];
      const closing = x * obstacles[at + X] + z * obstacles[at + Z];
      const discriminant = closing * closing - (x * x + z * z) * obstacles[at + TANGENT];
      if (closing <= 0 || discriminant <= 0) continue;
      soonest = Math.min(soonest, obstacles[at + TANGENT] / (closing + Math.sqrt(discriminant)));
    }
    this.danger = 1 / (soonest + 0.2) - 1 / (this.horizon + 0.2);
  }

  private weighCandidates(self: Float64Array): void {
    for (let i = 0; i < this.costs.length; i++) {
      this.takeCandidate(i);
      this.measureDanger();
      const strayX = this.x - this.pathX;
      const strayZ = this.z - this.pathZ;
      const changeX = this.x - self[NEIGHBOR.velocityX] / this.speed;
      const changeZ = this.z - self[NEIGHBOR.velocityZ] / this.speed;
      this.costs[i] =
        Math.sqrt(strayX * strayX + strayZ * strayZ) +
        CHANGE_WEIGHT * Math.sqrt(changeX * changeX + changeZ * changeZ) +
        LEFT_WEIGHT * Math.max(0, -CANDIDATES[2 * i + 1]) +
        COLLISION_WEIGHT * this.danger;
    }
  }

  private cheapest(): number {
    const { costs } = this;
    let best = 0;
    for (let i = 1; i < costs.length; i++) if (costs[i] < costs[best]) best = i;
    return best;
  }

  /** Whether the path to a point just ahead leads straight there, so that no agent dodges off a ledge. */
  private staysOnMesh(query: Float64Array, world: Pick<World, 'nextCorner'>): boolean {
    const { probe } = this;
    for (let i = PATH.time; i <= PATH.z; i++) probe[i] = query[i];
    probe[PATH.destinationX] = query[PATH.x] + this.x * PROBE_LENGTH;
    probe[PATH.destinationY] = query[PATH.y];
    probe[PATH.destinationZ] = query[PATH.z] + this.z * PROBE_LENGTH;
    world.nextCorner(probe);
    const x = probe[PATH.cornerX] - probe[PATH.destinationX];
    const z = probe[PATH.cornerZ] - probe[PATH.destinationZ];
    return x * x + z * z <= PROBE_TOLERANCE * PROBE_TOLERANCE;
  }
}

/** Holds nothing from one call to the next, so all groups share it. */
const avoidance = /* @__PURE__ */ new Avoidance();

/** Fills in `avoidX` and `avoidZ` of a path query that `world` has just answered. */
export function avoidNeighbors(query: Float64Array, neighbors: Neighbors, world: Pick<World, 'nextCorner'>): void {
  avoidance.steer(query, neighbors, world);
}

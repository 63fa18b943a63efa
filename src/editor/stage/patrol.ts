import type { Vec3 } from '../../runtime/program.ts';

/** Chooses where a character should walk next. */
export interface Patrol {
  readonly waypoints: readonly Vec3[];
  readonly target: Vec3;
  /** Goes to a point first, and then on with the round. */
  divert(point: Vec3): void;
  /** Takes up the round at a waypoint, as after a rewind. Any other point is ignored. */
  resume(point: Vec3): void;
  /** Lets a step pass with the character at `position`. */
  advance(position: Vec3, dt: number): void;
}

/** Metres from its target at which a character counts as there. Graphs stop short by a distance of their own. */
const NEAR = 1.3;
/** Seconds. */
const WAIT = 1;
const WAIT_WHEN_DIVERTED = 4;
/** A character that gets no further than this, in metres, in as many seconds, has come as near as it can. */
const STALL = { distance: 0.2, seconds: 3 };

export const levelDistance = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[2] - b[2]);

export function createPatrol(waypoints: readonly Vec3[]): Patrol {
  let index = 0;
  let diversion: Vec3 | undefined;
  let waited = 0;
  let stalled = 0;
  let lastSeen: Vec3 | undefined;

  function head(toIndex: number, toDiversion?: Vec3): void {
    [index, diversion, waited, stalled] = [toIndex % waypoints.length, toDiversion, 0, 0];
  }

  const patrol: Patrol = {
    waypoints,
    get target() {
      return diversion ?? waypoints[index];
    },
    divert: (point) => head(index, point),
    resume(point) {
      const found = waypoints.findIndex((waypoint) => levelDistance(waypoint, point) === 0);
      if (found >= 0 && !diversion) head(found);
    },
    advance(position, dt) {
      if (lastSeen && levelDistance(position, lastSeen) < STALL.distance) stalled += dt;
      else [lastSeen, stalled] = [position, 0];
      if (levelDistance(position, patrol.target) < NEAR || stalled > STALL.seconds) waited += dt;
      if (waited > (diversion ? WAIT_WHEN_DIVERTED : WAIT)) head(diversion ? index : index + 1);
    },
  };
  return patrol;
}

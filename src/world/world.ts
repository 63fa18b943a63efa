import type { World } from '../runtime/world.ts';
import { checkCollider, checkPose } from './check-collider.ts';
import { Bodies } from './collision/bodies.ts';
import type { Body } from './collision/body.ts';
import { Mover } from './collision/mover.ts';
import { TriangleCache } from './collision/triangle-cache.ts';
import { cast, overlapSphere } from './collision/sensor.ts';
import { FLOOR, type Collider, type Level, type Pose } from './level.ts';
import { bodyMesh, listColliders } from './level-parts.ts';

/** A collider that has been added to a world. */
export interface ColliderHandle {
  /**
   * Puts it somewhere else at once. What is left out stays. A mesh starts with its origin as `center` and no rotation,
   * and a platform's pose is the start of its travel. It pushes characters out of its way, but only a platform's own
   * motion carries them.
   */
  move(pose: Partial<Pose>): void;
  /** Takes it out of the world. After that, the handle does nothing. */
  remove(): void;
}

/** What finds a world's paths. */
export type PathFinder = Pick<World, 'nextCorner'>;

/** A world of boxes, platforms and meshes. Any number of characters can share one. */
export interface LevelWorld extends World {
  /** Adds a box, a platform or a mesh. Its numbers are copied. `pose` is as for `move`, and says where it belongs. */
  add(collider: Collider, pose?: Partial<Pose>): ColliderHandle;
  /** Attaches what answers `nextCorner`, or with `undefined` detaches it. */
  setNavigation(navigation: PathFinder | undefined): void;
  /** All but the platforms, where they now stand, as plain data for `bakeNavigation`. */
  staticLevel(): Level;
  /** Lets go of every collider and of the navigation. The world is empty afterwards. */
  dispose(): void;
}

const NO_NAVIGATION =
  'A graph asked for a path, but this world has no navigation. ' +
  "Call addNavigation(world) from 'locograph/world' once its colliders are in place.";

class Collision {
  readonly bodies = new Bodies();
  readonly patch = new TriangleCache(this.bodies);
  readonly mover = new Mover(this.bodies, this.patch);
  /** Handles find their bodies here, so that one which outlives its collider keeps no geometry alive. */
  readonly handles = new WeakMap<ColliderHandle, Body>();
}

/** Makes a world, by default of the floor alone. A faulty collider is refused with a TypeError that names the field. */
export function createWorld(level: Level = {}): LevelWorld {
  let collision = new Collision();
  let navigation: PathFinder | undefined;
  let hasFloor = level.floor ?? true;
  if (hasFloor) collision.bodies.add(FLOOR);
  for (const collider of listColliders(level)) collision.bodies.add(collider);

  function createHandle(): ColliderHandle {
    const handle: ColliderHandle = {
      move(pose) {
        checkPose(pose, 'pose');
        const body = collision.handles.get(handle);
        if (body) collision.bodies.move(body, pose);
      },
      remove() {
        const body = collision.handles.get(handle);
        if (body) collision.bodies.remove(body);
        collision.handles.delete(handle);
      },
    };
    return handle;
  }

  return {
    moveCapsule: (query) => collision.mover.move(query),
    measureHeadroom: (query) => collision.mover.measureHeadroom(query),
    cast: (query) => cast(collision.patch, query),
    overlapSphere: (query) => overlapSphere(collision.patch, query),
    nextCorner(query) {
      if (!navigation) throw new Error(NO_NAVIGATION);
      navigation.nextCorner(query);
    },
    add(collider, pose = {}) {
      checkCollider(collider, 'collider');
      checkPose(pose, 'pose');
      const handle = createHandle();
      collision.handles.set(handle, collision.bodies.add(collider, pose));
      return handle;
    },
    setNavigation(value) {
      navigation = value;
    },
    staticLevel() {
      const bodies = [...collision.bodies.all].slice(hasFloor ? 1 : 0);
      return { floor: hasFloor, meshes: bodies.filter((body) => !body.route).map(bodyMesh) };
    },
    dispose() {
      collision = new Collision();
      navigation = undefined;
      hasFloor = false;
    },
  };
}

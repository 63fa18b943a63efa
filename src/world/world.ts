import { warnOnce } from '../runtime/warn.ts';
import type { World } from '../runtime/world.ts';
import { checkCollider, checkPose } from './check-collider.ts';
import { Bodies } from './collision/bodies.ts';
import { Mover } from './collision/mover.ts';
import { cast, overlapSphere } from './collision/sensor.ts';
import { TriangleCache } from './collision/triangle-cache.ts';
import { overlapTriggers } from './collision/triggers.ts';
import { FLOOR, type BodyType, type Collider, type Level, type Placement } from './level.ts';
import { bodyMesh, listColliders } from './level-parts.ts';
import { distinctTags, TagMasks } from './tags.ts';

/** A collider that has been added to a world. */
export interface ColliderHandle {
  /** The number by which contacts and casts name the collider. */
  readonly id: number;
  /**
   * Puts it somewhere else. A mesh starts with its origin as `center` and no rotation, and a platform's pose is the
   * start of its travel. In the next step it carries its riders there, and pushes the characters in its path.
   *
   * With `teleport` it does neither, and only pushes out those that it ends up in. That is the default for a platform,
   * and until a step has been taken since the collider was added.
   */
  move(pose: Placement, options?: { teleport?: boolean }): void;
  /** Takes it out of the world. After that, the handle does nothing. */
  remove(): void;
}

/** What finds a world's paths. */
export type PathFinder = Pick<World, 'nextCorner'>;

/** A world of boxes, platforms and meshes. Any number of characters can share one. */
export interface LevelWorld extends Required<World> {
  /** Adds a box, a platform or a mesh. Its numbers are copied. `pose` is as for `move`, and says where it belongs. */
  add(collider: Collider, pose?: Placement, type?: BodyType): ColliderHandle;
  /**
   * Makes boxes and meshes move as one, at the cost of one. The group starts with its origin as `center` and no
   * rotation. A collider leaves it when it is moved by itself. Removing the group leaves its colliders where they are.
   */
  group(colliders: readonly ColliderHandle[]): ColliderHandle;
  /** The box, platform or mesh that a contact or a cast names by its number, as you gave it. */
  collider(id: number): Collider | undefined;
  /** The tags of all colliders, sorted, each once. */
  tags(): string[];
  /** Attaches what answers `nextCorner`, or with `undefined` detaches it. */
  setNavigation(navigation: PathFinder | undefined): void;
  /** The solid, static colliders, where they now stand, as plain data for `bakeNavigation`. */
  staticLevel(): Level;
  /** Lets go of every collider and of the navigation. The world is empty afterwards. */
  dispose(): void;
}

export interface WorldOptions {
  /** Hears, once for each, of a graph's tags that are probably misspelt. By default, the console does. */
  onWarning?: (message: string) => void;
}

const NO_NAVIGATION =
  'A graph asked for a path, but this world has no navigation. ' +
  "Call addNavigation(world) from 'locograph/world' once its colliders are in place.";

const BODY_TYPES: readonly BodyType[] = ['static', 'kinematic', 'dynamic'];

/** Makes a world, by default of the floor alone. An invalid collider throws a TypeError that names the field. */
export function createWorld(level: Level = {}, options: WorldOptions = {}): LevelWorld {
  const tagMasks = new TagMasks(options.onWarning ?? warnOnce);
  const bodies = new Bodies(tagMasks);
  const cache = new TriangleCache(bodies);
  const mover = new Mover(bodies, cache);
  let navigation: PathFinder | undefined;
  const floor = (level.floor ?? true) ? bodies.add(FLOOR).id : 0;
  for (const collider of listColliders(level)) bodies.add(collider);

  /** It holds only a number, so that a handle which outlives its collider keeps no geometry alive. */
  const createHandle = (id: number): ColliderHandle => ({
    id,
    move(pose, { teleport } = {}) {
      checkPose(pose, 'pose');
      const body = bodies.all.get(id);
      if (body) bodies.move(body, pose, teleport);
    },
    remove() {
      const body = bodies.all.get(id);
      if (body) bodies.remove(body);
    },
  });

  return {
    moveCapsule: (query) => mover.move(query),
    measureHeadroom: (query) => mover.measureHeadroom(query),
    cast: (query) => cast(cache, query),
    overlapSphere: (query) => overlapSphere(cache, query),
    overlapTriggers: (query) => overlapTriggers(cache, query),
    bindTags: (tags) => tagMasks.bind(tags),
    nextCorner(query) {
      if (!navigation) throw new Error(NO_NAVIGATION);
      navigation.nextCorner(query);
    },
    add(collider, pose = {}, type = 'static') {
      checkCollider(collider, 'collider');
      checkPose(pose, 'pose');
      if (!BODY_TYPES.includes(type)) throw new TypeError(`type must be ${BODY_TYPES.join(' or ')}, but is ${type}.`);
      return createHandle(bodies.add(collider, pose, type).id);
    },
    group(colliders) {
      if (!Array.isArray(colliders) || !colliders.every((handle) => typeof handle?.id === 'number')) {
        throw new TypeError('group takes a list of what `add` gave.');
      }
      const members = colliders.flatMap(({ id }) => bodies.all.get(id) ?? []);
      if (members.some(({ route, compound }) => route ?? compound)) {
        throw new TypeError('A group holds boxes and meshes, and no platform or other group.');
      }
      return createHandle(bodies.group(members).id);
    },
    collider: (id) => bodies.all.get(id)?.collider,
    tags: () => distinctTags([...bodies.all.values()].map((body) => body.collider)),
    setNavigation(value) {
      navigation = value;
    },
    staticLevel() {
      const solids = bodies.list().filter((body) => body.type === 'static' && !body.isTrigger);
      return { floor: bodies.all.has(floor), meshes: solids.filter((body) => body.id !== floor).map(bodyMesh) };
    },
    dispose() {
      bodies.clear();
      navigation = undefined;
    },
  };
}

import type * as Rapier from '@dimforge/rapier3d-compat';
import type { Controller } from '../runtime/controller.ts';
import { warnOnce } from '../runtime/warn.ts';
import { internalsOf } from '../viewport/scene-world.ts';
import { parseTags } from '../viewport/user-data.ts';
import type { SceneWorld } from '../viewport/world-types.ts';
import { warnOfUnknown } from '../world/options.ts';
import type { LevelWorld } from '../world/world.ts';
import { CharacterBody } from './character-body.ts';
import { ColliderCopy } from './collider-copy.ts';
import type { RapierModule } from './shapes.ts';

export interface RapierOptions {
  /** The most newtons with which a character pushes a dynamic body. 500 by default; 0 pushes nothing. */
  pushForce?: number;
  /** Gives a collider's tags, when it is first seen. By default they are `userData.tags` of its rigid body. */
  tags?: (collider: Rapier.Collider) => readonly string[] | undefined;
  /** Tells at each step whether characters meet a collider. By default they meet all. */
  filter?: (collider: Rapier.Collider) => boolean;
}

export interface RapierConnection {
  /** Copies Rapier's colliders now, as each step does. Call it before you bake navigation over new ones. */
  sync(): void;
  /** The collider that a hit or a contact names by its number. */
  colliderOf(id: number): Rapier.Collider | undefined;
  /** The kinematic body that stands for a character in Rapier. */
  bodyOf(character: { controller: Controller }): Rapier.RigidBody | undefined;
  /** Takes Rapier's colliders out of the world, and the characters out of Rapier. */
  disconnect(): void;
}

function tagsOfBody(collider: Rapier.Collider): string[] | undefined {
  const tags = parseTags((Object(collider.parent()?.userData) as { tags?: unknown }).tags);
  if (!tags)
    warnOnce("A rigid body's userData.tags is ignored, since it is not a list of names or comma-separated text.");
  return tags;
}

function checkArguments(world: SceneWorld, rapier: RapierModule, physics: Rapier.World, pushForce: number): LevelWorld {
  if (typeof world?.onStep !== 'function' || !rapier?.ShapeType || typeof physics?.forEachCollider !== 'function') {
    throw new TypeError('connectRapier takes a world from createSceneWorld, the Rapier module, and a Rapier World.');
  }
  if (!(pushForce >= 0)) throw new RangeError(`pushForce is 0 or more newtons, but was ${pushForce}.`);
  const { builtIn } = internalsOf(world);
  if (!builtIn) throw new TypeError('connectRapier takes a world that was made without the `physics` option.');
  return builtIn;
}

/**
 * Has a world's characters walk among Rapier's colliders, push its dynamic bodies, and be bodies in it. The game still
 * steps Rapier itself, best in `world.onStep`.
 */
export function connectRapier(
  world: SceneWorld,
  rapier: RapierModule,
  physics: Rapier.World,
  options: RapierOptions = {},
): RapierConnection {
  const { pushForce = 500, tags = tagsOfBody, filter } = options;
  warnOfUnknown(options, ['pushForce', 'tags', 'filter'], 'connectRapier');
  const target = checkArguments(world, rapier, physics, pushForce);
  const { members, events } = internalsOf(world);
  const copies = new Map<Rapier.Collider, ColliderCopy>();
  const sources = new Map<number, Rapier.Collider>();
  const bodies = new Map<Controller, CharacterBody>();
  const capsules = new WeakSet<Rapier.Collider>();

  const isMet = (collider: Rapier.Collider): boolean =>
    !capsules.has(collider) &&
    collider.isEnabled() &&
    collider.parent()?.isEnabled() !== false &&
    (filter?.(collider) ?? true);

  function removeCopy(collider: Rapier.Collider): void {
    for (const handle of copies.get(collider)?.handles ?? []) {
      handle.remove();
      sources.delete(handle.id);
    }
    copies.delete(collider);
  }

  function syncColliders(): void {
    for (const [collider, copy] of copies) {
      if (collider.isValid() && isMet(collider) && copy.isCurrent()) copy.follow();
      else removeCopy(collider);
    }
    physics.forEachCollider((collider) => {
      if (copies.has(collider) || !isMet(collider)) return;
      const copy = new ColliderCopy(target, rapier, collider, tags(collider) ?? []);
      copies.set(collider, copy);
      for (const { id } of copy.handles) sources.set(id, collider);
    });
  }

  function syncCharacters(): void {
    const present = new Set([...members].map(({ controller }) => controller));
    for (const [controller, { body }] of bodies) {
      if (present.has(controller)) continue;
      physics.removeRigidBody(body);
      bodies.delete(controller);
    }
    for (const controller of present) {
      if (bodies.has(controller)) continue;
      const body = new CharacterBody(rapier, physics, controller);
      bodies.set(controller, body);
      capsules.add(body.collider);
    }
  }

  function afterCharacters(dt: number): void {
    syncCharacters();
    for (const [{ wall }, character] of bodies) {
      character.follow(dt);
      const collider = wall && sources.get(wall.collider);
      // An event's listener may have removed it during the step.
      const body = collider?.isValid() ? collider.parent() : undefined;
      if (wall && body?.isDynamic()) character.push(body, wall.normal, pushForce, dt);
    }
  }

  const stops = [
    events.on('beforeCharacters', syncColliders),
    events.on('afterCharacters', afterCharacters),
    events.on('dispose', disconnect),
  ];

  function disconnect(): void {
    for (const stop of stops.splice(0)) stop();
    for (const collider of copies.keys()) removeCopy(collider);
    // Rapier's `free` has already removed them, and leaves no set behind.
    if (physics.bodies) for (const { body } of bodies.values()) physics.removeRigidBody(body);
    bodies.clear();
  }

  function sync(): void {
    if (stops.length === 0) throw new TypeError('This connection to Rapier has been ended.');
    syncColliders();
    syncCharacters();
  }

  sync();
  return {
    sync,
    disconnect,
    colliderOf: (id) => sources.get(id),
    bodyOf({ controller }) {
      if (stops.length > 0) syncCharacters();
      return bodies.get(controller)?.body;
    },
  };
}

import type { Object3D } from 'three';
import type { Controller } from '../runtime/controller.ts';
import { createFixedStep } from '../runtime/fixed-step.ts';
import { TIME } from '../runtime/slots.ts';
import type { World } from '../runtime/world.ts';
import { createWorld } from '../world/world.ts';
import { castInto, createHit } from './cast.ts';
import { createColliders } from './colliders.ts';
import type { SceneWorld, SceneWorldOptions } from './types.ts';

/** A character, as its world drives it. */
export interface Member {
  controller: Controller;
  /** Reads what can only be read once a frame. */
  poll(dt: number): void;
  step(dt: number): void;
  show(dt: number, blend: number): void;
  dispose(): void;
}

/** The side of a world that its characters see. */
export interface WorldInternals {
  physics: World;
  members: Set<Member>;
  setTime(time: number): void;
}

const hosts = new WeakMap<SceneWorld, WorldInternals>();

export function internalsOf(world: SceneWorld): WorldInternals {
  const host = hosts.get(world);
  if (!host) throw new TypeError('A character needs a world from createSceneWorld that has not been disposed of.');
  return host;
}

/** Makes a world in which every mesh at or below `level` is solid. It has no floor but the one that you give it. */
export function createSceneWorld(level?: Object3D, options: SceneWorldOptions = {}): SceneWorld {
  const builtIn = createWorld({ floor: false });
  const physics = options.physics ?? builtIn;
  const colliders = createColliders(builtIn);
  const clock = createFixedStep(options.rate);
  const members = new Set<Member>();
  const listeners = new Set<(dt: number) => void>();
  let time = 0;

  function setTime(value: number): void {
    time = value;
    for (const { controller } of members) controller.state[TIME] = time;
  }

  function step(): void {
    for (const listener of listeners) listener(clock.dt);
    setTime(time);
    for (const member of members) member.step(clock.dt);
    time += clock.dt;
  }

  function builtInOnly<Args extends unknown[], Result>(method: (...args: Args) => Result): typeof method {
    return (...args) => {
      if (options.physics) throw new TypeError('This world uses your own physics: give colliders and paths to that.');
      return method(...args);
    };
  }

  const world: SceneWorld = {
    get time() {
      return time;
    },
    update(dt) {
      const seconds = dt > 0 ? Math.min(dt, 1) : 0;
      for (const member of members) member.poll(seconds);
      for (let due = clock.advance(seconds); due > 0; due--) step();
      colliders.placePlatforms(Math.max(0, time - (1 - clock.blend) * clock.dt));
      for (const member of members) member.show(seconds, clock.blend);
    },
    add: builtInOnly(colliders.add),
    addPlatform: builtInOnly(colliders.addPlatform),
    move: builtInOnly(colliders.move),
    remove: builtInOnly(colliders.remove),
    staticLevel: builtInOnly(builtIn.staticLevel),
    setNavigation: builtInOnly(builtIn.setNavigation),
    raycast(origin, direction, maxDistance = 1000) {
      const hit = createHit();
      return castInto(hit, physics, time, origin, direction, maxDistance) ? hit : undefined;
    },
    onStep(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    dispose() {
      for (const member of members) member.dispose();
      listeners.clear();
      colliders.clear();
      builtIn.dispose();
      hosts.delete(world);
    },
  };
  hosts.set(world, { physics, members, setTime });
  if (level) world.add(level);
  return world;
}

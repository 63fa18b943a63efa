import { createNanoEvents, type Emitter } from 'nanoevents';
import type { Controller } from '../runtime/controller.ts';
import { createFixedStep } from '../runtime/fixed-step.ts';
import { createCharacterGroup } from '../runtime/group/group.ts';
import { MAX_DT, TIME } from '../runtime/slots.ts';
import { warnOnce } from '../runtime/warn.ts';
import type { World } from '../runtime/world.ts';
import { warnOfUnknown } from '../world/options.ts';
import { createWorld, type LevelWorld } from '../world/world.ts';
import { castInto, createHit } from './cast.ts';
import { SceneColliders } from './colliders.ts';
import { checkVector, readSource } from './scene-arguments.ts';
import type { LevelSource, SceneWorld, SceneWorldOptions } from './world-types.ts';

/** A character, as its world drives it. */
export interface Member {
  controller: Controller;
  /** Reads what can only be read once a frame. */
  poll(dt: number): void;
  step(dt: number): void;
  show(dt: number, blend: number): void;
  dispose(): void;
}

/** Members that are also a group of characters. */
class CollidingMembers extends Set<Member> {
  private readonly group = createCharacterGroup();

  override add(member: Member): this {
    this.group.add(member.controller);
    return super.add(member);
  }

  override delete(member: Member): boolean {
    this.group.remove(member.controller);
    return super.delete(member);
  }
}

/** The parts of a step, in their order. */
interface StepEvents {
  /** For the game. */
  step(dt: number): void;
  beforeCharacters(dt: number): void;
  afterCharacters(dt: number): void;
  dispose(): void;
}

/** The side of a world that its characters and adapters see. */
export interface WorldInternals {
  physics: World;
  /** There is none in a world that uses the game's own physics. */
  builtIn: LevelWorld | undefined;
  members: Set<Member>;
  events: Emitter<StepEvents>;
  /** Seconds a step. */
  dt: number;
  setTime(time: number): void;
  tagsOf(collider: number): readonly string[];
}

const internals = new WeakMap<SceneWorld, WorldInternals>();

export function internalsOf(world: SceneWorld): WorldInternals {
  const found = internals.get(world);
  if (!found) throw new TypeError('A character needs a world from createSceneWorld that has not been disposed of.');
  return found;
}

/** Makes a world in which every mesh at or below `level` is solid. It has no floor but the one that you give it. */
export function createSceneWorld(level?: LevelSource, options: SceneWorldOptions = {}): SceneWorld {
  const source = level ? readSource(level, 'createSceneWorld') : undefined;
  warnOfUnknown(options, ['rate', 'physics', 'collide'], 'createSceneWorld');
  const builtIn = createWorld({ floor: false });
  const physics: World & Partial<LevelWorld> = options.physics ?? builtIn;
  const colliders = new SceneColliders(builtIn);
  const clock = createFixedStep(options.rate);
  const members = options.collide ? new CollidingMembers() : new Set<Member>();
  const events = createNanoEvents<StepEvents>();
  let time = 0;
  let longFrames = 0;

  const tagsOf = (collider: number): readonly string[] => physics.collider?.(collider)?.tags ?? [];

  /** One long frame is a stall. Many in a row are milliseconds, or the time since the start. */
  function checkFrame(dt: number): void {
    longFrames = dt > 2 ? longFrames + 1 : 0;
    if (typeof dt === 'number' && !Number.isNaN(dt) && longFrames < 5) return;
    const given = longFrames > 0 ? 'more than 2 five times in a row' : 'no number';
    warnOnce(`world.update takes the seconds since the last frame, but was given ${given}.`);
  }

  function setTime(value: number): void {
    time = value;
    for (const { controller } of members) controller.state[TIME] = time;
  }

  function step(): void {
    events.emit('step', clock.dt);
    events.emit('beforeCharacters', clock.dt);
    setTime(time);
    for (const member of members) member.step(clock.dt);
    events.emit('afterCharacters', clock.dt);
    time += clock.dt;
  }

  function readObject(value: LevelSource, method: string): ReturnType<typeof readSource> {
    if (options.physics) throw new TypeError('This world uses your own physics: give colliders to that.');
    return readSource(value, `world.${method}`);
  }

  function missing(method: string): never {
    throw new TypeError(
      `This world uses your own physics, which has no ${method} method. Add one, or have its nextCorner call ` +
        'that of createNavigation(bakeNavigation(level)). For Rapier, use connectRapier instead.',
    );
  }

  const world: SceneWorld = {
    get time() {
      return time;
    },
    get renderTime() {
      return Math.max(0, time - (1 - clock.blend) * clock.dt);
    },
    update(dt) {
      checkFrame(dt);
      const seconds = dt > 0 ? Math.min(dt, 1) : 0;
      for (const member of members) member.poll(seconds);
      colliders.beginFrame();
      const [owed, frame] = [clock.blend, Math.min(seconds, MAX_DT) / clock.dt];
      const due = clock.advance(seconds);
      for (let taken = 1; taken <= due; taken++) {
        colliders.beginStep(Math.min(1, (taken - owed) / frame));
        step();
      }
      colliders.endFrame(world.renderTime);
      for (const member of members) member.show(seconds, clock.blend);
    },
    add(value) {
      const { object, clips } = readObject(value, 'add');
      colliders.add(object, clips);
    },
    addPlatform(value, motion = {}) {
      const { object } = readObject(value, 'addPlatform');
      warnOfUnknown(motion, ['travel', 'period', 'phase', 'spin'], 'addPlatform');
      if (motion.travel) checkVector(motion.travel, "A platform's travel");
      colliders.addPlatform(object, motion);
    },
    move: (value, { teleport } = {}) => colliders.move(readObject(value, 'move').object, teleport),
    remove: (value) => colliders.remove(readObject(value, 'remove').object),
    objectOf: (collider) => colliders.objectOf(collider),
    tags: () => physics.tags?.() ?? [],
    staticLevel: () => (physics.staticLevel ? physics.staticLevel() : missing('staticLevel')),
    setNavigation: (navigation) =>
      physics.setNavigation ? physics.setNavigation(navigation) : missing('setNavigation'),
    raycast(origin, direction, maxDistance = 1000, filter) {
      checkVector(origin, "A ray's origin");
      checkVector(direction, "A ray's direction");
      const sum = origin.x + origin.y + origin.z + direction.x + direction.y + direction.z;
      if (!Number.isFinite(sum) || !(maxDistance >= 0)) {
        const problem = Number.isFinite(sum) ? 'a maxDistance that is not 0 or more' : 'a vector that is not finite';
        warnOnce(`world.raycast was given ${problem}, and hits nothing.`);
        return undefined;
      }
      const hit = createHit();
      if (!castInto(hit, physics, time, origin, direction, maxDistance, 0, filter)) return undefined;
      return { ...hit, object: colliders.objectOf(hit.collider), tags: tagsOf(hit.collider) };
    },
    onStep: (listener) => events.on('step', listener),
    dispose() {
      events.emit('dispose');
      for (const member of members) member.dispose();
      events.events = {};
      colliders.clear();
      builtIn.dispose();
      internals.delete(world);
    },
  };
  internals.set(world, {
    physics,
    builtIn: options.physics ? undefined : builtIn,
    members,
    events,
    dt: clock.dt,
    setTime,
    tagsOf,
  });
  if (source) world.add({ scene: source.object, animations: source.clips });
  return world;
}

import type { Program, Vec3 } from '../../runtime/program.ts';
import { PATH } from '../../runtime/world.ts';
import type { Level } from '../../world/level.ts';
import type { NavigationMesh } from '../../world/navigation/mesh.ts';
import { createNavigation, type Navigation } from '../../world/navigation/navigation.ts';
import type { LevelWorld, PathFinder } from '../../world/world.ts';

/** Gives a world navigation, baked off the main thread, once a program needs it. */
export interface NavMeshBaker {
  readonly navigation: Navigation | undefined;
  /** Whether the program can step. If not, a bake for its capsule has begun, and `done` will be called. */
  readyFor(program: Program, done: (error?: string) => void): boolean;
  /** The corners after `from`. Without navigation, the path is straight. */
  path(from: Vec3, to: Vec3): Vec3[];
  dispose(): void;
}

/** Answers until the bake is done, since a graph's `start` and its commands do not wait for it. */
const NO_PATHS: PathFinder = {
  nextCorner(query) {
    query.copyWithin(PATH.cornerX, PATH.x, PATH.z + 1);
    query[PATH.remaining] = query[PATH.complete] = 0;
  },
};

export function createNavMeshBaker(world: LevelWorld, level: Level): NavMeshBaker {
  let navigation: Navigation | undefined;
  let worker: Worker | undefined;
  /** The capsule that is baked for, or being baked for. */
  let agent: string | undefined;
  world.setNavigation(NO_PATHS);

  function stop(): void {
    worker?.terminate();
    worker = undefined;
  }

  function bake({ capsule }: Program, done: (error?: string) => void): void {
    const finish = (result: NavigationMesh | string): void => {
      stop();
      navigation = typeof result === 'string' ? undefined : createNavigation(result);
      world.setNavigation(navigation ?? NO_PATHS);
      done(typeof result === 'string' ? result : undefined);
    };
    stop();
    worker = new Worker(new URL('./bake.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<NavigationMesh | string>) => finish(data);
    worker.onerror = ({ message }) => finish(message ?? 'Its worker could not be loaded.');
    worker.postMessage([level, capsule]);
  }

  return {
    get navigation() {
      return navigation;
    },
    readyFor(program, done) {
      if (!program.navigates) return true;
      if (agent !== JSON.stringify(program.capsule)) bake(program, done);
      agent = JSON.stringify(program.capsule);
      return worker === undefined;
    },
    path: (from, to) => navigation?.findPath(from, to).corners.slice(1) ?? [to],
    dispose: stop,
  };
}

import { useFrame } from '@react-three/fiber';
import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import { createSceneWorld, type SceneWorld, type SceneWorldOptions } from '../viewport/index.ts';
import { useLatest } from './use-latest.ts';

/** The options are read once. Give it another `key` to begin a new world. */
export interface WorldProps extends SceneWorldOptions {
  /** A world of your own, in place of a new one. */
  world?: SceneWorld;
  paused?: boolean;
  children?: ReactNode;
}

/** Before the callbacks of `useFrame`, which so see this frame's poses. Below 0, the fiber still renders by itself. */
export const WORLD_PRIORITY = -1;

const WorldContext = createContext<SceneWorld | undefined>(undefined);

/** Holds colliders and characters, and steps them each frame. */
export function World({ world: given, paused = false, children, ...options }: WorldProps): ReactNode {
  // An empty world holds nothing that must be freed, and its children take out what they put in.
  const [own] = useState(() => createSceneWorld(undefined, options));
  const world = given ?? own;
  useFrame((_, dt) => world.update(paused ? 0 : dt), WORLD_PRIORITY);
  return <WorldContext value={world}>{children}</WorldContext>;
}

export function useWorld(): SceneWorld {
  const world = useContext(WorldContext);
  if (!world) throw new Error('Locograph: <Character>, <Collider>, useWorld and useStep must be inside a <World>.');
  return world;
}

/** Calls a function before each of the world's steps, whatever the frame rate. */
export function useStep(listener: (dt: number) => void): void {
  const world = useWorld();
  const latest = useLatest(listener);
  useEffect(() => world.onStep((dt) => latest.current(dt)), [world, latest]);
}

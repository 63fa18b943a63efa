import { useFrame, type ThreeElements } from '@react-three/fiber';
import { useEffect, useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import type { Group, Mesh, Object3D } from 'three';
import type { PlatformMotion } from '../viewport/index.ts';
import { useLatest } from './use-latest.ts';
import { useWorld, WORLD_PRIORITY } from './world.tsx';

export interface ColliderProps extends Omit<ThreeElements['group'], 'ref'> {
  /** Move this group, and its colliders follow and carry their riders. */
  ref?: Ref<Group>;
  /** A list, or comma-separated text. */
  tags?: string | readonly string[];
  /** Makes it a volume that blocks nothing. */
  trigger?: boolean;
  /** Makes the box around it a platform, which the world moves. */
  platform?: PlatformMotion;
}

/** Changes when a mesh or its geometry comes, goes or is replaced. It is 0 with no mesh. */
function checksumOf(object: Object3D, sum = 0): number {
  const { geometry } = object as Partial<Mesh>;
  let next = geometry ? (Math.imul(sum, 31) + object.id * 8191 + geometry.id) | 0 : sum;
  for (const child of object.children) next = checksumOf(child, next);
  return next;
}

/** A group whose meshes are solid, also those that load or change later. */
export function Collider({ ref, tags, trigger, platform, userData, ...rest }: ColliderProps): ReactNode {
  const world = useWorld();
  const group = useRef<Group>(null);
  /** Of the meshes that are in the world. Undefined while this is not mounted. */
  const added = useRef<number>(undefined);
  const settings = JSON.stringify([tags, trigger, platform]);
  useImperativeHandle(ref, () => group.current as Group, []);

  const refresh = useLatest((object: Group): void => {
    const checksum = checksumOf(object);
    if (checksum === added.current) return;
    added.current = checksum;
    if (platform && checksum !== 0) world.addPlatform(object, platform);
    else world.add(object);
  });

  useEffect(() => {
    const object = group.current;
    if (!object) return undefined;
    refresh.current(object);
    return () => {
      added.current = undefined;
      world.remove(object);
    };
  }, [world, settings, refresh]);

  // A render may have moved the meshes inside.
  useEffect(() => {
    if (group.current && !platform && added.current === checksumOf(group.current)) world.move(group.current);
  });

  useFrame(() => {
    if (group.current && added.current !== undefined) refresh.current(group.current);
  }, WORLD_PRIORITY - 1);

  return <group {...rest} ref={group} userData={{ ...userData, ...(tags && { tags }), ...(trigger && { trigger }) }} />;
}

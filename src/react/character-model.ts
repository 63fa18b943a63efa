import type { Object3D } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Program } from '../runtime/program.ts';
import { loadCharacter, type FittedCharacter, type LoadOptions, type ModelSource } from '../viewport/index.ts';

export type ModelSources = ModelSource | readonly ModelSource[];

/** A character's files, loaded once for all the components that name them. */
export interface SharedModel extends Pick<FittedCharacter, 'clips'> {
  /** A model that no other character is showing. Only the first has a VRM's springs, which a copy loses. */
  take(): Object3D;
  giveBack(model: Object3D): void;
}

const cache = new Map<string, Promise<SharedModel>>();

function keyOf(source: ModelSource): unknown {
  if (typeof source === 'string' || source instanceof URL || 'url' in source) return source;
  return [source.name, source.size, source.lastModified];
}

function share({ model, clips }: FittedCharacter): SharedModel {
  const atRest = clone(model);
  const free = [model];
  return { clips, take: () => free.pop() ?? clone(atRest), giveBack: (each) => void free.push(each) };
}

/** The same promise each time, as Suspense needs. */
export function sharedModel(
  sources: ModelSources,
  { capsule }: Pick<Program, 'capsule'>,
  options?: LoadOptions,
): Promise<SharedModel> {
  const key = JSON.stringify([[sources].flat().map(keyOf), capsule.height]);
  const loading = cache.get(key) ?? loadCharacter(sources, { ...options, height: capsule.height }).then(share);
  cache.set(key, loading);
  return loading;
}

/** Begins to load what a `<Character>` with this `model` and `program` will need. */
export async function preloadCharacter(
  model: ModelSources,
  program: Pick<Program, 'capsule'>,
  options?: LoadOptions,
): Promise<void> {
  await sharedModel(model, program, options);
}

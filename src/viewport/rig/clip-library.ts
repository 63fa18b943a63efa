import type { AnimationClip, Object3D } from 'three';
import { isBound } from './clip-binding.ts';
import { findClip, isAnonymous } from './clip-names.ts';
import { findHumanoid, type Humanoid } from './humanoid.ts';
import { measureClip, varies, type ClipMeasurement } from './measure.ts';
import { createPoseSampler, type PoseSampler } from './pose-sampler.ts';
import { measureSoles, type Sole } from './sole.ts';

/** A model's clips, measured and derived on demand and once. */
export interface ClipLibrary {
  sampler: PoseSampler;
  humanoid: Humanoid | undefined;
  /** One for each leg of a humanoid. */
  soles: Sole[];
  /** The clips that move none of the model's nodes. They are never found. */
  unbound: AnimationClip[];
  measure(clip: AnimationClip): ClipMeasurement;
  /** The model's own clip for a name. */
  find(name: string): AnimationClip | undefined;
  /** What `make` gave the first time that this key was asked for. */
  remember(key: string, make: () => AnimationClip): AnimationClip;
}

/** From this many m/s a gait is a run. */
export const RUNNING_SPEED = 2.2;
/** Dragging a motion's stride in an editor asks for a new clip at every value. */
const MOST_REMEMBERED = 200;

export const speedOf = ({ stride, clip }: ClipMeasurement): number => stride.length() / clip.duration || 0;

function createLibrary(model: Object3D, given: readonly AnimationClip[]): ClipLibrary {
  const clips = given.filter((clip) => isBound(model, clip));
  const sampler = createPoseSampler(model);
  const humanoid = findHumanoid(sampler);
  const measures = new Map<AnimationClip, ClipMeasurement>();
  const made = new Map<string, AnimationClip>();

  function measure(clip: AnimationClip): ClipMeasurement {
    const measured = measures.get(clip) ?? measureClip(sampler, clip);
    measures.set(clip, measured);
    return measured;
  }

  /** A clip with no telling name is known by its speed. Exporters also add one that only holds the rest pose. */
  function guess(clip: AnimationClip): string | undefined {
    if (clip.duration < 0.2 || !clip.tracks.some(varies)) return undefined;
    const speed = speedOf(measure(clip));
    return speed < 0.2 ? 'idle' : speed < RUNNING_SPEED ? 'walk' : 'run';
  }

  return {
    sampler,
    humanoid,
    soles: humanoid ? measureSoles(model, humanoid.legs) : [],
    unbound: given.filter((clip) => !clips.includes(clip)),
    measure,
    find: (name) =>
      findClip(clips, name) ?? clips.find((clip) => isAnonymous(clip.name) && guess(clip) === name.toLowerCase()),
    remember(key, make) {
      if (made.size > MOST_REMEMBERED) made.clear();
      const clip = made.get(key) ?? make();
      made.set(key, clip);
      return clip;
    },
  };
}

const libraries = new WeakMap<readonly AnimationClip[], { shape: string; library: ClipLibrary }>();

/** Copies of one model that share an array of clips share a library. */
export function libraryOf(model: Object3D, clips: readonly AnimationClip[]): ClipLibrary {
  const parts: unknown[] = clips.map((clip) => clip.uuid);
  model.traverse((node) => parts.push(node.name, node.scale.y, node === model || node.position.lengthSq()));
  const shape = parts.join();
  const known = libraries.get(clips);
  const library = known?.shape === shape ? known.library : createLibrary(model, clips);
  libraries.set(clips, { shape, library });
  return library;
}

import { url as idle } from '@pmndrs/viverse/dist/assets/idle.js';
import { url as land } from '@pmndrs/viverse/dist/assets/jump-down.js';
import { url as fall } from '@pmndrs/viverse/dist/assets/jump-loop.js';
import { url as jump } from '@pmndrs/viverse/dist/assets/jump-up.js';
import { url as mannequin } from '@pmndrs/viverse/dist/assets/mannequin.js';
import { url as sprint } from '@pmndrs/viverse/dist/assets/run.js';
import { url as walk } from '@pmndrs/viverse/dist/assets/walk.js';
import type { AnimationClip, Object3D } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { deriveGait } from '../../viewport/rig/gait.ts';
import { findHumanoid } from '../../viewport/rig/humanoid.ts';
import { measureClip } from '../../viewport/rig/measure.ts';
import { prepareMeshes } from '../../viewport/rig/meshes.ts';
import { createPoseSampler } from '../../viewport/rig/pose-sampler.ts';
import type { CharacterModel } from '../../viewport/rig/types.ts';

/** The part of a clip to keep, in phases. A controller leaves the ground and moves on at once, with no deep squat. */
const CUTS: Partial<Record<string, [from: number, to: number]>> = { jump: [0.09, 0.62], land: [0.36, 0.68] };

/** Decoded by hand, since a page's content security policy may forbid fetching a data URL. */
function parse(url: string): Promise<GLTF> {
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  return new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(bytes.buffer, '');
}

async function loadClip(model: Object3D, name: string, url: string): Promise<AnimationClip> {
  const [source] = (await parse(url)).animations;
  const [from, to] = CUTS[name] ?? [0, 1];
  const duration = source.duration * (to - from);
  const sampler = createPoseSampler(model);
  // Recording at the source's 30 frames a second also drops the two tracks in three that never move.
  return sampler.record(name, duration, Math.round(duration * 30), (phase) =>
    sampler.play(source, from + phase * (to - from)),
  );
}

/** The walk's two steps differ in length and its toes scuff, so its feet are laid out anew under its own body. */
function evenOut(model: Object3D, clip: AnimationClip): AnimationClip {
  const humanoid = findHumanoid(createPoseSampler(model));
  if (!humanoid) return clip;
  const body = measureClip(humanoid.sampler, clip);
  const gait = { duration: clip.duration, stride: body.stride.length(), heading: 0, turn: 0 };
  return deriveGait(humanoid, clip.name, { ...gait, running: false, crouched: false, body });
}

async function load(): Promise<CharacterModel> {
  const { scene: model } = await parse(mannequin);
  prepareMeshes(model);
  const sources = Object.entries({ idle, walk, sprint, jump, fall, land });
  const clips = await Promise.all(sources.map(([name, url]) => loadClip(model, name, url)));
  return { model, clips: clips.map((clip) => (clip.name === 'walk' ? evenOut(model, clip) : clip)) };
}

let loading: Promise<CharacterModel> | undefined;

/** A new copy of Quaternius's 1.83 m mannequin, from pmndrs/viverse. Copies share geometry, materials and clips. */
export async function loadMannequin(): Promise<CharacterModel> {
  const { model, clips } = await (loading ??= load());
  return { model: clone(model), clips };
}

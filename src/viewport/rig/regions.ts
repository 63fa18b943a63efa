import { AnimationClip, type AnimationAction, type Object3D } from 'three';
import { ancestorsOf, findBone, findBones } from './bones.ts';
import { targetOf } from './pose-sampler.ts';

/** The bones that a layer moves, each with all below it. With none given, the whole body. */
export type Mask = readonly string[] | undefined;

/**
 * The nodes that the same masks cover. A mixer only averages, so a layer overrides those below it by having its own
 * actions in each region, where it leaves them what remains of the weight.
 */
export interface Region {
  nodes: Set<Object3D>;
  /** By mask. */
  covered: boolean[];
  /** Whether it holds the hips and both legs. */
  hasLegs: boolean;
  /** By layer and motion, made when first shown. */
  actions: (AnimationAction | undefined)[][];
  overlays: Map<string, AnimationAction>;
}

export function findRegions(model: Object3D, masks: readonly Mask[], legs?: readonly Object3D[]): Region[] {
  const bones = findBones(model);
  const tops = masks.map((mask) => mask?.map((name) => findBone(model, bones, name)));
  const groups = new Map<string, Pick<Region, 'nodes' | 'covered'>>();
  model.traverse((node) => {
    const ancestors = ancestorsOf(node);
    const covered = tops.map((top) => !top || ancestors.some((above) => top.includes(above)));
    const group = groups.get(covered.join()) ?? { nodes: new Set(), covered };
    groups.set(covered.join(), group);
    group.nodes.add(node);
  });
  return [...groups.values()].map(({ nodes, covered }) => ({
    nodes,
    covered,
    hasLegs: legs?.every((node) => nodes.has(node)) ?? false,
    actions: covered.map(() => []),
    overlays: new Map(),
  }));
}

/** The names in masks that match no bone. */
export function unknownBonesOf(model: Object3D, masks: readonly Mask[]): string[] {
  const bones = findBones(model);
  return [...new Set(masks.flatMap((mask = []) => mask))].filter((name) => !findBone(model, bones, name));
}

export function tracksWithin(model: Object3D, { nodes }: Region, clip: AnimationClip): AnimationClip {
  const tracks = clip.tracks.filter((track) => {
    const { node, property } = targetOf(model, track);
    return node && nodes.has(node) && (node !== model || property === 'morphTargetInfluences');
  });
  return new AnimationClip(clip.name, clip.duration, tracks);
}

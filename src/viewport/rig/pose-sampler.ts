import {
  AnimationClip,
  Object3D,
  PropertyBinding,
  Quaternion,
  QuaternionKeyframeTrack,
  Vector3,
  VectorKeyframeTrack,
  type Interpolant,
  type KeyframeTrack,
} from 'three';

export const UP = new Vector3(0, 1, 0);
/** A model faces +Z, so +X is its left. */
export const FORWARD = new Vector3(0, 0, 1);
export const LEFT = new Vector3(1, 0, 0);

export const positionOf = (node: Object3D): Vector3 => node.getWorldPosition(new Vector3());
export const rotationOf = (node: Object3D): Quaternion => node.getWorldQuaternion(new Quaternion());
export const about = (axis: Vector3, radians: number): Quaternion => new Quaternion().setFromAxisAngle(axis, radians);

export function setRotation(node: Object3D, rotation: Quaternion): void {
  node.quaternion.copy(node.parent ? rotationOf(node.parent).invert().multiply(rotation) : rotation).normalize();
}

export function setPosition(node: Object3D, position: Vector3): void {
  node.parent?.updateWorldMatrix(true, false);
  node.position.copy(position);
  node.parent?.worldToLocal(node.position);
}

/** Turns a node about its own origin, by a rotation in the model's space. */
export const turn = (node: Object3D, by: Quaternion): void => setRotation(node, rotationOf(node).premultiply(by));

/** Lets `move` move one node, and takes along others that are not below it. */
export function moveTogether(leader: Object3D, followers: readonly Object3D[], move: () => void): void {
  const [start, inverse] = [positionOf(leader), rotationOf(leader).invert()];
  move();
  const by = rotationOf(leader).multiply(inverse);
  for (const node of followers) {
    setPosition(node, positionOf(node).sub(start).applyQuaternion(by).add(positionOf(leader)));
    turn(node, by);
  }
}

/** The model's node that a node of its sampler is a copy of. */
export const modelNodeOf = (model: Object3D, node: Object3D): Object3D =>
  node.parent ? modelNodeOf(model, node.parent).children[node.parent.children.indexOf(node)] : model;

const PROPERTIES = ['position', 'quaternion', 'scale'] as const;
type Property = (typeof PROPERTIES)[number];

/** The node that a track moves, if the model has it. */
export function targetOf(root: Object3D, track: KeyframeTrack): { node?: Object3D; property: string } {
  const { nodeName, objectName, objectIndex, propertyName } = PropertyBinding.parseTrackName(track.name);
  return {
    node: (PropertyBinding.findNode(root, objectName === 'bones' ? String(objectIndex) : nodeName) ?? undefined) as
      Object3D | undefined,
    property: propertyName,
  };
}

/** A bare copy of a model's nodes, at the origin and at the model's scale, on which clips are measured and made. */
export interface PoseSampler {
  root: Object3D;
  /** Moves the nodes that `weight` of the way to the pose that the model was copied in. By default, all of them. */
  relax(weight?: number, nodes?: readonly Object3D[]): void;
  /** Moves the nodes that `weight` of the way to a clip's pose at a phase from 0 to 1. */
  play(clip: AnimationClip, phase: number, weight?: number): void;
  /** Records the poses that `pose` sets, at `frames` + 1 phases from 0 to 1. */
  record(name: string, duration: number, frames: number, pose: (phase: number) => void): AnimationClip;
}

function copyNodes(source: Object3D): Object3D {
  const copy = new Object3D();
  copy.name = source.name;
  copy.userData = { name: source.userData.name, humanBone: source.userData.humanBone };
  copy.position.copy(source.position);
  copy.quaternion.copy(source.quaternion);
  copy.scale.copy(source.scale);
  // `findBones` tells a bone from a mesh of the same name.
  Object.assign(copy, 'isMesh' in source && { isMesh: true }, 'isBone' in source && { isBone: true });
  for (const child of source.children) copy.add(copyNodes(child));
  return copy;
}

const [vector, quaternion] = [new Vector3(), new Quaternion()];

function approach(node: Object3D, property: Property, values: ArrayLike<number>, weight: number): void {
  if (property === 'quaternion') node.quaternion.slerp(quaternion.fromArray(values).normalize(), weight);
  else node[property].lerp(vector.fromArray(values), weight);
}

type Sampler = [node: Object3D, property: Property, interpolant: Interpolant];

export function createPoseSampler(model: Object3D): PoseSampler {
  const root = copyNodes(model);
  root.position.set(0, 0, 0);
  root.quaternion.identity();
  const rest = new Map<Object3D, number[][]>();
  root.traverse((node) =>
    rest.set(
      node,
      PROPERTIES.map((property) => node[property].toArray()),
    ),
  );
  const all = [...rest.keys()];
  const samplers = new WeakMap<AnimationClip, Sampler[]>();

  function samplersOf(clip: AnimationClip): Sampler[] {
    return clip.tracks.flatMap((track): Sampler[] => {
      const { node, property } = targetOf(root, track);
      const known = PROPERTIES.find((name) => name === property);
      // The factory is how glTF's cubic tracks are read, but three's types leave it out.
      const sampled = track as KeyframeTrack & { createInterpolant(): Interpolant };
      return node && node !== root && known ? [[node, known, sampled.createInterpolant()]] : [];
    });
  }

  function relax(weight = 1, nodes: readonly Object3D[] = all): void {
    for (const node of nodes)
      rest.get(node)?.forEach((values, index) => approach(node, PROPERTIES[index], values, weight));
  }

  function play(clip: AnimationClip, phase: number, weight = 1): void {
    const list = samplers.get(clip) ?? samplersOf(clip);
    samplers.set(clip, list);
    for (const [node, property, interpolant] of list) {
      approach(node, property, interpolant.evaluate(phase * clip.duration), weight);
    }
  }

  function record(name: string, duration: number, frames: number, pose: (phase: number) => void): AnimationClip {
    const times = Array.from({ length: frames + 1 }, (_, frame) => (frame / frames) * duration);
    const channels = [...rest].flatMap(([node, values]) =>
      node.name
        ? PROPERTIES.map((property, index) => ({ node, property, still: values[index], keys: [] as number[] }))
        : [],
    );
    for (let frame = 0; frame <= frames; frame++) {
      relax();
      pose(frame / frames);
      for (const { node, property, keys } of channels) node[property].toArray(keys, keys.length);
    }
    relax();
    const tracks = channels
      .filter(({ keys, still }) => keys.some((value, index) => Math.abs(value - still[index % still.length]) > 1e-5))
      .map(({ node, property, keys }) => {
        const Track = property === 'quaternion' ? QuaternionKeyframeTrack : VectorKeyframeTrack;
        return new Track(`${node.name}.${property}`, times, keys);
      });
    return new AnimationClip(name, duration, tracks);
  }

  return { root, relax, play, record };
}

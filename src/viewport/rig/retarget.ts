import { Group, MathUtils, Quaternion, Vector3, type AnimationClip, type Object3D } from 'three';
import { ancestorsOf } from './bones.ts';
import { yawToFront } from './facing.ts';
import { findHumanoid, reach, type Humanoid } from './humanoid.ts';
import { createPoseSampler, positionOf, rotationOf, setPosition, setRotation, turn } from './pose-sampler.ts';

/** A bone of the source, the target's bone that follows it, and the turn from the one to the other. */
interface Pair {
  from: Object3D;
  to: Object3D;
  offset: Quaternion;
}

const TRUNK = ['hips', 'spine', 'chest', 'upperChest', 'neck', 'head', 'leftShoulder', 'rightShoulder'];
const FINGERS = [/thumb/i, /index/i, /middle/i, /ring/i, /pinky|little/i];
const FRAME_RATE = 30;
const MAX_FRAMES = 1800;

/** A skeleton's sampler, turned to face +Z. The model is left as it was. */
function humanoidOf(model: Object3D): Humanoid | undefined {
  const { root: copy } = createPoseSampler(model);
  copy.position.copy(model.position);
  copy.quaternion.copy(model.quaternion);
  const turned = new Group().add(copy);
  turned.rotation.y = yawToFront(copy);
  return findHumanoid(createPoseSampler(new Group().add(turned)));
}

function fingerOf(hand: Object3D, name: RegExp): Object3D[] {
  const joints: Object3D[] = [];
  hand.traverse((node) => {
    // An FBX of several meshes nests copies of each bone.
    const own = node !== hand && !('isMesh' in node) && node.name !== node.parent?.name;
    if (own && name.test(node.name)) joints.push(node);
  });
  return joints.slice(0, 3);
}

/** The runs of bones whose rest pose differs between rigs, as a T-pose does from an A-pose. */
function chainsOf({ arms, legs }: Humanoid): Object3D[][] {
  return [1, -1].flatMap((side) => {
    const [arm, leg] = [arms, legs].map((limbs) => limbs.find((limb) => limb.side === side));
    const limbs = [arm, leg].map((limb) => (limb ? [limb.upper.node, limb.lower.node, limb.end.node] : []));
    return [...limbs, ...FINGERS.map((name) => (arm ? fingerOf(arm.end.node, name) : []))];
  });
}

const directionOf = (bone: Object3D, next: Object3D): Vector3 => positionOf(next).sub(positionOf(bone)).normalize();

/** Poses the target as the source rests, and pairs their bones in that pose. Parents come before their children. */
function pairBones(source: Humanoid, target: Humanoid): Pair[] {
  const bones = new Map(TRUNK.map((role) => [target.bones.get(role), source.bones.get(role)]));
  const chains = chainsOf(source);
  chainsOf(target).forEach((chain, index) => {
    const other = chains[index];
    chain.slice(0, other.length).forEach((bone, at) => {
      bones.set(bone, other[at]);
      if (!chain[at + 1] || !other[at + 1]) return;
      const [own, wanted] = [directionOf(bone, chain[at + 1]), directionOf(other[at], other[at + 1])];
      const feet = target.legs.filter(({ detached, upper }) => detached && upper.node === bone);
      const ankles = feet.map(({ lower, end }) => lower.node.worldToLocal(positionOf(end.node)));
      turn(bone, new Quaternion().setFromUnitVectors(own, wanted));
      feet.forEach(({ lower, end }, foot) => setPosition(end.node, lower.node.localToWorld(ankles[foot])));
    });
  });
  // Both stand flat at rest, whatever the angle of their foot bones.
  target.legs.forEach(({ end, toes }, index) => {
    setRotation(end.node, end.rotation);
    if (toes !== end) bones.set(toes.node, source.legs[index].toes.node);
  });
  const pairs = [...bones].flatMap(([to, from]) =>
    to && from ? [{ from, to, offset: rotationOf(from).invert().multiply(rotationOf(to)) }] : [],
  );
  target.sampler.relax();
  return pairs.sort((a, b) => ancestorsOf(a.to).length - ancestorsOf(b.to).length);
}

const pelvisOf = ({ legs }: Humanoid): Vector3 =>
  positionOf(legs[0].upper.node).lerp(positionOf(legs[1].upper.node), 0.5);

/** Where the pelvis would be at rest with legs of no length: between the ankles, at their height over the floor. */
function baseOf(humanoid: Humanoid): Vector3 {
  const [{ end, length }] = humanoid.legs;
  // A skeleton that rests with its hips at the origin is still animated over a floor at 0.
  return pelvisOf(humanoid).setY(end.position.y > -0.5 * length ? end.position.y : 0.12 * length);
}

/**
 * Gives a function that makes a clip of one humanoid into a clip of another, with other bone names, proportions and
 * rest pose. Both must be in their rest poses. It gives nothing unless both are humanoids.
 */
export function createRetargeter(from: Object3D, to: Object3D): ((clip: AnimationClip) => AnimationClip) | undefined {
  const [source, target] = [humanoidOf(from), humanoidOf(to)];
  if (!source || !target) return undefined;
  const pairs = pairBones(source, target);
  const scale = target.legs[0].length / source.legs[0].length;
  const [sourceBase, targetBase] = [baseOf(source), baseOf(target)];

  const pose = (): void => {
    for (const pair of pairs) setRotation(pair.to, rotationOf(pair.from).multiply(pair.offset));
    const pelvis = pelvisOf(source).sub(sourceBase).multiplyScalar(scale).add(targetBase);
    setPosition(target.hips, pelvis.sub(pelvisOf(target)).add(positionOf(target.hips)));
    // Thighs and shins differ in proportion, so angles alone would leave the feet off the ground.
    target.legs.forEach((leg, index) => {
      const { upper, lower, end, length, pole } = source.legs[index];
      const [hip, knee, ankle] = [upper, lower, end].map(({ node }) => positionOf(node));
      const front = pole.clone().applyQuaternion(rotationOf(upper.node).multiply(upper.rotation.clone().invert()));
      const bend = knee.sub(hip.clone().lerp(ankle, 0.5)).addScaledVector(front, 0.1 * length);
      const sole = rotationOf(leg.end.node);
      reach(leg, ankle.sub(hip).multiplyScalar(scale).add(positionOf(leg.upper.node)), bend);
      setRotation(leg.end.node, sole);
    });
  };

  return (clip) => {
    const frames = MathUtils.clamp(Math.round(clip.duration * FRAME_RATE), 1, MAX_FRAMES);
    source.sampler.relax();
    return target.sampler.record(clip.name, clip.duration, frames, (phase) => {
      source.sampler.play(clip, phase);
      pose();
    });
  };
}

/** Whether every bone that two models share by name has the same offset from its parent, so that clips fit both. */
export function sameSkeleton(from: Object3D, to: Object3D): boolean {
  const [source, target] = [humanoidOf(from), humanoidOf(to)];
  if (!source || !target) return false;
  return [...target.bones].every(([role, bone]) => {
    const other = source.bones.get(role);
    if (!other) return true;
    if (other.name !== bone.name) return false;
    if (role !== 'hips') return other.position.distanceTo(bone.position) <= 0.01 * bone.position.length() + 1e-6;
    // The hips move, but must do so in the same space.
    const [own, others] = [bone, other].map(({ parent }) => parent?.matrixWorld.elements ?? []);
    return own.every((element, index) => Math.abs(element - others[index]) < 1e-4);
  });
}

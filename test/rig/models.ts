import {
  AnimationClip,
  Bone,
  Box3,
  BoxGeometry,
  Group,
  Mesh,
  Quaternion,
  Vector3,
  VectorKeyframeTrack,
  type Object3D,
} from 'three';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import {
  createPoseSampler,
  positionOf,
  rotationOf,
  setPosition,
  setRotation,
} from '../../src/viewport/rig/pose-sampler.ts';

const MIXAMO: Record<string, string> = {
  chest: 'Spine1',
  upperChest: 'Spine2',
  UpperArm: 'Arm',
  LowerArm: 'ForeArm',
  UpperLeg: 'UpLeg',
  LowerLeg: 'Leg',
  Toes: 'ToeBase',
};

/** A VRM bone's name as GLTFLoader gives Mixamo's. */
export function mixamoName(name: string) {
  const renamed = name.replace(new RegExp(Object.keys(MIXAMO).join('|')), (part) => MIXAMO[part]);
  return `mixamorig${renamed[0].toUpperCase()}${renamed.slice(1)}`;
}

/**
 * The mannequin as a Mixamo download would be: other bone names, in centimetres, under an armature that is Z-up, and
 * with the clips given, renamed. `travel` gives a clip root motion, in metres forward.
 */
export async function mixamoFile(names: Record<string, string>, travel: Record<string, number> = {}) {
  const { model, clips } = await loadMannequin();
  const root = model.getObjectByName('root')!;
  const armature = new Group();
  armature.name = 'Armature';
  armature.rotation.x = Math.PI / 2;
  armature.scale.setScalar(100);
  root.traverse((bone) => (bone.name = mixamoName(bone.name)));
  root.quaternion.premultiply(new Quaternion().copy(armature.quaternion).invert());
  const scene = new Group().add(armature.add(...model.children));
  const animations = Object.entries(names).map(([own, name]) => {
    const clip = clips.find((clip) => clip.name === own)!.clone();
    clip.name = name;
    for (const track of clip.tracks) {
      if (track.name === 'hips.position') {
        track.times.forEach((time, key) => (track.values[3 * key + 2] += ((travel[own] ?? 0) * time) / clip.duration));
      }
      track.name = mixamoName(track.name);
    }
    return clip;
  });
  return { scene, animations };
}

/** A box on one bone, with clips that carry that bone the metres given, forward, in a second. */
export function crateFile(travel: Record<string, number>) {
  const bone = new Bone().add(new Mesh(new BoxGeometry(1, 1.83, 1)));
  bone.name = 'Body';
  const animations = Object.entries(travel).map(
    ([name, metres]) =>
      new AnimationClip(name, 1, [
        new VectorKeyframeTrack('Body.position', [0, 0.25, 1], [0, 0, 0, 0, 0.3, metres / 4, 0, 0, metres]),
      ]),
  );
  return { scene: new Group().add(bone), animations };
}

/** The bounds of the skinned vertices, as posed. */
export function boundsOf(model: Object3D) {
  model.updateMatrixWorld(true);
  const box = new Box3().setFromObject(model, true);
  return { floor: box.min.y, size: box.getSize(new Vector3()) };
}

/** The mannequin with every bone of its legs this share of its length, as a short-legged character has. */
export async function shortLeggedFile(share: number) {
  const { scene } = await mixamoFile({});
  for (const side of ['Left', 'Right']) {
    for (const part of ['Leg', 'Foot'])
      scene.getObjectByName(`mixamorig${side}${part}`)!.position.multiplyScalar(share);
  }
  return { scene, animations: [] };
}

/** The mannequin with its feet as IK bones under the root, and its clips baked to match. */
export async function ikFeetFile() {
  const [{ model, clips }, source] = [await loadMannequin(), createPoseSampler((await loadMannequin()).model)];
  const feet = ['leftFoot', 'rightFoot'];
  for (const foot of feet) model.getObjectByName('root')!.attach(model.getObjectByName(foot)!);
  const target = createPoseSampler(model);
  const animations = clips.map((clip) =>
    target.record(clip.name, clip.duration, 30, (phase) => {
      for (const sampler of [source, target]) sampler.play(clip, phase);
      for (const foot of feet) {
        const [from, to] = [source, target].map(({ root }) => root.getObjectByName(foot)!);
        setPosition(to, positionOf(from));
        setRotation(to, rotationOf(from));
      }
    }),
  );
  return { scene: model, animations };
}

import { VRMLoaderPlugin, type VRM } from '@pixiv/three-vrm';
import type { GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { setSecondaryMotion } from './secondary-motion.ts';

/** The rig poses the model's own bones, so three-vrm's normalized copy of them must not. */
export function addVrmPlugin(loader: GLTFLoader): void {
  loader.register((parser) => new VRMLoaderPlugin(parser, { autoUpdateHumanBones: false }));
}

/** Marks each bone with the role that the file gives it, and keeps the springs and constraints running. */
export function adoptVrm({ scene, userData }: GLTF): void {
  const vrm = userData.vrm as VRM | undefined;
  if (!vrm) return;
  vrm.humanoid.normalizedHumanBonesRoot.removeFromParent();
  for (const [role, { node }] of Object.entries(vrm.humanoid.rawHumanBones)) node.userData.humanBone = role;
  const springs = [...(vrm.springBoneManager?.joints ?? [])];
  const sizes = springs.map(({ settings }) => ({ ...settings }));
  setSecondaryMotion(scene, {
    update: (dt) => vrm.update(dt),
    reset() {
      // The springs work in the scene's metres, so they are sized as the model has been.
      const scale = scene.matrixWorld.getMaxScaleOnAxis();
      springs.forEach(({ settings }, index) => {
        for (const name of ['stiffness', 'hitRadius', 'gravityPower'] as const)
          settings[name] = scale * sizes[index][name];
      });
      vrm.springBoneManager?.reset();
    },
  });
}

import { Box3, Euler, Matrix4, Quaternion, Vector3, type Object3D } from 'three';
import { platformPose, ZERO, type Platform, type Pose } from '../world/level.ts';
import type { ColliderHandle, LevelWorld } from '../world/world.ts';
import { eulerToGraph, eulerToScene, vectorToGraph, vectorToScene, yawToGraph } from './space.ts';
import { colliderMeshes, readTriangles } from './triangles.ts';
import type { PlatformMotion } from './world-types.ts';
import { colliderSettingsOf } from './user-data.ts';

const parentInverse = new Matrix4();

export function frameOf({ center, rotation }: Pose): Matrix4 {
  return new Matrix4().makeRotationFromEuler(eulerToScene(rotation)).setPosition(vectorToScene(center));
}

/** An object's place and rotation in the scene, without its scale. */
function rigidFrameOf(object: Object3D): Matrix4 {
  const [position, turn] = [new Vector3(), new Quaternion()];
  object.matrixWorld.decompose(position, turn, new Vector3());
  return new Matrix4().compose(
    position,
    Number.isFinite(turn.w) ? turn.normalize() : turn.identity(),
    new Vector3(1, 1, 1),
  );
}

/** The box around an object, square to the object's own axes. */
function platformOf(object: Object3D, { travel, period, phase, spin = 0 }: PlatformMotion): Platform {
  object.updateWorldMatrix(true, true);
  const frame = rigidFrameOf(object);
  const bounds = new Box3().setFromArray(readTriangles(colliderMeshes(object), { frame }));
  if (bounds.isEmpty()) throw new TypeError(`The platform "${object.name}" has no mesh.`);
  return {
    ...colliderSettingsOf(object),
    center: vectorToGraph(vectorToScene(bounds.getCenter(new Vector3()).toArray()).applyMatrix4(frame)),
    rotation: eulerToGraph(new Euler().setFromRotationMatrix(frame, 'YXZ')),
    size: bounds.getSize(new Vector3()).toArray(),
    travel: travel && vectorToGraph(travel),
    spin: yawToGraph(spin),
    period,
    phase,
  };
}

/** An object that the world moves as a function of time, and its collider. */
export class ScenePlatform {
  readonly object: Object3D;
  readonly handle: ColliderHandle;
  private readonly platform: Platform;
  /** The object's matrix in the frame of the platform's box. */
  private readonly offset: Matrix4;

  constructor(world: LevelWorld, object: Object3D, motion: PlatformMotion) {
    this.object = object;
    this.platform = platformOf(object, motion);
    this.handle = world.add(this.platform);
    const { center, rotation = ZERO } = this.platform;
    this.offset = frameOf({ center, rotation }).invert().multiply(object.matrixWorld);
  }

  /** Moves the object to where the platform is at a time. */
  show(time: number): void {
    const { object } = this;
    object.matrix.multiplyMatrices(frameOf(platformPose(this.platform, time)), this.offset);
    if (object.parent) object.matrix.premultiply(parentInverse.copy(object.parent.matrixWorld).invert());
    object.matrix.decompose(object.position, object.quaternion, object.scale);
    object.matrixWorldNeedsUpdate = true;
  }
}

import { Matrix4, Quaternion, Vector3, type Object3D } from 'three';
import type { ColliderHandle } from '../world/world.ts';
import { vectorToGraph } from './space.ts';
import { lineageOf } from './user-data.ts';

/** Where an object's origin is, and how the object has turned since its collider was made. */
interface RigidPose {
  position: Vector3;
  turn: Quaternion;
}

/** A compressed animation's quaternions are of length 1 only to about this, which shows as a scale. */
const RIGID_TOLERANCE = 2e-4;

const ONE = new Vector3(1, 1, 1);
const change = new Matrix4();
const carried = new Matrix4();
const rigid = new Matrix4();
const center = new Vector3();
const between: RigidPose = { position: new Vector3(), turn: new Quaternion() };

export function isClose({ elements: a }: Matrix4, { elements: b }: Matrix4, tolerance: number): boolean {
  for (let i = 0; i < 16; i++) if (!(Math.abs(a[i] - b[i]) < tolerance)) return false;
  return true;
}

/** A collider that follows an object. It was made in world space, and a rigid move does not make it again. */
export class ObjectCollider {
  readonly object: Object3D;
  readonly handle: ColliderHandle;
  /** The object and all that was above it, when it was last added or moved. */
  lineage: Object3D[];
  /** The object's world matrix at that time. In a group, it is the one from before the group moved. */
  readonly matrix: Matrix4;
  hasMoved = false;
  group: { hasMoved: boolean; release(collider: ObjectCollider): void } | undefined = undefined;
  private readonly firstInverse: Matrix4;
  private readonly firstPosition: Vector3;
  /** The ends of its motion in this frame. */
  private readonly from: RigidPose;
  private readonly to: RigidPose;
  /** The fraction of that motion at which the collider stands. */
  private placedAt = NaN;

  /** `matrix` is the object's world matrix that goes with where the collider stands. */
  constructor(object: Object3D, handle: ColliderHandle, matrix = object.matrixWorld) {
    this.object = object;
    this.handle = handle;
    this.lineage = lineageOf(object);
    this.matrix = matrix.clone();
    this.firstInverse = matrix.clone().invert();
    this.firstPosition = new Vector3().setFromMatrixPosition(matrix);
    this.from = { position: this.firstPosition.clone(), turn: new Quaternion() };
    this.to = { position: this.firstPosition.clone(), turn: new Quaternion() };
  }

  hasSameLineage(): boolean {
    return this.lineage.every(({ parent }, i) => parent === (this.lineage[i + 1] ?? null));
  }

  /** Whether a rigid move takes it to a world matrix. It leaves the turn in `between`. */
  canFollow(matrix = this.object.matrixWorld): boolean {
    change.multiplyMatrices(matrix, this.firstInverse);
    between.turn.setFromRotationMatrix(change).normalize();
    return isClose(change, rigid.compose(center.setFromMatrixPosition(change), between.turn, ONE), RIGID_TOLERANCE);
  }

  /** Takes a world matrix as the end of its motion, and tells what kind of change that is. */
  follow(matrix = this.object.matrixWorld): 'none' | 'rigid' | 'shape' {
    if (this.matrix.equals(matrix)) return 'none';
    if (!this.canFollow(matrix)) return 'shape';
    this.hasMoved = true;
    this.matrix.copy(matrix);
    this.to.position.setFromMatrixPosition(matrix);
    this.to.turn.copy(between.turn);
    this.placedAt = NaN;
    return 'rigid';
  }

  /** Takes on the motion that a group has given it, and leaves the group in the world too. */
  catchUp(group: ObjectCollider): void {
    const { hasMoved } = group;
    if (hasMoved) this.follow(carried.multiplyMatrices(group.matrix, group.firstInverse).multiply(this.matrix));
    this.endMotion();
    this.placedAt = NaN;
    this.place(1, !hasMoved);
  }

  /** Puts the collider a fraction of the way through its motion. */
  place(fraction: number, teleport: boolean): void {
    if (Math.abs(fraction - this.placedAt) < 1e-9) return;
    this.placedAt = fraction;
    const { position, turn } = between;
    position.lerpVectors(this.from.position, this.to.position, fraction);
    turn.slerpQuaternions(this.from.turn, this.to.turn, fraction);
    position.sub(center.copy(this.firstPosition).applyQuaternion(turn));
    this.handle.move({ center: vectorToGraph(position), quaternion: [-turn.x, -turn.y, turn.z, turn.w] }, { teleport });
  }

  /** Begins its next motion where this one ends. */
  endMotion(): void {
    this.from.position.copy(this.to.position);
    this.from.turn.copy(this.to.turn);
  }
}

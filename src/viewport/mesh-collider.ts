import { Matrix4, Quaternion, Vector3, type Mesh, type Object3D } from 'three';
import type { TriangleMesh } from '../world/level.ts';
import type { ColliderHandle, LevelWorld } from '../world/world.ts';
import { vectorToGraph } from './space.ts';
import { lineageOf } from './user-data.ts';

/** Where a mesh's origin is, and how the mesh has turned since its triangles were read. */
interface RigidPose {
  position: Vector3;
  turn: Quaternion;
}

/** A compressed animation's quaternions are of length 1 only to about this, which shows as a scale. */
const RIGID_TOLERANCE = 2e-4;

const ONE = new Vector3(1, 1, 1);
const change = new Matrix4();
const rigid = new Matrix4();
const center = new Vector3();
const between: RigidPose = { position: new Vector3(), turn: new Quaternion() };

function isClose({ elements: a }: Matrix4, { elements: b }: Matrix4): boolean {
  for (let i = 0; i < 16; i++) if (!(Math.abs(a[i] - b[i]) < RIGID_TOLERANCE)) return false;
  return true;
}

/** The collider of one mesh. Its triangles are read in world space, and a rigid move does not read them again. */
export class MeshCollider {
  readonly mesh: Mesh;
  readonly handle: ColliderHandle;
  /** The mesh and all that was above it, when it was last added or moved. */
  lineage: Object3D[];
  private readonly matrix: Matrix4;
  private readonly firstInverse: Matrix4;
  private readonly firstPosition: Vector3;
  /** The ends of its motion in this frame. */
  private readonly from: RigidPose;
  private readonly to: RigidPose;
  /** The fraction of that motion at which the collider stands. */
  private placedAt = NaN;

  constructor(world: LevelWorld, mesh: Mesh, triangles: TriangleMesh) {
    this.mesh = mesh;
    this.handle = world.add(triangles);
    this.lineage = lineageOf(mesh);
    this.matrix = mesh.matrixWorld.clone();
    this.firstInverse = mesh.matrixWorld.clone().invert();
    this.firstPosition = new Vector3().setFromMatrixPosition(mesh.matrixWorld);
    this.from = { position: this.firstPosition.clone(), turn: new Quaternion() };
    this.to = { position: this.firstPosition.clone(), turn: new Quaternion() };
  }

  /** Takes the mesh's world matrix as the end of its motion, and tells what kind of change that is. */
  follow(): 'none' | 'rigid' | 'shape' {
    const { matrixWorld } = this.mesh;
    const isSameLineage = this.lineage.every(({ parent }, i) => parent === (this.lineage[i + 1] ?? null));
    if (!isSameLineage) this.lineage = lineageOf(this.mesh);
    if (this.matrix.equals(matrixWorld)) return 'none';
    change.multiplyMatrices(matrixWorld, this.firstInverse);
    between.turn.setFromRotationMatrix(change).normalize();
    if (!isClose(change, rigid.compose(center.setFromMatrixPosition(change), between.turn, ONE))) return 'shape';
    this.matrix.copy(matrixWorld);
    this.to.position.setFromMatrixPosition(matrixWorld);
    this.to.turn.copy(between.turn);
    this.placedAt = NaN;
    return 'rigid';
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

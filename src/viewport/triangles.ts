import { Matrix4, Vector3, type BatchedMesh, type InstancedMesh, type LOD, type Mesh, type Object3D } from 'three';
import type { TriangleMesh } from '../world/level.ts';
import { colliderSettingsOf, isLeftOut } from './user-data.ts';

/** A run of a mesh's corners, and where one copy of it stands. */
interface Piece {
  mesh: Mesh;
  matrix: Matrix4;
  start: number;
  count: number;
}

/** The flags that three.js sets on its classes. Unlike `instanceof`, they hold across two copies of the library. */
type AnyObject = Object3D & { [Flag in `is${'Mesh' | 'SkinnedMesh' | 'LineSegments2' | 'LOD'}`]?: true };

function batchedPieces(mesh: BatchedMesh): Piece[] {
  const pieces: Piece[] = [];
  for (let id = 0; pieces.length < mesh.instanceCount && id < mesh.maxInstanceCount; id++) {
    try {
      const range = mesh.getGeometryRangeAt(mesh.getGeometryIdAt(id));
      const matrix = mesh.getMatrixAt(id, new Matrix4()).premultiply(mesh.matrixWorld);
      if (range) pieces.push({ mesh, matrix, start: range.start, count: range.count });
    } catch {
      // Asking for a deleted instance throws, and there is no other way to tell one.
    }
  }
  return pieces;
}

function piecesOf(mesh: Mesh): Piece[] {
  if ('isBatchedMesh' in mesh) return batchedPieces(mesh as BatchedMesh);
  const { index, attributes, drawRange } = mesh.geometry;
  const { start } = drawRange;
  const count = Math.max(0, Math.min(drawRange.count, ((index ?? attributes.position)?.count ?? 0) - start));
  if (!('isInstancedMesh' in mesh)) return [{ mesh, matrix: mesh.matrixWorld.clone(), start, count }];
  return Array.from({ length: mesh.count }, (_, instance) => {
    const matrix = new Matrix4();
    (mesh as InstancedMesh).getMatrixAt(instance, matrix);
    return { mesh, matrix: matrix.premultiply(mesh.matrixWorld), start, count };
  });
}

/**
 * The meshes at and below an object that become colliders. Hidden meshes count, since collision meshes usually are
 * hidden. Skinned meshes do not, nor does what is marked `userData.solid = false`, or what `skips` names.
 */
export function colliderMeshes(object: AnyObject, skips: (object: Object3D) => boolean = () => false): Mesh[] {
  const own = object.isMesh && !object.isSkinnedMesh && !object.isLineSegments2 ? [object as Mesh] : [];
  const coarser = object.isLOD ? (object as LOD).levels.slice(1).map((level) => level.object) : [];
  const children = object.children.filter((child) => !isLeftOut(child) && !skips(child) && !coarser.includes(child));
  return own.concat(children.flatMap((child) => colliderMeshes(child, skips)));
}

export interface TriangleOptions {
  /** The frame that the result is relative to. By default, the scene's. */
  frame?: Matrix4;
  /** More triangles than this are refused, before any is read. */
  limit?: number;
}

// A scale of zero is the usual way to hide one instance.
const shownPieces = (meshes: Mesh[]): Piece[] =>
  meshes.flatMap(piecesOf).filter(({ matrix }) => matrix.getMaxScaleOnAxis() !== 0);

function countTriangles(pieces: Piece[], limit = Infinity): number {
  const total = pieces.reduce((sum, { count }) => sum + Math.floor(count / 3), 0);
  if (total <= limit) return total;
  throw new RangeError(`It has ${total.toLocaleString('en')} triangles; the limit is ${limit.toLocaleString('en')}.`);
}

/**
 * The triangles of meshes whose world matrices are up to date, in graph space, nine numbers each. A front face is
 * clockwise, as in Unity, also in a mirrored mesh.
 */
export function readTriangles(meshes: Mesh[], { frame = new Matrix4(), limit }: TriangleOptions = {}): Float32Array {
  const pieces = shownPieces(meshes);
  const positions = new Float32Array(countTriangles(pieces, limit) * 9);
  const [toFrame, vertex] = [frame.clone().invert(), new Vector3()];
  let at = 0;
  for (const { mesh, matrix, start, count } of pieces) {
    const { index } = mesh.geometry;
    const order = matrix.premultiply(toFrame).determinant() < 0 ? [0, 1, 2] : [0, 2, 1];
    for (let first = start; first + 3 <= start + count; first += 3) {
      for (const corner of order) {
        mesh.getVertexPosition(index ? index.getX(first + corner) : first + corner, vertex).applyMatrix4(matrix);
        if (!Number.isFinite(vertex.lengthSq())) {
          throw new RangeError(`The mesh "${mesh.name}" has a vertex or a transform that is not a finite number.`);
        }
        vertex.z = 0 - vertex.z;
        vertex.toArray(positions, at);
        at += 3;
      }
    }
  }
  return positions;
}

/** The solid triangles at and below an object. */
export function trianglesOf(root: Object3D, options?: TriangleOptions): Float32Array {
  root.updateWorldMatrix(true, true);
  const solids = colliderMeshes(root).filter((mesh) => !colliderSettingsOf(mesh).trigger);
  return readTriangles(solids, options);
}

/** A collider for one mesh, where it stands, with the tags that it inherits. */
export const toTriangleMesh = (mesh: Mesh): TriangleMesh => ({
  ...colliderSettingsOf(mesh),
  positions: readTriangles([mesh]),
});

/** The meshes at and below an object as a level's `meshes`, triggers included. */
export function levelMeshesOf(root: Object3D, { limit }: Pick<TriangleOptions, 'limit'> = {}): TriangleMesh[] {
  root.updateWorldMatrix(true, true);
  const meshes = colliderMeshes(root);
  countTriangles(shownPieces(meshes), limit);
  return meshes.map(toTriangleMesh).filter(({ positions }) => positions.length > 0);
}

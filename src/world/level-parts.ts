import { checkCollider } from './check-collider.ts';
import type { Body } from './collision/body.ts';
import { CORNER_A, NORMAL, transformTriangle, TRIANGLE_SIZE } from './collision/triangles.ts';
import { FLOOR, type Collider, type Level, type TriangleMesh } from './level.ts';
import { warnOfUnknown } from './options.ts';
import { distinctTags } from './tags.ts';

/** Checks and lists all that a level holds but its floor. */
export function listColliders(level: Level): Collider[] {
  if ('isObject3D' in level)
    throw new TypeError("A level is plain data. For an Object3D, use createSceneWorld from 'locograph/three'.");
  warnOfUnknown(level, ['floor', 'boxes', 'platforms', 'meshes'], 'A level');
  return (['boxes', 'meshes', 'platforms'] as const).flatMap((key) => {
    const colliders: readonly Collider[] = level[key] ?? [];
    if (!Array.isArray(colliders)) throw new TypeError(`level.${key} must be a list.`);
    colliders.forEach((collider, i) => checkCollider(collider, `level.${key}[${i}]`));
    return colliders;
  });
}

/** Every tag in a level, sorted, each once and as it was first written. */
export function tagsOfLevel({ floor = true, boxes = [], platforms = [], meshes = [] }: Level): string[] {
  return distinctTags([...(floor ? [FLOOR] : []), ...boxes, ...platforms, ...meshes]);
}

/** A body's surface, where it now stands. */
export function bodyMesh(body: Body): TriangleMesh {
  const triangles = body.triangles.slice();
  const positions = new Float64Array((triangles.length / TRIANGLE_SIZE) * 9);
  for (let at = 0, to = 0; at < triangles.length; at += TRIANGLE_SIZE, to += 9) {
    if (body.needsTransform) transformTriangle(triangles, at, body.transform);
    positions.set(triangles.subarray(at + CORNER_A, at + NORMAL), to);
  }
  const { name } = body.collider;
  return name === undefined ? { positions } : { positions, name };
}

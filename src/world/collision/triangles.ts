import type { Transform } from './transform.ts';
import { Vector } from './vector.ts';

// A triangle is a run of numbers in a Float64Array: its bounds (least x, y, z, then greatest), corners and unit normal.
export const CORNER_A = 6;
export const CORNER_B = 9;
export const CORNER_C = 12;
export const NORMAL = 15;
export const TRIANGLE_SIZE = 18;
/** Changes no offset, but shows V8 that adding to one cannot overflow, which saves a check at each read. */
export const OFFSET_MASK = 0x3fffffff;

const corner = new Vector();

/** Fills in the bounds and the normal from the corners. A triangle with no area gets a zero normal. */
export function completeTriangle(triangles: Float64Array, at: number): void {
  for (let i = at; i < at + 3; i++) {
    triangles[i] = Math.min(triangles[i + CORNER_A], triangles[i + CORNER_B], triangles[i + CORNER_C]);
    triangles[i + 3] = Math.max(triangles[i + CORNER_A], triangles[i + CORNER_B], triangles[i + CORNER_C]);
  }
  const a = at + CORNER_A;
  const ux = triangles[a + 3] - triangles[a];
  const uy = triangles[a + 4] - triangles[a + 1];
  const uz = triangles[a + 5] - triangles[a + 2];
  const vx = triangles[a + 6] - triangles[a];
  const vy = triangles[a + 7] - triangles[a + 1];
  const vz = triangles[a + 8] - triangles[a + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const length = Math.sqrt(x * x + y * y + z * z);
  const isSliver = length <= 1e-12;
  triangles[at + NORMAL] = isSliver ? 0 : x / length;
  triangles[at + NORMAL + 1] = isSliver ? 0 : y / length;
  triangles[at + NORMAL + 2] = isSliver ? 0 : z / length;
}

export function hasArea(triangles: Float64Array, at: number): boolean {
  return triangles[at + NORMAL] !== 0 || triangles[at + NORMAL + 1] !== 0 || triangles[at + NORMAL + 2] !== 0;
}

/** Takes a triangle out of the local space of `transform`, in place. */
export function transformTriangle(triangles: Float64Array, at: number, transform: Transform): void {
  for (let i = at + CORNER_A; i <= at + CORNER_C; i += 3) {
    corner.read(triangles, i);
    transform.toWorld(corner);
    corner.write(triangles, i);
  }
  completeTriangle(triangles, at);
}

/** The triangles of a mesh, without those that have no area. */
export function packTriangles(positions: ArrayLike<number>, indices?: ArrayLike<number>): Float64Array {
  const corners = indices ? indices.length : positions.length / 3;
  const triangles = new Float64Array((corners / 3) * TRIANGLE_SIZE);
  let end = 0;
  for (let first = 0; first < corners; first += 3) {
    for (let i = 0; i < 3; i++) {
      const vertex = indices ? indices[first + i] : first + i;
      for (let axis = 0; axis < 3; axis++) triangles[end + CORNER_A + 3 * i + axis] = positions[3 * vertex + axis];
    }
    completeTriangle(triangles, end);
    if (hasArea(triangles, end)) end += TRIANGLE_SIZE;
  }
  return end < triangles.length ? triangles.subarray(0, end) : triangles;
}

/** Bits 0, 1 and 2 of a corner's number pick its side along X, Y and Z. The normals point outward. */
const BOX_FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

/** The triangles of a box about the origin. */
export function boxTriangles(size: readonly number[]): Float64Array {
  const positions = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
    size.map((side, axis) => (((bits >> axis) & 1) - 0.5) * side),
  );
  const indices = BOX_FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);
  return packTriangles(positions, indices);
}

/** The bounds of all the triangles. With none, the least exceeds the greatest, and nothing meets them. */
export function boundTriangles(triangles: Float64Array, bounds: Float64Array): void {
  bounds.fill(Infinity, 0, 3).fill(-Infinity, 3, 6);
  for (let at = 0; at < triangles.length; at += TRIANGLE_SIZE) {
    for (let axis = 0; axis < 3; axis++) {
      bounds[axis] = Math.min(bounds[axis], triangles[at + axis]);
      bounds[axis + 3] = Math.max(bounds[axis + 3], triangles[at + axis + 3]);
    }
  }
}

import { nextVertex, type NavigationMesh } from './mesh.ts';

/** Numbers the polygons so that two have the same number when one can be reached from the other. */
export function findIslands({ starts, neighbours }: NavigationMesh): Int32Array {
  const islands = new Int32Array(starts.length - 1).fill(-1);
  for (let seed = 0; seed < islands.length; seed++) {
    if (islands[seed] >= 0) continue;
    islands[seed] = seed;
    const reached = [seed];
    for (const polygon of reached) {
      for (let edge = starts[polygon]; edge < starts[polygon + 1]; edge++) {
        const neighbour = neighbours[edge];
        if (neighbour < 0 || islands[neighbour] >= 0) continue;
        islands[neighbour] = seed;
        reached.push(neighbour);
      }
    }
  }
  return islands;
}

/** The places where a wall juts into the mesh. A shortest path bends nowhere else. */
export interface Corners {
  /** x, y and z of each. */
  points: Float64Array;
  /** Four numbers for each: x and z along the wall that ends there, backward, and along the wall that starts there. */
  walls: Float64Array;
  /** A polygon that each is a vertex of. */
  polygons: Int32Array;
  /** For each vertex of the mesh, its corner, or -1. */
  atVertex: Int32Array;
}

/** From a vertex, turns through the polygons that share it, up to the next wall. Gives its copies, and the wall's end. */
function turnToWall(mesh: NavigationMesh, polygon: number, vertex: number): { copies: number[]; end: number } {
  const { vertices, starts, neighbours } = mesh;
  const isCopy = (other: number): boolean =>
    vertices[3 * other] === vertices[3 * vertex] && vertices[3 * other + 2] === vertices[3 * vertex + 2];
  const copies = [vertex];
  let copy = vertex;
  while (neighbours[copy] >= 0) {
    polygon = neighbours[copy];
    for (copy = starts[polygon]; !isCopy(copy);) copy++;
    if (copies.includes(copy)) break;
    copies.push(copy);
  }
  return { copies, end: nextVertex(mesh, polygon, copy) };
}

export function findCorners(mesh: NavigationMesh): Corners {
  const { vertices, starts, neighbours } = mesh;
  const atVertex = new Int32Array(neighbours.length).fill(-1);
  const points: number[] = [];
  const walls: number[] = [];
  const polygons: number[] = [];
  const offset = (from: number, to: number, axis: number): number =>
    vertices[3 * to + axis] - vertices[3 * from + axis];
  for (let polygon = 0; polygon + 1 < starts.length; polygon++) {
    for (let from = starts[polygon]; from < starts[polygon + 1]; from++) {
      if (neighbours[from] >= 0) continue;
      const vertex = nextVertex(mesh, polygon, from);
      const { copies, end } = turnToWall(mesh, polygon, vertex);
      const turn = offset(from, vertex, 0) * offset(vertex, end, 2) - offset(from, vertex, 2) * offset(vertex, end, 0);
      const onward =
        offset(from, vertex, 0) * offset(vertex, end, 0) + offset(from, vertex, 2) * offset(vertex, end, 2);
      if (turn > 1e-9 || (turn > -1e-9 && onward > 0)) continue;
      for (const copy of copies) atVertex[copy] = polygons.length;
      points.push(...vertices.subarray(3 * vertex, 3 * vertex + 3));
      walls.push(offset(vertex, from, 0), offset(vertex, from, 2), offset(vertex, end, 0), offset(vertex, end, 2));
      polygons.push(polygon);
    }
  }
  return {
    points: Float64Array.from(points),
    walls: Float64Array.from(walls),
    polygons: Int32Array.from(polygons),
    atVertex,
  };
}

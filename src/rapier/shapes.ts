import type * as Rapier from '@dimforge/rapier3d-compat';
import { BoxGeometry, Matrix4, PlaneGeometry, Quaternion, SphereGeometry, Vector3, type BufferGeometry } from 'three';
import { ConvexHull } from 'three/examples/jsm/math/ConvexHull.js';
import { vectorToGraph } from '../viewport/space.ts';
import type { Box, TriangleMesh } from '../world/level.ts';

/** What is used of the Rapier that the game has loaded. Any of its 3D builds has these. */
export type RapierModule = Pick<typeof Rapier, 'ActiveCollisionTypes' | 'ColliderDesc' | 'RigidBodyDesc' | 'ShapeType'>;

/** A collider in the local space of Rapier's. */
export interface Part {
  collider: Box | TriangleMesh;
  /** False for what is too large to bake. */
  isNavigable: boolean;
}

/** Around a circle. Its sides then lie within 1% of the radius. */
const SIDES = 24;
/** Metres on a side: of a half-space's surface, and of the part of it that navigation covers. */
const HALF_SPACE = 20_000;
const NAVIGABLE_HALF_SPACE = 200;

const ONE = new Vector3(1, 1, 1);

const pointsOf = (numbers: ArrayLike<number>): Vector3[] =>
  Array.from({ length: numbers.length / 3 }, (_, i) => new Vector3().fromArray(numbers, 3 * i));

/** Three corners for each triangle. */
function cornersOf(positions: ArrayLike<number>, indices: ArrayLike<number> | undefined): Vector3[] {
  const points = pointsOf(positions);
  return indices ? Array.from(indices, (index) => points[index].clone()) : points;
}

const geometryCorners = ({ attributes, index }: BufferGeometry): Vector3[] =>
  cornersOf(attributes.position.array, index?.array);

const sphere = (radius: number, sides = SIDES): BufferGeometry => new SphereGeometry(radius, sides, sides / 2);

const ring = (radius: number, y: number): Vector3[] =>
  Array.from({ length: SIDES }, (_, i) => new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * i) / SIDES, y));

/** The convex hull of some points, each grown to a ball. */
function hull(points: Vector3[], radius = 0): Vector3[] {
  const ball =
    radius > 0 ? pointsOf(sphere(radius, points.length > 2 ? 8 : SIDES).attributes.position.array) : [new Vector3()];
  const grown = points.flatMap((point) => ball.map((offset) => offset.clone().add(point)));
  const { faces } = new ConvexHull().setFromPoints(grown);
  return faces.flatMap((face) => [0, 1, 2].map((edge) => face.getEdge(edge).head().point.clone()));
}

/** Rapier keeps the heights column by column, with columns along X and rows along Z. */
function heightfieldCorners({ nrows, ncols, heights, scale }: Rapier.Heightfield): Vector3[] {
  const at = (row: number, column: number): Vector3 =>
    new Vector3(column / ncols - 0.5, heights[column * (nrows + 1) + row], row / nrows - 0.5).multiply(scale);
  return Array.from({ length: nrows * ncols }, (_, cell) => {
    const [row, column] = [cell % nrows, Math.floor(cell / nrows)];
    const [below, beside] = [() => at(row + 1, column), () => at(row, column + 1)];
    return [at(row, column), below(), beside(), below(), at(row + 1, column + 1), beside()];
  }).flat();
}

/** The faces that no other voxel hides. */
function voxelCorners({ data, voxelSize }: Rapier.Voxels): Vector3[] {
  const cells = pointsOf(data);
  const keyOf = (cell: Vector3): string => cell.toArray().join();
  const filled = new Set(cells.map(keyOf));
  const cube = geometryCorners(new BoxGeometry());
  // In the order of a BoxGeometry's faces, of six corners each.
  const sides = pointsOf([1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1]);
  return cells.flatMap((cell) =>
    sides.flatMap((side, face) =>
      filled.has(keyOf(cell.clone().add(side)))
        ? []
        : cube
            .slice(6 * face, 6 * face + 6)
            .map((corner) => corner.clone().add(cell).addScalar(0.5).multiply(voxelSize)),
    ),
  );
}

/** The triangles of one shape, in Rapier's coordinates. A shape with no surface, such as a segment, has none. */
function shapeCorners({ ShapeType }: RapierModule, shape: Rapier.Shape): Vector3[] {
  // Each case reads only the fields of its own kind of shape.
  const {
    radius,
    halfHeight,
    halfExtents,
    vertices,
    indices,
    borderRadius = 0,
    a,
    b,
    c,
  } = shape as unknown as Omit<Rapier.RoundCylinder, 'type'> &
    Omit<Rapier.Cuboid, 'type'> &
    Omit<Rapier.TriMesh, 'type'> &
    Omit<Rapier.Triangle, 'type'>;
  switch (shape.type) {
    case ShapeType.Ball:
      return geometryCorners(sphere(radius));
    case ShapeType.Capsule:
      return hull(pointsOf([0, halfHeight, 0, 0, -halfHeight, 0]), radius);
    case ShapeType.Cuboid:
    case ShapeType.RoundCuboid:
      return hull(
        geometryCorners(new BoxGeometry(2, 2, 2)).map((corner) => corner.multiply(halfExtents)),
        borderRadius,
      );
    case ShapeType.Cylinder:
    case ShapeType.RoundCylinder:
      return hull([...ring(radius, halfHeight), ...ring(radius, -halfHeight)], borderRadius);
    case ShapeType.Cone:
    case ShapeType.RoundCone:
      return hull([new Vector3(0, halfHeight, 0), ...ring(radius, -halfHeight)], borderRadius);
    case ShapeType.Triangle:
    case ShapeType.RoundTriangle: {
      const corners = [a, b, c].map((corner) => new Vector3().copy(corner));
      return borderRadius > 0 ? hull(corners, borderRadius) : corners;
    }
    case ShapeType.ConvexPolyhedron:
    case ShapeType.RoundConvexPolyhedron:
      return hull(pointsOf(vertices), borderRadius);
    case ShapeType.TriMesh:
      return cornersOf(vertices, indices);
    case ShapeType.HeightField:
      return heightfieldCorners(shape as Rapier.Heightfield);
    case ShapeType.Voxels:
      return voxelCorners(shape as Rapier.Voxels);
    default:
      return [];
  }
}

function meshPart(corners: Vector3[], matrix: Matrix4, isNavigable = true): Part {
  const positions = new Float64Array(3 * corners.length);
  corners.forEach((corner, i) => positions.set(vectorToGraph(corner.applyMatrix4(matrix)), 3 * i));
  return { collider: { positions }, isNavigable };
}

/** The colliders that stand for a shape. `matrix` places a child of a compound. */
export function partsOf(rapier: RapierModule, shape: Rapier.Shape, matrix?: Matrix4): Part[] {
  const { ShapeType } = rapier;
  const placed = matrix ?? new Matrix4();
  if (shape.type === ShapeType.Cuboid && !matrix) {
    const { x, y, z } = (shape as Rapier.Cuboid).halfExtents;
    return [{ collider: { center: [0, 0, 0], size: [2 * x, 2 * y, 2 * z] }, isNavigable: true }];
  }
  if (shape.type === ShapeType.Compound) {
    const { shapes, positions, rotations } = shape as Rapier.Compound;
    return shapes.flatMap((child, i) => {
      const own = new Matrix4().compose(new Vector3().copy(positions[i]), new Quaternion().copy(rotations[i]), ONE);
      return partsOf(rapier, child, own.premultiply(placed));
    });
  }
  if (shape.type === ShapeType.HalfSpace) {
    const normal = new Vector3().copy((shape as Rapier.HalfSpace).normal).normalize();
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), normal);
    const square = (side: number): Vector3[] =>
      geometryCorners(new PlaneGeometry(side, side)).map((corner) => corner.applyQuaternion(turn));
    return [meshPart(square(NAVIGABLE_HALF_SPACE), placed), meshPart(square(HALF_SPACE), placed, false)];
  }
  const corners = shapeCorners(rapier, shape);
  return corners.length > 0 ? [meshPart(corners, placed)] : [];
}

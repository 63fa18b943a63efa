import { Box3, Vector3 } from 'three';
import type { Capsule } from '../../runtime/program.ts';

/** Vertical lines through a level, in graph space, and the surfaces that each crosses. */
export interface FloorGrid {
  /** Metres between neighbours. */
  spacing: number;
  /** Of column 0. The next `width` columns follow along x. */
  x: number;
  z: number;
  width: number;
  /** Each from its lowest surface up. */
  columns: Crossing[][];
}

/** `rise` is the y of the surface's normal: 1 for a level floor, −1 for a level ceiling. */
export interface Crossing {
  y: number;
  rise: number;
}

/** About this many columns are enough to tell one room from another, and take a fraction of a second. */
const COLUMNS = 5000;
/** Metres. */
const FINEST = 0.2;

function addCrossings(
  { spacing, x: left, z: near, width, columns }: FloorGrid,
  triangles: Float32Array,
  at: number,
): void {
  const [ax, ay, az, bx, by, bz, cx, cy, cz] = triangles.subarray(at, at + 9);
  const [ux, uy, uz, vx, vy, vz] = [bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az];
  const normalY = uz * vx - ux * vz;
  for (
    let row = Math.ceil((Math.min(az, bz, cz) - near) / spacing);
    near + row * spacing <= Math.max(az, bz, cz);
    row++
  ) {
    const first = Math.ceil((Math.min(ax, bx, cx) - left) / spacing);
    for (let column = first; left + column * spacing <= Math.max(ax, bx, cx); column++) {
      const [x, z] = [left + column * spacing - ax, near + row * spacing - az];
      const [u, v] = [(z * vx - x * vz) / normalY, (x * uz - z * ux) / normalY];
      if (!(u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9)) continue;
      const rise = normalY / Math.hypot(uy * vz - uz * vy, normalY, ux * vy - uy * vx);
      columns[row * width + column]?.push({ y: ay + u * uy + v * vy, rise });
    }
  }
}

/** `triangles` are nine numbers each, with clockwise fronts. One column passes through `through`. */
export function createFloorGrid(triangles: Float32Array, through: { x: number; z: number }): FloorGrid {
  const bounds = new Box3().setFromArray(triangles);
  const size = bounds.getSize(new Vector3());
  const spacing = Math.max(FINEST, Math.sqrt((size.x * size.z) / COLUMNS), Math.max(size.x, size.z) / COLUMNS);
  const [x, z] = (['x', 'z'] as const).map(
    (axis) => through[axis] - spacing * Math.ceil((through[axis] - bounds.min[axis]) / spacing),
  );
  // The spare column at the end of each row keeps it apart from the next.
  const [width, depth] = [size.x, size.z].map((length) => Math.ceil(length / spacing) + 3);
  const grid = { spacing, x, z, width, columns: Array.from({ length: width * depth }, (): Crossing[] => []) };
  for (let at = 0; at < triangles.length; at += 9) addCrossings(grid, triangles, at);
  for (const column of grid.columns) column.sort((a, b) => a.y - b.y);
  return grid;
}

/** The heights at which a character could stand in a column: on a floor with the sky or a high ceiling above. */
export function floorsIn(column: readonly Crossing[], { height, slopeLimit }: Capsule): number[] {
  const flattest = Math.cos((slopeLimit * Math.PI) / 180) - 1e-6;
  const floors = column.filter(({ y, rise }, index) => {
    const above = column.slice(index + 1).find((other) => other.y > y + 1e-3);
    // Under a face that looks up is the inside of something solid.
    const open = above ? above.rise < 0 && above.y - y > height : true;
    // The top of a mesh that is wound inside out is still a floor.
    return open && (above ? rise : Math.abs(rise)) >= flattest;
  });
  return floors.map(({ y }) => y).filter((y, index, all) => !(y - all[index - 1] < 1e-3));
}

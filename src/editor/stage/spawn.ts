import { Box3, Vector3 } from 'three';
import type { Capsule, Vec3 } from '../../runtime/program.ts';

/** A surface that a vertical line crosses. `rise` is its normal's y: 1 for a level floor, −1 for a level ceiling. */
interface Crossing {
  y: number;
  rise: number;
}

/** `triangles` are in graph space, nine numbers each, with clockwise fronts. From the lowest crossing up. */
function crossings(triangles: Float32Array, x: number, z: number): Crossing[] {
  const found: Crossing[] = [];
  for (let at = 0; at < triangles.length; at += 9) {
    const ax = triangles[at];
    const az = triangles[at + 2];
    const ux = triangles[at + 3] - ax;
    const uz = triangles[at + 5] - az;
    const vx = triangles[at + 6] - ax;
    const vz = triangles[at + 8] - az;
    const normalY = uz * vx - ux * vz;
    const u = ((z - az) * vx - (x - ax) * vz) / normalY;
    const v = ((x - ax) * uz - (z - az) * ux) / normalY;
    if (!(u >= 0 && v >= 0 && u + v <= 1)) continue;
    const uy = triangles[at + 4] - triangles[at + 1];
    const vy = triangles[at + 7] - triangles[at + 1];
    const rise = normalY / Math.hypot(uy * vz - uz * vy, normalY, ux * vy - uy * vx);
    found.push({ y: triangles[at + 1] + u * uy + v * vy, rise });
  }
  return found.sort((a, b) => a.y - b.y);
}

/** The heights at which a character could stand in a column: on a floor with the sky or a high ceiling above. */
function floorsIn(column: readonly Crossing[], { height, slopeLimit }: Capsule): number[] {
  const flattest = Math.cos((slopeLimit * Math.PI) / 180) - 1e-6;
  return column
    .filter(({ y, rise }, index) => {
      const above = column.slice(index + 1).find((other) => other.y > y + 1e-3);
      // Under a face that looks up is the inside of something solid.
      const open = above ? above.rise < 0 && above.y - y > height : true;
      // The top of a mesh that is wound inside out is still a floor.
      return open && (above ? rise : Math.abs(rise)) >= flattest;
    })
    .map(({ y }) => y);
}

/** Points about a centre, the nearest first, in a sunflower's spiral. */
function spiral([x, , z]: Vec3, reach: number, count: number): [x: number, z: number][] {
  return Array.from({ length: count }, (_, index) => {
    const [radius, angle] = [reach * (index / count) ** 1.5, index * 2.39996];
    return [x + radius * Math.sin(angle), z + radius * Math.cos(angle)];
  });
}

/** The floor near a point, and nearest its height, for which `fits` holds. */
export function findFloor(
  triangles: Float32Array,
  near: Vec3,
  reach: number,
  capsule: Capsule,
  fits: (feet: Vec3) => boolean,
): Vec3 | undefined {
  for (const [x, z] of spiral(near, reach, 80)) {
    const floors = floorsIn(crossings(triangles, x, z), capsule).map((y): Vec3 => [x, y, z]);
    const found = floors.sort((a, b) => Math.abs(a[1] - near[1]) - Math.abs(b[1] - near[1])).find(fits);
    if (found) return found;
  }
  return undefined;
}

/** Where to look for a start: the origin if the level spans it, or else its middle. */
export function middleOf(triangles: Float32Array): { middle: Vec3; reach: number; lowest: number } {
  const bounds = new Box3().setFromArray(triangles);
  const { x, y, z } = bounds.getCenter(new Vector3());
  const spansOrigin =
    bounds
      .clone()
      .expandByScalar(-0.5)
      .distanceToPoint(new Vector3(0, y, 0)) <= 0.5;
  const size = bounds.getSize(new Vector3());
  return {
    middle: spansOrigin ? [0, 0, 0] : [x, bounds.min.y, z],
    reach: Math.hypot(size.x, size.z) / 2,
    lowest: bounds.min.y,
  };
}

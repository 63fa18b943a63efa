import { IcosahedronGeometry, MathUtils, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vec3 } from '../../runtime/program.ts';
import type { Box, TriangleMesh } from '../../world/level.ts';

export interface Planet {
  center: Vec3;
  radius: number;
}

/** It floats over a corner of the playground, where its shadow misses the floor. */
export const PLANET: Planet = { center: [36, 24, -36], radius: 9 };

/** Degrees from the top, degrees about the vertical, and metres of height. */
const LANDMARKS = [
  [40, 25, 0.5],
  [55, -35, 1],
  [75, 140, 1],
  [95, 20, 2],
  [90, -110, 0.5],
  [135, -25, 1],
  [140, 110, 2],
  [50, -160, 2],
];

/** To the millimetre, which keeps a saved scenario short. */
const round = (metres: number): number => Math.round(metres * 1000) / 1000;

/** A sphere of 980 triangles. */
export function planetMesh({ center, radius }: Planet): TriangleMesh {
  const corners = new IcosahedronGeometry(radius, 6).deleteAttribute('normal').deleteAttribute('uv');
  const { attributes, index } = mergeVertices(corners.translate(...center));
  return { positions: Array.from(attributes.position.array, round), indices: Array.from(index?.array ?? []) };
}

/** Blocks that stand on the surface, to jump on and to tell one side from another. */
export function planetLandmarks({ center, radius }: Planet): Box[] {
  const buried = 0.3;
  return LANDMARKS.map(([pitch, yaw, height]) => {
    const offset = new Vector3().setFromSphericalCoords(
      radius + (height - buried) / 2,
      pitch * MathUtils.DEG2RAD,
      yaw * MathUtils.DEG2RAD,
    );
    const { x, y, z } = offset.add(new Vector3(...center));
    return { center: [round(x), round(y), round(z)], size: [2, height + buried, 2], rotation: [pitch, yaw, 0] };
  });
}

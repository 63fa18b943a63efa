import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Euler,
  Group,
  MathUtils,
  Mesh,
  Quaternion,
  Vector3,
} from 'three';
import { FLOOR } from '../../src/world/level.ts';
import { platformPose, type Level } from '../../src/world/index.ts';

export interface Shapes {
  boxes: { center: Vector3; halfSize: Vector3; rotation: Quaternion }[];
  meshes: { positions: Float32Array; indices: Uint32Array }[];
}

/** A level's solids. Its platforms stand still, which spares a peer the stepping of its physics world. */
export function shapesOf({ floor = true, boxes = [], platforms = [], meshes = [] }: Level): Shapes {
  const still = platforms.map((platform) => ({ ...platform, ...platformPose(platform, 0) }));
  return {
    boxes: [...(floor ? [FLOOR] : []), ...boxes, ...still]
      .filter(({ trigger }) => !trigger)
      .map(({ center, size, rotation = [0, 0, 0] }) => {
        const [x, y, z] = rotation.map(MathUtils.degToRad);
        return {
          center: new Vector3(...center),
          halfSize: new Vector3(...size).divideScalar(2),
          rotation: new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ')),
        };
      }),
    meshes: meshes.map(({ positions, indices }) => ({
      positions: Float32Array.from(positions),
      indices: indices ? Uint32Array.from(indices) : Uint32Array.from(Array(positions.length / 3).keys()),
    })),
  };
}

/** The same as three.js meshes. */
export function sceneOf(level: Level): Group {
  const { boxes, meshes } = shapesOf(level);
  const geometries = [
    ...boxes.map(({ center, halfSize: { x, y, z }, rotation }) =>
      new BoxGeometry(2 * x, 2 * y, 2 * z)
        .deleteAttribute('normal')
        .deleteAttribute('uv')
        .applyQuaternion(rotation)
        .translate(center.x, center.y, center.z),
    ),
    ...meshes.map(({ positions, indices }) =>
      new BufferGeometry()
        .setAttribute('position', new BufferAttribute(positions, 3))
        .setIndex(new BufferAttribute(indices, 1)),
    ),
  ];
  return new Group().add(...geometries.map((geometry) => new Mesh(geometry)));
}

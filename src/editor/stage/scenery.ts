import {
  BoxGeometry,
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
  Sprite,
  SpriteMaterial,
  type Material,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { FLOOR, platformPose, type Box, type Platform, type TriangleMesh } from '../../world/level.ts';
import { frameOf } from '../../viewport/scene-platform.ts';
import { vectorToScene } from '../../viewport/space.ts';
import { taggedMesh } from './tagged-boxes.ts';
import type { Feature } from './playground.ts';

/** What is seen of a level. */
export interface Scenery {
  object: Object3D;
  /** Moves the platforms to where they are at a time. */
  show?(time: number): void;
}

const FLOOR_COLOR = 0xd2d5d8;

/** Lines a metre apart over a faint chequer. Each fades out where it would be finer than a pixel. */
const GRID = `
  vec3 facing = abs(gridNormal);
  vec2 cell = facing.y > 0.5 ? gridPoint.xz : facing.x > facing.z ? gridPoint.zy : gridPoint.xy;
  vec2 pixel = fwidth(cell);
  vec2 width = max(pixel, 0.018);
  vec2 lines = (1.0 - min(abs(fract(cell - 0.5) - 0.5) / width, 1.0)) * (0.018 / width);
  vec2 wave = clamp((abs(fract(cell * 0.5 - 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
  float chequer = wave.x * wave.y * max(0.0, 1.0 - max(pixel.x, pixel.y));
  diffuseColor.rgb *= (1.0 + 0.045 * chequer) * (1.0 - 0.42 * max(lines.x, lines.y));`;

/** The grid is in the mesh's own space, so that it travels with a platform. */
function gridMaterial(color: number): Material {
  const material = new MeshLambertMaterial({ color });
  const varyings = 'varying vec3 gridPoint;\nvarying vec3 gridNormal;\n';
  material.onBeforeCompile = (shader) => {
    const vertex = '$&\ngridPoint = position;\ngridNormal = normal;';
    shader.vertexShader = varyings + shader.vertexShader.replace('#include <begin_vertex>', vertex);
    shader.fragmentShader = varyings + shader.fragmentShader.replace('#include <color_fragment>', `$&${GRID}`);
  };
  return material;
}

function solid(geometry: BufferGeometry, color: number): Mesh<BufferGeometry, Material> {
  return Object.assign(new Mesh(geometry, gridMaterial(color)), { castShadow: true, receiveShadow: true });
}

const geometryOf = ({ center, size, rotation = [0, 0, 0] }: Box): BufferGeometry =>
  new BoxGeometry(...size).applyMatrix4(frameOf({ center, rotation }));

function place(mesh: Mesh, { center, rotation = [0, 0, 0] }: Omit<Box, 'size'>): Mesh {
  frameOf({ center, rotation }).decompose(mesh.position, mesh.quaternion, mesh.scale);
  return mesh;
}

function surface({ positions, indices }: TriangleMesh, color: number): Mesh {
  const corners = Array.from({ length: indices?.length ?? positions.length / 3 }, (_, corner) =>
    vectorToScene(positions, undefined, 3 * (indices?.[corner] ?? corner)),
  );
  const mesh = solid(new BufferGeometry().setFromPoints(corners), color);
  mesh.geometry.computeVertexNormals();
  mesh.material.side = DoubleSide;
  return mesh;
}

/** A label that faces the camera. `height` is in metres. */
export function createSign(text: string, height: number): Sprite {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (context) {
    const font = '600 44px system-ui, sans-serif';
    context.font = font;
    Object.assign(canvas, { width: Math.ceil(context.measureText(text).width) + 40, height: 64 });
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle', fillStyle: '#232a3ae0' });
    context.roundRect(0, 0, canvas.width, canvas.height, 18);
    context.fill();
    context.fillStyle = '#fff';
    context.fillText(text, canvas.width / 2, canvas.height / 2 + 2);
  }
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const sign = new Sprite(new SpriteMaterial({ map, depthWrite: false }));
  sign.scale.set((height * canvas.width) / canvas.height, height, 1);
  return sign;
}

export function createScenery(features: readonly Feature[], hasFloor = true): Scenery {
  const object = new Group();
  if (hasFloor) object.add(Object.assign(solid(geometryOf(FLOOR), FLOOR_COLOR), { castShadow: false }));
  const moving = new Map<Platform, Mesh>();
  for (const { color, boxes = [], meshes = [], platforms = [], signs = [] } of features) {
    const plain: Box[] = [];
    for (const box of boxes) {
      const mesh = taggedMesh(box);
      if (mesh) object.add(place(mesh, box));
      else plain.push(box);
    }
    if (plain.length > 0) object.add(solid(mergeGeometries(plain.map(geometryOf)), color));
    for (const mesh of meshes) object.add(surface(mesh, color));
    for (const platform of platforms) moving.set(platform, solid(new BoxGeometry(...platform.size), color));
    for (const { text, at } of signs) {
      const sign = createSign(text, at[2] > 20 ? 0.9 : 0.6);
      vectorToScene(at, sign.position);
      object.add(sign);
    }
  }
  for (const mesh of moving.values()) object.add(mesh);
  return {
    object,
    show(time) {
      for (const [platform, mesh] of moving) place(mesh, platformPose(platform, time));
    },
  };
}

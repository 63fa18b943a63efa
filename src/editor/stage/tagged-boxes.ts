import {
  BoxGeometry,
  CylinderGeometry,
  DoubleSide,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  TorusGeometry,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vec3 } from '../../runtime/program.ts';
import { colliderMeshes } from '../../viewport/triangles.ts';
import { colliderSettingsOf } from '../../viewport/user-data.ts';
import type { Box } from '../../world/level.ts';

/** Metres. */
const RUNG_SPACING = 0.3;
const MAX_RUNGS = 200;
const WATER = 0x2f9fe0;
const TRIGGER = 0xffc933;

const shaded = (geometry: BufferGeometry, material: Material): Mesh =>
  Object.assign(new Mesh(geometry, material), { castShadow: !material.transparent, receiveShadow: true });

const translucent = (color: number, opacity: number): Material =>
  new MeshPhongMaterial({ color, opacity, shininess: 90, transparent: true, depthWrite: false, side: DoubleSide });

/** Two rails and their rungs, across the wider side of the box. */
function ladder([x, height, z]: Vec3): Mesh {
  const [width, depth] = [Math.max(x, z), Math.min(x, z)];
  const count = Math.min(MAX_RUNGS, Math.ceil(height / RUNG_SPACING) - 1);
  const rails = [-1, 1].map((side) => new BoxGeometry(0.07, height, depth).translate((side * width) / 2, 0, 0));
  const rungs = Array.from({ length: count }, (_, rung) =>
    new BoxGeometry(width, 0.05, depth * 0.8).translate(0, ((rung + 1) / (count + 1) - 0.5) * height, 0),
  );
  const geometry = mergeGeometries([...rails, ...rungs]).rotateY(z > x ? Math.PI / 2 : 0);
  return shaded(geometry, new MeshLambertMaterial({ color: 0xe0922f }));
}

/** A little narrower than its box, so that its sides do not flicker in the walls of a pool. */
function water([x, y, z]: Vec3): Mesh {
  const volume = shaded(new BoxGeometry(x, y, z).scale(0.998, 0.998, 0.998), translucent(WATER, 0.3));
  const surface = new PlaneGeometry(x, z).rotateX(-Math.PI / 2).translate(0, y / 2, 0);
  return volume.add(shaded(surface, translucent(0x38aee8, 0.35)));
}

const ice = (size: Vec3): Mesh =>
  shaded(new BoxGeometry(...size), new MeshPhongMaterial({ color: 0xb9ecff, emissive: 0x12242c, shininess: 140 }));

/** A pad with a target on it. */
function bouncePad([x, y, z]: Vec3): Mesh {
  const radius = Math.min(x, z) / 2;
  const ring = new TorusGeometry(0.7 * radius, 0.08 * radius, 4, 32).rotateX(Math.PI / 2).scale(1, 0.2, 1);
  const marks = mergeGeometries([ring, new CylinderGeometry(0.3 * radius, 0.3 * radius, 0.03 * radius, 24)]);
  const pad = shaded(new BoxGeometry(x, y, z), new MeshLambertMaterial({ color: 0xf0568f }));
  return pad.add(shaded(marks.translate(0, y / 2, 0), new MeshLambertMaterial({ color: 0xffffff })));
}

const BY_TAG = new Map(Object.entries({ ladder, water, ice, bounce: bouncePad }));

/** A mesh about the origin for a box that is a trigger, or has a tag that the library's modes know. */
export function taggedMesh({ size, tags = [], trigger }: Box): Mesh | undefined {
  const make = tags.map((tag) => BY_TAG.get(tag.toLowerCase())).find(Boolean);
  if (make) return make(size);
  return trigger ? shaded(new BoxGeometry(...size), translucent(TRIGGER, 0.2)) : undefined;
}

/** A trigger that a file draws as opaque would hide the character that is in it. */
export function showTriggers(model: Object3D): void {
  for (const mesh of colliderMeshes(model)) {
    const { trigger, tags = [] } = colliderSettingsOf(mesh);
    if (!trigger) continue;
    mesh.castShadow = false;
    if ([mesh.material].flat().some(({ transparent }) => transparent)) continue;
    mesh.material = translucent(tags.some((tag) => tag.toLowerCase() === 'water') ? WATER : TRIGGER, 0.3);
  }
}

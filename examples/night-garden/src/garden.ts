import * as THREE from 'three';

type Triple = [number, number, number];

const at = (x: number, z: number, y = 0): THREE.Vector3 => new THREE.Vector3(x, y, z);

export const START = at(0, 13);
export const GEMS = [at(0, 9, 1), at(-12, 1, 1), at(12, 1, 2.9), at(0, -11, 2.2), at(-11, -12, 1)];
/** The middle of a bed of gravel, on which every step is loud. */
export const GRAVEL_BED = at(-11.5, -12);
export const ROUTES = [
  [at(-4, -4), at(-4, 4), at(4, 4), at(4, -4)],
  [at(9, -6), at(-9, -6), at(-9, 4), at(-9, -6)],
];

const material = (color: string): THREE.Material => new THREE.MeshLambertMaterial({ color, flatShading: true });
const [GRASS, HEDGE, STONE, WOOD, PATH] = ['#3d6b55', '#2b6548', '#9aa0bd', '#a9784e', '#76799a'].map(material);
const GRAVEL = material('#c9bfa6');

function solid(geometry: THREE.BufferGeometry, surface: THREE.Material, position: Triple): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, surface);
  mesh.position.set(...position);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** A box that stands on the ground. */
function block(surface: THREE.Material, x: number, z: number, size: Triple): THREE.Mesh {
  return solid(new THREE.BoxGeometry(...size), surface, [x, size[1] / 2, z]);
}

function scenery<T extends THREE.Object3D>(object: T): T {
  object.userData.solid = false;
  return object;
}

/** In Blender, these are custom properties. */
function tagged<T extends THREE.Object3D>(object: T, userData: { tags: string; trigger?: boolean }): T {
  return Object.assign(object, { userData });
}

function tree(x: number, z: number, height: number): THREE.Object3D {
  return scenery(solid(new THREE.ConeGeometry(height / 3.2, height, 7), HEDGE, [x, height / 2, z]));
}

function fountain(): THREE.Object3D[] {
  const water = new THREE.MeshBasicMaterial({ color: '#5aa7e8' });
  return [
    solid(new THREE.CylinderGeometry(1.9, 2, 0.7, 12), STONE, [0, 0.35, 0]),
    solid(new THREE.CylinderGeometry(0.3, 0.5, 2, 8), STONE, [0, 1, 0]),
    solid(new THREE.CylinderGeometry(0.9, 0.3, 0.3, 12), STONE, [0, 2.1, 0]),
    scenery(solid(new THREE.CylinderGeometry(1.65, 1.65, 0.02, 12), water, [0, 0.71, 0])),
  ];
}

/** Every mesh here is a collider, unless it is marked as scenery. */
export function createGarden(): THREE.Group {
  const sides = [-1, 1];
  return new THREE.Group().add(
    solid(new THREE.BoxGeometry(33, 1, 39), GRASS, [0, -0.5, 3]),
    scenery(solid(new THREE.BoxGeometry(160, 1, 160), GRASS, [0, -0.55, 0])),
    scenery(block(PATH, 0, 7, [3, 0.02, 30])),
    scenery(solid(new THREE.CylinderGeometry(5.4, 5.4, 0.06, 24), PATH, [0, 0, 0])),
    tagged(block(GRAVEL, GRAVEL_BED.x, GRAVEL_BED.z, [7, 0.04, 4.5]), { tags: 'gravel' }),
    ...fountain(),
    ...[-16, 22].map((z) => block(STONE, 0, z, [33, 3, 1])),
    ...sides.flatMap((side) => [
      block(STONE, side * 16, 3, [1, 3, 37]),
      block(HEDGE, side * 6.5, 7.5, [7, 1.9, 1.2]),
      block(HEDGE, side * 6.8, 0, [1.2, 1.9, 5]),
      block(HEDGE, side * 9, -9, [6, 1.9, 1.2]),
    ]),
    // Crates to jump up, and a terrace with stairs.
    block(WOOD, 12, 3, [1.6, 0.9, 1.6]),
    block(WOOD, 12, 1, [2, 1.8, 2]),
    ...[1, 2, 3, 4, 5].map((step) => block(STONE, 0, -12.25 - step * 0.25, [9 - step, step * 0.24, 7 - step * 0.5])),
    ...Array.from({ length: 22 }, (_, index) => {
      const [angle, distance] = [(index / 22) * 2 * Math.PI, 27 + (index % 3) * 3];
      return tree(distance * Math.cos(angle), 3 + distance * Math.sin(angle), 8 + (index % 4) * 1.5);
    }),
  );
}

/** A trigger blocks nothing. The player's graph asks whether it has entered one that is tagged `gem`. */
export function createGem(position: THREE.Vector3): THREE.Object3D {
  const gold = new THREE.MeshLambertMaterial({ color: '#ffe066', emissive: '#d99100', flatShading: true });
  const gem = solid(new THREE.OctahedronGeometry(0.32).scale(1, 1.4, 1), gold, position.toArray());
  return tagged(gem, { tags: 'gem', trigger: true });
}

export function lightAtNight(scene: THREE.Scene): THREE.Scene {
  const moon = new THREE.DirectionalLight('#d3dcff', 1.8);
  moon.position.set(-14, 24, 12);
  moon.castShadow = true;
  moon.shadow.mapSize.set(2048, 2048);
  moon.shadow.normalBias = 0.05;
  Object.assign(moon.shadow.camera, { left: -27, right: 27, top: 27, bottom: -27 });
  scene.background = new THREE.Color('#141c38');
  scene.fog = new THREE.Fog('#141c38', 18, 60);
  return scene.add(moon, new THREE.HemisphereLight('#9fb0f0', '#3a4566', 1.7));
}

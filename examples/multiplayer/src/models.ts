import { platformPose, type Box } from 'locograph/world';
import { BoxGeometry, CapsuleGeometry, Color, Group, Mesh, MeshStandardMaterial } from 'three';
import { ARENA } from './arena.ts';

/** Graph space is the scene with Z mirrored. */
const place = (mesh: Mesh, [x, y, z]: Box['center']): void => void mesh.position.set(x, y, -z);

function boxMesh({ center, size }: Box, color: string): Mesh {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshStandardMaterial({ color }));
  mesh.castShadow = mesh.receiveShadow = true;
  place(mesh, center);
  return mesh;
}

/** The arena's meshes, and the function that puts its platforms where they are at a time. */
export function createArenaModel(): { object: Group; update(time: number): void } {
  const boxes = ARENA.boxes.map((box, index) => boxMesh(box, index === 0 ? '#c3ccd9' : '#e0b36a'));
  const platforms = ARENA.platforms.map((platform) => boxMesh(platform, '#4fb3a5'));
  return {
    object: new Group().add(...boxes, ...platforms),
    update: (time) =>
      platforms.forEach((mesh, index) => place(mesh, platformPose(ARENA.platforms[index], time).center)),
  };
}

/** A player's model, in a colour of its own. It faces +Z, as a glTF model does. */
export function createAvatar(id: number): Group {
  const color = new Color().setHSL((id * 0.382) % 1, 0.75, 0.5);
  const body = new Mesh(new CapsuleGeometry(0.4, 1, 8, 20).translate(0, 0.9, 0), new MeshStandardMaterial({ color }));
  body.castShadow = true;
  return new Group().add(body, boxMesh({ center: [0, 1.42, -0.33], size: [0.5, 0.16, 0.2] }, '#1c2333'));
}

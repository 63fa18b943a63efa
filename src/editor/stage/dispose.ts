import { Light, Texture, type Mesh, type Object3D, type SkinnedMesh } from 'three';

/** Frees what an object and all below it hold on the GPU. Drawing them again uploads it anew. */
export function disposeTree(root: Object3D): void {
  root.traverse((object) => {
    const { geometry, material = [], skeleton } = object as Partial<Mesh & SkinnedMesh>;
    geometry?.dispose();
    skeleton?.dispose();
    if (object instanceof Light || 'isInstancedMesh' in object) object.dispose();
    for (const each of [material].flat()) {
      for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
      each.dispose();
    }
  });
}

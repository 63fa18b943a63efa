import { LoadingManager, Texture, type Mesh, type Object3D } from 'three';
import { FBXLoader } from 'three/addons/loaders/FBXLoader.js';
import { TGALoader } from 'three/addons/loaders/TGALoader.js';
import { baseName } from './file-names.ts';
import type { ModelBytes, ModelFile } from './types.ts';

/** A texture with no image is drawn black. */
function dropEmptyTextures(scene: Object3D): void {
  scene.traverse((node) => {
    for (const material of [(node as Partial<Mesh>).material ?? []].flat()) {
      const empty = Object.entries(material).filter(([, value]) => value instanceof Texture && !value.image?.width);
      for (const [slot] of empty) Object.assign(material, { [slot]: null });
    }
  });
}

/** Reads an .fbx, and waits for its textures. It throws an error that is worded for the user. */
export async function readFbx({ bytes, locate }: ModelBytes): Promise<Omit<ModelFile, 'name'>> {
  const [names, missing] = [new Map<string, string>(), new Set<string>()];
  const manager = new LoadingManager().setURLModifier((uri) => {
    if (/^(data|blob):/i.test(uri)) return uri;
    // An empty image fails with no request, and the fragment tells one from another.
    const url = locate(uri) ?? `data:,#${names.size}`;
    names.set(url, baseName(uri));
    return url;
  });
  manager.addHandler(/\.tga$/i, new TGALoader(manager));
  manager.onError = (url) => missing.add(names.get(url) ?? 'an image inside the file');
  const loaded = new Promise<void>((resolve) => (manager.onLoad = resolve));

  let scene: Object3D;
  manager.itemStart('model');
  try {
    scene = new FBXLoader(manager).parse(bytes, '');
  } catch (cause) {
    const reason = (cause as Error).message.replace(/^THREE\.\w+: /, '');
    throw new Error(`The file is damaged, or is an FBX from before 2011: ${reason}`, { cause });
  }
  manager.itemEnd('model');
  await loaded;
  dropEmptyTextures(scene);
  // An FBX states its unit in centimetres.
  scene.scale.multiplyScalar((scene.userData.unitScaleFactor ?? 1) / 100);
  return {
    scene,
    animations: scene.animations.filter(({ tracks }) => tracks.length > 0),
    missingTextures: [...missing],
  };
}

import { LoadingManager } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader, type GLTF, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { inspectGltf, isExternal, MAX_FILE_BYTES } from './gltf-file.ts';

interface TextureEntry {
  source?: number;
  extensions?: Record<string, { source?: number }>;
}

const KTX2 = 'KHR_texture_basisu';

/** Leaves out the textures that would need another file or a transcoder. It takes the place of the KTX2 plugin. */
function skipTextures({ json }: GLTFParser, skipped: Set<number>): GLTFLoaderPlugin {
  const loadTexture = (index: number): Promise<null> | null => {
    const { source, extensions = {} } = json.textures[index] as TextureEntry;
    const images = [source, ...Object.values(extensions).map((extension) => extension.source)];
    const outside = images.some((image) => image !== undefined && isExternal(json.images?.[image]?.uri));
    if (!outside && !(KTX2 in extensions && source === undefined)) return null;
    skipped.add(index);
    return Promise.resolve(null);
  };
  return { name: KTX2, loadTexture } as GLTFLoaderPlugin;
}

/** Loads a model from the file alone, with no network. It throws an error that is worded for the user. */
export async function loadGltf(file: Blob): Promise<{ gltf: GLTF; notes: string[] }> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`It is larger than the limit, ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  const bytes = await file.arrayBuffer();
  inspectGltf(bytes);
  const skipped = new Set<number>();
  const offline = new LoadingManager().setURLModifier((url) => (/^(data|blob):/i.test(url) ? url : 'data:,'));
  const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG);
  const loader = new GLTFLoader(offline).setMeshoptDecoder(MeshoptDecoder).setDRACOLoader(draco);
  loader.register((parser) => skipTextures(parser, skipped));
  const gltf = await loader
    .parseAsync(bytes, '')
    .catch((error: { message?: string; error?: string }) => {
      const reason = (error.message ?? error.error ?? String(error)).replace(/^THREE\.\w+: /, '');
      throw new Error(`The file is damaged, or uses something that three.js cannot read: ${reason}`);
    })
    .finally(() => draco.dispose());
  if (!gltf.scene) throw new Error('It has no scene.');
  const note = `Textures left out, because they are in other files or in the KTX2 format: ${skipped.size}.`;
  return { gltf, notes: skipped.size > 0 ? [note] : [] };
}

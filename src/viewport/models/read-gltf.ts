import { LoadingManager } from 'three';
import { GLTFLoader, type GLTF, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { baseName } from './file-names.ts';
import { inspectGltf, isExternal, type GltfDocument } from './gltf-file.ts';
import { MissingFilesError, type LoadOptions, type ModelBytes, type ModelFile } from './types.ts';

/** For a transcoder with no renderer to ask: every KTX2 texture becomes plain RGBA. */
const NO_COMPRESSED_FORMATS = { extensions: { has: () => false } };

/** Points the document at the files that were given, and leaves out the images that were not. */
function locateFiles(
  parser: GLTFParser,
  { locate }: ModelBytes,
  names: Map<string, string>,
  missing: Set<string>,
): GLTFLoaderPlugin {
  const { buffers = [], images = [] } = parser.json as GltfDocument;
  const absent = new Set<object>();
  for (const entry of [...buffers, ...images]) {
    if (!isExternal(entry.uri)) continue;
    const [url, name] = [locate(entry.uri), baseName(entry.uri)];
    if (url) names.set((entry.uri = url), name);
    else absent.add(entry);
  }
  const loadImage = parser.loadTextureImage.bind(parser);
  parser.loadTextureImage = (texture, image, loader) => {
    if (!absent.has(images[image])) return loadImage(texture, image, loader);
    missing.add(baseName(images[image].uri ?? ''));
    return Promise.resolve(null as never);
  };
  return { name: 'locograph_files' };
}

/** Gives a loader the decoders that a document needs, each fetched only now. The result frees their workers. */
async function addDecoders(
  loader: GLTFLoader,
  uses: (extension: RegExp) => boolean,
  options: LoadOptions,
): Promise<() => void> {
  if (uses(/_meshopt_/)) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  if (uses(/_draco_/)) {
    const draco = await import('three/addons/loaders/DRACOLoader.js');
    const path = options.dracoPath ?? draco.DRACO_GLTF_CONFIG;
    if (!path) throw new Error('It is compressed with Draco. Give the folder of the decoder as `dracoPath`.');
    loader.setDRACOLoader(new draco.DRACOLoader().setDecoderPath(path));
  }
  if (uses(/_basisu$/)) {
    const { KTX2Loader } = await import('three/addons/loaders/KTX2Loader.js');
    const ktx2 = new KTX2Loader(loader.manager).detectSupport((options.renderer ?? NO_COMPRESSED_FORMATS) as never);
    loader.setKTX2Loader(options.basisPath ? ktx2.setTranscoderPath(options.basisPath) : ktx2);
  }
  return () => {
    loader.dracoLoader?.dispose();
    loader.ktx2Loader?.dispose();
  };
}

/** Reads a .glb, .gltf or .vrm. It throws an error that is worded for the user. */
export async function readGltf(file: ModelBytes, options: LoadOptions): Promise<Omit<ModelFile, 'name'>> {
  const { buffers = [], extensionsUsed = [] } = inspectGltf(file.bytes);
  const absent = buffers.flatMap(({ uri }) => (isExternal(uri) && !file.locate(uri) ? baseName(uri) : []));
  if (absent.length > 0) throw new MissingFilesError(absent);

  const [names, missing] = [new Map<string, string>(), new Set<string>()];
  const manager = new LoadingManager();
  manager.onError = (url) => missing.add(names.get(url) ?? 'an image inside the file');
  const loader = new GLTFLoader(manager).register((parser) => locateFiles(parser, file, names, missing));
  const uses = (extension: RegExp): boolean => extensionsUsed.some((name) => extension.test(name));
  const vrm = uses(/^VRM(C_vrm)?$/) ? await import('./read-vrm.ts') : undefined;
  vrm?.addVrmPlugin(loader);
  const freeDecoders = await addDecoders(loader, uses, options);
  const gltf: GLTF = await loader
    .parseAsync(file.bytes, '')
    .catch((error: { message?: string; error?: string }) => {
      const reason = (error.message ?? error.error ?? String(error)).replace(/^THREE\.\w+: /, '');
      throw new Error(`The file is damaged, or uses something that three.js cannot read: ${reason}`);
    })
    .finally(freeDecoders);
  if (!gltf.scene) throw new Error('It has no scene.');
  vrm?.adoptVrm(gltf);
  return { scene: gltf.scene, animations: gltf.animations, missingTextures: [...missing] };
}

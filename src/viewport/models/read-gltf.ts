import { LoadingManager, type Object3D } from 'three';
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
    loader.setDRACOLoader(new draco.DRACOLoader(loader.manager).setDecoderPath(path));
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

/** A VRM animation (.vrma) is a plain glTF that states the role of each bone. */
async function markAnimatedBones({ parser }: GLTF): Promise<void> {
  const roles = (parser.json as GltfDocument).extensions?.VRMC_vrm_animation?.humanoid?.humanBones;
  if (!roles) return;
  const nodes: Object3D[] = await parser.getDependencies('node');
  for (const [role, bone] of Object.entries(roles)) {
    const node = nodes[bone?.node ?? -1];
    if (node) node.userData.humanBone = role;
  }
}

/** Reads a .glb, .gltf, .vrm or .vrma. It throws an error that is worded for the user. */
export async function readGltf(file: ModelBytes, options: LoadOptions): Promise<Omit<ModelFile, 'name'>> {
  const { buffers = [], extensionsUsed = [] } = inspectGltf(file.bytes);
  const absent = buffers.flatMap(({ uri }) => (isExternal(uri) && !file.locate(uri) ? baseName(uri) : []));
  if (absent.length > 0) throw new MissingFilesError(absent);

  const [names, missing] = [new Map<string, string>(), new Set<string>()];
  const manager = new LoadingManager();
  let noDecoder: Error | undefined;
  manager.onError = (url) => {
    const decoder = names.has(url) ? undefined : /draco|basis/.exec(baseName(url))?.[0];
    if (decoder)
      noDecoder ??= new Error(`Its decoder cannot be fetched from ${url}. Give its folder as \`${decoder}Path\`.`);
    else missing.add(names.get(url) ?? 'an image inside the file');
  };
  const loader = new GLTFLoader(manager).register((parser) => locateFiles(parser, file, names, missing));
  const uses = (extension: RegExp): boolean => extensionsUsed.some((name) => extension.test(name));
  const vrm = uses(/^VRM(C_vrm)?$/) ? await import('./read-vrm.ts') : undefined;
  vrm?.addVrmPlugin(loader);
  const freeDecoders = await addDecoders(loader, uses, options);
  const gltf: GLTF = await loader
    .parseAsync(file.bytes, '')
    .catch((error: { message?: string; error?: string }) => {
      const reason = (error.message ?? error.error ?? String(error)).replace(/^THREE\.\w+: /, '');
      throw noDecoder ?? new Error(`The file is damaged, or uses something that three.js cannot read: ${reason}`);
    })
    .finally(freeDecoders);
  if (noDecoder) throw noDecoder;
  if (!gltf.scene) throw new Error('It has no scene.');
  vrm?.adoptVrm(gltf);
  await markAnimatedBones(gltf);
  return { scene: gltf.scene, animations: gltf.animations, missingTextures: [...missing] };
}

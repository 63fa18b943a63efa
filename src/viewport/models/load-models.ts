import { baseName, isResource } from './file-names.ts';
import type { LoadOptions, ModelFile, ModelSource } from './types.ts';

export const MAX_FILE_BYTES = 256 * 2 ** 20;

/** A source in one form. */
interface Named {
  name: string;
  content: Blob | string;
}

function named(source: ModelSource): Named {
  if (typeof source === 'string' || source instanceof URL) {
    const url = String(source);
    return { name: /^(data|blob):/i.test(url) ? 'model' : baseName(url), content: url };
  }
  if (typeof source?.name !== 'string')
    throw new TypeError('A model is given as an address, a File, or { name, url }.');
  return { name: source.name, content: 'url' in source ? source.url : source };
}

async function bytesOf({ content }: Named): Promise<ArrayBuffer> {
  const response = typeof content === 'string' ? await fetch(content) : undefined;
  if (response && !response.ok) throw new Error(`The server answered ${response.status} for ${content}.`);
  // A development server answers any unknown path with the page.
  if (response?.headers.get('content-type')?.includes('text/html')) throw new Error(`There is no file at ${content}.`);
  const blob = response ? await response.blob() : (content as Blob);
  if (blob.size > MAX_FILE_BYTES) throw new Error(`It is larger than the limit, ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  return blob.arrayBuffer();
}

const isFbx = (name: string, bytes: ArrayBuffer): boolean =>
  /^(Kaydara FBX|; FBX)/.test(new TextDecoder().decode(bytes.slice(0, 16))) || /\.fbx$/i.test(name);

async function loadOne(model: Named, resources: readonly Named[], options: LoadOptions): Promise<ModelFile> {
  const made: string[] = [];
  /** A file that was given wins, whatever its folder. Only a model that came from an address leads to others. */
  function locate(uri: string): string | undefined {
    const { content } = resources.findLast(({ name }) => name.toLowerCase() === baseName(uri).toLowerCase()) ?? {};
    if (content instanceof Blob) return made[made.push(URL.createObjectURL(content)) - 1];
    if (content || typeof model.content !== 'string' || /^(data|blob):/i.test(model.content)) return content;
    return new URL(uri, new URL(model.content, globalThis.location?.href)).href;
  }

  try {
    const file = { bytes: await bytesOf(model), locate };
    const read = isFbx(model.name, file.bytes)
      ? (await import('./read-fbx.ts')).readFbx(file)
      : (await import('./read-gltf.ts')).readGltf(file, options);
    return { name: model.name, ...(await read) };
  } catch (error) {
    if (error instanceof Error) Object.defineProperty(error, 'message', { value: `${model.name}: ${error.message}` });
    throw error;
  } finally {
    for (const url of made) URL.revokeObjectURL(url);
  }
}

/**
 * Loads each .glb, .gltf, .vrm and .fbx among some files. The others are the buffers and textures that those name.
 * It throws an error that names the file and can be shown to the user.
 */
export async function loadModels(
  sources: ModelSource | readonly ModelSource[],
  options: LoadOptions = {},
): Promise<ModelFile[]> {
  const files = [sources].flat().map(named);
  const resources = files.filter(({ name }) => isResource(name));
  const models = files.filter((file) => !resources.includes(file));
  if (models.length === 0) throw new TypeError('None of these files is a model: give a .glb, .gltf, .vrm or .fbx.');
  return Promise.all(models.map((model) => loadOne(model, resources, options)));
}

/** A sentence for the textures that a file names and that could not be loaded, if there are any. */
export function describeMissingTextures({
  name,
  missingTextures,
}: Pick<ModelFile, 'name' | 'missingTextures'>): string[] {
  if (missingTextures.length === 0) return [];
  return [
    `${name} needs ${missingTextures.length > 1 ? 'textures that are' : 'a texture that is'} missing: ${missingTextures.join(', ')}.`,
  ];
}

/** The parts of a glTF document that are looked at before it is loaded. */
export interface GltfDocument {
  asset?: { version?: string };
  extensionsUsed?: string[];
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
  nodes?: { children?: number[] }[];
  accessors?: { count?: number }[];
  extensions?: { VRMC_vrm_animation?: { humanoid?: { humanBones?: Record<string, { node?: number } | null> } } };
}

/** A small file can claim accessors of any length, and the loader would allocate them. */
const MAX_ACCESSOR_COUNT = 30_000_000;
const MAX_DEPTH = 500;

const HEADER_BYTES = 20;
const EXPORT_ADVICE = 'Export it as glTF 2.0 Binary (.glb), from Blender for instance.';

const text = (bytes: ArrayBuffer, start: number, length: number): string =>
  new TextDecoder().decode(bytes.slice(start, start + length));

export const isExternal = (uri: string | undefined): uri is string => typeof uri === 'string' && !/^data:/i.test(uri);

function jsonOf(bytes: ArrayBuffer): string {
  if (bytes.byteLength === 0) throw new Error('The file is empty.');
  if (text(bytes, 0, 4) !== 'glTF') {
    if (text(bytes, 0, 64).trimStart().startsWith('{')) return text(bytes, 0, bytes.byteLength);
    throw new Error(`It is not a glTF, VRM or FBX model. ${EXPORT_ADVICE}`);
  }
  if (bytes.byteLength < HEADER_BYTES) throw new Error('The file is cut short: its header is not whole.');
  const [version, length, jsonLength] = [4, 8, 12].map((at) => new DataView(bytes).getUint32(at, true));
  if (version !== 2) throw new Error(`It is glTF version ${version}. ${EXPORT_ADVICE}`);
  if (length > bytes.byteLength) {
    throw new Error(`The file is cut short: it has ${bytes.byteLength} of its ${length} bytes.`);
  }
  return text(bytes, HEADER_BYTES, jsonLength);
}

const isListOf = (list: unknown, fits: (entry: unknown) => boolean): boolean =>
  list === undefined || (Array.isArray(list) && list.every(fits));

function checkLists(gltf: GltfDocument): void {
  const isEntry = (entry: unknown): boolean =>
    entry instanceof Object && isListOf((entry as { children?: unknown }).children, Number.isInteger);
  const broken = (['buffers', 'images', 'nodes', 'accessors'] as const).find((key) => !isListOf(gltf[key], isEntry));
  const list = broken ?? (isListOf(gltf.extensionsUsed, (name) => typeof name === 'string') ? '' : 'extensions');
  if (list) throw new Error(`The file is damaged: its list of ${list} cannot be read.`);
}

/** The loader would wait for ever on a node that is its own ancestor. */
function checkTree({ nodes = [] }: GltfDocument): void {
  const parents = new Map(nodes.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])));
  const links = nodes.reduce((sum, { children = [] }) => sum + children.length, 0);
  if (links > parents.size) throw new Error('The file is damaged: one of its nodes has two parents.');
  for (const node of parents.keys()) {
    let depth = 0;
    for (let above = parents.get(node); above !== undefined; above = parents.get(above)) {
      if (++depth > MAX_DEPTH) throw new Error(`Its nodes form a loop, or are nested more than ${MAX_DEPTH} deep.`);
    }
  }
}

/** Reads a .glb's or a .gltf's document. It throws an error, worded for the user, if the file cannot be loaded. */
export function inspectGltf(bytes: ArrayBuffer): GltfDocument {
  const json = jsonOf(bytes);
  let gltf: GltfDocument | null;
  try {
    gltf = JSON.parse(json) as GltfDocument | null;
  } catch {
    throw new Error('The file is damaged: its list of contents is not valid JSON.');
  }
  if (!String(gltf?.asset?.version).startsWith('2') || !gltf) {
    throw new Error(`It is not a glTF 2.0 model. ${EXPORT_ADVICE}`);
  }
  checkLists(gltf);
  if (gltf.accessors?.some(({ count = 0 }) => count > MAX_ACCESSOR_COUNT)) {
    throw new Error(`It has a mesh or a clip of more than ${MAX_ACCESSOR_COUNT.toLocaleString('en')} elements.`);
  }
  checkTree(gltf);
  return gltf;
}

import type { AnimationClip, Object3D, WebGLRenderer } from 'three';

/** An address, a file that the user chose, or an address with the name that the file had before a bundler hashed it. */
export type ModelSource = string | URL | File | { name: string; url: string };

export interface LoadOptions {
  /** With it, KTX2 textures stay compressed on the GPU. */
  renderer?: Pick<WebGLRenderer, 'extensions'>;
  /** The folders of three's Draco decoder and Basis transcoder, if your three.js or bundler does not bring them. */
  dracoPath?: string;
  basisPath?: string;
}

/** What one .glb, .gltf, .vrm or .fbx holds, in metres. */
export interface ModelFile {
  name: string;
  scene: Object3D;
  animations: AnimationClip[];
  /** The names of the texture files that were neither given nor found. */
  missingTextures: string[];
}

/** One model file's bytes, and how to find the files that it names. */
export interface ModelBytes {
  bytes: ArrayBuffer;
  /** The address of a file that the model names, or undefined if it has none. */
  locate(uri: string): string | undefined;
}

/** A model's geometry is in files that were not given. */
export class MissingFilesError extends Error {
  readonly files: string[];

  constructor(files: string[]) {
    super(`Its geometry is in ${files.map((file) => `"${file}"`).join(' and ')}, which must come with it.`);
    this.files = files;
  }
}

import { basename } from 'node:path';
import type { Rollup } from 'vite';

const DECODER = /(^|\/)three\/examples\/jsm\/libs\/(draco|basis)\//;

/**
 * Vite copies the files that a module names as soon as it reads that module, even if it then drops it. So a game that
 * loads no model would ship the Draco and Basis decoders, 2 MB that nothing fetches.
 */
export function dropUnusedDecoders(bundle: Rollup.OutputBundle): void {
  const files = Object.values(bundle);
  const code = files.flatMap((file) => (file.type === 'chunk' ? file.code : []));
  for (const file of files) {
    if (file.type !== 'asset' || !file.originalFileNames.some((name) => DECODER.test(name))) continue;
    if (!code.some((text) => text.includes(basename(file.fileName)))) Reflect.deleteProperty(bundle, file.fileName);
  }
}

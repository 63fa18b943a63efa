import { suggest } from '../../graph/suggest.ts';
import { LIBRARY_SOURCE } from './library.ts';

/** Why a key of `imports` is not a source, if it is not. */
export function sourceError(source: string): string | undefined {
  if (source === LIBRARY_SOURCE) return undefined;
  if (source.includes('\\')) return 'Write the path with forward slashes.';
  if (!/^\.\.?\//.test(source)) {
    const advice = `Name "${LIBRARY_SOURCE}", or a graph file by a path that starts with ./ or ../.`;
    return source.startsWith('locograph') ? `${suggest(source, [LIBRARY_SOURCE])} ${advice}` : advice;
  }
  return source.endsWith('.graph.json') ? undefined : 'Only a file whose name ends in .graph.json can be imported.';
}

/** The path of `source` from the compiled graph's folder, given that of the file which imports it. */
export function pathFrom(importer: string, source: string): string {
  const parts: string[] = [];
  for (const part of [...importer.split('/').slice(0, -1), ...source.split('/')]) {
    if (part === '..' && (parts.at(-1) ?? '..') !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return `${parts[0] === '..' ? '' : './'}${parts.join('/')}`;
}

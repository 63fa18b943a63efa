import { resolveImports } from '../../compiler/imports/resolve.ts';
import { messageOf } from '../../graph/diagnostic.ts';
import type { ImportedFiles, ImportsState } from '../../project/edit-protocol.ts';
import { readGraphFile } from '../../project/graph-file.ts';
import { revisionOf } from './edited-file.ts';

/** What a graph file imports, directly or not. Only a file that parses as a graph is ever included. */
export function readImports(file: string): ImportsState {
  const files: ImportedFiles = {};
  try {
    const { graph, readImport } = readGraphFile(file);
    const record = (path: string): object | undefined => {
      try {
        const imported = readImport(path);
        files[path] = { graph: imported };
        return imported;
      } catch (error) {
        files[path] = { error: messageOf(error) };
        throw error;
      }
    };
    if (graph) resolveImports(graph, { readImport: record });
  } catch {
    // The edited file is missing or unreadable, which its own requests report. It imports nothing until it is back.
  }
  return { files, revision: revisionOf(JSON.stringify(files)) };
}

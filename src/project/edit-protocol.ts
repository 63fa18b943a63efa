import type { NodeBundle } from './custom-nodes/evaluate.ts';

/**
 * What `locograph edit` and the editor's page say to each other.
 *
 * - `GET /api/session` answers with a {@link Session}.
 * - `GET /api/file` answers with a {@link FileState}, or with 304 if `If-None-Match` is its revision.
 * - `PUT /api/file` takes a graph's text, with the revision that it replaces in `If-Match`. It answers with the new
 *   {@link FileState}; or, if the file has changed since, with 412 and the file's state, and writes nothing.
 * - `GET /api/imports` answers with an {@link ImportsState}, or with 304 in the same way.
 * - Any other failure is `{ "message": … }`.
 */
export const SESSION_PATH = '/api/session';
export const FILE_PATH = '/api/file';
export const IMPORTS_PATH = '/api/imports';
export const CONFLICT = 412;

/** The server puts a meta tag of this name in the page, so that a static copy of the editor never asks. */
export const MARKER = 'locograph-edit';

export interface FileState {
  /** Absent if there is no such file. */
  text?: string;
  /** Changes whenever the file's bytes do. */
  revision: string;
}

/** The graph files that the edited file imports, by the path that `readImport` is given. */
export type ImportedFiles = Record<string, { graph?: object; error?: string }>;

export interface ImportsState {
  files: ImportedFiles;
  revision: string;
}

export interface Session {
  /** The file's name, without its folder. Absent if the command named none. */
  name?: string;
  nodes?: NodeBundle;
  /** Why the custom nodes could not be read. */
  nodesError?: string;
}

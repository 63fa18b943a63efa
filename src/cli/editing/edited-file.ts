import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { decode } from '../../graph/json/decode.ts';
import { readBytes, writeAtomically } from '../../project/files.ts';
import type { FileState } from '../../project/edit-protocol.ts';

export function revisionOf(content: string | Buffer): string {
  return `"${createHash('sha256').update(content).digest('hex')}"`;
}

export function readState(path: string): FileState {
  if (!existsSync(path)) return { revision: '"none"' };
  const bytes = readBytes(path);
  return { text: decode(bytes), revision: revisionOf(bytes) };
}

/** Replaces the file if it is still at `revision`. It keeps CRLF line ends, so that a diff shows only the edit. */
export function saveOver(path: string, revision: string, text: string): { saved: boolean; state: FileState } {
  const before = readState(path);
  if (before.revision !== revision) return { saved: false, state: before };
  const next = before.text?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
  if (next === before.text) return { saved: true, state: before };
  writeAtomically(path, next);
  // Not read back, or a change from outside just now would pass for this one.
  return { saved: true, state: { text: next, revision: revisionOf(next) } };
}

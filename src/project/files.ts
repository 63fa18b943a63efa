import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '../graph/limits.ts';
import { nearest } from '../graph/suggest.ts';
import { messageOf } from '../graph/diagnostic.ts';
import { UsageError } from './usage-error.ts';

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  ENOTDIR: 'Part of its path is a file, not a folder.',
  EEXIST: 'Part of its path is a file, not a folder.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

function neighbourOf(path: string): string | undefined {
  try {
    return nearest(basename(path), fs.readdirSync(dirname(path)));
  } catch {
    return undefined;
  }
}

export function fileError(verb: 'read' | 'write', path: string, error: unknown): UsageError {
  const meant = verb === 'read' && codeOf(error) === 'ENOENT' ? neighbourOf(path) : undefined;
  const mend = meant === undefined ? '' : ` Did you mean ${join(dirname(path), meant)}?`;
  return new UsageError(`Cannot ${verb} ${path}. ${REASONS[codeOf(error)] ?? messageOf(error)}${mend}`);
}

/** A file's bytes. It stops just past the size limit, so that a huge or endless file is refused at once. */
export function readBytes(path: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
    let length = 0;
    for (let count = -1; count !== 0 && length < buffer.length; length += count) {
      count = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    return Buffer.from(buffer.subarray(0, length));
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function replaceFile(target: string, text: string, mode: number | undefined): void {
  const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, text, { flag: 'wx', flush: true });
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Writes a whole file or nothing, so that no watcher or crash ever sees half. Links and permissions are kept. */
export function writeAtomically(path: string, text: string): void {
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (!existing) {
      fs.mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, text, undefined);
    } else if (existing.isFile()) {
      fs.accessSync(path, fs.constants.W_OK);
      replaceFile(fs.realpathSync(path), text, existing.mode);
    } else fs.writeFileSync(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export function isSameFile(a: string, b: string): boolean {
  return fs.existsSync(a) && fs.existsSync(b) && fs.realpathSync(a) === fs.realpathSync(b);
}

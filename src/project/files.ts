import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decode } from '../graph/json/decode.ts';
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

function similarFileName(path: string): string | undefined {
  try {
    return nearest(basename(path), fs.readdirSync(dirname(path)));
  } catch {
    return undefined;
  }
}

export function fileError(verb: 'read' | 'write', path: string, error: unknown): UsageError {
  const meant = verb === 'read' && codeOf(error) === 'ENOENT' ? similarFileName(path) : undefined;
  const advice = meant === undefined ? '' : ` Did you mean ${join(dirname(path), meant)}?`;
  return new UsageError(`Cannot ${verb} ${path}. ${REASONS[codeOf(error)] ?? messageOf(error)}${advice}`);
}

/** A file's bytes. It stops just past the size limit, so that a huge or endless file is rejected at once. */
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

/** A temporary file's name holds its writer's process id, by which a later save knows that it was abandoned. */
const TEMPORARY = /^\.locograph-(\d+)-[\da-f-]{36}\.tmp$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Removes the temporary files that killed saves have left in a folder. */
export function removeAbandonedFiles(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder)) {
      const pid = TEMPORARY.exec(name)?.[1];
      if (pid !== undefined && !isRunning(Number(pid))) fs.rmSync(join(folder, name), { force: true });
    }
  } catch {
    // A folder that cannot be tidied may still be written to, and the write reports its own error.
  }
}

function replaceFile(target: string, text: string, mode: number | undefined): void {
  removeAbandonedFiles(dirname(target));
  const temporary = join(dirname(target), `.locograph-${process.pid}-${randomUUID()}.tmp`);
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

/** Copies a file to NAME.bak, NAME.bak2 and so on. It never replaces an earlier backup. */
function backUp(path: string): string {
  for (let count = 1; ; count++) {
    const backup = `${path}.bak${count > 1 ? count : ''}`;
    try {
      fs.copyFileSync(path, backup, fs.constants.COPYFILE_EXCL);
      return backup;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw fileError('write', backup, error);
    }
  }
}

/** Writes a generated file. Other content is first copied to a backup, whose path is returned, unless it is disposable. */
export function writeWithBackup(
  path: string,
  text: string,
  isDisposable: (old: string) => boolean = () => false,
): string | undefined {
  const isFile = fs.existsSync(path) && fs.statSync(path).isFile();
  const old = isFile ? decode(readBytes(path)).replaceAll('\r\n', '\n') : '';
  const backup = old.trim() === '' || old === text || isDisposable(old) ? undefined : backUp(path);
  writeAtomically(path, text);
  return backup;
}

export function backupMessage(path: string, backup: string): string {
  return `${path} had other content, which is now in ${backup}.`;
}

export function isSameFile(a: string, b: string): boolean {
  return fs.existsSync(a) && fs.existsSync(b) && fs.realpathSync(a) === fs.realpathSync(b);
}

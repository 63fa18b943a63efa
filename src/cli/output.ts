import { once } from 'node:events';
import { formatDiagnostic, type Diagnostic } from '../graph/diagnostic.ts';
import { backupMessage, writeWithBackup } from '../project/files.ts';

const CHUNK = 1 << 16;

/** Writes lines to standard output no faster than its reader takes them. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}

/** Users' text must not send control codes to a terminal. */
export function stripControlCodes(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ');
}

export function print(line: string): void {
  process.stdout.write(`${stripControlCodes(line)}\n`);
}

export function warn(line: string): void {
  process.stderr.write(`${stripControlCodes(line)}\n`);
}

export function report(file: string, diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) warn(formatDiagnostic(diagnostic, file));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Writes a command's output file. Content that `isDisposable` does not accept is first kept in a backup. */
export function writeOutput(path: string, text: string, isDisposable?: (old: string) => boolean): void {
  const backup = writeWithBackup(path, text, isDisposable);
  if (backup !== undefined) warn(`warning: ${backupMessage(path, backup)}`);
}

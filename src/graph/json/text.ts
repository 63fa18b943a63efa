import type { Diagnostic } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';

/** A file's text, and what there is to say about how it was decoded. */
export interface DecodedText {
  text: string;
  diagnostics: readonly Diagnostic[];
}

/** Text that a caller decoded itself, as `readFileSync(path, 'utf8')` does, may still start with a byte order mark. */
export function decodedText(text: string, diagnostics: readonly Diagnostic[] = []): DecodedText {
  return { text: text.replace(/^\uFEFF+/, ''), diagnostics };
}

/** In place of a file that cannot be read at all. */
export function unreadable(code: string, message: string): DecodedText {
  return { text: '', diagnostics: [{ code, severity: 'error', message, line: 1, column: 1 }] };
}

export const TOO_LARGE = unreadable('limit', `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import type { Diagnostic } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { decodedText, TOO_LARGE, type DecodedText } from './text.ts';

/** A file's content: its text, or its bytes in UTF-8, UTF-16 or Windows-1252. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** By jschardet's names: encodings that the bytes prove, and the standard labels of those that can only be guessed. */
const CERTAIN = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16'];
const GUESSED: Record<string, string | undefined> = {
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  cp1252: 'Windows-1252',
};
const DETECTION = {
  includeEncodings: [...CERTAIN, ...Object.keys(GUESSED)],
  maxBytes: LIMITS.fileBytes,
  compatNames: false,
};

function guessedEncoding(label: string): Diagnostic {
  const message = `The file is not UTF-8, so its encoding was guessed: ${label}. If any letters look wrong, save it as UTF-8.`;
  return { code: 'encoding', severity: 'warning', message, line: 1, column: 1 };
}

function decodeAnySize(source: FileContent): DecodedText {
  if (typeof source === 'string') return decodedText(source);
  const bytes = new Uint8Array(source);
  const guess = GUESSED[chardet.detect(bytes, DETECTION).encoding ?? ''];
  return decodedText(legacyHookDecode(bytes, guess), guess ? [guessedEncoding(guess)] : []);
}

/**
 * A file's text, with a warning if its encoding was guessed, or an error if it is past the size limit. The detector is
 * large, so the editor imports this module only when the user opens a file.
 */
export function decodeFile(source: FileContent): DecodedText {
  return typeof source !== 'string' && source.byteLength > LIMITS.fileBytes ? TOO_LARGE : decodeAnySize(source);
}

/** The text alone, for a file that is decoded a second time or only compared. */
export function decode(source: FileContent): string {
  return decodeAnySize(source).text;
}

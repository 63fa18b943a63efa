import { decodeHTMLStrict } from 'entities/decode';
import { decodeFile, type FileContent } from '../../graph/json/decode.ts';
import type { Findings } from '../findings.ts';

/** A script's lines, without what an encoding or a web page added. */
export function linesOf(source: FileContent, file: number, findings: Findings): string[] {
  const { text, diagnostics } = decodeFile(source);
  for (const { message } of diagnostics) findings.add('encoding', message, { file, line: 1, column: 1 });
  // The wide space of Shift JIS, Big5, GBK and EUC-KR is their one character that C# allows outside comments and strings.
  const spaced = diagnostics.length > 0 ? text.replace(/[\x81¡]@|¡¡/g, '  ') : text;
  return decodeHTMLStrict(spaced)
    .replace(/[\u200b-\u200f\u2060\u00ad]/g, '')
    .replace(/[\p{Zs}\0\f\v]/gu, ' ')
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/);
}

/** Blanks the numbers of a listing whose lines count up from 1. */
export function withoutLineNumbers(lines: readonly string[]): readonly string[] {
  const NUMBER = /^\s*(\d+)[.:|]?(?=\s|$)/;
  const numbers = lines.map((line) => Number(NUMBER.exec(line)?.[1]));
  const isListing = numbers.some((_, start) =>
    [1, 2, 3, 4, 5].every((number) => numbers[start + number - 1] === number),
  );
  return isListing ? lines.map((line) => line.replace(NUMBER, (number) => ' '.repeat(number.length))) : lines;
}

/** A comment, a string in straight or curly quotes, or a character. */
const NOT_CODE =
  /\/\/.*|\/\*.*?(?:\*\/|$)|@\$?"(?:[^"]|"")*"|"(?:[^"\\]|\\.)*"|[“”„″][^“”„″"]*[“”„″"]|"[^"“”]*[“”]|['‘’](?:[^'\\]|\\.)['‘’]/g;

function straighten(code: string): string {
  return code.replace(/[\u2010-\u2015\u2212]/g, '-').replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

export interface ScannedLine {
  /** With typographic quotes, dashes and brackets made plain, except inside comments and strings. */
  text: string;
  /** The same, with spaces in place of comments and strings. */
  code: string;
  /** It ends inside a block comment. */
  inComment: boolean;
}

export function scanLine(line: string, inComment: boolean): ScannedLine {
  const close = inComment ? line.indexOf('*/') : -2;
  if (close === -1) return { text: line, code: '', inComment };
  const rest = line.slice(close + 2);
  const scanned = { text: line.slice(0, close + 2), code: ' '.repeat(close + 2), inComment: false };
  const addCode = (code: string): void => {
    scanned.text += straighten(code);
    scanned.code += straighten(code);
  };
  let end = 0;
  for (const { 0: token, index } of rest.matchAll(NOT_CODE)) {
    addCode(rest.slice(end, index));
    const quote = /^['‘’]/.test(token) ? "'" : '"';
    scanned.text += /^[/@]/.test(token) ? token : quote + token.slice(1, -1) + quote;
    scanned.code += ' '.repeat(token.length);
    scanned.inComment = token.startsWith('/*') && !token.slice(2).endsWith('*/');
    end = index + token.length;
  }
  addCode(rest.slice(end));
  return scanned;
}

import { formatDiagnostic, type Diagnostic } from '../graph/diagnostic.ts';
import { decode, type FileContent } from '../graph/json/decode.ts';

export interface OverlayError {
  message: string;
  id: string;
  loc?: { file: string; line: number; column: number };
  frame?: string;
  stack: string;
}

const WIDTH = 100;

/** The lines around a place, with a caret under it. */
function frameOf(text: string, line: number, column: number): string {
  const skipped = Math.max(0, column - WIDTH / 2);
  const row = (gutter: string, content: string): string => `${gutter.padEnd(String(line + 2).length)} | ${content}`;
  const first = Math.max(1, line - 2);
  return text
    .split(/\r\n?|\n/)
    .slice(first - 1, line + 2)
    .flatMap((content, index) => [
      row(String(first + index), content.slice(skipped, skipped + WIDTH).replaceAll('\t', ' ')),
      ...(first + index === line ? [row('', `${' '.repeat(column - skipped - 1)}^`)] : []),
    ])
    .join('\n');
}

/** A graph's errors as Vite shows them: all in the message, the first in the frame, and no stack of the plugin's. */
export function overlayErrorOf(file: string, source: FileContent, diagnostics: readonly Diagnostic[]): OverlayError {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const name = file.slice(file.lastIndexOf('/') + 1);
  const message = errors.map((error) => formatDiagnostic(error, name)).join('\n');
  const { line, column = 1 } = errors[0];
  const place = line && { loc: { file, line, column }, frame: frameOf(decode(source), line, column) };
  return { message, id: file, stack: '', ...(place || {}) };
}

import { printParseErrorCode, visit } from 'jsonc-parser';
import { hasErrors, type Diagnostic } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { positionsIn } from './positions.ts';
import { excerpt, syntaxMessage } from './syntax-messages.ts';
import { decodedText, TOO_LARGE, unreadable, type DecodedText } from './text.ts';

/** A reader stops after this many errors, so that an invalid file is rejected quickly. */
export const MAX_ERRORS = 100;

export interface JsonFile {
  text: string;
  /** Absent if the errors leave the meaning in doubt. It may be present beside errors, so that shape is checked too. */
  value?: unknown;
  diagnostics: Diagnostic[];
  hasComments: boolean;
}

interface ParseError {
  code: string;
  message: string;
  offset: number;
  /** Whether the rest of the file still reads as its author meant it. */
  recoverable?: boolean;
}

/** The only way to stop jsonc-parser's walk. */
const STOP = new Error('Stop reading.');

function parse(text: string): { value: unknown; errors: ParseError[]; hasComments: boolean } {
  const errors: ParseError[] = [];
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let [key, hasComments] = ['', false];
  let lastError = { line: -1, end: 0 };
  const report = (problem: ParseError): void => {
    if (errors.push(problem) >= MAX_ERRORS) throw STOP;
  };
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') parent[key] = value;
  };
  const begin = (container: (typeof open)[number], offset: number): void => {
    add(container);
    if (open.push(container) <= LIMITS.nesting + 1) return;
    report({ code: 'limit', offset, message: `Lists and objects may be nested ${LIMITS.nesting} deep at most.` });
    throw STOP;
  };
  const name = (property: string, offset: number): void => {
    key = property;
    if (key === '__proto__') {
      report({ code: 'bad-name', offset, recoverable: true, message: '"__proto__" cannot be a name. Rename it.' });
    } else if (Object.hasOwn(open[open.length - 1], key)) {
      const message = `Duplicate key "${excerpt(key)}". Remove or rename one of them.`;
      report({ code: 'duplicate-key', offset, recoverable: true, message });
    }
  };
  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty: name,
        onLiteralValue: add,
        onComment: () => (hasComments = true),
        onError(error, offset, length, line) {
          const token = text.slice(offset, offset + length);
          const kind = printParseErrorCode(error);
          const recoverable = kind === 'CommaExpected' && /^["[{]/.test(token);
          // What follows an error on its line, or at the very next token, is usually caused by it.
          const next = lastError.line >= 0 && /^\s*$/.test(text.slice(lastError.end, offset));
          if (line === lastError.line || (next && /Expected$/.test(kind)))
            errors[errors.length - 1].recoverable &&= recoverable;
          else report({ code: 'syntax', offset, recoverable, message: syntaxMessage(error, token) });
          lastError = { line, end: offset + length };
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
    return { value: undefined, errors, hasComments };
  }
  return { value: errors.every((problem) => problem.recoverable) ? top[0] : undefined, errors, hasComments };
}

/** Why a text is not worth parsing, if it is not. */
function rejectionOf(file: DecodedText): DecodedText | undefined {
  if (hasErrors(file.diagnostics)) return file;
  if (file.text.length > LIMITS.fileBytes) return TOO_LARGE;
  if (!/\S/.test(file.text)) return unreadable('syntax', 'The file is empty.');
  const isBinary = file.text.slice(0, 1000).includes('\0');
  return isBinary ? unreadable('syntax', 'This is not a text file. Save it as JSON, in UTF-8.') : undefined;
}

/** Reads JSON as people save it, with comments and trailing commas. It never throws. */
export function readJson(content: string | DecodedText): JsonFile {
  const file = typeof content === 'string' ? decodedText(content) : content;
  const rejection = rejectionOf(file);
  if (rejection) return { text: '', diagnostics: [...rejection.diagnostics], hasComments: false };
  const { text } = file;
  const { value, errors, hasComments } = parse(text);
  const positionAt = positionsIn(errors.length > 0 ? text : '');
  const diagnostics = errors.map(({ code, message, offset }): Diagnostic => ({
    code,
    severity: 'error',
    message,
    ...positionAt(offset),
  }));
  return { text, value, diagnostics: [...file.diagnostics, ...diagnostics], hasComments };
}

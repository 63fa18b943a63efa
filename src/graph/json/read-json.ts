import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Diagnostic } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { decode, type FileContent } from './decode.ts';
import { positionsIn } from './positions.ts';
import { excerpt, syntaxWords } from './syntax-words.ts';

/** A reader stops after this many faults, so that a file of rubbish is refused quickly. */
export const MOST_FAULTS = 100;

export interface JsonFile {
  text: string;
  /** Absent if the faults leave the meaning in doubt. It may stand beside errors, so that shape is checked too. */
  value?: unknown;
  diagnostics: Diagnostic[];
  hasComments: boolean;
}

interface Fault {
  code: string;
  message: string;
  offset: number;
  /** Whether the rest of the file still reads as its author meant it. */
  recoverable?: boolean;
}

/** The only way to stop jsonc-parser's walk. */
const STOP = new Error('Stop reading.');

function parse(text: string): { value: unknown; faults: Fault[]; hasComments: boolean } {
  const faults: Fault[] = [];
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let [key, hasComments] = ['', false];
  let lastError = { line: -1, end: 0 };
  const report = (fault: Fault): void => {
    if (faults.push(fault) >= MOST_FAULTS) throw STOP;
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
      const message = `"${excerpt(key)}" stands twice in one object. Remove or rename one of them.`;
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
          // What follows an error on its line, or at the very next token, is mostly its echo.
          const next = lastError.line >= 0 && /^\s*$/.test(text.slice(lastError.end, offset));
          if (line === lastError.line || (next && /Expected$/.test(kind)))
            faults[faults.length - 1].recoverable &&= recoverable;
          else report({ code: 'syntax', offset, recoverable, message: syntaxWords(error, token) });
          lastError = { line, end: offset + length };
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
    return { value: undefined, faults, hasComments };
  }
  return { value: faults.every((fault) => fault.recoverable) ? top[0] : undefined, faults, hasComments };
}

function refusal(code: string, message: string): JsonFile {
  return { text: '', diagnostics: [{ code, severity: 'error', message, line: 1, column: 1 }], hasComments: false };
}

/** Reads JSON as people save it: in any common encoding, with comments and trailing commas. It never throws. */
export function readJson(source: FileContent): JsonFile {
  if ((typeof source === 'string' ? source.length : source.byteLength) > LIMITS.fileBytes) {
    return refusal('limit', `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  const text = decode(source);
  if (!/\S/.test(text)) return refusal('syntax', 'The file is empty.');
  if (text.slice(0, 1000).includes('\0')) {
    return refusal('syntax', 'This is not a text file. Save it as JSON, in UTF-8.');
  }
  const { value, faults, hasComments } = parse(text);
  const positionAt = positionsIn(faults.length > 0 ? text : '');
  const diagnostics = faults.map(({ code, message, offset }): Diagnostic => ({
    code,
    severity: 'error',
    message,
    ...positionAt(offset),
  }));
  return { text, value, diagnostics, hasComments };
}

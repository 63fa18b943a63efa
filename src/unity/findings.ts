import type { Diagnostic, Severity } from '../graph/diagnostic.ts';

/** A location in the scripts. `file` is an index into them; the others count from 1. */
export interface SourceLocation {
  file: number;
  line: number;
  column: number;
}

/** Something that the user should know about a script. */
export type Finding = Pick<Diagnostic, 'severity' | 'message'> & Partial<SourceLocation> & { code: FindingCode };

const SEVERITIES = {
  syntax: 'error',
  'too-large': 'error',
  'no-script': 'error',
  'unknown-name': 'error',
  unsupported: 'error',
  'bad-input': 'error',
  'fill-in': 'warning',
  differs: 'warning',
  'missing-layer': 'warning',
  assumed: 'hint',
  skipped: 'hint',
} satisfies Record<string, Severity>;

export type FindingCode = keyof typeof SEVERITIES;

/** Past these, a script is refused at once. */
export const IMPORT_LIMITS = {
  characters: 200_000,
  lineLength: 10_000,
  classes: 100,
  /** Of one class. */
  members: 1000,
  /** Of the syntax tree. */
  nesting: 150,
  /** Of expressions, statements and calls together. */
  depth: 300,
  /** Expressions and statements translated, with each call expanded. */
  work: 300_000,
  nodes: 1500,
} as const;

/**
 * When an error becomes an error:
 * - `now`: at once.
 * - `used`: when a member of the value is touched, as for a Rigidbody field.
 * - `needed`: only if the value reaches the graph, as a random number may only choose a sound.
 * - `cosmetic`: the same, and statements that act on the value are skipped.
 */
export type ErrorTiming = 'now' | 'used' | 'needed' | 'cosmetic';

/** Something that cannot be translated. The rest of the script still is. */
export class TranslationError extends Error {
  readonly code: FindingCode;
  readonly timing: ErrorTiming;
  location: SourceLocation | undefined;

  constructor(message: string, timing: ErrorTiming = 'now', code: FindingCode = 'unsupported') {
    super(message);
    this.timing = timing;
    this.code = code;
  }
}

/** Ends the import with no graph. */
export class FatalError extends Error {
  readonly finding: Finding;

  constructor(code: FindingCode, message: string, location?: SourceLocation) {
    super(message);
    this.finding = findingOf(code, message, location);
  }
}

function findingOf(code: FindingCode, message: string, location: SourceLocation | undefined): Finding {
  const place = location && { file: location.file, line: location.line, column: location.column };
  return { code, severity: SEVERITIES[code], message, ...place };
}

/** A method is translated at each of its calls, so the same finding may come many times. */
export class Findings {
  private readonly byKey = new Map<string, Finding>();

  add(code: FindingCode, message: string, location?: SourceLocation): void {
    const key = `${location?.file}:${location?.line}:${message}`;
    if (!this.byKey.has(key)) this.byKey.set(key, findingOf(code, message, location));
  }

  /** Only where it first comes up. */
  once(code: FindingCode, message: string, location?: SourceLocation): void {
    if (!this.byKey.has(message)) this.byKey.set(message, findingOf(code, message, location));
  }

  get list(): Finding[] {
    return [...this.byKey.values()];
  }
}

/** The start of some code, on one line. */
export function excerpt(text: string, length = 60): string {
  const line = text
    .slice(0, 4 * length)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

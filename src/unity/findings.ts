import type { Diagnostic, Severity } from '../graph/diagnostic.ts';

/** A position in the scripts. `file` is an index into them; the others count from 1. */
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
  misspelled: 'warning',
  differs: 'warning',
  external: 'warning',
  encoding: 'warning',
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
  /** Of a loop whose end is known before play. */
  iterations: 64,
  /** Of a loop whose end is known only during play. */
  variableIterations: 8,
  arrayLength: 64,
  /** Objects or names among which one value is chosen during play. */
  options: 64,
} as const;

/**
 * When an error is reported:
 * - `now`: at once.
 * - `used`: when a member of the value is used.
 * - `needed`: only if the value reaches the graph. It may only be logged, or choose a sound.
 */
export type ErrorTiming = 'now' | 'used' | 'needed';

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

  /** Takes back the findings that came after the first `count`. */
  truncate(count: number): void {
    for (const key of [...this.byKey.keys()].slice(count)) this.byKey.delete(key);
  }

  get list(): Finding[] {
    return [...this.byKey.values()];
  }
}

/** Something that Unity keeps outside the script, so that the importer had to guess it. */
export interface Guess extends Partial<SourceLocation> {
  /** A field, a class, an action, or a word such as `pivot`. */
  subject: string;
  value: string;
  /** What each value means. */
  options: Record<string, string>;
}

/** Whether a guess is about the character as a whole, and not about a name in the script. */
export const isAboutAll = (subject: string): boolean => /^(game|pivot|Rigidbody|view)$/.test(subject);

/** The subject of a guess about a field, which may have the name of one about the character. */
export const subjectOf = (field: string): string => (isAboutAll(field) ? `${field}.field` : field);

/** The start of some code, on one line. */
export function excerpt(text: string, length = 60): string {
  const line = text
    .slice(0, 4 * length)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

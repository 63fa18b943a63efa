import { excerpt, FatalError, IMPORT_LIMITS, type Findings } from '../findings.ts';
import { Braces } from './braces.ts';
import { scanLine, withoutLineNumbers } from './characters.ts';
import { Directives } from './directives.ts';
import { beginsCode, isMember, isProse, STATEMENT, TYPE_HEADER } from './line-kinds.ts';

const USING = /\busing\s+(?:static\s+([\w.]+)|[\w.]+(?:\s*=\s*[\w.]+)?)\s*;/g;
/** The patterns need only a line's two ends, and must stay quick on a very long one. */
const shortened = (code: string): string => (code.length > 400 ? code.slice(0, 300) + code.slice(-100) : code);

export interface CleanScript {
  /** C# alone, with each line where it was. */
  text: string;
  /** Its members are outside any class. */
  classless: boolean;
  /** The classes of its `using static` lines. */
  staticImports: string[];
}

interface Line {
  text: string;
  /** With spaces in place of comments and strings. */
  code: string;
  /** That, trimmed and without `using`. */
  bare: string;
}

const BLANK: Line = { text: '', code: '', bare: '' };
const FENCE = /^\s*(```|~~~)/;
const ELLIPSIS = /^(\.\.\.+|…|\[\.\.\.\])$/;
const braceBalance = (code: string): number => code.split('{').length - code.split('}').length;

/** Follows comments and `#if`, and takes the `using` lines out. */
function scan(given: readonly string[], file: number, staticImports: string[]): Line[] {
  const directives = new Directives(given.join('\n'));
  const lastClose = given.findLastIndex((line) => line.includes('*/'));
  let inComment = false;
  const lines = given.map((line, index): Line => {
    if (!inComment && FENCE.test(line)) return { ...BLANK, bare: '```' };
    if (!inComment && !directives.keeps(line, { file, line: index + 1, column: 1 })) return BLANK;
    const wasInComment = inComment;
    const { text, code, inComment: isOpen } = scanLine(line, inComment);
    // In prose, "/*" opens nothing.
    inComment = isOpen && (index < lastClose || /^\s*\/\*|[;{}]\s*\/\*/.test(line));
    const withoutUsing = text.replace(USING, (using, imported: string | undefined, at: number) => {
      if (!code.startsWith('using', at)) return using;
      if (imported) staticImports.push(imported.slice(imported.lastIndexOf('.') + 1));
      return ' '.repeat(using.length);
    });
    // A comment over several lines is blanked, so that any of its lines can be left out.
    const [opening, closing] = [
      isOpen ? withoutUsing.indexOf('/*', code.trimEnd().length) : -1,
      wasInComment ? line.indexOf('*/') : -1,
    ];
    const start = closing < 0 ? 0 : closing + 2;
    const end = wasInComment && closing < 0 ? 0 : opening < 0 ? undefined : opening;
    return {
      text: ' '.repeat(start) + withoutUsing.slice(start, end),
      code,
      bare: shortened(code.replace(USING, '').trim()),
    };
  });
  directives.finish();
  return lines;
}

interface Version {
  first: number;
  /** Undefined if the class is cut off. */
  last?: number;
}

/** The places at which each class is declared. */
function versionsOf(lines: readonly Line[]): Map<string, Version[]> {
  const versions = new Map<string, Version[]>();
  const open: { version: Version; depth: number; name: string }[] = [];
  let depth = 0;
  lines.forEach(({ bare, code }, index) => {
    const [, kind, name] = TYPE_HEADER.exec(bare) ?? [];
    if (kind === 'class' && !/\bpartial\b/.test(bare)) {
      const again = open.findIndex((each) => each.name === name);
      if (again >= 0) open.length = again;
      open.push({ version: { first: index }, depth, name });
      versions.set(name, [...(versions.get(name) ?? []), open[open.length - 1].version]);
    }
    depth += braceBalance(code);
    while (code.includes('}') && depth <= (open.at(-1)?.depth ?? -Infinity))
      Object.assign(open.pop()?.version ?? {}, { last: index });
  });
  return versions;
}

/** A tutorial shows a class as it grows. This keeps the last version that is not just an excerpt. */
function dropOtherVersions(lines: Line[], file: number, findings: Findings): void {
  for (const [name, versions] of versionsOf(lines)) {
    const size = ({ first, last = first - 1 }: Version): number =>
      lines.slice(first, last + 1).filter(({ bare }) => bare).length;
    const sizes = versions.map(size);
    const kept =
      versions.findLast((_, index) => 2 * sizes[index] > Math.max(...sizes)) ?? versions[versions.length - 1];
    for (const { first, last = first } of versions.filter((version) => version !== kept)) {
      lines.fill({ ...BLANK, bare: '```' }, first, last + 1);
      findings.add(
        'differs',
        `${name} is here more than once. This version is left out, for the one at line ${kept.first + 1}.`,
        { file, line: first + 1, column: 1 },
      );
    }
  }
}

/** Follows what lies between the classes: prose, and snippets that belong to none. */
class Outside {
  private depth = 0;
  private isInSnippet = false;
  /** Whether there was prose since the last line of code that is kept. */
  private followsProse = false;

  get isInBlock(): boolean {
    return this.depth > 0;
  }

  reset(followsProse: boolean): void {
    Object.assign(this, { depth: 0, isInSnippet: false, followsProse });
  }

  /** Whether the line is a "}" that must belong to the script. */
  closesScript({ code, bare }: Line): boolean {
    return !this.followsProse && this.depth + braceBalance(code) < 0 && /^[\s};]+$/.test(bare);
  }

  /** Whether a line that is left out begins a snippet. */
  add({ code, bare }: Line, isCode: boolean): boolean {
    if (!isCode && isProse(bare)) return (this.reset(true), false);
    if (isCode || /^[{}]|[{}]$/.test(bare)) this.depth = Math.max(0, this.depth + braceBalance(code));
    const begins = isCode && !this.isInSnippet;
    this.isInSnippet ||= isCode;
    return begins;
  }
}

function checkLengths(lines: readonly string[], file: number): void {
  const long = lines.findIndex(({ length }) => length > IMPORT_LIMITS.lineLength);
  if (long >= 0)
    throw new FatalError('too-large', `A line may have ${IMPORT_LIMITS.lineLength} characters. Break it up.`, {
      file,
      line: long + 1,
      column: 1,
    });
}

/** A line that is meant to begin a class, but does not. */
function isBrokenHeader(bare: readonly string[], index: number): boolean {
  const opens = bare[index].endsWith('{') || bare.slice(index + 1, index + 4).find(Boolean) === '{';
  return opens && /^(public|class)\b.*\b(class|Mono\w+)\b|\bclass\b.*:/.test(bare[index]);
}

/** Blanks all that is not C#: the prose and the snippets around the code, and what `#if` leaves out. */
export function cleanScript(given: readonly string[], file: number, findings: Findings): CleanScript {
  checkLengths(given, file);
  const staticImports: string[] = [];
  const lines = scan(withoutLineNumbers(given), file, staticImports);
  dropOtherVersions(lines, file, findings);
  const bare = lines.map((line) => line.bare);
  const classless = !bare.some((code) => /\b(class|namespace)\s/.test(code) && TYPE_HEADER.test(code));
  const hasMethods = bare.some((code, index) => code.includes('(') && isMember(bare, index));
  const [braces, outside] = [new Braces(), new Outside()];
  let unfinished = false;

  const kept = lines.map((line, index) => {
    const location = { file, line: index + 1, column: 1 };
    const code = bare[index];
    if (code === '```' && braces.depth > 0) return '';
    const begins = TYPE_HEADER.test(code) || (!outside.isInBlock && beginsCode(bare, index, classless));
    if (code === '') return braces.depth > 0 || classless ? line.text : '';
    if (braces.depth === 0 && !unfinished && !begins && !outside.closesScript(line)) {
      if (isBrokenHeader(bare, index))
        throw new FatalError(
          'syntax',
          'A class begins as in "public class Name : MonoBehaviour". Correct this line.',
          location,
        );
      const isCode = STATEMENT.test(code) || isMember(bare, index);
      if (isCode && classless && !hasMethods)
        throw new FatalError('syntax', 'This line is outside any method. Put it in void Update() { }.', location);
      if (outside.add(line, isCode))
        findings.add(
          'differs',
          `This code is outside any ${classless ? 'method' : 'class'}, and is left out: ${excerpt(line.text)}`,
          location,
        );
      return '';
    }
    if (ELLIPSIS.test(code)) {
      findings.add('differs', 'The page leaves out some code here.', location);
      return '';
    }
    outside.reset(false);
    braces.add(line.code, location);
    unfinished = braces.depth === 0 && !/[;}\]]$/.test(code);
    return line.text;
  });
  braces.finish();
  return { text: kept.join('\n'), classless, staticImports };
}

import { excerpt, FatalError, IMPORT_LIMITS, type Findings } from '../findings.ts';
import { Braces } from './braces.ts';
import { scanLine, withoutLineNumbers } from './characters.ts';
import { Directives } from './directives.ts';

const MODIFIERS = String.raw`(?:\[.*\]\s*)?(?:(?:public|private|protected|internal|static|sealed|abstract|partial|readonly|const|override|virtual|async|new)\s+)*`;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const TYPE = String.raw`(?:void|float|int|bool|double|string|var|[A-Z][\w.]*(?:<[\w, .]+>)?)(?:\?|\[\])?`;
const pattern = (source: string): RegExp => new RegExp(source, 'u');

const USING = /\busing\s+(?:static\s+([\w.]+)|[\w.]+(?:\s*=\s*[\w.]+)?)\s*;/g;
const TYPE_HEADER = pattern(
  String.raw`^${MODIFIERS}(class|struct|enum|interface|namespace)\s+${NAME}(?:\.${NAME})*(?:<.*>)?\s*(?::\s*(?:[\w.<>]+(?:\s*,\s*[\w.<>]+)*,?\s*)?)?(?:[{;].*)?$`,
);
const MEMBER = pattern(
  String.raw`^${MODIFIERS}${TYPE}\s+${NAME}\s*(?:;|=.*[;,(]$|=>|,.*;$|\{|\((?:\s*|[^()]*\w\s+${NAME}[^()]*)(?:\)\s*(?:\{.*|=>.*)?|,)$)`,
);
const UNFINISHED_MEMBER = pattern(
  String.raw`^(?=public|private|protected|float|int|bool|Vector)${MODIFIERS}${TYPE}\s+${NAME}(?:\s*=.*)?$`,
);
const ATTRIBUTE = /^\[[A-Z]\w*(?:\s*[(,].*)?\]$/;
const STATEMENT = /^(?:[\w.]+\s*(?:[-+*/]?=[^=].*|\(.*\)\s*);|(?:if|for|while|switch)\s*\(.*)$/;
/** The patterns need only a line's two ends, and must not labour over a very long one. */
const shortened = (code: string): string => (code.length > 400 ? code.slice(0, 300) + code.slice(-100) : code);

export interface CleanScript {
  /** C# alone, with each line where it was. */
  text: string;
  /** Its members stand outside any class. */
  classless: boolean;
  /** The classes of its `using static` lines. */
  staticImports: string[];
}

/** Blanks all that is not C#: the prose around the code, and what `#if` leaves out. */
export function cleanScript(given: readonly string[], file: number, findings: Findings): CleanScript {
  const long = given.findIndex(({ length }) => length > IMPORT_LIMITS.lineLength);
  if (long >= 0) {
    throw new FatalError('too-large', `A line may have ${IMPORT_LIMITS.lineLength} characters. Break it up.`, {
      file,
      line: long + 1,
      column: 1,
    });
  }
  const lines = withoutLineNumbers(given);
  const bare = lines.map((line) => shortened(scanLine(line, false).code.replace(USING, '').trim()));
  const classless = !bare.some((code) => /\b(class|namespace)\s/.test(code) && TYPE_HEADER.test(code));
  const directives = new Directives(lines.join('\n'));
  const braces = new Braces();
  const staticImports: string[] = [];
  let inComment = false;
  let unfinished = false;

  const kept = lines.map((line, index) => {
    const location = { file, line: index + 1, column: 1 };
    if (!inComment && (/^\s*(```|~~~)/.test(line) || !directives.keeps(line, location))) return '';
    const scanned = scanLine(line, inComment);
    const code = bare[index];
    if (braces.depth === 0 && !inComment && !unfinished && !beginsCode(bare, index, classless)) {
      if (STATEMENT.test(code) || isMember(bare, index)) {
        if (classless)
          throw new FatalError('syntax', 'This line stands outside any method. Put it in void Update() { }.', location);
        findings.add('differs', `This stands outside any class, and is left out: ${excerpt(line)}`, location);
      }
      if (code !== '}') return '';
    }
    inComment = scanned.inComment;
    braces.add(scanned.code, location);
    if (scanned.code.trim() && code) unfinished = braces.depth === 0 && !/[;}\]]$/.test(code);
    return scanned.text.replace(USING, (using, imported: string | undefined, at: number) => {
      if (!scanned.code.startsWith('using', at)) return using;
      if (imported) staticImports.push(imported.slice(imported.lastIndexOf('.') + 1));
      return ' '.repeat(using.length);
    });
  });
  directives.finish();
  braces.finish();
  return { text: kept.join('\n'), classless, staticImports };
}

/** "Call Update()" reads as a method's heading, unless one looks for its body. */
function isMember(lines: readonly string[], index: number): boolean {
  const next = lines.slice(index + 1, index + 10).find(Boolean) ?? '';
  return (
    MEMBER.test(lines[index]) && (!lines[index].endsWith(')') || /^(\{|=>)/.test(next) || /\bvoid\b/.test(lines[index]))
  );
}

function beginsCode(lines: readonly string[], index: number, classless: boolean): boolean {
  const code = lines[index];
  if (code === '' || TYPE_HEADER.test(code) || ATTRIBUTE.test(code)) return true;
  return classless && (isMember(lines, index) || UNFINISHED_MEMBER.test(code));
}

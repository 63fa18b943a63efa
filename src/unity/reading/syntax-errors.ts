import { excerpt, FatalError, type SourceLocation } from '../findings.ts';
import { scanLine } from './characters.ts';

// The parser recovers from an error as best it can, and often reports it far from its cause. So the line is found by
// trial: among the lines that are not C# by themselves, the first whose correction makes the whole script parse.

/** The characters that all the trials together may parse. */
const MAX_TRIAL_WORK = 2_000_000;
const MAX_LINES_TRIED = 2000;

/** What may be around a line: a statement, the heading of a method, or another member. */
const SURROUNDINGS = [
  (line: string): string => `class A { void M() { switch (0) { case 0: ${line}\n{} } } }`,
  (line: string): string => `class A { ${line}\n${/\)|\b(class|struct)\b/.test(line) ? '{}' : ''} }`,
  (line: string): string => `class A { ${line}\nvoid M() {} }`,
];

interface Diagnosis {
  message: string;
  column: number;
}

const count = (code: string, sign: string): number => code.split(sign).length - 1;

/** What is wrong with a line, as far as the line itself tells. Its strings and comments are blank. */
function diagnose(code: string, text: string): Diagnosis {
  const end = code.trimEnd().length + 1;
  if (code.includes('"'))
    return { message: 'This string is never closed. Add the missing quote.', column: code.indexOf('"') + 1 };
  for (const [open, close] of ['()', '[]']) {
    const excess = count(code, open) - count(code, close);
    if (excess > 0) return { message: `A "${close}" is missing in this line. Add it.`, column: end };
    if (excess < 0)
      return {
        message: `This line has a "${close}" too many. Remove it, or add the missing "${open}".`,
        column: code.lastIndexOf(close) + 1,
      };
  }
  const comparison = /^\s*[\w.[\]]+\s*(==)[^;]*;/d.exec(code)?.indices?.[1]?.[0];
  if (comparison !== undefined) return { message: '"==" only compares. To assign, write "=".', column: comparison + 1 };
  const dangling = /(?<![-+])([=!<>]=|&&|\|\||[-+*/=<,.])\s*[);,]/.exec(text);
  if (dangling) return { message: `A value is missing after "${dangling[1]}". Add it.`, column: dangling.index + 1 };
  return {
    message: `This is not C#: ${excerpt(text, 40)} Look for a missing or misspelled word, operator or comma.`,
    column: code.search(/\S/) + 1,
  };
}

/** Corrections of a line, the most exact first. The last ones keep only its braces. */
function correctionsOf(line: string): [corrected: string, diagnosis: Diagnosis][] {
  const { code } = scanLine(line, false);
  const text = line.replace(/\s*\/\/.*|\s+$/, (tail, at: number) => (code.slice(at).trim() ? tail : ''));
  const general = diagnose(code, text);
  const [before, after] = [
    code.replace(/[^}]|(?<=\{.*)\}/g, ''),
    '{'.repeat(Math.max(0, count(code.replace(/^[^{]*/, ''), '{') - count(code.replace(/^[^{]*/, ''), '}'))),
  ];
  const heading = /^[\s}]*else\b/.test(code) ? 'else ' : '';
  return [
    [`${text};`, { message: 'A ";" is missing at the end of this line. Add it.', column: text.length + 1 }],
    [text.replace(/\s*[;{]?$/, ')$&'), { message: 'A ")" is missing in this line. Add it.', column: text.length + 1 }],
    ...['', ';', 'if (true)', 'if (true) {}', 'switch (0)', 'case 0:', 'void M()'].map((stub): [string, Diagnosis] => [
      `${before} ${heading}${stub} ${after}`,
      general,
    ]),
  ];
}

/** `isValid` parses a piece of C#, and `isValidScript` the script with a line changed. `broken` is where the parser gave up. */
export function locateSyntaxError(
  script: string,
  broken: SourceLocation & { type: string; text: string },
  isValid: (code: string) => boolean,
  isValidScript: (text: string) => boolean,
): FatalError {
  const lines = script.split('\n');
  const suspects = [...lines.keys()].slice(0, MAX_LINES_TRIED).filter((index) => {
    const alone = lines[index].replace(/^[\s{}]*(else\b)?|[\s{]*$/g, '');
    return /[^\s{}]/.test(scanLine(alone, false).code) && !SURROUNDINGS.some((surround) => isValid(surround(alone)));
  });
  const at = (index: number, { message, column }: Diagnosis): FatalError =>
    new FatalError('syntax', message, { file: broken.file, line: index + 1, column });
  // Lines of a statement that spans several are suspects too, so those nearest to the parser's error come first.
  const nearest = suspects.toSorted((a, b) => Math.abs(a + 1.5 - broken.line) - Math.abs(b + 1.5 - broken.line));
  let work = 0;
  for (const index of nearest) {
    for (const [corrected, diagnosis] of correctionsOf(lines[index])) {
      if ((work += script.length) <= MAX_TRIAL_WORK && isValidScript(lines.with(index, corrected).join('\n')))
        return at(index, diagnosis);
    }
  }
  // With several errors no one correction is enough, but a line can still be corrected by itself.
  const codes = lines.map((line) => scanLine(line, false).code.trim());
  for (const index of suspects) {
    const isWhole =
      /^[\w}[]/.test(codes.slice(index + 1).find(Boolean) ?? '') &&
      /[;{}]$/.test(codes.slice(0, index).findLast(Boolean) ?? '');
    const [[withSemicolon, missing], , [, general]] = correctionsOf(lines[index]);
    if (/^\s*(if|while)\b.*\)\s*$|;\s*$/.test(lines[index]) && isWhole) return at(index, general);
    if (isWhole && SURROUNDINGS.some((surround) => isValid(surround(withSemicolon)))) return at(index, missing);
  }
  const missing = broken.type.startsWith('MISSING') && broken.type.slice('MISSING '.length);
  if (missing)
    return new FatalError(
      'syntax',
      `${missing === 'identifier' ? 'A name or value' : `A "${missing}"`} is missing here. Add it.`,
      broken,
    );
  return new FatalError(
    'syntax',
    `This is not C#: ${excerpt(broken.text, 40)}. Look for a missing bracket, operator or ";".`,
    broken,
  );
}

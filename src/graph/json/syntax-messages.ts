import { printParseErrorCode, type ParseErrorCode } from 'jsonc-parser';

const LONGEST_QUOTE = 40;

/** A piece of a user's file, short enough for a message. */
export function excerpt(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** What people write where JSON allows something else, and what to write in its place. */
const COMMON_MISTAKES: [RegExp, string][] = [
  [/^(<{7}|={7}|>{7})/, 'It marks a merge conflict. Resolve the merge first.'],
  [/^['‘’“”„]/, 'Put text in straight double quotes (").'],
  [/^(true|false|null)$/i, 'Write true, false and null in lower case.'],
  [/^[-+]?(nan|infinity)$/i, 'Numbers must be finite. Leave a limit out to mean "unlimited".'],
  [/^[-+−.\d]/, 'Write numbers like 0.5, -2 or 1e-3, with no unit.'],
  [/^[\s\u200b]/, 'It begins with a space that only looks like one. Type a plain space in its place.'],
  [/^```/, 'It is a Markdown fence. Delete this line.'],
  [/^#/, 'Begin a comment with //.'],
];

function strayTokenMessage(token: string): string {
  const advice =
    COMMON_MISTAKES.find(([pattern]) => pattern.test(token))?.[1] ?? 'Put names and text in double quotes (").';
  return `${excerpt(token)} is not JSON. ${advice}`;
}

/** A syntax error in plain words. `token` is the text at which the parser stopped: nothing, at the end of the file. */
export function syntaxMessage(code: ParseErrorCode, token: string): string {
  const missing = (what: string): string =>
    token
      ? `${what} is missing before ${excerpt(token)}.`
      : `The file ends too soon: ${what.toLowerCase()} is missing.`;
  switch (printParseErrorCode(code)) {
    case 'PropertyNameExpected':
      return /^\d/.test(token)
        ? `A field's name in double quotes is missing before ${excerpt(token)}. Write decimals with a point, as in 0.5.`
        : missing("A field's name in double quotes");
    case 'ValueExpected':
      return missing('A value');
    case 'ColonExpected':
      return missing('A colon');
    case 'CommaExpected':
      return missing('A comma');
    case 'CloseBraceExpected':
      return missing('A closing }');
    case 'CloseBracketExpected':
      return missing('A closing ]');
    case 'EndOfFileExpected':
      return `${excerpt(token)} comes after the end of the JSON. Look for a } or ] too many before it.`;
    case 'UnexpectedEndOfComment':
      return 'This comment is never closed with */.';
    case 'UnexpectedEndOfString':
      return 'This text has no closing quote on its line.';
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
      return 'This text holds a backslash that begins no escape. Write a backslash as \\\\.';
    case 'InvalidCharacter':
      return 'This text holds a tab or another control character. Write a tab as \\t.';
    default:
      return strayTokenMessage(token);
  }
}

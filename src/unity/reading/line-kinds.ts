const MODIFIERS = String.raw`(?:\[.*\]\s*)?(?:(?:public|private|protected|internal|static|sealed|abstract|partial|readonly|const|override|virtual|async|new)\s+)*`;

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;

const TYPE = String.raw`(?:void|float|int|bool|double|string|var|[A-Z][\w.]*(?:<[\w, .]+>)?)(?:\?|\[\])?`;

const pattern = (source: string): RegExp => new RegExp(source, 'u');

export const TYPE_HEADER = pattern(
  String.raw`^${MODIFIERS}(class|struct|enum|interface|namespace)\s+@?(${NAME})(?:\.${NAME})*(?:<.*>)?\s*(?::\s*(?:[\w.<>:@]+(?:\s*,\s*[\w.<>:@]+)*,?\s*)?)?(?:where\s.*)?(?:[{;].*)?$`,
);

const MEMBER = pattern(
  String.raw`^${MODIFIERS}${TYPE}\s+${NAME}\s*(?:;|=.*[;,(]$|=>|,.*;$|\{|\((?:\s*|[^()]*\w\s+${NAME}[^()]*)(?:\)\s*(?:\{.*|=>.*)?|,)$)`,
);

const UNFINISHED_MEMBER = pattern(
  String.raw`^(?=public|private|protected|float|int|bool|Vector)${MODIFIERS}${TYPE}\s+${NAME}(?:\s*=.*)?$`,
);

const DELEGATE = pattern(String.raw`^${MODIFIERS}delegate\s.*\);$`);
const ATTRIBUTE = /^\[[A-Z]\w*(?:\s*[(,].*)?\]$/;

export const STATEMENT = /^(?:[\w.]+\s*(?:[-+*/]?=[^=].*|\(.*\)\s*);|(?:if|for|while|switch)\s*\(.*)$/;

/** "Call Update()" reads as a method's heading, unless one looks for its body. */
export function isMember(lines: readonly string[], index: number): boolean {
  const next = lines.slice(index + 1, index + 10).find(Boolean) ?? '';
  return (
    MEMBER.test(lines[index]) && (!lines[index].endsWith(')') || /^(\{|=>)/.test(next) || /\bvoid\b/.test(lines[index]))
  );
}

export function beginsCode(lines: readonly string[], index: number, classless: boolean): boolean {
  const code = lines[index];
  if (code === '' || TYPE_HEADER.test(code) || ATTRIBUTE.test(code) || DELEGATE.test(code)) return true;
  return classless && (isMember(lines, index) || UNFINISHED_MEMBER.test(code));
}

/** A sentence or a heading, which shows that the text is a page and not only a script. */
export const isProse = (code: string): boolean =>
  !/[;{}=]|^(case|default|else)\b/.test(code) &&
  (/[.:!?。]$|^(```|~~~|#)/.test(code) || /^\S+( [\p{L}'’,]+){3}/u.test(code)) &&
  !/[(,]$|\w\)$/.test(code);

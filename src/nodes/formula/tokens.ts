/** An error at a column of a formula, counted from 1 and on through line breaks. */
export class FormulaError extends Error {
  readonly column: number;

  constructor(message: string, column: number) {
    super(message);
    this.column = column;
  }
}

export interface Token {
  kind: 'number' | 'name' | 'symbol' | 'end';
  text: string;
  column: number;
  /** Only on the first token of a line: how many characters come before it there. */
  indent?: number;
}

// A number may end in C#'s "f". Any other character is a symbol, for the parser to reject.
const TOKEN = /\/\/.*|((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?f?)|([\p{L}_][\p{L}\p{M}\p{N}_]*)|&&|\|\||[<>=!]=|\S/giu;

/** Never fails, so that a half-typed formula still shows its inputs. Comments are left out. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const gap = text.slice(end, match.index).split('\n');
    const indent = end === 0 || gap.length > 1 ? gap[gap.length - 1].length : undefined;
    const kind = match[1] ? 'number' : match[2] ? 'name' : 'symbol';
    if (!match[0].startsWith('//')) tokens.push({ kind, text: match[0], column: match.index + 1, indent });
    end = match.index + match[0].length;
  }
  return [...tokens, { kind: 'end', text: '', column: text.length + 1 }];
}

import { Halt, type SourceLocation } from '../findings.ts';

interface Brace {
  spot: SourceLocation;
  indent: number;
}

/** Matches braces line by line. When one is missing, the indentation tells where. */
export class Braces {
  private readonly open: Brace[] = [];
  private unclosed: Brace | undefined;
  private unopened: Brace | undefined;

  get depth(): number {
    return this.open.length;
  }

  add(code: string, spot: SourceLocation): void {
    const indent = code.replaceAll('\t', '    ').search(/\S/);
    for (const { 0: sign, index } of code.matchAll(/[{}]/g)) {
      const brace = { spot: { ...spot, column: index + 1 }, indent };
      if (sign === '{') this.open.push(brace);
      else this.close(brace, index === code.search(/\S/));
    }
  }

  finish(): void {
    const last = this.open.at(-1);
    if (!last) return;
    const { spot } = this.unclosed ?? last;
    throw new Halt('syntax', 'This "{" is never closed. Add the missing "}" at the end of its block.', spot);
  }

  private close(brace: Brace, beginsLine: boolean): void {
    const opener = this.open.pop();
    if (!opener) {
      const { spot } = this.unopened ?? brace;
      throw new Halt('syntax', 'This "}" closes nothing. Add the missing "{" above it, or remove it.', spot);
    }
    if (beginsLine && brace.indent < opener.indent) this.unclosed ??= opener;
    if (beginsLine && brace.indent > opener.indent) this.unopened ??= brace;
  }
}

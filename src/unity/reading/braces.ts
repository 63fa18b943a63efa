import { FatalError, type SourceLocation } from '../findings.ts';

interface Brace {
  location: SourceLocation;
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

  add(code: string, location: SourceLocation): void {
    const indent = code.replaceAll('\t', '    ').search(/\S/);
    for (const { 0: sign, index } of code.matchAll(/[{}]/g)) {
      const brace = { location: { ...location, column: index + 1 }, indent };
      if (sign === '{') this.open.push(brace);
      else this.close(brace, index === code.search(/\S/));
    }
  }

  finish(): void {
    const last = this.open.at(-1);
    if (!last) return;
    const { location } = this.unclosed ?? last;
    throw new FatalError('syntax', 'This "{" is never closed. Add the missing "}" at the end of its block.', location);
  }

  private close(brace: Brace, beginsLine: boolean): void {
    const opener = this.open.pop();
    if (!opener) {
      const { location } = this.unopened ?? brace;
      throw new FatalError('syntax', 'This "}" closes nothing. Add the missing "{" above it, or remove it.', location);
    }
    if (beginsLine && brace.indent < opener.indent) this.unclosed ??= opener;
    if (beginsLine && brace.indent > opener.indent) this.unopened ??= brace;
  }
}

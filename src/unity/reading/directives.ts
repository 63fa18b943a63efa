import { FatalError, type SourceLocation } from '../findings.ts';

const DIRECTIVE = /^\s*#\s*(if|elif|else|endif|define|undef|region|endregion|pragma|nullable|warning|line)\b(.*)/;
const PLAYER_BUILD =
  /^(UNITY_STANDALONE|UNITY_\w+_OR_NEWER|ENABLE_LEGACY_INPUT_MANAGER|STARTER_ASSETS_PACKAGES_CHECKED)$/;

/** Reads `A && !(B || C)`. */
function holds(condition: string, isDefined: (symbol: string) => boolean, location: SourceLocation): boolean {
  let rest = condition
    .slice(0, 500)
    .replace(/\w+/g, (symbol) => (symbol === 'true' || isDefined(symbol) ? '1' : '0'))
    .replace(/\s/g, '');
  const reductions: [RegExp, (a: string, b: string) => boolean][] = [
    [/\((\d)\)/, (a) => a === '1'],
    [/!(\d)/, (a) => a === '0'],
    [/(\d)==(\d)/, (a, b) => a === b],
    [/(\d)!=(\d)/, (a, b) => a !== b],
    [/(?<!=)(\d)&&(\d)(?![=!])/, (a, b) => a === '1' && b === '1'],
    [/(?<![&=])(\d)\|\|(\d)(?![&=!])/, (a, b) => a === '1' || b === '1'],
  ];
  while (!/^\d$/.test(rest)) {
    const reduction = reductions.find(([pattern]) => pattern.test(rest));
    if (!reduction)
      throw new FatalError('syntax', 'This condition cannot be read. Use symbols, !, && and ||.', location);
    rest = rest.replace(reduction[0], (_, a: string, b: string) => (reduction[1](a, b) ? '1' : '0'));
  }
  return rest === '1';
}

/** Follows `#if` through one file, as a desktop player's build would. */
export class Directives {
  private readonly open: { active: boolean; taken: boolean; location: SourceLocation }[] = [];
  private readonly symbols = new Map<string, boolean>();

  constructor(text: string) {
    // Of a script that serves both input systems, the old one's half names its own keys.
    this.symbols.set('ENABLE_INPUT_SYSTEM', !/\bInput\s?\.Get/.test(text));
  }

  /** Whether a line is code to keep. Give it each line in order. */
  keeps(line: string, location: SourceLocation): boolean {
    const [, word, tail] = DIRECTIVE.exec(line) ?? [];
    const active = this.open.at(-1)?.active ?? true;
    if (!word) return active;
    const argument = tail.split('//')[0].trim();
    if (word === 'if') this.open.push({ active: false, taken: !active, location });
    if (['if', 'elif', 'else', 'endif'].includes(word)) this.branch(word, argument, location);
    else if (active && (word === 'define' || word === 'undef')) this.symbols.set(argument, word === 'define');
    return false;
  }

  finish(): void {
    const unclosed = this.open.at(-1);
    if (unclosed) throw new FatalError('syntax', 'This #if is never closed. Add an #endif.', unclosed.location);
  }

  private branch(word: string, condition: string, location: SourceLocation): void {
    const block = this.open.at(-1);
    if (!block) throw new FatalError('syntax', `This #${word} has no #if. Add one, or remove it.`, location);
    if (word === 'endif') return void this.open.pop();
    const isDefined = (symbol: string): boolean => this.symbols.get(symbol) ?? PLAYER_BUILD.test(symbol);
    block.active = !block.taken && (word === 'else' || holds(condition, isDefined, location));
    block.taken ||= block.active;
  }
}

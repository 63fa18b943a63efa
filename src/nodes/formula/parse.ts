import { LIMITS } from '../../graph/limits.ts';
import { beginsLet, CONSTANTS, isInputName, likelyInputs } from './names.ts';
import { FormulaError, tokenize, type Token } from './tokens.ts';

export { isInputName };

/** The offsets in the formula at which a term begins and ends. */
export interface Span {
  start: number;
  end: number;
}

/** An operator is a call of the node that it means. `text` is what was typed. */
export type Term = Span & { column: number } & (
    | { kind: 'literal'; value: number | boolean }
    | { kind: 'input'; name: string }
    | { kind: 'call'; node: string; text: string; args: Term[] }
    | { kind: 'member'; of: Term; name: string }
    /** A use of a name that `let` gave to `value`. */
    | { kind: 'local'; value: Term }
    /** A whole formula that begins with `let`. Its span is that of its result. */
    | { kind: 'let'; values: Term[]; result: Term }
  );

/** From the loosest to the tightest. */
const INFIX: readonly Record<string, string>[] = [
  { '||': 'Or' },
  { '&&': 'And' },
  { '==': 'Equal', '!=': 'NotEqual' },
  { '<': 'Less', '<=': 'LessOrEqual', '>': 'Greater', '>=': 'GreaterOrEqual' },
  { '+': 'Add', '-': 'Subtract' },
  { '*': 'Multiply', '/': 'Divide', '%': 'Remainder' },
];
const PREFIX: Record<string, string> = { '-': 'Negate', '!': 'Not' };
const INSTEAD: Record<string, string> = {
  '=': 'To compare, write ==. To name a value, write let name = value.',
  '&': 'For "and", write &&.',
  '|': 'For "or", write ||.',
  '^': 'For a power, write pow(a, b).',
};

const CACHE_SIZE = 500;

/** Several stages of each compilation read every formula, and an edit changes one at most. */
function cached<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const result = known.get(text) ?? read(text);
    if (known.size >= CACHE_SIZE) known.clear();
    known.set(text, result);
    return result;
  };
}

function unexpected({ kind, text, column }: Token, wanted: string): FormulaError {
  const found = kind === 'end' ? 'the formula ends' : `found "${text}"`;
  const advice = kind === 'symbol' && text in INSTEAD ? ` ${INSTEAD[text]}` : '';
  return new FormulaError(`Expected ${wanted}, but ${found}.${advice}`, column);
}

class Parser {
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;
  private readonly locals = new Map<string, Term>();
  /** The indent of the `let` being read, while no bracket is open. */
  private letIndent: number | undefined;
  /** The names that no `let` has defined, in the order in which they first appear. */
  readonly inputs = new Set<string>();

  constructor(text: string) {
    this.tokens = tokenize(text);
  }

  formula(): Term {
    while (beginsLet(this.tokens, this.position)) this.definition();
    if (this.locals.size > 0 && this.next.kind === 'end') {
      throw new FormulaError(
        'The result is missing. After the last "let", add a line with the result.',
        this.next.column,
      );
    }
    const result = this.choice();
    this.accept(';');
    if (this.next.kind !== 'end') throw unexpected(this.next, 'an operator');
    const { start, end, column } = result;
    return this.locals.size > 0
      ? { kind: 'let', values: [...this.locals.values()], result, start, end, column }
      : result;
  }

  /** `let name = value`, which ends with its line or a semicolon. */
  private definition(): void {
    const [{ indent = 0 }, { text: name, column }] = this.tokens.slice(this.position, (this.position += 2));
    if (!isInputName(name)) throw new FormulaError(`"${name}" is built in. Choose another name.`, column);
    if (this.locals.has(name)) throw new FormulaError(`"${name}" already has a value. Choose another name.`, column);
    this.expect('=');
    this.letIndent = indent;
    const value = this.choice();
    this.letIndent = undefined;
    if (!this.accept(';') && this.next.indent === undefined && this.next.kind !== 'end') {
      throw unexpected(this.next, 'an operator, a new line or ";"');
    }
    this.locals.set(name, value);
  }

  /** A line that starts with - or ( could go on with a `let` or begin the result. It goes on only if it is indented. */
  private get beginsStatement(): boolean {
    const { text, indent = Infinity } = this.next;
    return (text === '-' || text === '(') && indent <= (this.letIndent ?? -1);
  }

  /** Reads up to and including a closing bracket. */
  private bracketed<T>(parse: () => T): T {
    const outer = this.letIndent;
    this.letIndent = undefined;
    const inner = parse();
    this.expect(')');
    this.letIndent = outer;
    return inner;
  }

  private get next(): Token {
    return this.tokens[this.position];
  }

  /** From an offset to the end of the last token read. */
  private spanFrom(start: number): Span {
    const { column, text } = this.tokens[this.position - 1];
    return { start, end: column - 1 + text.length };
  }

  private accept(symbol: string): boolean {
    if (this.next.text !== symbol) return false;
    this.position++;
    return true;
  }

  private expect(symbol: string): void {
    if (!this.accept(symbol)) throw unexpected(this.next, `"${symbol}"`);
  }

  private operator(table: Record<string, string>): ((...args: Term[]) => Term) | undefined {
    const { kind, text, column } = this.next;
    if (kind !== 'symbol' || !(text in table)) return undefined;
    this.position++;
    return (...args) => ({
      kind: 'call',
      node: table[text],
      text,
      args,
      column,
      ...this.spanFrom(Math.min(column - 1, args[0].start)),
    });
  }

  private nested(parse: () => Term): Term {
    if (++this.depth > LIMITS.formulaDepth) {
      throw new FormulaError(`A formula may nest ${LIMITS.formulaDepth} deep. Split it in two.`, this.next.column);
    }
    const term = parse();
    this.depth--;
    return term;
  }

  private choice(): Term {
    return this.nested(() => {
      const condition = this.infix(0);
      const select = this.operator({ '?': 'Select' });
      if (!select) return condition;
      const ifTrue = this.choice();
      this.expect(':');
      return select(condition, ifTrue, this.choice());
    });
  }

  private infix(level: number): Term {
    if (level === INFIX.length) return this.prefix();
    let left = this.infix(level + 1);
    for (let apply; !this.beginsStatement && (apply = this.operator(INFIX[level]));)
      left = apply(left, this.infix(level + 1));
    return left;
  }

  private prefix(): Term {
    const apply = this.operator(PREFIX);
    if (apply) return apply(this.nested(() => this.prefix()));
    let term = this.atom();
    while (this.accept('.')) {
      const { kind, text, column } = this.next;
      if (kind !== 'name') throw unexpected(this.next, 'x, y or z');
      this.position++;
      term = { kind: 'member', of: term, name: text, column, ...this.spanFrom(term.start) };
    }
    return term;
  }

  private atom(): Term {
    const { kind, text, column } = this.next;
    const place = (): Span & { column: number } => ({ column, ...this.spanFrom(column - 1) });
    if (this.accept('(')) {
      const inner = this.bracketed(() => this.choice());
      return { ...inner, ...this.spanFrom(column - 1) };
    }
    if (beginsLet(this.tokens, this.position)) throw new FormulaError('Expected a value, but found a "let".', column);
    if (kind !== 'number' && kind !== 'name') throw unexpected(this.next, 'a value');
    this.position++;
    if (kind === 'name' && !this.beginsStatement && this.accept('(')) {
      return { kind: 'call', node: text, text, args: this.bracketed(() => this.args()), ...place() };
    }
    const value = kind === 'number' ? parseFloat(text) : CONSTANTS.get(text);
    if (value === Infinity) throw new FormulaError(`${text} is too large a number.`, column);
    if (value !== undefined) return { kind: 'literal', value, ...place() };
    if (text === 'dt') return { kind: 'call', node: 'DeltaTime', text, args: [], ...place() };
    if (!isInputName(text)) throw new FormulaError(`"${text}" cannot name an input. Choose another name.`, column);
    const local = this.locals.get(text);
    if (local) return { kind: 'local', value: local, ...place() };
    this.inputs.add(text);
    return { kind: 'input', name: text, ...place() };
  }

  private args(): Term[] {
    const args: Term[] = [];
    if (this.next.text === ')') return args;
    do args.push(this.choice());
    while (this.accept(','));
    return args;
  }
}

const parse = cached((text) => {
  if (text.length > LIMITS.formulaLength) {
    throw new FormulaError(`A formula may be ${LIMITS.formulaLength} characters long. Split it.`, LIMITS.formulaLength);
  }
  const parser = new Parser(text);
  return { term: parser.formula(), inputs: [...parser.inputs] };
});

/** Throws a FormulaError. */
export const parseFormula = (text: string): Term => parse(text).term;

/** The names that become input sockets, in the order in which they first appear. It never throws. */
export const inputsOf = cached((text): readonly string[] => {
  try {
    return parse(text).inputs;
  } catch {
    return likelyInputs(tokenize(text.slice(0, LIMITS.formulaLength)));
  }
});

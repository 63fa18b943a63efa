import type { Code } from '../../ir/code.ts';
import { BINDS, operationOf, type ComputeName } from '../../ir/operations.ts';
import { argumentIndex, queryOf, type QueryName } from '../../ir/queries.ts';
import type { OverflowTests } from '../../ir/passes/overflow.ts';
import type { Block, Branch } from '../../ir/passes/schedule.ts';
import {
  atom,
  printChoice,
  printFlag,
  printNot,
  printNumber,
  printOperation,
  printTest,
  type Text,
} from './expressions.ts';
import { deeper, plain, type Line, type Paragraph } from './lines.ts';
import { Namer } from './names.ts';
import { Parts } from './parts.ts';
import type { Symbols } from './symbols.ts';
import { usageOf, type Usage } from './usage.ts';
import { wantedName } from './variable-names.ts';

export interface ScheduledFunction extends OverflowTests {
  /** `start`, `step` or a command's name. */
  name: string;
  code: Code;
  block: Block;
}

/** A value that is used once is written where it is used, unless its text is longer than this. */
const MAX_INLINE = 56;
/** The same, where it has no name or is all that a statement assigns. */
const MAX_ASSIGNED = 84;

const paragraph = (): Paragraph => ({ lines: [], defines: [], reads: [], size: 0 });

/** Closes an `if`, whose other side is these lines. If they are one `if` themselves, it is an `else if`. */
function endingOf(otherwise: readonly Line[]): Line[] {
  if (otherwise.length === 0) return [plain('}')];
  const [head, ...rest] = otherwise;
  const isOneIf = head.code.startsWith('if (') && rest.every(({ code, depth }) => depth > 0 || code.startsWith('}'));
  return isOneIf ? [plain(`} else ${head.code}`), ...rest] : [plain('} else {'), ...otherwise.map(deeper), plain('}')];
}

/** Prints the scheduled code of one function as statements. */
export class StatementPrinter {
  /** The variable that holds each value that has one. */
  readonly names = new Map<number, string>();
  readonly parts: Parts;
  private readonly code: Code;
  private readonly symbols: Symbols;
  /** Of the block being printed. */
  private namer: Namer;
  /** Of the block that declares each select's variable. */
  private readonly namers = new Map<number, Namer>();
  private readonly fn: ScheduledFunction;
  private readonly usage: Usage;
  /** The order in which the variables were declared. */
  private readonly declared = new Map<number, number>();
  private readonly texts: Text[];
  /** A select that only feeds an arm of another writes straight to that one's variable. */
  private readonly feeds = new Map<number, number>();
  private out = paragraph();

  constructor(fn: ScheduledFunction, symbols: Symbols, declarePart: (wanted: string) => [name: string, call: string]) {
    this.fn = fn;
    this.code = fn.code;
    this.symbols = symbols;
    this.namer = new Namer(symbols.namer);
    this.parts = new Parts(fn.code, this.names, declarePart);
    this.usage = usageOf(fn.code, fn.block);
    this.texts = new Array<Text>(fn.code.length).fill(atom(''));
  }

  /** One paragraph for each statement. A function may be cut between any two. */
  print(block: Block): Paragraph[] {
    return block.map((statement) => this.capture([statement])).filter(({ lines }) => lines.length > 0);
  }

  private capture(block: Block): Paragraph {
    const outer = this.out;
    const inner = (this.out = paragraph());
    for (const statement of block) {
      if (typeof statement === 'number') this.instruction(statement);
      else this.branch(statement);
    }
    this.out = outer;
    return inner;
  }

  private line(
    code: string,
    index: number,
    text?: Text,
    into = this.out,
    quiet = this.code[index].args.length === 0,
  ): void {
    into.lines.push({ code, depth: 0, node: this.code[index].node, quiet });
    for (const read of text?.reads ?? []) into.reads.push(read);
    into.size += 1 + (text?.size ?? 0);
  }

  private nameOf(index: number): string {
    return (this.namers.get(index) ?? this.namer).claim(
      wantedName(this.code, index, this.names, this.usage.isShared(index)),
      this.namer,
    );
  }

  /** Code that nobody reads is spared the cost of good names. */
  private variableOf(index: number): string {
    const name = this.names.get(index) ?? (this.symbols.readable ? this.nameOf(index) : `$${index}`);
    this.names.set(index, name);
    return name;
  }

  /** Gives a value its variable. */
  private declare(index: number): string {
    const name = this.variableOf(index);
    this.texts[index] = atom(name, [index]);
    this.declared.set(index, this.declared.size);
    this.out.defines.push(index);
    return name;
  }

  private value(index: number, text: Text): void {
    const room = this.usage.isAssigned(index) || this.code[index].label === undefined ? MAX_ASSIGNED : MAX_INLINE;
    if (this.usage.mayInline(index) && text.code.length <= room) this.texts[index] = text;
    else this.line(`const ${this.declare(index)} = ${text.code};`, index, text);
  }

  private instruction(index: number): void {
    const { op, type, args, detail } = this.code[index];
    const compute = operationOf(op)?.compute;
    if (op === 'constant') {
      this.texts[index] =
        type === 'bool' ? atom(String(detail === 1)) : printNumber(Number(detail), this.symbols.readable);
      this.texts[index] = this.symbols.mode(Number(detail)) ?? this.texts[index];
    } else if (op === 'load' || op === 'parameter' || op === 'argument') {
      this.value(index, this.held(index, this.symbols.slot(op, String(detail), this.fn.name)));
    } else if (op === 'store') this.store(index);
    else if (op === 'call') this.call(index);
    else if (compute) this.compute(index, compute);
    else if (op !== 'result') {
      const operands = args.map((arg) => this.texts[arg]);
      this.value(index, printOperation(op, operands, this.code[args[0]].op === 'constant'));
    }
  }

  /** The value that an array element stands for. */
  private held(index: number, element: string): Text {
    return this.code[index].type === 'bool' ? printTest(element) : atom(element);
  }

  /** The number that an array element holds for a value. */
  private numeric(index: number): Text {
    return this.code[index].type === 'bool' ? printFlag(this.texts[index]) : this.texts[index];
  }

  private store(index: number): void {
    const { args, detail } = this.code[index];
    const slot = this.symbols.slot('load', String(detail), this.fn.name);
    const text = this.numeric(args[0]);
    const update = this.code[args[0]];
    if (
      !this.names.has(args[0]) &&
      operationOf(update.op)?.operator?.binds === BINDS.sum &&
      this.texts[update.args[0]].code === slot
    ) {
      this.line(`${slot} ${update.op === 'add' ? '+' : '-'}= ${this.texts[update.args[1]].code};`, index, text);
    } else this.line(`${slot} = ${text.code};`, index, text);
    if (this.fn.testedAtStore.has(String(detail)))
      this.line(`if (!Number.isFinite(${slot})) overflowed = true;`, index);
  }

  private compute(index: number, name: ComputeName): void {
    const math = this.symbols.take('math');
    this.code[index].args.forEach((arg, position) =>
      this.line(`${math}.${'xy'[position]} = ${this.texts[arg].code};`, index, this.texts[arg]),
    );
    this.line(`${this.symbols.import(name)}(${math});`, index);
    this.line(`const ${this.declare(index)} = ${math}.result;`, index);
    for (const cosine of this.usage.resultsOf(index)) this.line(`const ${this.declare(cosine)} = ${math}.cos;`, cosine);
  }

  private call(index: number): void {
    const name = this.code[index].detail as QueryName;
    this.code[index].args.forEach((arg, position) => {
      const field = argumentIndex(queryOf(name), position);
      if (!this.symbols.isWritten(name, field)) return;
      const text = this.numeric(arg);
      this.line(`${this.symbols.field(name, field)} = ${text.code};`, index, text);
    });
    this.line(this.symbols.call(name), index);
    for (const result of this.usage.resultsOf(index)) {
      const text = this.held(result, this.symbols.field(name, Number(this.code[result].detail)));
      this.line(`const ${this.declare(result)} = ${text.code};`, result, text);
    }
  }

  private inScope(print: () => Paragraph): Paragraph {
    if (!this.symbols.readable) return print();
    const outer = this.namer;
    this.namer = new Namer(outer);
    const printed = print();
    this.namer.close();
    this.namer = outer;
    return printed;
  }

  /** One side of an `if`. A long one is moved into a function of its own. */
  private arm(branch: Branch, side: number): Paragraph {
    const block = side === 0 ? branch.ifTrue : branch.ifFalse;
    const results = branch.selects.map((select) => this.code[select].args[side + 1]);
    if (!this.parts.isMoved(branch, side)) {
      branch.selects.forEach((select, each) => {
        if (this.code[select].type === 'effect' || !this.usage.isUsedOnce(results[each])) return;
        // A select that is scheduled outside, with the rest of its join, has its variable already.
        if (!this.names.has(results[each])) this.feeds.set(results[each], this.feeds.get(select) ?? select);
      });
      return this.capture(block);
    }
    const start = this.declared.size;
    const paragraphs = this.print(block);
    const isOuter = (value: number): boolean => (this.declared.get(value) ?? start) < start;
    const name = this.symbols.partName(this.fn.name, paragraphs);
    return this.parts.move(paragraphs, name, {
      isOuter,
      results: results.flatMap((result) => this.texts[result].reads),
    });
  }

  private branch(branch: Branch): void {
    const { condition, selects } = branch;
    const values = selects.filter((select) => this.code[select].type !== 'effect');
    for (const select of values) this.namers.set(select, this.namer);
    const arms = [0, 1].map((side) => this.inScope(() => this.arm(branch, side)));
    // A plain assignment needs no comment of its own, unless the `if` is another node's.
    const isQuiet = (select: number): boolean => this.code[select].node === this.code[selects[0]].node;
    const test = this.texts[condition];
    const armOf = (select: number, side: number): Text => this.texts[this.code[select].args[side + 1]];
    const empty = arms.map(({ lines }) => lines.length === 0);
    if (empty[0] && empty[1] && selects.length === 1) {
      const choice = printChoice(test, armOf(selects[0], 0), armOf(selects[0], 1));
      if (choice.code.length <= MAX_ASSIGNED) return this.value(selects[0], choice);
    }

    // Where one side has only plain values to offer, they are the variables' first values and need no `else`.
    const isPlain = (select: number, side: number): boolean =>
      !this.feeds.has(select) && armOf(select, side).size === 0;
    const simple = [1, 0].find((side) => empty[side] && values.every((select) => isPlain(select, side)));
    for (const select of values) {
      const name = this.variableFor(select, simple === undefined ? undefined : armOf(select, simple), isQuiet(select));
      for (const side of [0, 1].filter((each) => each !== simple && armOf(select, each).code !== name)) {
        this.line(
          `${name} = ${armOf(select, side).code};`,
          select,
          armOf(select, side),
          arms[side],
          isQuiet(select) && armOf(select, side).size === 0,
        );
      }
    }
    const [first, second] = simple === 0 ? [arms[1], arms[0]] : arms;
    this.line(`if (${simple === 0 ? printNot(test).code : test.code}) {`, selects[0], test);
    this.append(first, first.lines.map(deeper));
    this.append(second, endingOf(second.lines));
  }

  /** The variable that a branch assigns, declared unless an outer branch has it. */
  private variableFor(select: number, first: Text | undefined, quiet: boolean): string {
    const outer = this.feeds.get(select);
    if (outer !== undefined) return (this.texts[select] = atom(this.variableOf(outer))).code;
    const name = this.declare(select);
    const annotation = this.symbols.annotation(this.code[select].type, first);
    this.line(`let ${name}${annotation}${first ? ` = ${first.code}` : ''};`, select, first, this.out, quiet || !first);
    return name;
  }

  private append({ reads, size }: Paragraph, lines: readonly Line[]): void {
    for (const line of lines) this.out.lines.push(line);
    for (const read of reads) this.out.reads.push(read);
    this.out.size += size;
  }
}

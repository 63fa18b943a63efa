import type { Code } from '../../ir/code.ts';
import { BINDS, operationOf } from '../../ir/operations.ts';
import { QUERIES, type QueryName } from '../../ir/queries.ts';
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
import { deeper, plain, type Line } from './lines.ts';
import { camelCase, type Namer } from './names.ts';
import type { Symbols } from './symbols.ts';
import { usageOf, type Usage } from './usage.ts';

/** One outermost statement. A function may be cut between any two. */
export interface Paragraph {
  lines: Line[];
  defines: number[];
  reads: number[];
  /** About how many instructions it holds. */
  size: number;
}

/** A value that is used once is written where it is used, unless its text is longer than this. */
const MAX_INLINE = 56;
/** The same, where it is all that a statement assigns. */
const MAX_ASSIGNED = 80;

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
  private readonly code: Code;
  private readonly symbols: Symbols;
  private readonly namer: Namer;
  private readonly fn: string;
  private readonly usage: Usage;
  private readonly block: Block;
  private readonly texts: Text[];
  /** A select that only feeds an arm of another writes straight to that one's variable. */
  private readonly feeds = new Map<number, number>();
  private out = paragraph();

  constructor(fn: string, code: Code, block: Block, symbols: Symbols, namer: Namer) {
    this.fn = fn;
    this.code = code;
    this.block = block;
    this.symbols = symbols;
    this.namer = namer;
    this.usage = usageOf(code, block);
    this.texts = new Array<Text>(code.length).fill(atom(''));
  }

  print(): Paragraph[] {
    return this.block.map((statement) => this.capture([statement])).filter(({ lines }) => lines.length > 0);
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

  private line(code: string, index: number, text?: Text, into = this.out): void {
    const { op, args, node } = this.code[index];
    const quiet = args.length === 0 || (op === 'select' && code.startsWith('let ')) || (op === 'select' && !text?.size);
    into.lines.push({ code, depth: 0, node, quiet });
    into.reads.push(...(text?.reads ?? []));
    into.size += 1 + (text?.size ?? 0);
  }

  private nameOf(index: number): string {
    const { op, type, args, detail, node = '', label = type === 'bool' ? 'test' : 'term' } = this.code[index];
    const id = node.slice(node.lastIndexOf('/') + 1);
    // An output's label is a whole name. Any other follows the id of its node.
    const own = label.startsWith('=') ? label : `${id}.${label}`;
    const wanted = args.length === 0 && op !== 'constant' ? String(detail) : own;
    return this.namer.claim(
      camelCase(wanted.replace(/(?<=^|^=(?:new|next)\.)(node|variable|input)\.|^key\.(?=Key)/, '')),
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
    this.out.defines.push(index);
    return name;
  }

  private value(index: number, text: Text): void {
    const room = this.usage.isAssigned(index) ? MAX_ASSIGNED : MAX_INLINE;
    if (this.usage.mayInline(index) && text.code.length <= room) this.texts[index] = text;
    else this.line(`const ${this.declare(index)} = ${text.code};`, index, text);
  }

  private instruction(index: number): void {
    const { op, type, args, detail } = this.code[index];
    if (op === 'constant') {
      this.texts[index] =
        type === 'bool' ? atom(String(detail === 1)) : printNumber(Number(detail), this.symbols.readable);
    } else if (op === 'load' || op === 'parameter' || op === 'argument') {
      this.value(index, this.held(index, this.symbols.slot(op, String(detail), this.fn)));
    } else if (op === 'store') this.store(index);
    else if (op === 'call') this.call(index);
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
    const slot = this.symbols.slot('load', String(detail), this.fn);
    const text = this.numeric(args[0]);
    const update = this.code[args[0]];
    if (
      !this.names.has(args[0]) &&
      operationOf(update.op)?.operator?.binds === BINDS.sum &&
      this.texts[update.args[0]].code === slot
    ) {
      this.line(`${slot} ${update.op === 'add' ? '+' : '-'}= ${this.texts[update.args[1]].code};`, index, text);
    } else this.line(`${slot} = ${text.code};`, index, text);
  }

  private call(index: number): void {
    const name = this.code[index].detail as QueryName;
    const { fields } = QUERIES[name];
    this.code[index].args.forEach((arg, field) => {
      // The animator's results lie between its arguments.
      if ('turnRate' in fields && field >= fields.velocityX && field < fields.parameters) return;
      const text = this.numeric(arg);
      this.line(`${this.symbols.field(name, field)} = ${text.code};`, index, text);
    });
    this.line(this.symbols.call(name), index);
    for (const result of this.usage.resultsOf(index)) {
      const text = this.held(result, this.symbols.field(name, Number(this.code[result].detail)));
      this.line(`const ${this.declare(result)} = ${text.code};`, result, text);
    }
  }

  private branch({ condition, selects, ifTrue, ifFalse }: Branch): void {
    const values = selects.filter((select) => this.code[select].type !== 'effect');
    for (const select of values) {
      const inner = this.code[select].args.slice(1).filter((arm) => this.usage.isUsedOnce(arm));
      for (const arm of inner) this.feeds.set(arm, this.feeds.get(select) ?? select);
    }
    const arms = [this.capture(ifTrue), this.capture(ifFalse)];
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
      const name = this.variableFor(select, simple === undefined ? undefined : armOf(select, simple));
      for (const side of [0, 1].filter((each) => each !== simple && armOf(select, each).code !== name)) {
        this.line(`${name} = ${armOf(select, side).code};`, select, armOf(select, side), arms[side]);
      }
    }
    const [first, second] = simple === 0 ? [arms[1], arms[0]] : arms;
    this.line(`if (${simple === 0 ? printNot(test).code : test.code}) {`, selects[0], test);
    this.append(first, first.lines.map(deeper));
    this.append(second, endingOf(second.lines));
  }

  /** The variable that a branch assigns, declared unless an outer branch has it. */
  private variableFor(select: number, first: Text | undefined): string {
    const outer = this.feeds.get(select);
    if (outer !== undefined) return (this.texts[select] = atom(this.variableOf(outer))).code;
    const name = this.declare(select);
    const annotation = this.symbols.annotation(this.code[select].type, first);
    this.line(`let ${name}${annotation}${first ? ` = ${first.code}` : ''};`, select, first);
    return name;
  }

  private append({ reads, size }: Paragraph, lines: readonly Line[]): void {
    for (const line of lines) this.out.lines.push(line);
    for (const read of reads) this.out.reads.push(read);
    this.out.size += size;
  }
}

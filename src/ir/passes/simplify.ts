import { isRoot, keepOnly, keysOf, type Code, type Instruction } from '../code.ts';
import { operationOf, type Op, type Operation, type ScalarType } from '../operations.ts';
import { rangeOf, type Range } from './ranges.ts';
import type { Rewriter } from './rewriter.ts';
import { RULES } from './rules.ts';

/**
 * The mode in which a node runs, as text that starts with the scope around it; empty outside any mode. Values are not
 * shared between two modes, or each would pay for the other's work.
 */
export type ScopeOf = (node: string | undefined) => string;

const mixIn = (hash: number, arg: number): number =>
  (hash + Math.imul(arg + 1, Math.imul(arg + 7, 40503))) & 0x3fffffff;

/** The same in any order, and small enough that engines do not box it. */
function hashOf(args: readonly number[]): number {
  return args.reduce(mixIn, 0);
}

function hasArgs({ op, args }: Instruction, wanted: readonly number[]): boolean {
  if (operationOf(op)?.commutes && args[0] === wanted[1] && args[1] === wanted[0]) return true;
  return args.length === wanted.length && args.every((arg, index) => arg === wanted[index]);
}

/** Whether two nodes work out the same inner value. It is then named after neither, which could mislead. */
function isShared(made: Instruction, again: Instruction): boolean {
  return made.node !== again.node && made.op === again.op && made.label !== undefined && !made.label.startsWith('=');
}

const isCopyForAnimator = (label: string): boolean => /^=\w+\.animator\./.test(label);

/** A node's last name for a value is its best: that of an output. A copy that it gives the animator does not count. */
function betterLabel(earlier: string | undefined, later: string | undefined): string | undefined {
  return later === undefined || (earlier !== undefined && isCopyForAnimator(later)) ? earlier : later;
}

/** Builds code in which no value is made twice, and none that a constant or a rule can stand for. */
class Simplifier implements Rewriter {
  readonly code: Instruction[] = [];
  /** The instruction being rewritten. Whatever is made for it belongs to its node. */
  node: string | undefined;
  scope = '';
  join: number | string = 0;
  private readonly scopes: string[] = [];
  private readonly ranges: Range[] = [];
  /** The latest value under each key, and for each value the one before it under the same key. */
  private readonly operations = new Map<number | string, number>();
  private readonly leaves = new Map<number | string, number>();
  private readonly earlier: number[] = [];

  private readonly stored: ReadonlySet<string>;

  constructor(stored: ReadonlySet<string>) {
    this.stored = stored;
  }

  at(value: number): Instruction {
    return this.code[value];
  }

  range(value: number): Range {
    return this.ranges[value];
  }

  is(value: number, constant: number): boolean {
    return this.code[value].op === 'constant' && this.code[value].detail === constant;
  }

  float(constant: number): number {
    return this.share('constant', 'float', [], constant + 0);
  }

  bool(constant: boolean): number {
    return this.share('constant', 'bool', [], +constant);
  }

  make(op: Op, ...args: number[]): number {
    return this.apply(op, args);
  }

  apply(op: Op, args: number[]): number {
    const operation = operationOf(op);
    const isConstant =
      operation && this.code[args[0]].op === 'constant' && this.code[args[args.length - 1]].op === 'constant';
    return (
      (isConstant ? this.fold(operation, args) : undefined) ??
      RULES[op]?.(this, args[0], args[1], args[2]) ??
      this.share(op, operation?.type ?? this.code[args[1]].type, args, op === 'select' ? this.join : 0)
    );
  }

  /** Common subexpressions: an instruction that exists is not added again. */
  share(op: Op, type: ScalarType, args: number[], detail: number | string): number {
    // An instruction is found by its operands, and a leaf by its detail. Building a key from text would cost more.
    const key = args.length > 0 ? hashOf(args) : detail;
    const table = args.length > 0 ? this.operations : this.leaves;
    const latest = table.get(key) ?? -1;
    for (let value = latest; value >= 0; value = this.earlier[value]) {
      const known = this.code[value];
      const isSame = known.op === op && known.type === type && known.detail === detail && hasArgs(known, args);
      // A query that a mode shared with the code around it would run whichever mode is active.
      if (isSame && (op === 'call' ? this.scope === this.scopes[value] : this.scope.startsWith(this.scopes[value])))
        return value;
    }
    const instruction = { op, type, args, detail, node: this.node, label: undefined };
    this.ranges.push(rangeOf(instruction, this.ranges));
    // A slot that is written has one load, which its stores wait for.
    const isGlobal = op === 'constant' || (op === 'load' && this.stored.has(String(detail)));
    this.scopes.push(isGlobal ? '' : this.scope);
    this.earlier.push(latest);
    table.set(key, this.code.length);
    return this.code.push(instruction) - 1;
  }

  private fold(operation: Operation, args: number[]): number | undefined {
    const [a, b] = args.map((arg) => Number(this.code[arg].detail));
    const result = operation.evaluate(a, b);
    if (operation.type === 'bool') return this.bool(result !== 0);
    // What is not finite is behind a guard, and goes when that folds.
    return Number.isFinite(result) ? this.float(result) : undefined;
  }
}

/**
 * Folds constants, applies the rules of algebra, shares common subexpressions and drops dead code, in one pass.
 * `assumed` gives slots whose loads may be taken as constants.
 */
export function simplify(code: Code, assumed: ReadonlyMap<string, number>, scopeOf: ScopeOf = () => ''): Code {
  const ir = new Simplifier(new Set(keysOf(code, 'store')));
  const moved: number[] = [];
  const move = (arg: number): number => moved[arg];

  const rewrite = ({ op, type, args: before, detail }: Instruction): number => {
    const args = before.map(move);
    if (op === 'select' || operationOf(op)) return ir.apply(op, args);
    const constant =
      op === 'constant' ? Number(detail) : op === 'load' || op === 'store' ? assumed.get(String(detail)) : undefined;
    if (op === 'store') {
      const value = ir.at(args[0]);
      const unchanged =
        constant === undefined ? value.op === 'load' && value.detail === detail : ir.is(args[0], constant);
      if (unchanged) return args[0];
    } else if (constant !== undefined) {
      return type === 'bool' ? ir.bool(constant !== 0) : ir.float(constant);
    }
    return ir.share(op, type, args, detail);
  };

  for (const instruction of code) {
    if (ir.node !== instruction.node) ir.scope = scopeOf(instruction.node);
    ir.node = instruction.node;
    ir.join = instruction.op === 'select' ? instruction.detail : 0;
    const value = rewrite(instruction);
    const made = ir.at(value);
    if (made.node === instruction.node) made.label = betterLabel(made.label, instruction.label);
    else if (isShared(made, instruction)) made.label = `=${made.label}`;
    moved.push(value);
  }
  return keepOnly(ir.code, isRoot);
}

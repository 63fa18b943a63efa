import type { Op, ScalarType } from './operations.ts';
import type { Scalar } from './builder/scalar.ts';

/** One operation in static single assignment form. Its index in the code is the name of its value. */
export interface Instruction {
  op: Op;
  type: ScalarType;
  /** Earlier instructions. */
  args: readonly number[];
  detail: number | string;
  /** The path of the node that made it. */
  node: string | undefined;
  label: string | undefined;
}

/** One function. */
export type Code = readonly Instruction[];

/** Whether an instruction matters even though nothing uses its value. */
export function isRoot({ op, type, detail }: Instruction): boolean {
  return op === 'call' ? detail === 'animate' : type === 'effect';
}

/** Writes expression trees out as code. */
export class Linearizer {
  readonly code: Instruction[] = [];
  private readonly indices = new Map<Scalar, number>();
  /** A fifth of all expressions are one of a few numbers. */
  private readonly numbers = new Map<number | string, number>();

  /** Adds whatever of an expression is new, as the work of `node`. It keeps its own stack: trees can be deep. */
  add(root: Scalar, node: string | undefined): number {
    const stack = this.indices.has(root) ? [] : [root];
    while (stack.length > 0) {
      const scalar = stack[stack.length - 1];
      const args = scalar.args.map(this.indexOf);
      if (args.includes(-1)) {
        stack.push(scalar.args[args.indexOf(-1)]);
        continue;
      }
      stack.pop();
      const { op, type, detail, label } = scalar;
      const isNumber = op === 'constant' && type === 'float';
      const index =
        (isNumber ? this.numbers.get(detail) : undefined) ??
        this.code.push({ op, type, args, detail, node, label }) - 1;
      if (isNumber) this.numbers.set(detail, index);
      this.indices.set(scalar, index);
    }
    return this.indexOf(root);
  }

  private readonly indexOf = (scalar: Scalar): number => this.indices.get(scalar) ?? -1;
}

/** Drops dead code: whatever none of the `wanted` instructions needs. */
export function keepOnly(code: Code, wanted: (instruction: Instruction, index: number) => boolean): Code {
  const live = new Uint8Array(code.length);
  const keep = (value: number): number => (live[value] = 1);
  for (let index = code.length - 1; index >= 0; index--) {
    if (!live[index] && !wanted(code[index], index)) continue;
    live[index] = 1;
    code[index].args.forEach(keep);
  }
  if (!live.includes(0)) return code;
  const moved = new Int32Array(code.length);
  const kept: Instruction[] = [];
  const move = (arg: number): number => moved[arg];
  code.forEach((instruction, index) => {
    if (live[index]) moved[index] = kept.push(withArgs(instruction, move)) - 1;
  });
  return kept;
}

export function withArgs(
  { op, type, args, detail, node, label }: Instruction,
  move: (arg: number) => number,
): Instruction {
  return { op, type, args: args.map(move), detail, node, label };
}

export function countUses(code: Code): Int32Array {
  const uses = new Int32Array(code.length);
  for (const { args } of code) for (const arg of args) uses[arg]++;
  return uses;
}

/** The keys of the slots that instructions of one kind name. */
export function keysOf(code: Code, op: 'load' | 'store'): string[] {
  return code.filter((instruction) => instruction.op === op).map(({ detail }) => String(detail));
}

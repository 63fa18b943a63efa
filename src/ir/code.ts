import type { Op, ScalarType } from './operations.ts';
import { queryOf } from './queries.ts';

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
  return op === 'call' ? !queryOf(detail).pure : type === 'effect';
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

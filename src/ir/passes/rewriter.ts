import type { Instruction } from '../code.ts';
import type { Op } from '../operations.ts';
import type { Range } from './ranges.ts';

/** What a rule may ask of the code being built, and add to it. Values are indices. */
export interface Rewriter {
  at(value: number): Instruction;
  range(value: number): Range;
  is(value: number, constant: number): boolean;
  float(constant: number): number;
  bool(constant: boolean): number;
  /** The join of the select being rewritten, or 0. */
  readonly join: number | string;
  make(op: Op, ...args: number[]): number;
}

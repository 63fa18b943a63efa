import type { Instruction } from '../code.ts';
import type { Scalar } from './scalar.ts';

/** Writes expression trees out as code. */
export class Linearizer {
  readonly code: Instruction[] = [];
  private readonly indices = new Map<Scalar, number>();
  /** A fifth of all expressions are one of a few numbers. */
  private readonly numbers = new Map<number | string, number>();
  private readonly joins = new Map<object, number>();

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
      const { op, type, label, join } = scalar;
      if (join && !this.joins.has(join)) this.joins.set(join, this.joins.size + 1);
      const detail = (join && this.joins.get(join)) ?? scalar.detail;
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

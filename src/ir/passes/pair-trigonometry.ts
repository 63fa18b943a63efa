import { isRoot, keepOnly, withArgs, type Code, type Instruction } from '../code.ts';
import { operationOf, type Op } from '../operations.ts';

type Add = (op: Op, args: number[], label?: string) => number;

/**
 * The sine and cosine of one angle, for the price of one quick sine. Whole quarter turns only swap the two and their
 * signs. What is left is at most π/4, where engines need no range reduction and a square root gives the cosine in full.
 */
function sineAndCosine(angle: number, add: Add, constant: (value: number) => number): Record<'sin' | 'cos', number> {
  const quarters = add('floor', [add('add', [add('mul', [angle, constant(2 / Math.PI)]), constant(0.5)])], 'quarters');
  const sine = add('sin', [add('sub', [angle, add('mul', [quarters, constant(Math.PI / 2)])])], 'sine');
  const cosine = add('sqrt', [add('sub', [constant(1), add('mul', [sine, sine])])], 'cosine');
  const lacks = (bit: number): number => add('eq', [add('bits', [quarters, constant(bit)]), constant(0)]);
  const sign = add('select', [lacks(2), constant(1), constant(-1)], 'sign');
  const straight = lacks(1);
  return {
    sin: add('mul', [add('select', [straight, sine, cosine], 'across'), sign]),
    cos: add('mul', [add('select', [straight, cosine, add('neg', [sine])], 'along'), sign]),
  };
}

/** Finds each angle of which both the sine and the cosine are taken, and works them out together. */
export function pairTrigonometry(code: Code): Code {
  const anglesOf = (wanted: Op): number[] => code.filter(({ op }) => op === wanted).map(({ args }) => args[0]);
  const sines = new Set(anglesOf('sin'));
  const paired = new Set(anglesOf('cos').filter((angle) => sines.has(angle)));
  if (paired.size === 0) return code;

  const rewritten: Instruction[] = [];
  const moved: number[] = [];
  const pairs = new Map<number, Record<'sin' | 'cos', number>>();
  for (const instruction of code) {
    const { op, args, node, label } = instruction;
    if ((op !== 'sin' && op !== 'cos') || !paired.has(args[0])) {
      moved.push(rewritten.push(withArgs(instruction, (arg) => moved[arg])) - 1);
      continue;
    }
    const add: Add = (made, operands, name) =>
      rewritten.push({
        op: made,
        type: operationOf(made)?.type ?? 'float',
        args: operands,
        detail: 0,
        node,
        label: name,
      }) - 1;
    const constant = (detail: number): number =>
      rewritten.push({ ...instruction, op: 'constant', args: [], detail }) - 1;
    const pair = pairs.get(args[0]) ?? sineAndCosine(moved[args[0]], add, constant);
    pairs.set(args[0], pair);
    rewritten[pair[op]].label = label ?? op;
    moved.push(pair[op]);
  }
  return keepOnly(rewritten, isRoot);
}

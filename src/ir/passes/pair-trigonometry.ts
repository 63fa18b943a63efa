import { withArgs, type Code, type Instruction } from '../code.ts';
import { PAIRED_COSINE } from '../operations.ts';
import type { ScopeOf } from './simplify.ts';

/** Finds each angle of which both the sine and the cosine are taken. Working out the first then gives the second too. */
export function pairTrigonometry(code: Code, scopeOf: ScopeOf): Code {
  const angleOf = ({ args, node }: Instruction): string => `${args[0]} ${scopeOf(node)}`;
  const sines = new Map(
    code.flatMap((instruction) => (instruction.op === 'sin' ? [[angleOf(instruction), instruction]] : [])),
  );
  if (!code.some((instruction) => instruction.op === 'cos' && sines.has(angleOf(instruction)))) return code;

  const rewritten: Instruction[] = [];
  const moved: number[] = [];
  const placed = new Map<Instruction, number>();
  const place = (instruction: Instruction): number => {
    const index = placed.get(instruction) ?? rewritten.push(withArgs(instruction, (arg) => moved[arg])) - 1;
    if (instruction.op === 'sin') placed.set(instruction, index);
    return index;
  };
  for (const instruction of code) {
    const sine = instruction.op === 'cos' ? sines.get(angleOf(instruction)) : undefined;
    // The sine may come later in the code, and is then moved up.
    const paired = sine && {
      ...instruction,
      op: 'result' as const,
      args: [place(sine)],
      detail: PAIRED_COSINE,
      node: sine.node,
      label: instruction.label ?? 'cos',
    };
    moved.push(paired ? rewritten.push(paired) - 1 : place(instruction));
  }
  return rewritten;
}

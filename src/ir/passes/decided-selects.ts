import { isRoot, keepOnly, withArgs, type Code } from '../code.ts';
import { schedule, type Block } from './schedule.ts';

/**
 * Replaces each select that is needed only under a branch on its own condition by the arm that it must take there.
 * A damper that is held, feeding an effect with the same `when`, is the usual case.
 */
export function dropDecidedSelects(code: Code): Code {
  const decided = new Map<number, number>();
  const visit = (block: Block, sides: ReadonlyMap<number, number>): void => {
    for (const branch of block.filter((statement) => typeof statement !== 'number')) {
      const side = sides.get(branch.condition);
      for (const select of side === undefined ? [] : branch.selects) decided.set(select, code[select].args[side ?? 0]);
      visit(branch.ifTrue, new Map([[branch.condition, 1], ...sides]));
      visit(branch.ifFalse, new Map([[branch.condition, 2], ...sides]));
    }
  };
  visit(schedule(code), new Map());
  if (decided.size === 0) return code;

  const moved: number[] = [];
  const rewritten = code.map((instruction, index) => {
    moved[index] = moved[decided.get(index) ?? index] ?? index;
    return withArgs(instruction, (arg) => moved[arg]);
  });
  for (const select of decided.keys()) {
    const arm = rewritten[moved[select]];
    if (arm.node === code[select].node) arm.label = code[select].label ?? arm.label;
  }
  return keepOnly(rewritten, isRoot);
}

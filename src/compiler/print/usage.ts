import { keysOf, type Code } from '../../ir/code.ts';
import { operationOf } from '../../ir/operations.ts';
import type { Block } from '../../ir/passes/schedule.ts';

/** How the values of scheduled code are used. */
export interface Usage {
  /** Whether a value can be written out where it is used, and needs no variable. */
  mayInline(index: number): boolean;
  isUsedOnce(index: number): boolean;
  /** Whether a node other than its own uses it. */
  isShared(index: number): boolean;
  /** Whether its one use is to be stored, chosen or passed to a call. */
  isAssigned(index: number): boolean;
  resultsOf(call: number): readonly number[];
}

export function usageOf(code: Code, block: Block): Usage {
  const uses = new Int32Array(code.length);
  const users = new Int32Array(code.length);
  const shared = new Uint8Array(code.length);
  const results = new Map<number, number[]>();
  const use = (value: number, user: number): void => {
    uses[value]++;
    users[value] = user;
    if (code[user].node !== code[value].node && code[user].type !== 'effect') shared[value] = 1;
  };
  const visit = (statement: Block[number]): void => {
    if (typeof statement === 'number') {
      const { op, args } = code[statement];
      for (const arg of args) use(arg, statement);
      if (op === 'result') results.set(args[0], [...(results.get(args[0]) ?? []), statement]);
      return;
    }
    use(statement.condition, statement.selects[0]);
    for (const select of statement.selects) for (const arm of code[select].args.slice(1)) use(arm, select);
    statement.ifTrue.forEach(visit);
    statement.ifFalse.forEach(visit);
  };
  block.forEach(visit);
  const stored = new Set(keysOf(code, 'store'));

  /** A slot that is written must be read before that, so its load keeps its place, but for `slot += change`. */
  const feedsOnlyOwnStore = (load: number): boolean => {
    const store = code[users[users[load]]];
    return uses[users[load]] === 1 && store.op === 'store' && store.detail === code[load].detail;
  };

  return {
    mayInline(index) {
      const { op, args, detail, node } = code[index];
      if (uses[index] !== 1) return false;
      if (op === 'load' && stored.has(String(detail))) return feedsOnlyOwnStore(index);
      const user = code[users[index]];
      return args.length === 0 || user.node === node;
    },
    isUsedOnce: (index) => uses[index] === 1,
    isShared: (index) => shared[index] === 1,
    isAssigned: (index) =>
      ['store', 'call', 'select'].includes(code[users[index]].op) ||
      operationOf(code[users[index]].op)?.compute !== undefined,
    resultsOf: (call) => [...(results.get(call) ?? [])].sort((a, b) => Number(code[a].detail) - Number(code[b].detail)),
  };
}

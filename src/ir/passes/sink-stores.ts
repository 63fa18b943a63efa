import { countUses, isRoot, keepOnly, withArgs, type Code, type Instruction } from '../code.ts';
import { forEachBranch, schedule } from './schedule.ts';

/** How many conditions deep a store may go. */
const MAX_DEPTH = 100;

/** The selects that are scheduled inside a branch. */
function nestedSelects(code: Code): Set<number> {
  const nested = new Set<number>();
  forEachBranch(schedule(code), ({ ifTrue, ifFalse }) => {
    for (const inner of [...ifTrue, ...ifFalse]) {
      if (typeof inner !== 'number') for (const select of inner.selects) nested.add(select);
    }
  });
  return nested;
}

/**
 * Turns "store either a new value or the one that was there" into "either store or do nothing": a select of
 * effects. An idle character then writes nothing. Every store also moves up to the node that made its value.
 */
export function sinkStores(code: Code): Code {
  const uses = countUses(code);
  const holds = (value: number, key: string | number): boolean =>
    code[value].op === 'load' && code[value].detail === key;
  let nested: Set<number> | undefined;
  // A store that followed one select of a join into a branch would split it from the others.
  const canEnter = (select: number, depth: number): boolean =>
    depth === 0 || code[select].detail === 0 || (nested ??= nestedSelects(code)).has(select);
  /** Whether a value was made in one of the modes of a machine. Each mode then stores its own. */
  const isInside = (value: number, machine: string | undefined): boolean =>
    code[value].args.length > 0 && (code[value].node?.startsWith(`${machine}/`) ?? false);
  const mayHold = (value: number, key: string | number, depth: number): boolean => {
    const { op, args } = code[value];
    if (op !== 'select' || uses[value] > 1 || depth === MAX_DEPTH) return false;
    const arms = [args[1], args[2]];
    return (
      (arms.some((arm) => holds(arm, key) || isInside(arm, code[value].node)) ||
        arms.some((arm) => mayHold(arm, key, depth + 1))) &&
      canEnter(value, depth)
    );
  };

  const lastOfNode = new Map(code.flatMap(({ op, node }, index) => (op === 'store' ? [] : [[node, index]])));
  const storesAfter = new Map<number, Instruction[]>();
  for (const store of code.filter(({ op }) => op === 'store')) {
    const value = code[store.args[0]];
    // A constant or a load stands wherever it was first used, which says nothing of where its store belongs.
    if (value.args.length === 0) continue;
    const place = (value.node === store.node ? undefined : lastOfNode.get(value.node)) ?? store.args[0];
    storesAfter.set(place, [...(storesAfter.get(place) ?? []), store]);
  }
  const moving = new Set([...storesAfter.values()].flat());

  const sunk: Instruction[] = [];
  const moved: number[] = [];
  const add = (instruction: Instruction): number => sunk.push(instruction) - 1;
  const addStore = (store: Instruction, value: number, depth: number): number => {
    const { args, node, detail } = code[value];
    if (holds(value, store.detail)) return add({ ...store, op: 'constant', args: [], detail: 0 });
    if (!mayHold(value, store.detail, depth)) {
      // A state machine's store is the work of the node inside it that made the value.
      return add({
        ...store,
        args: [moved[value]],
        node: isInside(value, store.node) ? node : store.node,
      });
    }
    const arms = [args[1], args[2]].map((arm) => addStore({ ...store, node }, arm, depth + 1));
    return add({ ...store, op: 'select', args: [moved[args[0]], ...arms], detail, node });
  };

  code.forEach((instruction, index) => {
    if (moving.has(instruction)) return;
    moved[index] = add(withArgs(instruction, (arg) => moved[arg]));
    for (const store of storesAfter.get(index) ?? []) addStore(store, store.args[0], 0);
  });
  return keepOnly(sunk, isRoot);
}

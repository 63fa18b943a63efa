import { isRoot, keepOnly, keysOf, type Code } from '../code.ts';
import { dropDecidedSelects } from './decided-selects.ts';
import { pairTrigonometry } from './pair-trigonometry.ts';
import { simplify, type ScopeOf } from './simplify.ts';

/** What the host does with a program's slots. */
export interface SlotFacts {
  /** Slots that the host never changes, with their first values. */
  untouched: ReadonlyMap<string, number>;
  /** Whether the host may read a slot, so that it must be written even if the program never reads it. */
  isPublic(key: string): boolean;
}

export interface Optimized {
  functions: Code[];
  /** The untouched slots that the program never changes either. Their loads have become constants. */
  fixed: string[];
}

const MAX_ROUNDS = 6;

/**
 * Proves by induction that slots keep their first value: assume it, simplify, and see whether any store still
 * changes one. That is how a character is known to stay upright, which halves the work of every rotation.
 */
function foldInvariants(
  functions: readonly Code[],
  untouched: ReadonlyMap<string, number>,
  scopeOf: ScopeOf,
): Optimized {
  const assumed = new Map(untouched);
  for (let round = 1; ; round++) {
    // Each round can break as little as one slot of a long chain. Compile time must stay linear.
    if (round > MAX_ROUNDS) assumed.clear();
    const simplified = functions.map((code) => simplify(code, assumed, scopeOf));
    const broken = simplified.flatMap((code) => keysOf(code, 'store')).filter((key) => assumed.has(key));
    if (broken.length === 0) return { functions: simplified, fixed: [...assumed.keys()] };
    for (const key of broken) assumed.delete(key);
  }
}

/** Dead code across steps: drops the stores to private slots on which nothing public ever depends. */
function dropDeadSlots(functions: readonly Code[], isPublic: (key: string) => boolean): Code[] {
  const live = functions.map((code) => new Uint8Array(code.length));
  const waiting = new Map<string, [fn: number, index: number][]>();
  const work: [fn: number, index: number][] = [];
  functions.forEach((code, fn) =>
    code.forEach((instruction, index) => {
      const key = String(instruction.detail);
      if (instruction.op === 'store' && !isPublic(key)) waiting.set(key, [...(waiting.get(key) ?? []), [fn, index]]);
      else if (isRoot(instruction)) work.push([fn, index]);
    }),
  );
  for (let next; (next = work.pop());) {
    const [fn, index] = next;
    if (live[fn][index]) continue;
    live[fn][index] = 1;
    const { op, args, detail } = functions[fn][index];
    for (const arg of args) work.push([fn, arg]);
    if (op === 'load') work.push(...(waiting.get(String(detail)) ?? []));
  }
  return functions.map((code, fn) => keepOnly(code, (_, index) => live[fn][index] === 1));
}

/** Optimizes all the functions of a program together, since they share their slots. */
export function optimize(functions: readonly Code[], { untouched, isPublic }: SlotFacts, scopeOf: ScopeOf): Optimized {
  const folded = foldInvariants(functions, untouched, scopeOf);
  return {
    functions: dropDeadSlots(folded.functions.map(dropDecidedSelects), isPublic).map((code) =>
      pairTrigonometry(code, scopeOf),
    ),
    fixed: folded.fixed,
  };
}

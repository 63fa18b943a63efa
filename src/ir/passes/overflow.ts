import { SLOT_BOUND, slotKindOf } from '../../runtime/slot-kinds.ts';
import type { Code, Instruction } from '../code.ts';
import type { Op } from '../operations.ts';
import { rangeOf, type Range } from './ranges.ts';
import type { Block, Branch } from './schedule.ts';
import type { ScopeOf } from './simplify.ts';

const FINITE: Range = [-Number.MAX_VALUE, Number.MAX_VALUE];
/** What a stick stays within, and what a node's own state is guessed to. */
const BOUNDED: Range = [-SLOT_BOUND, SLOT_BOUND];
/** A part of a unit quaternion, with room for its rounding. */
const NEAR_UNIT: Range = [-2, 2];
const MAX_ROUNDS = 3;

/** Operations whose result is finite only if all their operands are. */
const STRICT: ReadonlySet<Op> = new Set<Op>(['add', 'sub', 'mul', 'neg', 'abs', 'floor', 'ceil']);

const within = (inner: Range, outer: Range): boolean => inner[0] >= outer[0] && inner[1] <= outer[1];

/** Works out each value's range as if its operands were finite, and so finds where an overflow can begin. */
class RangeAnalysis {
  readonly ranges: Range[];
  /** Values that can be infinite or NaN though their operands are not. */
  readonly origins: Uint8Array;
  /** The block in which each value is worked out. */
  readonly homes: Block[];
  /** Origins, and all that is made from one. */
  private readonly tainted: Uint8Array;
  private readonly code: Code;
  private readonly bounded: ReadonlySet<string | number>;

  constructor(code: Code, block: Block, bounded: ReadonlySet<string | number>) {
    this.code = code;
    this.bounded = bounded;
    this.ranges = new Array<Range>(code.length).fill(FINITE);
    this.homes = new Array<Block>(code.length).fill(block);
    this.origins = new Uint8Array(code.length);
    this.tainted = new Uint8Array(code.length);
    this.visit(block);
  }

  private visit(block: Block): void {
    for (const statement of block) {
      if (typeof statement === 'number') this.value(statement, block);
      else this.branch(statement, block);
    }
  }

  private value(index: number, home: Block): void {
    const instruction = this.code[index];
    this.homes[index] = home;
    if (instruction.type === 'bool') return;
    const range = this.rangeOf(instruction);
    if (within(range, FINITE)) this.ranges[index] = range;
    else this.origins[index] = 1;
    if (this.origins[index] || instruction.args.some((arg) => this.tainted[arg])) this.tainted[index] = 1;
  }

  private rangeOf(instruction: Instruction): Range {
    const { op, args, detail } = instruction;
    if (op === 'store') return this.ranges[args[0]];
    if (op === 'parameter' || op === 'argument' || op === 'call') return FINITE;
    // A query's result has no range, since a game's own world may give anything.
    if (op !== 'load' || detail === 'dt') return rangeOf(instruction, this.ranges);
    if (this.bounded.has(detail) || this.isBoundedInput(String(detail))) return BOUNDED;
    return /^rotation\.[xyzw]$/.test(String(detail)) ? NEAR_UNIT : FINITE;
  }

  /** A stick: the runtime keeps it bounded, and no code writes it. */
  private isBoundedInput(key: string): boolean {
    const kind = slotKindOf(key);
    return Boolean(kind?.bounded && !kind.private);
  }

  private branch({ condition, selects, ifTrue, ifFalse }: Branch, home: Block): void {
    const [first, second] = [ifTrue, ifFalse].map((arm, side) =>
      this.knowing(condition, side === 0, () => {
        this.visit(arm);
        return selects.map((select) => this.ranges[this.code[select].args[side + 1]]);
      }),
    );
    selects.forEach((select, each) => {
      const { args } = this.code[select];
      this.homes[select] = home;
      this.ranges[select] = [Math.min(first[each][0], second[each][0]), Math.max(first[each][1], second[each][1])];
      this.tainted[select] = this.tainted[args[1]] | this.tainted[args[2]];
    });
  }

  /** Inside a branch on a comparison, each side of it is bounded by the other, unless that could be NaN. */
  private knowing<T>(condition: number, holds: boolean, work: () => T): T {
    const { op, args } = this.code[condition];
    if (op !== 'lt' && op !== 'le') return work();
    const [lesser, greater] = holds ? args : [args[1], args[0]];
    const [low, high] = [this.ranges[lesser], this.ranges[greater]];
    // A branch that cannot be taken gives no bound.
    if (low[0] > high[1]) return work();
    if (!this.tainted[greater]) this.ranges[lesser] = [low[0], Math.min(low[1], high[1])];
    if (!this.tainted[lesser]) this.ranges[greater] = [Math.max(low[0], high[0]), high[1]];
    const result = work();
    [this.ranges[lesser], this.ranges[greater]] = [low, high];
    return result;
  }
}

/** Proves by induction which of the nodes' own slots stay bounded, as an eased axis does. */
function analyzeRanges(
  code: Code,
  block: Block,
  stores: readonly number[],
  first: Readonly<Record<string, number>>,
): RangeAnalysis {
  const keys = stores.map((store) => String(code[store].detail));
  const bounded = new Set<string | number>(
    keys.filter((key) => slotKindOf(key)?.bounded && within([first[key], first[key]], BOUNDED)),
  );
  for (let round = 1; ; round++) {
    if (round === MAX_ROUNDS) bounded.clear();
    const found = new RangeAnalysis(code, block, bounded);
    const broken = stores.filter((store) => bounded.has(code[store].detail) && !within(found.ranges[store], BOUNDED));
    if (broken.length === 0) return found;
    for (const store of broken) bounded.delete(code[store].detail);
  }
}

export interface OverflowTests {
  /** The slots that could overflow, and are tested at the end of a function. */
  tested: readonly string[];
  /** Those that only one mode writes. They are tested there, so that they cost nothing while it is inactive. */
  testedAtStore: ReadonlySet<string>;
}

/**
 * The slots to test after a function has run: if these are finite, all are. The fewer the better, since a test at the
 * end of a long calculation holds up the processor. `first` gives the slots' first values.
 */
export function slotsToTest(
  code: Code,
  block: Block,
  first: Readonly<Record<string, number>>,
  scopeOf: ScopeOf,
): OverflowTests {
  const stores = code.flatMap(({ op, detail }, index) => (op === 'store' && detail !== 'time' ? index : []));
  const { origins, homes } = analyzeRanges(code, block, stores, first);

  // The store of an origin is tested in any case, and covers the operands that could not overflow unseen by it.
  const covered = new Uint8Array(code.length);
  for (const store of stores.filter((index) => origins[code[index].args[0]])) {
    for (let stack = [...code[store].args], value; (value = stack.pop()) !== undefined;) {
      if (covered[value] || homes[value] !== homes[store]) continue;
      covered[value] = 1;
      if (STRICT.has(code[value].op)) stack.push(...code[value].args);
    }
  }

  const risky = new Uint8Array(code.length);
  // Any other value may be finite and yet outside its range, if an operand has overflowed.
  const passesOn = (value: number): boolean => risky[value] === 1 && !(covered[value] && origins[value]);
  code.forEach(({ type, args }, index) => {
    if (type !== 'bool' && (origins[index] || args.some(passesOn))) risky[index] = 1;
  });
  const tested = stores.filter((store) => risky[store] || origins[code[store].args[0]]);
  const counts = new Map<string | number, number>();
  for (const store of stores) counts.set(code[store].detail, (counts.get(code[store].detail) ?? 0) + 1);
  const isOfOneMode = (store: number): boolean =>
    counts.get(code[store].detail) === 1 && scopeOf(code[store].node) !== '' && homes[store] !== block;
  const keysOf = (list: number[]): Set<string> => new Set(list.map((store) => String(code[store].detail)));
  return {
    tested: [...keysOf(tested.filter((store) => !isOfOneMode(store)))],
    testedAtStore: keysOf(tested.filter(isOfOneMode)),
  };
}

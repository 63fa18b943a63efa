import Queue from 'tinyqueue';
import { countUses, type Code } from '../code.ts';
import { queryOf } from '../queries.ts';

/** One `if`, which settles every select that shares its condition. */
export interface Branch {
  condition: number;
  selects: number[];
  ifTrue: Block;
  ifFalse: Block;
}

/** Instructions, by index, and branches, in the order in which they run. */
export type Block = (number | Branch)[];

/** Parsers recurse, also on `else if`. A longer chain of selects starts anew at the top, and so runs in any case. */
const MAX_NESTING = 200;
/** From this many `else`s deep, a chain is kept flat. */
const FLAT_FROM = 2;
/** The most operations before a link of such a chain that are done ahead of the chain to keep it flat. */
const MAX_LIFTED = 8;

interface Region {
  parent: Region | undefined;
  depth: number;
  /** How many `else`s in a row lead here. */
  elses: number;
  /** Instructions all of whose users are placed, the latest first. */
  ready: Queue<number>;
  /** Conditional stores that wait for the rest of their join. They cannot leave this region. */
  held: Set<number>;
  block: Block;
}

/** The selects of one join are placed together. Apart, they would pull the work that they share out of its branch. */
interface Join {
  missing: number;
  arrived: number[];
  home: Region | undefined;
}

const latestFirst = (a: number, b: number): number => b - a;

function regionIn(parent: Region | undefined, isElse = false): Region {
  const [depth, elses] = parent ? [parent.depth + 1, isElse ? parent.elses + 1 : 0] : [0, 0];
  return { parent, depth, elses, ready: new Queue([], latestFirst), held: new Set(), block: [] };
}

function commonRegion(a: Region, b: Region): Region {
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent ?? a;
    else b = b.parent ?? b;
  }
  return a;
}

/**
 * Works backward from the stores. An instruction is placed once all its users are, in the innermost block that
 * holds them all, so that work sinks into the branch that needs it.
 */
class Scheduler {
  private readonly code: Code;
  private readonly root = regionIn(undefined);
  private readonly pendingUses: Int32Array;
  private readonly homes: (Region | undefined)[];
  /** For each condition, how many of its selects are still to place. */
  private readonly pendingSelects: Int32Array;
  private readonly loads = new Map<string | number, number>();
  private readonly joins = new Map<string | number, Join>();
  private readonly lifted = new Set<number>();

  constructor(code: Code) {
    this.code = code;
    this.pendingUses = countUses(code);
    this.homes = new Array<Region | undefined>(code.length).fill(undefined);
    this.pendingSelects = new Int32Array(code.length);
    code.forEach(({ op, args, detail }, index) => {
      if (op === 'load') this.loads.set(detail, index);
      if (op !== 'select') return;
      this.pendingSelects[args[0]]++;
      if (detail === 0) return;
      const join = this.joins.get(detail) ?? { missing: 0, arrived: [], home: undefined };
      join.missing++;
      this.joins.set(detail, join);
    });
    code.forEach((_, index) => this.overwritten(index).forEach((load) => this.pendingUses[load]++));
  }

  run(): Block {
    this.pendingUses.forEach((uses, index) => uses === 0 && this.release(index, this.root));
    return this.fill(this.root);
  }

  /** A store counts as a user of its slot's load, which must come first. */
  private overwritten(index: number): number[] {
    const load = this.code[index].op === 'store' ? this.loads.get(this.code[index].detail) : undefined;
    return load === undefined ? [] : [load];
  }

  private fill(region: Region): Block {
    // A select waits for the others of its condition, as long as anything else can be placed.
    const waiting = new Map<number, number[]>();
    const postponed = new Queue<number>([], latestFirst);
    for (let index; (index = region.ready.pop() ?? postponed.pop() ?? this.releaseHeld(region)) !== undefined;) {
      const { op, args } = this.code[index];
      if (op !== 'select') {
        region.block.push(index);
        for (const used of [...args, ...this.overwritten(index)]) this.use(used, region);
        continue;
      }
      const group = waiting.get(args[0]) ?? [];
      if (this.pendingUses[index] === 0) {
        this.pendingUses[index] = -1;
        waiting.set(args[0], group);
        if (group.push(index) < this.pendingSelects[args[0]]) {
          postponed.push(index);
          continue;
        }
      } else if (!group.includes(index)) continue;
      waiting.delete(args[0]);
      for (const selects of this.byNode(group)) this.branch(args[0], selects, region);
    }
    return region.block.reverse();
  }

  private releaseHeld(region: Region): number | undefined {
    region.held.forEach((index) => region.ready.push(index));
    region.held.clear();
    return region.ready.pop();
  }

  /** A choice between two plain values gains nothing from another node's `if`, and reads better on its own. */
  private byNode(selects: number[]): number[][] {
    if (selects.length === 1) return [selects];
    const { code } = this;
    const isPlain = (select: number): boolean =>
      code[select].type !== 'effect' && code[select].args.slice(1).every((arm) => code[arm].args.length === 0);
    const working = new Set(selects.filter((select) => !isPlain(select)).map((select) => code[select].node));
    const groups = new Map<string | undefined, number[]>();
    for (const select of selects) {
      const key = working.has(code[select].node) ? undefined : code[select].node;
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(select);
    }
    return [...groups.values()];
  }

  private branch(condition: number, selects: number[], region: Region): void {
    this.pendingSelects[condition] -= selects.length;
    const arms = [regionIn(region), regionIn(region, true)];
    for (const select of selects) arms.forEach((arm, side) => this.use(this.code[select].args[side + 1], arm));
    const [ifTrue, otherwise] = arms.map((arm) => this.fill(arm));
    const lifted = arms[1].elses >= FLAT_FROM ? this.liftable(otherwise) : [];
    region.block.push({
      condition,
      selects: selects.sort((a, b) => a - b),
      ifTrue,
      ifFalse: otherwise.slice(lifted.length),
    });
    for (const index of lifted.reverse()) region.block.push(index);
    selects.forEach(() => this.use(condition, region));
  }

  /** The little arithmetic that is all that keeps an `else` from being an `else if`. Never a query. */
  private liftable(block: Block): number[] {
    const before = block.slice(0, -1);
    const isArithmetic = (statement: Block[number]): statement is number =>
      typeof statement === 'number' && this.code[statement].type !== 'effect';
    if (typeof block.at(-1) !== 'object' || !before.every(isArithmetic)) return [];
    const added = before.filter((index) => this.code[index].args.length > 0 && !this.lifted.has(index));
    if (added.length > MAX_LIFTED) return [];
    for (const index of added) this.lifted.add(index);
    return before;
  }

  private use(index: number, region: Region): void {
    const home = (this.homes[index] = commonRegion(this.homes[index] ?? region, region));
    if (--this.pendingUses[index] === 0) this.release(index, home);
  }

  /** Queues an instruction whose users are all placed. */
  private release(index: number, home: Region): void {
    const { op, type, detail } = this.code[index];
    if (op !== 'select') return (op === 'call' && !queryOf(detail).pure ? this.root : home).ready.push(index);
    const join = this.joins.get(detail) ?? { missing: 1, arrived: [], home };
    join.home = commonRegion(join.home ?? home, home.depth < MAX_NESTING ? home : this.root);
    join.arrived.push(index);
    this.homes[index] = home;
    if (type === 'effect') home.held.add(index);
    if (--join.missing > 0) return;
    for (const select of join.arrived) {
      const own = this.homes[select];
      if (this.code[select].type !== 'effect') join.home.ready.push(select);
      else if (own?.held.delete(select)) own.ready.push(select);
    }
  }
}

/** Orders code into nested blocks. */
export function schedule(code: Code): Block {
  return new Scheduler(code).run();
}

/** Visits every branch, each before those inside it. */
export function forEachBranch(block: Block, visit: (branch: Branch) => void): void {
  for (const statement of block) {
    if (typeof statement === 'number') continue;
    visit(statement);
    forEachBranch(statement.ifTrue, visit);
    forEachBranch(statement.ifFalse, visit);
  }
}

import Queue from 'tinyqueue';
import { countUses, type Code } from '../code.ts';

/** One `if`, which settles every select that shares its condition. */
export interface Branch {
  condition: number;
  selects: number[];
  ifTrue: Block;
  ifFalse: Block;
}

/** Instructions, by index, and branches, in the order in which they run. */
export type Block = (number | Branch)[];

/** Deeper work stays in the block above. A chain of selects would otherwise nest as deep as it is long. */
const MAX_DEPTH = 5;
/** Instructions in one outermost `if`. The rest stay outside, so that a long function can be cut into chunks. */
const MAX_BRANCH_SIZE = 800;

interface Region {
  parent: Region | undefined;
  depth: number;
  /** Instructions all of whose users are placed, the latest first. */
  ready: Queue<number>;
  block: Block;
}

const latestFirst = (a: number, b: number): number => b - a;

function regionIn(parent: Region | undefined): Region {
  return { parent, depth: parent ? parent.depth + 1 : 0, ready: new Queue([], latestFirst), block: [] };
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
  private branchSize = 0;

  constructor(code: Code) {
    this.code = code;
    this.pendingUses = countUses(code);
    this.homes = new Array<Region | undefined>(code.length).fill(undefined);
    this.pendingSelects = new Int32Array(code.length);
    code.forEach(({ op, args, detail }, index) => {
      if (op === 'load') this.loads.set(detail, index);
      if (op === 'select') this.pendingSelects[args[0]]++;
    });
    code.forEach((_, index) => this.overwritten(index).forEach((load) => this.pendingUses[load]++));
  }

  run(): Block {
    this.pendingUses.forEach((uses, index) => uses === 0 && this.root.ready.push(index));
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
    for (let index; (index = region.ready.pop() ?? postponed.pop()) !== undefined;) {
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
      this.branch(args[0], group, region);
    }
    return region.block.reverse();
  }

  private branch(condition: number, selects: number[], region: Region): void {
    if (region === this.root) this.branchSize = 0;
    this.pendingSelects[condition] -= selects.length;
    const arms = [regionIn(region), regionIn(region)];
    for (const select of selects) arms.forEach((arm, side) => this.use(this.code[select].args[side + 1], arm));
    const [ifTrue, ifFalse] = arms.map((arm) => this.fill(arm));
    region.block.push({ condition, selects: selects.sort((a, b) => a - b), ifTrue, ifFalse });
    selects.forEach(() => this.use(condition, region));
  }

  private use(index: number, region: Region): void {
    let home = commonRegion(this.homes[index] ?? region, region);
    this.homes[index] = home;
    if (--this.pendingUses[index] > 0) return;
    const { op, type } = this.code[index];
    // A store must stay under its condition, and the animator advances whatever happens. Pure work may go anywhere.
    if (op === 'call' && this.code[index].detail === 'animate') home = this.root;
    else if (type !== 'effect' || op === 'call') {
      while (home.depth > MAX_DEPTH) home = home.parent ?? home;
      if (home !== this.root && ++this.branchSize > MAX_BRANCH_SIZE) home = this.root;
    }
    home.ready.push(index);
  }
}

/** Orders code into nested blocks. */
export function schedule(code: Code): Block {
  return new Scheduler(code).run();
}

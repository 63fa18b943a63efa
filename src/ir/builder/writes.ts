import type { Bool, Float } from './scalar.ts';

export type Write = readonly [slot: string, value: Float | Bool];
type Table = ReadonlyMap<string, Float | Bool>;

/** How many recent writes are copied from version to version before they join the shared table. */
const MAX_RECENT = 64;

/**
 * An immutable table of the values written to slots. Versions share all but their recent writes, so that a long chain
 * of effects does not copy and compare every variable at every node.
 */
export class Writes {
  static readonly NONE = new Writes(new Map(), new Map());

  private readonly shared: Table;
  private readonly recent: Table;

  private constructor(shared: Table, recent: Table) {
    this.shared = shared;
    this.recent = recent;
  }

  get(slot: string): Float | Bool | undefined {
    return this.recent.get(slot) ?? this.shared.get(slot);
  }

  with(changes: readonly Write[]): Writes {
    const recent = new Map(this.recent);
    for (const [slot, value] of changes) recent.set(slot, value);
    if (recent.size <= MAX_RECENT) return new Writes(this.shared, recent);
    const shared = new Map(this.shared);
    recent.forEach((value, slot) => shared.set(slot, value));
    return new Writes(shared, new Map());
  }

  /** The writes that another version lacks, or has with another value. */
  beyond(other: Writes): Write[] {
    const found = new Map<string, Float | Bool>();
    // A slot that only the other has written lately may still have an older value here.
    for (const table of this.shared === other.shared ? [this.recent, other.recent] : [this.shared, this.recent]) {
      for (const slot of table.keys()) {
        const value = this.get(slot);
        if (value && value !== other.get(slot)) found.set(slot, value);
      }
    }
    return [...found];
  }
}

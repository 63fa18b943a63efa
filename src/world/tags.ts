import type { ColliderSettings } from './level.ts';

/** A mask is a small integer, which a JavaScript engine passes without allocating. */
const MAX_TAGS = 30;

const normalize = (tag: string): string => tag.trim().toLowerCase();

/** The tags of some colliders, sorted, each once and as it was first written. */
export function distinctTags(colliders: Iterable<ColliderSettings>): string[] {
  const spellings = new Map<string, string>();
  for (const { tags = [] } of colliders) {
    for (const tag of tags) if (!spellings.has(normalize(tag))) spellings.set(normalize(tag), tag.trim());
  }
  return [...spellings].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, spelling]) => spelling);
}

/** Whether one slip of the keyboard turns one name into the other: a letter added, dropped, changed or swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  // `zone1` and `zone2` are two zones.
  if (Math.max(a.length, b.length) < 4 || /\d/.test(a.charAt(at) + b.charAt(at))) return false;
  const matches = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  return (
    matches(1, 0) || matches(0, 1) || matches(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && matches(2, 2))
  );
}

/** Turns colliders' tags into bit masks, one for each list of tags that a graph has bound. */
export class TagMasks {
  /** By their numbers. Number 0 is the empty list of a query that names none. */
  private readonly sets: (readonly string[])[] = [[]];
  /** For each combination of tags that a collider has had, its mask in each set. */
  private readonly combinations = new Map<string, { tags: string[]; masks: number[] }>();
  private readonly seen = new Set<string>();
  private readonly reported = new Set<string>();
  private readonly warn: (message: string) => void;

  constructor(warn: (message: string) => void) {
    this.warn = warn;
  }

  get setCount(): number {
    return this.sets.length;
  }

  bind(names: readonly string[]): number {
    if (names.length > MAX_TAGS) throw new RangeError(`At most ${MAX_TAGS} tags can be bound, not ${names.length}.`);
    const set = names.map(normalize);
    const known = this.sets.findIndex(
      (other) => other.length === set.length && other.every((tag, i) => tag === set[i]),
    );
    if (known >= 0) return known;
    for (const { tags, masks } of this.combinations.values()) masks.push(maskOf(tags, set));
    this.sets.push(set);
    this.reportMisspellings();
    return this.sets.length - 1;
  }

  /** A collider's masks by set number. The list grows as more sets are bound. */
  masksOf(names: readonly string[] = []): readonly number[] {
    const tags = names.map(normalize).sort();
    const key = JSON.stringify(tags);
    const known = this.combinations.get(key);
    if (known) return known.masks;
    const masks = this.sets.map((set) => maskOf(tags, set));
    this.combinations.set(key, { tags, masks });
    for (const tag of tags) this.seen.add(tag);
    this.reportMisspellings();
    return masks;
  }

  /** A level need not use all of a graph's tags, so only a near miss is worth a warning. */
  private reportMisspellings(): void {
    for (const set of this.sets) {
      for (const tag of set) {
        if (this.seen.has(tag) || this.reported.has(tag)) continue;
        const likely = [...this.seen].find((other) => !set.includes(other) && isOneSlipApart(tag, other));
        if (likely === undefined) continue;
        this.reported.add(tag);
        this.warn(
          `A graph uses the tag "${tag}", which no collider has, but one has "${likely}". Is one of them misspelt?`,
        );
      }
    }
  }
}

function maskOf(tags: readonly string[], set: readonly string[]): number {
  return set.reduce((mask, tag, bit) => (tags.includes(tag) ? mask | (1 << bit) : mask), 0);
}

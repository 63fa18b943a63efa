import { LIMITS } from '../limits.ts';

export type Table<T> = Record<string, T>;

/** An edit that cannot be made. Its message tells the user why. */
export class EditError extends Error {}

/** Sets an entry. One that exists keeps its place, and a new one goes last. */
export function withEntry<T>(table: Table<T> | undefined, name: string, entry: NoInfer<T>): Table<T> {
  return { ...table, [name]: entry };
}

export function withoutEntries<T>(table: Table<T> | undefined, names: Iterable<string>): Table<T> {
  const gone = new Set(names);
  return Object.fromEntries(Object.entries(table ?? {}).filter(([name]) => !gone.has(name)));
}

export function onlyEntries<T>(table: Table<T> | undefined, names: Iterable<string>): Table<T> {
  const kept = new Set(names);
  return Object.fromEntries(Object.entries(table ?? {}).filter(([name]) => kept.has(name)));
}

/** Adds the named entries of `source` that a table lacks, in the order of `source`. If there are none, this is the same table. */
export function withMissing<T>(
  table: Table<T> | undefined,
  source: Table<T> | undefined,
  names: Iterable<string>,
): Table<T> {
  const missing = withoutEntries(onlyEntries(source, names), Object.keys(table ?? {}));
  return table && Object.keys(missing).length === 0 ? table : { ...table, ...missing };
}

/** Changes each entry, and drops those that become undefined. If none changes, this is the same table. */
export function mapEntries<T>(table: Table<T>, change: (entry: T, name: string) => T | undefined): Table<T> {
  const entries = Object.entries(table).map(([name, entry]) => [name, change(entry, name)] as const);
  if (entries.every(([name, entry]) => entry === table[name])) return table;
  return Object.fromEntries(entries.filter((pair): pair is [string, T] => pair[1] !== undefined));
}

export function withKeyRenamed<T>(table: Table<T>, from: string, to: string): Table<T> {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name === from ? to : name, entry]));
}

/** Sets an optional field, or leaves it out when it is undefined or an empty table, so that files stay short. */
export function withField<T extends object, K extends keyof T>(object: T, key: K, value: T[K] | undefined): T {
  if (object[key] === value) return object;
  const empty = typeof value === 'object' && value !== null && !Array.isArray(value) && !Object.keys(value).length;
  if (value !== undefined && !empty) return { ...object, [key]: value };
  const { [key]: _left, ...rest } = object;
  return rest as T;
}

/** Sets an optional list, or leaves it out when it is empty. */
export function withList<T extends object, K extends keyof T>(
  object: T,
  key: K,
  list: T[K] & (unknown[] | undefined),
): T {
  return withField(object, key, list?.length ? list : undefined);
}

/** A list with one item moved to another index. An index outside the list moves nothing. */
export function withItemMoved<T>(list: readonly T[], from: number, to: number): T[] {
  return from in list && to in list ? list.toSpliced(from, 1).toSpliced(to, 0, list[from]) : [...list];
}

/** A valid name like the preferred one that is not taken: `speed`, then `speed2`, `speed3`. */
export function freshName(preferred: string, taken: Table<unknown> | ReadonlySet<string> | undefined): string {
  const isTaken = (name: string): boolean =>
    taken instanceof Set ? taken.has(name) : Object.hasOwn(taken ?? {}, name);
  const clean = preferred.replace(/[./\p{Cc}]/gu, ' ').trim();
  const name = (clean === '' || clean === '__proto__' ? 'unnamed' : clean).slice(0, LIMITS.nameLength);
  if (!isTaken(name)) return name;
  const stem = name.replace(/\d+$/, '').slice(0, LIMITS.nameLength - 6) || 'item';
  let count = 2;
  while (isTaken(stem + count)) count++;
  return stem + count;
}

/** Why a name that the user typed cannot be used, if it cannot. */
export function nameError(name: string, taken: readonly string[]): string | undefined {
  if (taken.includes(name)) return `"${name}" is taken. Choose another name.`;
  if (name !== '' && freshName(name, undefined) === name) return undefined;
  return `A name has 1 to ${LIMITS.nameLength} characters, and no dot or slash.`;
}

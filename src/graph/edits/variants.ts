import type { History } from './history.ts';

/** What things were before their type or kind was changed, so that changing it back loses nothing. */
export interface Variants {
  /** Remembers `current` as the `from` variant of the thing with this key, and gives its last `to` variant. */
  swap<T>(key: readonly string[], current: T, from: string, to: string): T | undefined;
}

const known = new WeakMap<History, Variants>();

function createVariants(history: History): Variants {
  const kept = new Map<string, unknown>();
  history.subscribe(({ kind }) => kind === 'replace' && kept.clear());
  return {
    swap<T>(key: readonly string[], current: T, from: string, to: string) {
      kept.set(JSON.stringify([...key, from]), current);
      return kept.get(JSON.stringify([...key, to])) as T | undefined;
    },
  };
}

/** They last until another document is opened, and are not saved. */
export function variantsOf(history: History): Variants {
  const variants = known.get(history) ?? createVariants(history);
  known.set(history, variants);
  return variants;
}

import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.ts';

/** Swapping two neighbouring letters is the most common typo, so it counts as less than one edit. */
const SWAP_COST = 0.75;

function swapsOf(word: string): Set<string> {
  const swapAt = (_: unknown, at: number): string => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  return new Set(Array.from({ length: word.length - 1 }, swapAt));
}

/** The known name that a misspelt one most likely meant. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = name.slice(0, LIMITS.nameLength).toLowerCase();
  const allowed = typed.length <= 4 ? 1 : Math.max(2, Math.floor(typed.length / 3));
  const swaps = swapsOf(typed);
  let best: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) > allowed) continue;
    const lower = candidate.toLowerCase();
    const cost = lower !== typed && swaps.has(lower) ? SWAP_COST : distance(typed, lower);
    if (cost < least && cost <= allowed && cost < Math.max(typed.length, candidate.length))
      [best, least] = [candidate, cost];
  }
  return best;
}

const LONGEST_LIST = 12;

/** The sentence that ends a message about an unknown name: the likely one, else a short list, else `otherwise`. */
export function suggest(name: string, known: readonly string[], otherwise = ''): string {
  const composed = name.normalize();
  const lookalike =
    /\P{ASCII}/u.test(name) && known.find((candidate) => candidate !== name && candidate.normalize() === composed);
  if (lookalike)
    return `"${lookalike}" looks the same, but its accents are encoded differently. Copy that spelling here.`;
  const likely = nearest(name, known);
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  if (known.length === 0 || known.length > LONGEST_LIST) return otherwise;
  return `Choose from: ${known.join(', ')}.`;
}

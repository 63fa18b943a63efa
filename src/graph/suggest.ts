import levenshtein from 'damerau-levenshtein';
import { LIMITS } from './limits.ts';

/** Swapping two letters is the most common typo, so it counts as less than any other edit. */
const SWAP_DISCOUNT = 0.25;

const sortedLetters = (word: string): string => [...word].sort().join('');

/** The known name that a misspelt one most likely meant, by Damerau-Levenshtein distance. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = name.slice(0, LIMITS.nameLength).toLowerCase();
  const allowed = typed.length <= 4 ? 1 : Math.max(2, Math.floor(typed.length / 3));
  let best: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) > allowed) continue;
    const lower = candidate.toLowerCase();
    const { steps } = levenshtein(typed, lower);
    if (steps > allowed || steps >= Math.max(typed.length, candidate.length)) continue;
    const cost = steps - (sortedLetters(typed) === sortedLetters(lower) ? SWAP_DISCOUNT : 0);
    if (cost < least) [best, least] = [candidate, cost];
  }
  return best;
}

const LONGEST_LIST = 12;

/** The sentence that ends a message about an unknown name: the likely one, else a short list, else `otherwise`. */
export function suggest(name: string, known: readonly string[], otherwise = ''): string {
  const likely = nearest(name, known);
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  if (known.length === 0 || known.length > LONGEST_LIST) return otherwise;
  return `Choose from: ${known.join(', ')}.`;
}

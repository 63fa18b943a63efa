import fuzzysort from 'fuzzysort';
import { nearest } from '../../../graph/suggest.ts';

export interface Searchable {
  title: string;
  /** Other names, such as Unity's. */
  alias?: string;
  summary?: string;
  /** Words that find it, and are not shown. */
  keywords?: string;
  /** Ranks a little lower than an equal match. */
  minor?: boolean;
}

const MIN_SCORE = 0.2;

function scoreOf(query: string, { title, alias = '', summary = '', keywords = '', minor }: Searchable): number {
  const match = (target: string): number => fuzzysort.single(query, target)?.score ?? 0;
  const words = query.toLowerCase().split(/\s+/);
  if ([words.join(''), words.join(' ')].includes(title.toLowerCase())) return 1;
  const described = words.every((word) => `${title} ${alias} ${summary} ${keywords}`.toLowerCase().includes(word));
  const aliases = alias.split(/,\s*/).map(match);
  return Math.max(match(title), 0.95 * Math.max(...aliases), described ? 0.3 : 0) * (minor ? 0.9 : 1);
}

/** The best matches first. Letters may be left out, and a slip of the finger still finds the nearest title. */
export function search<T extends Searchable>(text: string, entries: readonly T[]): T[] {
  const query = text.trim().slice(0, 100);
  if (query === '') return [...entries];
  const likely = nearest(
    query,
    entries.map(({ title }) => title),
  );
  return entries
    .map((entry) => ({ entry, score: Math.max(scoreOf(query, entry), entry.title === likely ? MIN_SCORE : 0) }))
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

import type { Graph } from '../../graph/schema.ts';

const FILES = import.meta.glob<string>('../../../graphs/*.graph.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const DEFAULT_EXAMPLE = 'third-person';

/** Finished controllers, and then the lessons from the simplest up. Any other graph follows them. */
const ORDER = [
  DEFAULT_EXAMPLE,
  'adventure',
  'platformer',
  'planet',
  'manual-gravity',
  'camera-relative',
  'first-person',
  'smooth-turn',
];
const rankOf = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);

/** The text of each bundled graph, by the name in `?graph=NAME`. */
export const EXAMPLES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES)
    .map(([path, text]) => [path.replace(/^.*\/|\.graph\.json$/g, ''), text] as const)
    .sort(([a], [b]) => rankOf(a) - rankOf(b)),
);

/** Each example's title, and the first clause of what it teaches. */
export function describeExamples(): { name: string; title: string; summary: string }[] {
  return [...EXAMPLES].map(([name, text]) => {
    const { name: title = name, description = '' } = JSON.parse(text) as Graph;
    return { name, title, summary: description.split(/[.:](?:\s|$)/)[0] };
  });
}

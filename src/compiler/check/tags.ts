import type { Diagnostic } from '../../graph/diagnostic.ts';
import type { Graph } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { reportInto } from '../diagnostics.ts';

/**
 * Finds the tags of a graph that are probably misspelt, there or in the level. A level need not have every tag, so one
 * is reported only if the level has a similar tag that the graph does not use.
 */
export function checkLevelTags(graph: Pick<Graph, 'tags'>, levelTags: Iterable<string>): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const used = new Set(graph.tags?.map((tag) => tag.toLowerCase()));
  const present = [...levelTags];
  const unused = present.filter((tag) => !used.has(tag.toLowerCase()));
  graph.tags?.forEach((tag, index) => {
    const similar = present.some((each) => each.toLowerCase() === tag.toLowerCase()) ? undefined : nearest(tag, unused);
    if (similar === undefined) return;
    const message = `Nothing in the level has the tag "${tag}", but something has "${similar}". Spell them alike, in the graph or in the level.`;
    reportInto(diagnostics)('unknown-tag', message, { path: ['tags', index] });
  });
  return diagnostics;
}

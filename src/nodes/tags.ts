import { tagsOf } from '../graph/document.ts';
import type { Graph } from '../graph/schema.ts';
import { float } from './sockets.ts';

/** The output that HasTag reads. */
export const tags = float({ summary: 'Which tags it has. Wire it to HasTag.' });

/** A tag's bit, or 0 for no tag. */
export function maskOf(graph: Graph, tag = ''): number {
  const bit = tagsOf(graph).indexOf(tag.toLowerCase());
  return bit < 0 ? 0 : 1 << bit;
}

/** The slot of a contact's tags. Its key holds the list, so that an edit of that drops the mask instead of misreading it. */
export function tagsKey(contact: 'ground' | 'wall', graph: Graph): string {
  return [`${contact}.tags`, ...tagsOf(graph)].join('.');
}

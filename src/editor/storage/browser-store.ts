import { stringifyGraph } from '../../graph/write.ts';
import type { Messages } from '../messages.ts';
import type { DocumentStore } from './autosave.ts';
import { freshId, type SavedGraph, type SavedGraphs } from './saved-graphs.ts';

/** Where a graph came from: the browser, or a place that is never written, such as an example or a link. */
export type Origin =
  { saved: SavedGraph; fileName?: string } | { address: string; status: string; onCopy?: string; fileName?: string };

export const savedAddress = (id: string): string => `?saved=${encodeURIComponent(id)}`;

function reasonFor(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? "This browser's storage is full. Download the graph, or delete some under File › My graphs."
    : 'This browser blocks storage for this page. Download the graph to keep it.';
}

const FORKED = 'Another tab has changed this graph, so your changes here go to a copy. Both are in File › My graphs.';

/** Keeps a graph in the browser. It overwrites only what this tab has itself read or written there. */
export function browserStore(
  savedGraphs: SavedGraphs,
  messages: Pick<Messages, 'notify'>,
  origin: Origin,
): DocumentStore {
  let saved = 'saved' in origin ? origin.saved : undefined;
  const outside = 'saved' in origin ? undefined : origin;
  return {
    fileName: origin.fileName,
    get address() {
      return saved ? savedAddress(saved.id) : (outside?.address ?? '');
    },
    get status() {
      return outside && !saved ? outside.status : 'Saved in this browser';
    },
    async save(graph) {
      const text = stringifyGraph(graph);
      const stored = saved && savedGraphs.read(saved.id);
      const forks = stored !== undefined && stored.text !== saved?.text && stored.text !== text;
      const next = { id: saved && !forks ? saved.id : freshId(), name: graph.name ?? '', savedAt: Date.now(), text };
      try {
        savedGraphs.write(next);
      } catch (error) {
        throw new Error(reasonFor(error), { cause: error });
      }
      if (forks) messages.notify({ text: FORKED, tone: 'warning' });
      else if (!saved && outside?.onCopy) messages.notify({ text: outside.onCopy });
      saved = next;
    },
  };
}

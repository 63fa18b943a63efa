import { stringifyGraph } from '../../graph/write.ts';
import type { Messages } from '../messages.ts';
import type { DocumentStore } from './autosave.ts';
import { distinctName, freshId, isStorageFull, type SavedGraph, type SavedGraphs } from './saved-graphs.ts';

/** Where a graph came from: the browser, or a place that is never written, such as an example or a link. */
export type Origin =
  { saved: SavedGraph; fileName?: string } | { address: string; status: string; onCopy?: string; fileName?: string };

function reasonFor(error: unknown): string {
  return isStorageFull(error)
    ? "This browser's storage is full. Download the graph, or delete some under File › My graphs."
    : 'This browser blocks storage for this page. Download the graph to keep it.';
}

/** Keeps a graph in the browser. It overwrites only what this tab has itself read or written there. */
export function browserStore(
  savedGraphs: SavedGraphs,
  messages: Pick<Messages, 'notify'>,
  origin: Origin,
): DocumentStore {
  let saved = 'saved' in origin ? origin.saved : undefined;
  const outside = 'saved' in origin ? undefined : origin;
  /** The graph's own name at the last save. A distinct name is looked for only when it changes. */
  let lastName: string | undefined;
  return {
    fileName: origin.fileName,
    get id() {
      return saved?.id;
    },
    get address() {
      return saved ? `?saved=${encodeURIComponent(saved.id)}` : (outside?.address ?? '');
    },
    get status() {
      return outside && !saved ? outside.status : 'Saved in this browser';
    },
    async save(graph) {
      const [text, ownName] = [stringifyGraph(graph), graph.name || 'Untitled'];
      const stored = saved && savedGraphs.read(saved.id);
      const forks = stored !== undefined && stored.text !== saved?.text && stored.text !== text;
      const id = saved && !forks ? saved.id : freshId();
      const name =
        stored && !forks && ownName === lastName ? stored.name : distinctName(ownName, savedGraphs.list(), id);
      const next = { id, name, savedAt: Date.now(), text };
      try {
        savedGraphs.write(next);
      } catch (error) {
        throw new Error(reasonFor(error), { cause: error });
      }
      if (forks) {
        const text = `Another tab has changed this graph, so your changes here go to a copy, “${name}”. Both are in File › My graphs.`;
        messages.notify({ text, tone: 'warning' });
      } else if (!saved && outside?.onCopy) {
        messages.notify({ text: `You are now editing your own copy, “${name}”. ${outside.onCopy}` });
      }
      [saved, lastName] = [next, ownName];
    },
  };
}

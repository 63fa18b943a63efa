/** A graph that the browser keeps. */
export interface SavedGraph {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The graph's file. */
  text: string;
}

/** The user's graphs in this browser. Reading never throws; `write` does when the storage is full or blocked. */
export interface SavedGraphs {
  /** The latest first. */
  list(): SavedGraph[];
  read(id: string): SavedGraph | undefined;
  write(saved: SavedGraph): void;
  remove(id: string): void;
}

/** A key for each graph, and no index, so that tabs which save different graphs never write the same key. */
const PREFIX = 'locograph.graph.';

/** A damaged record is still listed, with all its text, so that it is neither lost nor overwritten. */
function parseRecord(id: string, record: string): SavedGraph {
  try {
    const { name, savedAt, text } = JSON.parse(record) as Partial<SavedGraph>;
    if (typeof name === 'string' && typeof savedAt === 'number' && typeof text === 'string') {
      return { id, name, savedAt, text };
    }
  } catch {
    // It is not JSON, which is damage like any other.
  }
  return { id, name: 'Damaged graph', savedAt: 0, text: record };
}

/** `storage` is a function because a browser that blocks storage throws as soon as `localStorage` is named. */
export function createSavedGraphs(storage: () => Storage): SavedGraphs {
  function attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(storage());
    } catch {
      return undefined;
    }
  }

  function read(id: string): SavedGraph | undefined {
    const record = attempt((store) => store.getItem(PREFIX + id));
    return typeof record === 'string' ? parseRecord(id, record) : undefined;
  }

  return {
    read,
    list() {
      const keys = attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index))) ?? [];
      return keys
        .flatMap((key) => (key?.startsWith(PREFIX) && read(key.slice(PREFIX.length))) || [])
        .sort((a, b) => b.savedAt - a.savedAt);
    },
    write: ({ id, ...record }) => storage().setItem(PREFIX + id, JSON.stringify(record)),
    remove: (id) => attempt((store) => store.removeItem(PREFIX + id)),
  };
}

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

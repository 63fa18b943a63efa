/** A graph that the browser keeps. */
export interface SavedGraph {
  id: string;
  /** The graph's name, with a number after it if another saved graph had that name. */
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The graph's file. */
  text: string;
}

/** The user's graphs in this browser. Reading never throws; `write` does when the storage is full or blocked. */
export interface SavedGraphs {
  /** The latest first. */
  list(folder?: Folder): SavedGraph[];
  read(id: string, folder?: Folder): SavedGraph | undefined;
  /** If the storage is full, it first empties the trash, oldest first, as far as it must. */
  write(saved: SavedGraph): void;
  /** Moves a graph to the trash. */
  remove(id: string): void;
  /** Takes a graph out of the trash. */
  restore(id: string): void;
  /** Deletes a graph in the trash for good. */
  erase(id: string): void;
}

export type Folder = 'graph' | 'trash';

/**
 * A key for each graph, and no index, so that tabs which save different graphs never write the same key. The folders'
 * names are equally long, so a graph can be moved between them in a storage that is full.
 */
const keyOf = (folder: Folder, id = ''): string => `locograph.${folder}.${id}`;

export const isStorageFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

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

  function read(id: string, folder: Folder = 'graph'): SavedGraph | undefined {
    const record = attempt((store) => store.getItem(keyOf(folder, id)));
    return typeof record === 'string' ? parseRecord(id, record) : undefined;
  }

  function list(folder: Folder = 'graph'): SavedGraph[] {
    const prefix = keyOf(folder);
    const keys = attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index))) ?? [];
    return keys
      .flatMap((key) => (key?.startsWith(prefix) && read(key.slice(prefix.length), folder)) || [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  function move(id: string, from: Folder, to: Folder): void {
    attempt((store) => {
      const record = store.getItem(keyOf(from, id));
      if (record === null) return;
      store.removeItem(keyOf(from, id));
      store.setItem(keyOf(to, id), record);
    });
  }

  const erase = (id: string): void => attempt((store) => store.removeItem(keyOf('trash', id)));

  function write(saved: SavedGraph): void {
    const { id, ...record } = saved;
    try {
      storage().setItem(keyOf('graph', id), JSON.stringify(record));
      erase(id);
    } catch (error) {
      const oldest = isStorageFull(error) && list('trash').at(-1);
      if (!oldest) throw error;
      erase(oldest.id);
      write(saved);
    }
  }

  return {
    read,
    list,
    write,
    erase,
    remove: (id) => move(id, 'graph', 'trash'),
    restore(id) {
      move(id, 'trash', 'graph');
      const saved = read(id);
      // Another graph may have taken its name meanwhile.
      const name = saved && distinctName(saved.name, list(), id);
      if (saved && name && name !== saved.name) attempt(() => write({ ...saved, name }));
    },
  };
}

/** `name`, or `name (2)` and so on if another graph has it. The graph keeps the number that it has, if that is free. */
export function distinctName(name: string, graphs: readonly SavedGraph[], id: string): string {
  const taken = new Set(graphs.filter((other) => other.id !== id).map((other) => other.name));
  const current = graphs.find((other) => other.id === id)?.name;
  if (current?.replace(/ \(\d+\)$/, '') === name && !taken.has(current)) return current;
  let distinct = name;
  for (let number = 2; taken.has(distinct); number++) distinct = `${name} (${number})`;
  return distinct;
}

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

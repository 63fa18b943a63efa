import { createObservable, type Observable } from '../observable.ts';
import type { History } from '../../graph/edits/history.ts';
import type { Graph } from '../../graph/schema.ts';
import { messageOf } from '../../graph/diagnostic.ts';

/** Where the open graph came from, and where its changes go. */
export interface DocumentStore {
  /** Identifies the document once it has been saved. */
  readonly id: string | undefined;
  /** The query and fragment that open it again. */
  readonly address: string;
  /** What the toolbar says while there is nothing to save. */
  readonly status: string;
  /** The name of the file that it was read from. */
  readonly fileName?: string;
  /** Whether `save` writes to that file. */
  readonly isFile?: boolean;
  /** Rejects with a reason that the user can read. */
  save(graph: Graph): Promise<void>;
}

/** `deleted`: there is nothing to save, but another tab has deleted the saved graph. */
export type SaveState =
  | { kind: 'saved' | 'saving' | 'deleted'; store: DocumentStore }
  | { kind: 'failed'; store: DocumentStore; reason: string };

export interface Autosave {
  readonly state: Observable<SaveState>;
  /** Sends later changes to another store. What is open counts as saved there. */
  moveTo(store: DocumentStore): void;
  /** Saves now what is waiting or has failed, and with `always` in any case. It never rejects. */
  flush(always?: boolean): Promise<void>;
}

/** Long enough to keep the save out of the frame that shows an edit, and too short to lose one to a crash. */
const DELAY_MILLISECONDS = 60;

export function createAutosave(history: History, first: DocumentStore): Autosave {
  const state = createObservable<SaveState>({ kind: 'saved', store: first });
  let waiting: Graph | undefined;
  let writing: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function write(store: DocumentStore, graph: Graph): Promise<void> {
    try {
      await store.save(graph);
      if (store === state.value.store && !waiting) state.set({ kind: 'saved', store });
    } catch (error) {
      if (store !== state.value.store) return;
      waiting ??= graph;
      state.set({ kind: 'failed', store, reason: messageOf(error) });
    }
  }

  async function flush(always = false): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    while (writing) await writing;
    const graph = waiting ?? (always ? history.graph : undefined);
    if (!graph) return;
    waiting = undefined;
    writing = write(state.value.store, graph).finally(() => (writing = undefined));
    await writing;
  }

  history.subscribe(({ kind, graph }) => {
    if (kind !== 'edit' && kind !== 'undo' && kind !== 'redo') return;
    waiting = graph;
    const { kind: before, store } = state.value;
    if (before === 'saved' || before === 'deleted') state.set({ kind: 'saving', store });
    timer ??= setTimeout(() => void flush(), DELAY_MILLISECONDS);
  });

  return {
    state,
    flush,
    moveTo(store) {
      waiting = undefined;
      state.set({ kind: 'saved', store });
    },
  };
}

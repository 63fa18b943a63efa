import { createNanoEvents } from 'nanoevents';
import type { Graph } from '../schema.ts';

/** A pure change. It shares what it leaves alone, and returns the graph itself when there is nothing to do. */
export type Edit = (graph: Graph) => Graph;

export interface Change {
  /** `preview` is one update of a gesture. It ends in `edit`, with the graph as it is, or in `cancel`. */
  kind: 'edit' | 'preview' | 'cancel' | 'undo' | 'redo' | 'replace';
  label: string;
  graph: Graph;
  previous: Graph;
}

/** A drag or a scrub: many updates, and one step to undo. Once it has ended, its methods do nothing. */
export interface Gesture {
  /** Applies the edit to the graph as the gesture began, in place of the last update. */
  update(edit: Edit): void;
  commit(): void;
  cancel(): void;
}

/** The open document. Its methods need no `this`, so `subscribe` suits `useSyncExternalStore` as it is. */
export interface History {
  readonly graph: Graph;
  /** What would be undone, as in "Move nodes". Undefined when there is nothing. */
  readonly undoLabel: string | undefined;
  readonly redoLabel: string | undefined;
  /** One step. It commits a gesture that is under way. */
  edit(label: string, edit: Edit): void;
  begin(label: string): Gesture;
  /** During a gesture, this cancels it. */
  undo(): void;
  redo(): void;
  /** The document with its undo and redo steps, for `replace` to go back to. */
  save(): SavedHistory;
  /** Opens another document. It has nothing to undo, unless its history was saved when it was last open. */
  replace(graph: Graph, saved?: SavedHistory): void;
  /** Listeners are called in the order in which they subscribed. Returns a function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void;
}

interface Step {
  label: string;
  graph: Graph;
}

export interface SavedHistory {
  graph: Graph;
  past: readonly Step[];
  future: readonly Step[];
}

export const UNDO_LIMIT = 1000;

/** Whether two JSON values are equal. Shared parts cost nothing to compare. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [left, right] = [Object.entries(a), Object.entries(b)];
  return (
    left.length === right.length &&
    left.every(([key, value], index) => key === right[index][0] && sameData(value, right[index][1]))
  );
}

export function createHistory(initial: Graph): History {
  let graph = initial;
  let past: Step[] = [];
  let future: Step[] = [];
  let open: (Step & { gesture: Gesture }) | undefined;
  const events = createNanoEvents<{ change(change: Change): void }>();

  function publish(kind: Change['kind'], label: string, next: Graph): void {
    const change = { kind, label, graph: next, previous: graph };
    graph = next;
    events.emit('change', change);
  }

  function record(label: string, before: Graph, after: Graph): void {
    past = [...past.slice(1 - UNDO_LIMIT), { label, graph: before }];
    future = [];
    publish('edit', label, after);
  }

  function begin(label: string): Gesture {
    open?.gesture.commit();
    const start = graph;
    const end = (keep: boolean): void => {
      if (open?.gesture !== gesture) return;
      open = undefined;
      if (keep && !sameData(start, graph)) record(label, start, graph);
      else if (graph !== start) publish('cancel', label, start);
    };
    const gesture: Gesture = {
      update(edit) {
        const next = open?.gesture === gesture ? edit(start) : graph;
        if (!sameData(next, graph)) publish('preview', label, next);
      },
      commit: () => end(true),
      cancel: () => end(false),
    };
    open = { label, graph: start, gesture };
    return gesture;
  }

  function travel(kind: 'undo' | 'redo', from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ label: step.label, graph });
    publish(kind, step.label, step.graph);
  }

  return {
    get graph() {
      return graph;
    },
    get undoLabel() {
      return past.at(-1)?.label;
    },
    get redoLabel() {
      return future.at(-1)?.label;
    },
    edit(label, edit) {
      open?.gesture.commit();
      const next = edit(graph);
      if (!sameData(next, graph)) record(label, graph, next);
    },
    begin,
    undo() {
      const underWay = open !== undefined && open.graph !== graph;
      open?.gesture.cancel();
      if (!underWay) travel('undo', past, future);
    },
    redo() {
      open?.gesture.commit();
      travel('redo', future, past);
    },
    save: () => ({ graph, past: [...past], future: [...future] }),
    replace(next, saved) {
      [past, future, open] = [[...(saved?.past ?? [])], [...(saved?.future ?? [])], undefined];
      if (saved && saved.graph !== next)
        [past, future] = [[...past, { label: 'Outside change', graph: saved.graph }], []];
      publish('replace', '', next);
    },
    subscribe: (listener) => events.on('change', listener),
  };
}

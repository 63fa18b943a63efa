import type { Edit, Gesture, History } from '../graph/edits/history.ts';
import { checkShape } from '../graph/json/check-shape.ts';
import { graphSchema, type Graph } from '../graph/schema.ts';

/** How the panels change the graph. Its methods need no `this`. */
export interface Editing {
  /** One step to undo; or, during a hold, one update of that step. */
  edit(label: string, edit: Edit): void;
  /** Makes one step of all edits until the pointer is released. Each is applied to the graph as the hold began. */
  hold(): void;
}

/** Why a file with these declarations would not open again. The panels keep the nodes' shape by construction. */
function shapeError({ subgraphs, layout, ...graph }: Graph): string | undefined {
  return checkShape(graphSchema, { ...graph, nodes: {} }).find(({ severity }) => severity === 'error')?.message;
}

/** `showError` is told why an edit was not made. */
export function createEditing(history: History, showError: (reason: string) => void): Editing {
  let held: { gesture?: Gesture } | undefined;

  const validated =
    (edit: Edit): Edit =>
    (graph) => {
      const next = edit(graph);
      const error = next === graph ? undefined : shapeError(next);
      if (error !== undefined) showError(error);
      return error === undefined ? next : graph;
    };

  return {
    edit(label, edit) {
      if (held) (held.gesture ??= history.begin(label)).update(validated(edit));
      else history.edit(label, validated(edit));
    },
    hold() {
      // The field that is about to lose the focus must commit its text as a step of its own.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      const hold: typeof held = (held = {});
      const listening = new AbortController();
      const release = (): void => {
        listening.abort();
        hold.gesture?.commit();
        if (held === hold) held = undefined;
      };
      for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, { signal: listening.signal });
    },
  };
}

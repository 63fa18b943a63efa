import { useState } from 'react';
import type { DiagramSelection } from './types.ts';

/** What is selected in a diagram, and so in the lists beside it. */
export interface Selecting {
  selected: DiagramSelection | undefined;
  select(selection: DiagramSelection | undefined): void;
  /** Selects an item, and takes the user to its fields. */
  edit(selection: DiagramSelection): void;
  /** The props of an item's `Entry`. */
  entryOf(item: DiagramSelection): { selected: boolean; focusRequest?: object };
}

export function useSelection(initial?: DiagramSelection): Selecting {
  const [{ selected, focusRequest }, set] = useState<{ selected?: DiagramSelection; focusRequest?: object }>({
    selected: initial,
  });
  return {
    selected,
    select: (selection) => set({ selected: selection }),
    edit: (selection) => set({ selected: selection, focusRequest: {} }),
    entryOf: ({ state, transition }) =>
      selected && selected.state === state && selected.transition === transition
        ? { selected: true, focusRequest }
        : { selected: false },
  };
}

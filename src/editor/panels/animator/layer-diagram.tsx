import { Maximize2, Minimize2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Layer, Transition } from '../../../graph/animator-schema.ts';
import { own } from '../../../graph/document.ts';
import { editLayer, removeState, renameState, setState } from '../../../graph/edits/animator.ts';
import { chain } from '../../../graph/edits/body.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { freshName, mapEntries, withField, withItemMoved, withList } from '../../../graph/edits/tables.ts';
import { useApp } from '../../app.ts';
import { useDiagnostics, useLive, usePanelServices } from '../../panel-context.ts';
import { IconButton } from '../../widgets/buttons.tsx';
import { problemAt } from '../../widgets/state-diagram/problems.ts';
import { StateDiagram } from '../../widgets/state-diagram/state-diagram.tsx';
import type { DiagramEdits } from '../../widgets/state-diagram/types.ts';
import type { Selecting } from '../../widgets/state-diagram/use-selection.ts';
import { describeTransition } from './transitions.tsx';
import { KINDS } from './trees.ts';

function editsOf(index: number): DiagramEdits {
  const editTransitions = (change: (list: Transition[]) => Transition[]): Edit =>
    editLayer(index, (layer) => withList(layer, 'transitions', change(layer.transitions ?? [])));
  return {
    place: (places) =>
      editLayer(index, (layer) => ({
        ...layer,
        states: mapEntries(layer.states, (state, name) => withField(state, 'at', own(places, name))),
      })),
    rename: (from, to) => renameState(index, from, to),
    remove: (name) => removeState(index, name),
    makeInitial: (initial) => editLayer(index, (layer) => ({ ...layer, initial })),
    connect: (ends) => editTransitions((list) => [...list, ends]),
    moveTransition: (from, to) => editTransitions((list) => withItemMoved(list, from, to)),
    removeTransition: (at) => editTransitions((list) => list.toSpliced(at, 1)),
  };
}

/** Holds a diagram in the panel, or in the canvas's place until the canvas has something else to show. */
function Enlargeable({ children }: { children: ReactNode }): ReactNode {
  const { canvas, layout } = useApp();
  const [isLarge, setLarge] = useState(false);
  useEffect(() => {
    if (!isLarge) return undefined;
    // Delete must not reach nodes that are out of sight.
    canvas.select([]);
    return canvas.subscribe(() => setLarge(false));
  }, [canvas, isLarge]);
  const holder = (
    <div
      className="layer-diagram"
      data-large={isLarge || undefined}
      onKeyDown={({ key, defaultPrevented, target }) =>
        key === 'Escape' && !defaultPrevented && !(target instanceof HTMLInputElement) && setLarge(false)
      }
    >
      {children}
      <IconButton
        icon={isLarge ? Minimize2 : Maximize2}
        label={isLarge ? 'Back to the graph' : 'Enlarge the diagram'}
        autoFocus={isLarge}
        onClick={() => setLarge(!isLarge)}
      />
    </div>
  );
  return isLarge ? createPortal(holder, layout.canvasElement) : holder;
}

/** A layer's states and transitions, with the state that is playing highlighted. */
export function LayerDiagram({
  layer,
  index,
  selection,
}: {
  layer: Layer;
  index: number;
  selection: Selecting;
}): ReactNode {
  const { edit } = usePanelServices().editing;
  const diagnostics = useDiagnostics();
  const active = useLive((live) => live.stateOf(layer.name));
  const content = useMemo(
    () => ({
      states: Object.entries(layer.states).map(([name, { motion, at }]) => ({
        name,
        at,
        detail: typeof motion === 'string' ? motion : KINDS[motion.type],
        problem: problemAt(diagnostics, 'animator', 'layers', index, 'states', name),
      })),
      arrows: (layer.transitions ?? []).map((each, transition) => ({
        from: each.from,
        to: each.to,
        transition,
        label: describeTransition(each),
        problem: problemAt(diagnostics, 'animator', 'layers', index, 'transitions', transition),
      })),
    }),
    [layer, index, diagnostics],
  );
  return (
    <Enlargeable>
      <StateDiagram
        {...content}
        label={`States of ${layer.name}`}
        noun="state"
        initial={layer.initial}
        active={active}
        selected={selection.selected}
        edits={editsOf(index)}
        onEdit={edit}
        onSelect={selection.select}
        onOpen={selection.edit}
        onAdd={(_, placeAs) => {
          const name = freshName('State', layer.states);
          edit('Add state', chain(setState(index, name, 'idle'), ...(placeAs ? [placeAs(name)] : [])));
          selection.select({ state: name });
        }}
      />
    </Enlargeable>
  );
}

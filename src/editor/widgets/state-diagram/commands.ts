import { chain } from '../../../graph/edits/body.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import type { ArrowEnds } from '../../../layout/state-diagram.ts';
import type { DiagramProps, DiagramSelection } from './types.ts';

/** An entry of the diagram's context menu, which its key also runs. */
export interface DiagramCommand {
  title: string;
  /** In the form of `keysOf`. */
  keys?: string[];
  run(): void;
}

/** What only the drawn diagram can do. */
export interface DiagramView {
  /** Writes down where the boxes are, so that an edit does not move those that were placed automatically. */
  keepPlaces: Edit;
  beginRename(name: string): void;
  beginTransition(from: string | undefined): void;
  focus(selection: DiagramSelection | undefined): void;
}

const countTransitions = ({ arrows }: DiagramProps): number =>
  arrows.filter(({ transition }) => transition !== undefined).length;

export function connect(props: DiagramProps, view: DiagramView, ends: ArrowEnds): void {
  const added = { transition: countTransitions(props) };
  props.onEdit('Add transition', chain(view.keepPlaces, props.edits.connect(ends)));
  props.onSelect(added);
  props.onOpen(added);
}

function orderCommands(index: number, count: number, move: (to: number) => void): DiagramCommand[] {
  return [
    ...(index > 0 ? [{ title: 'Move earlier', keys: ['Alt+ArrowUp'], run: () => move(index - 1) }] : []),
    ...(index < count - 1 ? [{ title: 'Move later', keys: ['Alt+ArrowDown'], run: () => move(index + 1) }] : []),
  ];
}

function deletion(props: DiagramProps, view: DiagramView, label: string, edit: Edit): DiagramCommand {
  const run = (): void => {
    view.focus(undefined);
    props.onEdit(label, chain(view.keepPlaces, edit));
  };
  return { title: 'Delete', keys: ['Delete', 'Backspace'], run };
}

function stateCommands(props: DiagramProps, view: DiagramView, name: string): DiagramCommand[] {
  const { noun, states, initial, edits, onEdit } = props;
  const { reorder } = edits;
  const index = states.findIndex((state) => state.name === name);
  return [
    { title: 'Rename', keys: ['F2'], run: () => view.beginRename(name) },
    { title: 'Add a transition from here', keys: ['T'], run: () => view.beginTransition(name) },
    { title: `Add a transition from any ${noun}`, keys: ['Shift+T'], run: () => connect(props, view, { to: name }) },
    ...(name === initial
      ? []
      : [
          {
            title: `Make it the initial ${noun}`,
            run: () => onEdit(`Change initial ${noun}`, edits.makeInitial(name)),
          },
        ]),
    ...(reorder ? orderCommands(index, states.length, (to) => onEdit(`Move ${noun}`, reorder(index, to))) : []),
    deletion(props, view, `Delete ${noun}`, edits.remove(name)),
  ];
}

function transitionCommands(props: DiagramProps, view: DiagramView, index: number): DiagramCommand[] {
  const move = (to: number): void => {
    props.onEdit('Move transition', props.edits.moveTransition(index, to));
    view.focus({ transition: to });
  };
  return [
    ...orderCommands(index, countTransitions(props), move),
    deletion(props, view, 'Delete transition', props.edits.removeTransition(index)),
  ];
}

export function commandsFor(props: DiagramProps, view: DiagramView, target: DiagramSelection): DiagramCommand[] {
  const open = {
    title: target.state === undefined ? 'Edit' : 'Open',
    keys: ['Enter'],
    run: () => props.onOpen(target),
  };
  if (props.readOnly) return [open];
  return [
    open,
    ...(target.state === undefined
      ? transitionCommands(props, view, target.transition)
      : stateCommands(props, view, target.state)),
  ];
}

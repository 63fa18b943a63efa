import type { Severity } from '../../../graph/diagnostic.ts';
import type { Point } from '../../../graph/edits/body.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import type { Table } from '../../../graph/edits/tables.ts';
import type { ArrowEnds, StatePlace } from '../../../layout/state-diagram.ts';
import type { ClientPoint } from '../popover.tsx';

export interface Problem {
  severity: Severity;
  message: string;
}

export interface DiagramState extends StatePlace {
  /** A second line in its box. */
  detail: string;
  description?: string;
  problem?: Problem;
}

export interface DiagramArrow extends ArrowEnds {
  label: string;
  /** Its index among the transitions. Without one, it shows a condition that is inside the state `owner`. */
  transition?: number;
  owner?: string;
  problem?: Problem;
}

export type DiagramSelection = { state: string; transition?: undefined } | { transition: number; state?: undefined };

/** The edits that a diagram makes, for a machine's modes or an animator layer's states. */
export interface DiagramEdits {
  place(places: Table<Point>): Edit;
  rename(from: string, to: string): Edit;
  remove(name: string): Edit;
  makeInitial(name: string): Edit;
  /** Moves a state in the order, if the order means anything. */
  reorder?(from: number, to: number): Edit;
  /** Adds a transition after the others. */
  connect(ends: ArrowEnds): Edit;
  moveTransition(from: number, to: number): Edit;
  removeTransition(index: number): Edit;
}

export interface DiagramProps {
  label: string;
  noun: 'mode' | 'state';
  states: readonly DiagramState[];
  initial: string;
  arrows: readonly DiagramArrow[];
  /** Names that no state may take. */
  reserved?: readonly string[];
  active: string | undefined;
  selected: DiagramSelection | undefined;
  /** Whether to write each arrow's label, and not only the selected one's. */
  labelsArrows?: boolean;
  readOnly?: boolean;
  edits: DiagramEdits;
  onEdit(label: string, edit: Edit): void;
  onSelect(selection: DiagramSelection | undefined): void;
  /** Asks for a new state. `placeAs` gives the edit that puts its box where the user pointed. */
  onAdd(at: ClientPoint, placeAs?: (name: string) => Edit): void;
  /** Enters a state, or goes to the fields of a transition. */
  onOpen(selection: DiagramSelection): void;
}

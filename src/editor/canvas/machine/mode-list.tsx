import { ArrowDown, ArrowUp, LogIn, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { subgraphOfMode } from '../../../graph/document.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import {
  machineAt,
  moveMode,
  RESERVED_MODE_NAMES,
  setModeSubgraph,
  type MachineRef,
} from '../../../graph/edits/machine.ts';
import { nameError } from '../../../graph/edits/tables.ts';
import type { Mode } from '../../../graph/schema.ts';
import { Button, IconButton } from '../../widgets/buttons.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Entry, Row, Section } from '../../widgets/form.tsx';
import type { DiagramEdits, DiagramState, Problem } from '../../widgets/state-diagram/types.ts';
import type { Selecting } from '../../widgets/state-diagram/use-selection.ts';
import { TextField } from '../../widgets/text-field.tsx';
import { chooseMode, modeSubgraphs } from '../actions/modes.ts';
import type { Context } from '../context.ts';
import { below } from '../overlay/popup.tsx';

interface ModeListProps {
  context: Context;
  machine: MachineRef;
  states: readonly DiagramState[];
  active: string | undefined;
  selection: Selecting;
  edits: DiagramEdits;
  onEdit(label: string, edit: Edit): void;
  onOpen(mode: string): void;
}

export function ProblemText({ problem }: { problem: Problem | undefined }): ReactNode {
  return (
    problem && (
      <p className="lg-problem" data-severity={problem.severity}>
        {problem.message}
      </p>
    )
  );
}

/** A machine's modes, in their order of priority. */
export function ModeList({
  context,
  machine,
  states,
  active,
  selection,
  edits,
  onEdit,
  onOpen,
}: ModeListProps): ReactNode {
  const { modes } = machineAt(context.state.graph, machine);
  const taken = [...RESERVED_MODE_NAMES, ...modes.map(({ name }) => name)];
  const subgraphs = modeSubgraphs(context.state);

  function entryFor(mode: Mode, index: number): ReactNode {
    const { name } = mode;
    const move = (by: number): void => onEdit('Move mode', moveMode(machine, index, index + by));
    const summary = (
      <>
        <TextField
          className="ui-name"
          label={`Name of ${name}`}
          value={name}
          errorOf={(text) => nameError(text.trim(), taken)}
          onChange={(text) => onEdit('Rename mode', edits.rename(name, text.trim()))}
        />
        <span
          className="state-light"
          role="img"
          aria-label={name === active ? 'Active' : 'Inactive'}
          data-on={name === active}
        />
        <IconButton icon={ArrowUp} label={`Move ${name} earlier`} disabled={index === 0} onClick={() => move(-1)} />
        <IconButton
          icon={ArrowDown}
          label={`Move ${name} later`}
          disabled={index === modes.length - 1}
          onClick={() => move(1)}
        />
      </>
    );
    return (
      <Entry key={name} name={`mode ${name}`} summary={summary} {...selection.entryOf({ state: name })}>
        {states[index].description && <p className="ui-hint">{states[index].description}</p>}
        <Row label="Subgraph">
          <Select
            label={`Subgraph of ${name}`}
            value={subgraphOfMode(mode)}
            options={subgraphs}
            onChange={(subgraph) => onEdit(`Change ${name}`, setModeSubgraph(machine, name, subgraph))}
          />
        </Row>
        <ProblemText problem={states[index].problem} />
        <div className="ui-buttons">
          <Button icon={LogIn} aria-label={`Open ${name}`} onClick={() => onOpen(name)}>
            Open
          </Button>
          <Button
            className="ui-delete"
            icon={Trash2}
            look="quiet"
            aria-label={`Delete ${name}`}
            onClick={() => onEdit('Delete mode', edits.remove(name))}
          >
            Delete
          </Button>
        </div>
      </Entry>
    );
  }

  const actions = (
    <Button
      icon={Plus}
      look="quiet"
      aria-label="Add mode"
      onClick={({ currentTarget }) => chooseMode(context, below(currentTarget))}
    >
      Add
    </Button>
  );
  const hint =
    modes.length === 0
      ? 'A machine runs one of its modes each step. Add one, or drop one from the Library.'
      : 'It begins in the first. A mode that starts by itself interrupts those above it.';
  return (
    <Section title="Modes" hint={hint} actions={actions}>
      {modes.map(entryFor)}
    </Section>
  );
}

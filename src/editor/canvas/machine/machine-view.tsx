import { useCallback, useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { own, subgraphOfMode } from '../../../graph/document.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import * as machines from '../../../graph/edits/machine.ts';
import type { MachineRef } from '../../../graph/edits/machine.ts';
import { withField, withItemMoved } from '../../../graph/edits/tables.ts';
import type { ModeTransition } from '../../../graph/schema.ts';
import { useObservable } from '../../observable.ts';
import { Row } from '../../widgets/form.tsx';
import { OptionalNumber } from '../../widgets/optional-number.tsx';
import { StateDiagram } from '../../widgets/state-diagram/state-diagram.tsx';
import { TransitionList } from '../../widgets/state-diagram/transition-list.tsx';
import type { DiagramEdits, Problem } from '../../widgets/state-diagram/types.ts';
import { useSelection } from '../../widgets/state-diagram/use-selection.ts';
import { ProseField } from '../../widgets/text-field.tsx';
import { chooseMode, editMachine } from '../actions/modes.ts';
import type { Context } from '../context.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { contentOf, describeTransition } from './content.ts';
import { ModeList, ProblemText } from './mode-list.tsx';

function editsOf(state: CanvasState, machine: MachineRef): DiagramEdits {
  return {
    place: (places) => machines.placeModes(machine, places),
    rename: (from, to) => machines.renameMode(machine, from, to, [...state.analysis.imported.keys()]),
    remove: (name) => machines.removeMode(machine, name),
    makeInitial: (name) => (graph) =>
      machines.moveMode(
        machine,
        machines.machineAt(graph, machine).modes.findIndex((mode) => mode.name === name),
        0,
      )(graph),
    reorder: (from, to) => machines.moveMode(machine, from, to),
    connect: (ends) => machines.editTransitions(machine, (list) => [...list, ends]),
    moveTransition: (from, to) => machines.editTransitions(machine, (list) => withItemMoved(list, from, to)),
    removeTransition: (index) => machines.editTransitions(machine, (list) => list.toSpliced(index, 1)),
  };
}

interface ConditionProps {
  name: string;
  value: ModeTransition;
  problem: Problem | undefined;
  onChange(value: ModeTransition): void;
}

function Condition({ name, value, problem, onChange }: ConditionProps): ReactNode {
  return (
    <>
      <Row label="When" help="A formula that gives a bool. Each name in it becomes an input of the machine's node.">
        <ProseField
          isFormula
          label={`Condition of ${name}`}
          placeholder="always"
          value={value.when}
          onChange={(when) => onChange(withField(value, 'when', when))}
        />
      </Row>
      <Row label="After" help="The time that must have passed in the mode being left">
        <OptionalNumber
          of={value}
          field="after"
          label={`Wait of ${name}`}
          unit="s"
          min={0}
          step={0.05}
          placeholder={0}
          onChange={onChange}
        />
      </Row>
      <ProblemText problem={problem} />
    </>
  );
}

/** A StateMachine node, opened: its diagram, beside lists of its modes and transitions. */
export function MachineView({ context, machine }: { context: Context; machine: MachineRef }): ReactNode {
  const { state } = context;
  useSyncExternalStore(
    useCallback((listener: () => void) => state.events.on('changed', listener), [state]),
    () => state.scene,
  );
  const { analysis, readOnly } = state;
  const data = machines.machineAt(state.graph, machine);
  const { modes, transitions = [] } = data;
  const content = useMemo(() => contentOf(analysis, machine, data), [analysis, machine, data]);
  const active = useObservable(context.activeMode);
  const selection = useSelection();
  const edits = editsOf(state, machine);
  const onEdit = (label: string, edit: Edit): void => editMachine(state, machine, label, edit);
  const setTransitions = (list: ModeTransition[]): void =>
    onEdit(
      'Change transitions',
      machines.editTransitions(machine, () => list),
    );

  useEffect(() =>
    state.events.on('revealedInMachine', ([list, index]) => {
      const mode = list === 'modes' ? modes.at(Number(index)) : undefined;
      if (list === 'transitions' && index !== undefined) selection.edit({ transition: Number(index) });
      else if (mode && index !== undefined)
        context.root.querySelector<HTMLElement>(`[data-state="${CSS.escape(mode.name)}"]`)?.focus();
    }),
  );

  function open(name: string): void {
    const subgraph = subgraphOfMode(modes.find((mode) => mode.name === name) ?? { name });
    if (own(state.graph.subgraphs, subgraph)) state.go([...state.breadcrumbs, { subgraph, instance: name }]);
    else
      state.events.emit('message', `There is no subgraph "${subgraph}". Choose one for ${name} in the list of modes.`);
  }

  return (
    <>
      <StateDiagram
        {...content}
        label="Modes"
        noun="mode"
        labelsArrows
        initial={modes.at(0)?.name ?? ''}
        reserved={machines.RESERVED_MODE_NAMES}
        active={active}
        selected={selection.selected}
        readOnly={readOnly}
        edits={edits}
        onEdit={onEdit}
        onSelect={selection.select}
        onAdd={(at, placeAs) => chooseMode(context, at, placeAs)}
        onOpen={(item) => (item.state === undefined ? selection.edit(item) : open(item.state))}
      />
      <aside aria-label="Modes and transitions">
        <ModeList
          context={context}
          machine={machine}
          states={content.states}
          active={active}
          selection={selection}
          edits={edits}
          onEdit={onEdit}
          onOpen={open}
        />
        <TransitionList
          noun="mode"
          states={modes.map(({ name }) => name)}
          transitions={transitions}
          selection={selection}
          hint="A mode with its own start and end (the dashed arrows) needs none. Others are entered by a transition."
          describe={describeTransition}
          details={(value, name, index) => (
            <Condition
              name={name}
              value={value}
              problem={content.arrows[index].problem}
              onChange={(next) => setTransitions(transitions.with(index, next))}
            />
          )}
          onChange={setTransitions}
        />
      </aside>
    </>
  );
}

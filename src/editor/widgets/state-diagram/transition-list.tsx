import { ArrowDown, ArrowRight, ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { withField, withItemMoved } from '../../../graph/edits/tables.ts';
import type { ArrowEnds } from '../../../layout/state-diagram.ts';
import { Button, IconButton } from '../buttons.tsx';
import { Select } from '../fields.tsx';
import { Entry, Section } from '../form.tsx';
import type { Selecting } from './use-selection.ts';

interface TransitionListProps<T extends ArrowEnds> {
  noun: 'mode' | 'state';
  states: readonly string[];
  transitions: readonly T[];
  selection: Selecting;
  hint: string;
  describe(transition: T): string;
  /** Its fields besides the two ends. */
  details(transition: T, name: string, index: number): ReactNode;
  onChange(transitions: (T | ArrowEnds)[]): void;
}

/** Transitions in the order in which they are tried. */
export function TransitionList<T extends ArrowEnds>(props: TransitionListProps<T>): ReactNode {
  const { noun, states, transitions, selection, describe, onChange } = props;

  function add(): void {
    onChange([...transitions, { from: states[0], to: states[states.length - 1] }]);
    selection.edit({ transition: transitions.length });
  }

  function move(from: number, to: number): void {
    onChange(withItemMoved(transitions, from, to));
    selection.select({ transition: to });
  }

  function entryFor(transition: T, index: number): ReactNode {
    const name = `transition ${index + 1}`;
    const change = (next: T): void => onChange(transitions.with(index, next));
    const summary = (
      <>
        <span className="transition-ends">
          <Select
            label={`Start of ${name}`}
            value={transition.from}
            options={states}
            none={{ title: `Any ${noun}`, choose: () => change(withField(transition, 'from', undefined)) }}
            onChange={(from) => change({ ...transition, from })}
          />
          <ArrowRight size={13} aria-hidden />
          <Select
            label={`End of ${name}`}
            value={transition.to}
            options={states}
            onChange={(to) => change({ ...transition, to })}
          />
        </span>
        <span className="ui-aside">{describe(transition)}</span>
      </>
    );
    return (
      <Entry
        key={index}
        name={name}
        summary={summary}
        help={describe(transition)}
        {...selection.entryOf({ transition: index })}
      >
        {props.details(transition, name, index)}
        <div className="ui-buttons">
          <IconButton
            icon={ArrowUp}
            label={`Try ${name} earlier`}
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Try ${name} later`}
            disabled={index === transitions.length - 1}
            onClick={() => move(index, index + 1)}
          />
          <Button
            className="ui-delete"
            icon={Trash2}
            look="quiet"
            aria-label={`Delete ${name}`}
            onClick={() => {
              onChange(transitions.toSpliced(index, 1));
              selection.select(undefined);
            }}
          >
            Delete
          </Button>
        </div>
      </Entry>
    );
  }

  const actions = (
    <Button icon={Plus} look="quiet" aria-label="Add transition" disabled={states.length === 0} onClick={add}>
      Add
    </Button>
  );
  return (
    <Section
      title="Transitions"
      hint={transitions.length === 0 ? props.hint : transitions.length > 1 && 'The first that holds is taken.'}
      actions={actions}
    >
      {transitions.map(entryFor)}
    </Section>
  );
}

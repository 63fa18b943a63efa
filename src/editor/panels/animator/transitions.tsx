import { ArrowRight, ArrowUp, Plus, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AnimatorData, Layer, Transition } from '../../../graph/animator-schema.ts';
import { own } from '../../../graph/document.ts';
import { conditionOn, type Condition } from '../../../graph/edits/animator.ts';
import { withList } from '../../../graph/edits/declarations.ts';
import { withField } from '../../../graph/edits/tables.ts';
import { Button, IconButton } from '../../widgets/buttons.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Entry, Row, Section } from '../../widgets/form.tsx';
import { OptionalNumber } from '../../widgets/optional-number.tsx';
import type { EntryFields } from '../declared.tsx';

type WithParameters<T> = EntryFields<T> & Pick<AnimatorData, 'parameters'>;

const TESTS = { float: ['greater', 'less'], bool: ['true', 'false'], trigger: ['true'] } as const;
const TEST_TITLES = { greater: '>', less: '<', true: 'is true', false: 'is false' };

function describe({ conditions = [], after }: Transition): string {
  const tests = conditions.map(({ parameter, is, value = 0 }) =>
    is === 'true' ? parameter : is === 'false' ? `not ${parameter}` : `${parameter} ${TEST_TITLES[is]} ${value}`,
  );
  return [...tests, ...(after ? [`after ${after} s`] : [])].join(', ');
}

function ConditionFields({ name, value, parameters, onChange }: WithParameters<Condition>): ReactNode {
  const type = own(parameters, value.parameter)?.type ?? 'bool';
  return (
    <>
      <Select
        label={`Parameter of ${name}`}
        value={value.parameter}
        options={Object.keys(parameters)}
        onChange={(parameter) => onChange(conditionOn(parameter, parameters[parameter].type))}
      />
      <Select<Condition['is']>
        label={`Test of ${name}`}
        value={value.is}
        options={TESTS[type]}
        titles={TEST_TITLES}
        onChange={(is) => onChange({ ...value, is })}
      />
      {type === 'float' && (
        <OptionalNumber of={value} field="value" label={`Value of ${name}`} placeholder={0} onChange={onChange} />
      )}
    </>
  );
}

function Details({ name, value, parameters, onChange }: WithParameters<Transition>): ReactNode {
  const conditions = value.conditions ?? [];
  const [first] = Object.keys(parameters);
  const setConditions = (list: Condition[]): void => onChange(withList(value, 'conditions', list));
  const seconds = { of: value, unit: 's', min: 0, step: 0.05, onChange };
  return (
    <>
      <Row label="When" help="All of these must hold">
        <div className="ui-stack">
          {conditions.map((condition, index) => (
            <div key={index} className="ui-line">
              <ConditionFields
                name={`condition ${index + 1} of ${name}`}
                value={condition}
                parameters={parameters}
                onChange={(next) => setConditions(conditions.with(index, next))}
              />
              <IconButton
                icon={X}
                label="Remove condition"
                onClick={() => setConditions(conditions.toSpliced(index, 1))}
              />
            </div>
          ))}
          <Button
            icon={Plus}
            look="quiet"
            disabled={first === undefined}
            onClick={() => setConditions([...conditions, conditionOn(first, parameters[first].type)])}
          >
            Add condition
          </Button>
        </div>
      </Row>
      <div className="ui-columns">
        <Row label="After" help="The time that must have passed in the state being left">
          <OptionalNumber {...seconds} field="after" label={`Wait of ${name}`} placeholder={0} />
        </Row>
        <Row label="Cross-fade">
          <OptionalNumber {...seconds} field="duration" label={`Cross-fade of ${name}`} placeholder={0.2} />
        </Row>
      </div>
    </>
  );
}

export function Transitions({ value: layer, parameters, onChange }: Omit<WithParameters<Layer>, 'name'>): ReactNode {
  const transitions = layer.transitions ?? [];
  const states = Object.keys(layer.states);
  const set = (list: Transition[]): void => onChange(withList(layer, 'transitions', list));
  const [added, setAdded] = useState<number>();

  function add(): void {
    setAdded(transitions.length);
    set([...transitions, { from: layer.initial, to: states.at(-1) ?? layer.initial }]);
  }

  function entryFor(transition: Transition, index: number): ReactNode {
    const name = `transition ${index + 1}`;
    const change = (next: Transition): void => set(transitions.with(index, next));
    const summary = (
      <>
        <span className="transition-ends">
          <Select
            label={`Start of ${name}`}
            value={transition.from}
            options={states}
            none={{ title: 'Any state', choose: () => change(withField(transition, 'from', undefined)) }}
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
      <Entry key={index} name={name} summary={summary} help={describe(transition)} startsOpen={index === added}>
        <Details name={name} value={transition} parameters={parameters} onChange={change} />
        <div className="ui-buttons">
          <Button
            icon={ArrowUp}
            look="quiet"
            title="The first transition that holds is taken"
            disabled={index === 0}
            onClick={() => set(transitions.toSpliced(index - 1, 2, transition, transitions[index - 1]))}
          >
            Move up
          </Button>
          <Button
            className="ui-delete"
            icon={Trash2}
            look="quiet"
            aria-label={`Delete ${name}`}
            onClick={() => set(transitions.toSpliced(index, 1))}
          >
            Delete
          </Button>
        </div>
      </Entry>
    );
  }

  const actions = (
    <Button icon={Plus} look="quiet" aria-label="Add transition" onClick={add}>
      Add
    </Button>
  );
  return (
    <Section
      title="Transitions"
      hint={transitions.length === 0 && 'Each leads from one state to another when its conditions hold.'}
      actions={actions}
    >
      {transitions.map(entryFor)}
    </Section>
  );
}

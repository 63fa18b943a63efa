import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnimatorData, Layer, Transition } from '../../../graph/animator-schema.ts';
import { own } from '../../../graph/document.ts';
import { conditionOn, type Condition } from '../../../graph/edits/animator.ts';
import { withList } from '../../../graph/edits/tables.ts';
import { Button, IconButton } from '../../widgets/buttons.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Row } from '../../widgets/form.tsx';
import { OptionalNumber } from '../../widgets/optional-number.tsx';
import type { EntryFields } from '../declared.tsx';
import { TransitionList } from '../../widgets/state-diagram/transition-list.tsx';
import type { Selecting } from '../../widgets/state-diagram/use-selection.ts';

type WithParameters<T> = EntryFields<T> & Pick<AnimatorData, 'parameters'>;

const TESTS = { float: ['greater', 'less'], bool: ['true', 'false'], trigger: ['true'] } as const;
const TEST_TITLES = { greater: '>', less: '<', true: 'is true', false: 'is false' };

export function describeTransition({ conditions = [], after }: Transition): string {
  const tests = conditions.map(({ parameter, is, value = 0 }) =>
    is === 'true' ? parameter : is === 'false' ? `not ${parameter}` : `${parameter} ${TEST_TITLES[is]} ${value}`,
  );
  return [...tests, ...(after ? [`after ${after} s`] : [])].join(', ') || 'always';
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

export function Transitions(props: Omit<WithParameters<Layer>, 'name'> & { selection: Selecting }): ReactNode {
  const { value: layer, parameters, selection, onChange } = props;
  const transitions = layer.transitions ?? [];
  const set = (list: Transition[]): void => onChange(withList(layer, 'transitions', list));
  return (
    <TransitionList
      noun="state"
      states={Object.keys(layer.states)}
      transitions={transitions}
      selection={selection}
      hint="Each leads from one state to another when its conditions hold."
      describe={describeTransition}
      details={(value, name, index) => (
        <Details
          name={name}
          value={value}
          parameters={parameters}
          onChange={(next) => set(transitions.with(index, next))}
        />
      )}
      onChange={set}
    />
  );
}

import type { ReactNode } from 'react';
import { withField } from '../../graph/edits/tables.ts';
import type { Literal, Parameter } from '../../graph/schema.ts';
import { literalOf, ValueField } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { Slider } from '../widgets/number-field.tsx';
import { OptionalNumber } from '../widgets/optional-number.tsx';
import { TextField } from '../widgets/text-field.tsx';
import { additionsByType, DescriptionRow, TypeRow, useDeclared, type EntryFields } from './declared.tsx';
import { NamedList } from './named-list.tsx';

function ParameterValue({ name, value: parameter, onChange }: EntryFields<Parameter>): ReactNode {
  const { type, unit, min, max } = parameter;
  const value = literalOf(type, parameter.default);
  const tune = (next: Literal): void => onChange({ ...parameter, default: next });
  return (
    <>
      {typeof value === 'number' && <Slider label={name} value={value} min={min} max={max} onChange={tune} />}
      <ValueField label={name} type={type} unit={unit} value={value} onChange={tune} />
    </>
  );
}

function Details(fields: EntryFields<Parameter>): ReactNode {
  const { name, value, onChange } = fields;
  const end = { of: value, onChange };
  return (
    <>
      <TypeRow table="parameters" {...fields} />
      {value.type === 'float' && (
        <Row label="Slider">
          <OptionalNumber {...end} field="min" label={`Minimum of ${name}`} placeholder="from" max={value.max} />
          <OptionalNumber {...end} field="max" label={`Maximum of ${name}`} placeholder="to" min={value.min} />
        </Row>
      )}
      <Row label="Group">
        <TextField
          label={`Group of ${name}`}
          value={value.group ?? ''}
          onChange={(text) => onChange(withField(value, 'group', text.trim() || undefined))}
        />
      </Row>
      <DescriptionRow {...fields} />
    </>
  );
}

export function ParametersPanel(): ReactNode {
  const { list, change } = useDeclared('parameters', 'parameter');
  const fields = (value: Parameter, name: string): EntryFields<Parameter> => ({
    name,
    value,
    onChange: (next) => change(name, next),
  });
  return (
    <NamedList
      {...list}
      title="Parameters"
      hint="Values that you tune while you play, such as a speed or a jump's height. Add one here, or promote a field on any node."
      additions={additionsByType('parameters', 'parameter')}
      afterDelete="Each input that held it keeps its value as a plain one."
      groupOf={({ group }) => group}
      helpOf={({ description }) => description}
      summary={(parameter, name) => <ParameterValue {...fields(parameter, name)} />}
      details={(parameter, name) => <Details {...fields(parameter, name)} />}
    />
  );
}

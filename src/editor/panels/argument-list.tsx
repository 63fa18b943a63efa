import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { freshName, nameError } from '../../graph/edits/tables.ts';
import { VALUE_TYPES, type GraphEvent, type ValueType } from '../../graph/schema.ts';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Select } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { TextField } from '../widgets/text-field.tsx';

export type Argument = NonNullable<GraphEvent['arguments']>[number];

interface ArgumentListProps {
  /** The command or event. */
  owner: string;
  list: readonly Argument[];
  /** Of a new argument. */
  defaultType: ValueType;
  reserved?: readonly string[];
  /** Why the arguments cannot be renamed, if they cannot. */
  renameError?: string;
  onChange(list: Argument[]): void;
  onRename(from: string, to: string): void;
}

export function ArgumentList({
  owner,
  list,
  defaultType,
  reserved = [],
  renameError,
  onChange,
  onRename,
}: ArgumentListProps): ReactNode {
  const taken = [...list.map(({ name }) => name), ...reserved];
  return (
    <Row label="Arguments">
      <div className="ui-stack">
        {list.map(({ name, type }, index) => (
          <div key={index} className="ui-line">
            <TextField
              label={`Argument ${index + 1} of ${owner}`}
              value={name}
              errorOf={(text) => renameError ?? nameError(text.trim(), taken)}
              onChange={(text) => onRename(name, text.trim())}
            />
            <Select
              label={`Type of argument ${name}`}
              value={type}
              options={VALUE_TYPES}
              onChange={(next) => onChange(list.with(index, { name, type: next }))}
            />
            <IconButton icon={X} label={`Remove argument ${name}`} onClick={() => onChange(list.toSpliced(index, 1))} />
          </div>
        ))}
        <Button
          icon={Plus}
          look="quiet"
          onClick={() => onChange([...list, { name: freshName('value', new Set(taken)), type: defaultType }])}
        >
          Add argument
        </Button>
      </div>
    </Row>
  );
}

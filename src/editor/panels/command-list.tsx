import { Play, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addCommand, renameArgument, withList } from '../../graph/edits/declarations.ts';
import { freshName, nameError, withField } from '../../graph/edits/tables.ts';
import { VALUE_TYPES, type Command, type Literal, type ValueType } from '../../graph/schema.ts';
import { usePanelServices } from '../panel-context.ts';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { literalOf, Select, ValueField } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { KeyPicker } from '../widgets/key-picker.tsx';
import { TextField } from '../widgets/text-field.tsx';
import { DescriptionRow, useDeclared, type EntryFields } from './declared.tsx';
import { NamedList } from './named-list.tsx';
import { StageSourceRow } from './stage-source.tsx';
import { variantsOf } from '../../graph/edits/variants.ts';

/** A command with other arguments, less a binding that no longer suits them. */
function withArguments({ stage, key, ...command }: Command, list: NonNullable<Command['arguments']>): Command {
  const sameOne = list.length === 1 && list[0].type === command.arguments?.[0]?.type;
  return { ...withList(command, 'arguments', list), ...(sameOne && stage && { stage }) };
}

function Arguments({ name: command, value, onChange }: EntryFields<Command>): ReactNode {
  const { editing, analysis, history } = usePanelServices();
  const list = value.arguments ?? [];
  const names = list.map(({ name }) => name);
  const add = (): void =>
    onChange(withArguments(value, [...list, { name: freshName('value', new Set(names)), type: 'vector' }]));

  function retype(index: number, type: ValueType): void {
    const { name, type: old } = list[index];
    const stage = variantsOf(history).swap(['argument', command, name], value.stage, old, type);
    onChange({
      ...withArguments(value, list.with(index, { name, type })),
      ...(list.length === 1 && stage && { stage }),
    });
  }

  return (
    <Row label="Arguments">
      <div className="ui-stack">
        {list.map(({ name, type }, index) => (
          <div key={index} className="ui-line">
            <TextField
              label={`Argument ${index + 1} of ${command}`}
              value={name}
              errorOf={(text) => nameError(text.trim(), names)}
              onChange={(text) =>
                editing.edit('Rename argument', renameArgument(analysis().registry, command, name, text.trim()))
              }
            />
            <Select
              label={`Type of argument ${name}`}
              value={type}
              options={VALUE_TYPES}
              onChange={(next) => retype(index, next)}
            />
            <IconButton
              icon={X}
              label={`Remove argument ${name}`}
              onClick={() => onChange(withArguments(value, list.toSpliced(index, 1)))}
            />
          </div>
        ))}
        <Button icon={Plus} look="quiet" onClick={add}>
          Add argument
        </Button>
      </div>
    </Row>
  );
}

/** Calls a command as the game would, with arguments typed here. */
function CallForm({ name: command, value }: Omit<EntryFields<Command>, 'onChange'>): ReactNode {
  const { live } = usePanelServices();
  const [typed, setTyped] = useState<Literal[]>([]);
  const list = value.arguments ?? [];
  const args = list.map(({ type }, index) => literalOf(type, typed[index]));
  return (
    <Row label="Try it">
      <div className="ui-stack">
        {list.map(({ name, type }, index) => (
          <div key={index} className="ui-line">
            <ValueField
              label={name}
              type={type}
              value={args[index]}
              onChange={(next) => setTyped(args.with(index, next))}
            />
          </div>
        ))}
        <Button icon={Play} aria-label={`Call ${command}`} onClick={() => live.call(command, args)}>
          Call
        </Button>
      </div>
    </Row>
  );
}

function Details(fields: EntryFields<Command>): ReactNode {
  const { name, value, onChange } = fields;
  const list = value.arguments ?? [];
  return (
    <>
      <Arguments {...fields} />
      <StageSourceRow {...fields} type={list.length === 1 ? list[0].type : undefined} />
      {(list.length === 0 || value.key !== undefined) && (
        <Row label="On the stage" help="The key that calls it while you play here">
          <KeyPicker
            label={`Key of ${name}`}
            codes={value.key === undefined ? [] : [value.key]}
            onChange={(codes) => onChange(withField(value, 'key', codes.at(-1)))}
          />
        </Row>
      )}
      <DescriptionRow {...fields} />
      <CallForm name={name} value={value} />
    </>
  );
}

export function CommandList(): ReactNode {
  const { list, change } = useDeclared('commands', 'command');
  return (
    <NamedList
      {...list}
      title="Commands"
      hint="Functions that your game calls, such as SetDestination. Each gets an Output node of its own."
      afterDelete="Its Output node went with it."
      reserved={['step', 'start']}
      additions={[{ title: 'Command', preferred: 'Command', add: addCommand }]}
      helpOf={({ description }) => description}
      summary={(command) => (
        <span className="ui-aside">({command.arguments?.map(({ name, type }) => `${name}: ${type}`).join(', ')})</span>
      )}
      details={(value, name) => <Details name={name} value={value} onChange={(next) => change(name, next)} />}
    />
  );
}

import type { ReactNode } from 'react';
import type { Declared, EntryOf } from '../../graph/edits/declarations.ts';
import type { Declaration, Literal } from '../../graph/schema.ts';
import { usePanelServices, useLive, type Live } from '../panel-context.ts';
import { ValueField } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { CommandList } from './command-list.tsx';
import { additionsByType, DescriptionRow, TypeRow, useDeclared, type EntryFields } from './declared.tsx';
import { NamedList } from './named-list.tsx';
import { StageSourceRow } from './stage-source.tsx';
import { EventList } from './event-list.tsx';
import { TagList } from './tag-list.tsx';

function textOf(value: Literal | undefined): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return typeof value === 'number' ? value.toFixed(2).replace(/^-(?=0\.00$)/, '') : String(value ?? '–');
}

function LiveValue({ name, read }: { name: string; read(live: Live): Literal | undefined }): ReactNode {
  return (
    <output className="ui-live" aria-live="off" aria-label={`Value of ${name}`}>
      {useLive((live) => textOf(read(live)))}
    </output>
  );
}

/** Simulates the game: what is typed here goes to the character, and not into the graph. */
function LiveInput({ name, input }: { name: string; input: Declaration }): ReactNode {
  const { live } = usePanelServices();
  useLive((now) => String(now.read('inputs', name)));
  return (
    <ValueField
      label={`Value of ${name}`}
      type={input.type}
      unit={input.unit}
      value={live.read('inputs', name) ?? input.default}
      onChange={(value) => live.setInput(name, value)}
    />
  );
}

function Details<T extends Declaration>(fields: EntryFields<T> & { table: Declared }): ReactNode {
  const { name, value, onChange } = fields;
  return (
    <>
      <TypeRow {...fields} />
      <Row label="Initial value">
        <ValueField
          label={`Initial value of ${name}`}
          type={value.type}
          unit={value.unit}
          value={value.default}
          onChange={(first) => onChange({ ...value, default: first })}
        />
      </Row>
      <p className="ui-hint">Press Respawn to start again from this value.</p>
      <DescriptionRow {...fields} />
    </>
  );
}

function InputList(): ReactNode {
  const { list, change } = useDeclared('inputs', 'input');
  return (
    <NamedList
      {...list}
      title="Inputs"
      hint="Values that your game writes, such as where the player is."
      additions={additionsByType('inputs', 'input')}
      helpOf={({ description }) => description}
      summary={(input, name) =>
        input.stage ? (
          <LiveValue name={name} read={(live) => live.read('inputs', name)} />
        ) : (
          <LiveInput name={name} input={input} />
        )
      }
      details={(value, name) => {
        const fields = { name, value, onChange: (next: EntryOf<'inputs'>) => change(name, next) };
        return (
          <>
            <Details table="inputs" {...fields} />
            <StageSourceRow {...fields} type={value.type} />
          </>
        );
      }}
    />
  );
}

function VariableList(): ReactNode {
  const { list, change } = useDeclared('variables', 'variable');
  return (
    <NamedList
      {...list}
      title="Variables"
      hint="Values that the graph keeps from step to step, and that your game can read."
      additions={additionsByType('variables', 'variable')}
      helpOf={({ description }) => description}
      summary={(_, name) => <LiveValue name={name} read={(live) => live.read('variables', name)} />}
      details={(value, name) => (
        <Details table="variables" name={name} value={value} onChange={(next) => change(name, next)} />
      )}
    />
  );
}

/** What the graph and the game tell each other. */
export function DataPanel(): ReactNode {
  return (
    <>
      <InputList />
      <VariableList />
      <CommandList />
      <EventList />
      <TagList />
    </>
  );
}

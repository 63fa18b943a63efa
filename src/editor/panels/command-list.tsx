import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addCommand, renameArgument } from '../../graph/edits/declarations.ts';
import { withList, onlyEntries, withField } from '../../graph/edits/tables.ts';
import type { Command, Literal } from '../../graph/schema.ts';
import { usePanelServices } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';
import { literalOf, ValueField } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { KeyPicker } from '../widgets/key-picker.tsx';
import { ArgumentList, type Argument } from './argument-list.tsx';
import { DescriptionRow, useDeclared, type EntryFields } from './declared.tsx';
import { NamedList } from './named-list.tsx';
import { StageSourceRow } from './stage-source.tsx';
import { variantsOf } from '../../graph/edits/variants.ts';
import { OptionalNumber } from '../widgets/optional-number.tsx';

const signatureOf = (list: readonly Argument[]): string => list.map(({ type }) => type).join();

function Arguments({ name, value, onChange }: EntryFields<Command>): ReactNode {
  const { editing, analysis, history } = usePanelServices();
  const list = value.arguments ?? [];

  /** What calls a command suits one signature only, and comes back with it. */
  function change(next: Argument[]): void {
    const { stage, key, rate, ...command } = value;
    const bindings = onlyEntries<unknown>(value, ['stage', 'key', 'rate']);
    const earlier = variantsOf(history).swap(['command', name], bindings, signatureOf(list), signatureOf(next));
    onChange({ ...withList(command, 'arguments', next), ...earlier });
  }

  return (
    <ArgumentList
      owner={name}
      list={list}
      defaultType="vector"
      onChange={change}
      onRename={(from, to) => editing.edit('Rename argument', renameArgument(analysis().registry, name, from, to))}
    />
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
      {(list.length === 0 || value.rate !== undefined) && (
        <Row label="Rate" help="With a rate, it is called this many times a second, as Unity's FixedUpdate is">
          <OptionalNumber
            of={value}
            field="rate"
            label={`Rate of ${name}`}
            unit="1/s"
            placeholder="only when called"
            min={1}
            max={1000}
            step={5}
            onChange={onChange}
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

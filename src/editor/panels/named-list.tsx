import { Plus, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { Edit } from '../../graph/edits/history.ts';
import { freshName, nameError, type Table } from '../../graph/edits/tables.ts';
import { usePanelServices } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';
import { Entry, Section } from '../widgets/form.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { TextField } from '../widgets/text-field.tsx';
import { Uses } from './uses.tsx';
import { usesOf } from '../../graph/edits/declarations.ts';
import { useDeletion } from './use-deletion.ts';
import { useApp } from '../app.ts';
import { importedUseError } from '../canvas/model/imports.ts';

/** One way to add an entry. */
export interface Addition {
  title: string;
  /** The name that it gets, if that is free. */
  preferred: string;
  add(name: string): Edit;
}

interface NamedListProps<T> {
  title: string;
  noun: string;
  hint?: string;
  table: Table<T> | undefined;
  additions: readonly Addition[];
  /** Names that are not free, though no entry has them. */
  reserved?: readonly string[];
  rename(from: string, to: string): Edit;
  remove(name: string): Edit;
  /** What becomes of the nodes that used a deleted entry, if they do not simply have an error. */
  afterDelete?: string;
  /** What else deleting an entry changes, if anything. */
  consequenceOf?(name: string): string | undefined;
  /** What nodes' settings call this entry. */
  referentsOf?(entry: T): readonly string[];
  /** A fixed entry cannot be renamed or deleted. */
  isFixed?(name: string): boolean;
  startsOpen?(name: string): boolean;
  /** For a list whose entries can be selected elsewhere. */
  entryOf?(name: string): { selected: boolean; focusRequest?: object };
  /** Whether two names count as the same. By default, only equal ones do. */
  isSame?(a: string, b: string): boolean;
  groupOf?(entry: T, name: string): string | undefined;
  helpOf?(entry: T): string | undefined;
  summary(entry: T, name: string): ReactNode;
  details(entry: T, name: string): ReactNode;
}

/** A key for each name that outlasts a rename, so that the entry stays open and keeps the focus. */
function useStableKeys(names: readonly string[]): ReadonlyMap<string, number> {
  const [known, setKnown] = useState(() => ({
    keys: new Map(names.map((name, key) => [name, key])),
    next: names.length,
  }));
  if (names.length === known.keys.size && names.every((name) => known.keys.has(name))) return known.keys;
  const freed = [...known.keys].flatMap(([name, key]) => (names.includes(name) ? [] : key));
  let { next } = known;
  const keys = new Map(names.map((name) => [name, known.keys.get(name) ?? freed.shift() ?? next++]));
  setKnown({ keys, next });
  return keys;
}

function AddButton(props: {
  noun: string;
  additions: readonly Addition[];
  onAdd(addition: Addition): void;
}): ReactNode {
  const { noun, additions, onAdd } = props;
  const only = additions.length === 1 ? () => onAdd(additions[0]) : undefined;
  const button = (
    <Button icon={Plus} look="quiet" aria-label={`Add ${noun}`} onClick={only}>
      Add
    </Button>
  );
  if (only) return button;
  return (
    <Menu button={button}>
      {additions.map((addition) => (
        <MenuItem key={addition.title} title={addition.title} onSelect={() => onAdd(addition)} />
      ))}
    </Menu>
  );
}

/** A section of named things, which can be added, renamed, unfolded and deleted. */
export function NamedList<T>(props: NamedListProps<T>): ReactNode {
  const { title, noun, hint, table = {}, additions, reserved = [], groupOf } = props;
  const { editing, analysis, history } = usePanelServices();
  const { edit } = editing;
  const { messages } = useApp();
  const deleteWith = useDeletion();
  const names = Object.keys(table);
  const keys = useStableKeys(names);
  const [added, setAdded] = useState<string>();
  const groups = names.map((name) => groupOf?.(table[name], name) ?? '');
  const headings = [...new Set(['', ...groups])];

  function onAdd({ preferred, add }: Addition): void {
    const name = freshName(preferred, new Set([...names, ...reserved]));
    // After the menu has closed, which would otherwise take the focus from the new name's field.
    setTimeout(() => {
      setAdded(name);
      edit(`Add ${noun}`, add(name));
    });
  }

  const importError = (name: string): string | undefined =>
    importedUseError(analysis(), props.referentsOf?.(table[name]) ?? [], name);

  function onDelete(name: string): void {
    const text = importError(name);
    if (text !== undefined) return void messages.notify({ text });
    const uses = usesOf(history.graph, analysis().registry, props.referentsOf?.(table[name]) ?? [], name).length;
    const used =
      uses > 0 &&
      `It had ${uses === 1 ? '1 use' : `${uses} uses`}. ${props.afterDelete ?? 'See Problems for what to fix.'}`;
    const consequence = [used, props.consequenceOf?.(name)].filter(Boolean).join(' ') || undefined;
    deleteWith(`Delete ${noun}`, props.remove(name), consequence && `Deleted the ${noun} "${name}". ${consequence}`);
  }

  function renameError(from: string, to: string): string | undefined {
    if (to === from) return undefined;
    const twin = names.find((other) => other !== from && props.isSame?.(other, to));
    return importError(from) ?? nameError(twin ?? to, [...names, ...reserved]);
  }

  function entryFor(name: string): ReactNode {
    const entry = table[name];
    const fixed = props.isFixed?.(name);
    const referents = props.referentsOf?.(entry);
    const summary = (
      <>
        <TextField
          className="ui-name"
          label={`Name of ${name}`}
          value={name}
          readOnly={fixed}
          autoFocus={name === added}
          onFocus={({ target }) => {
            if (name === added) target.select();
          }}
          onBlurCapture={() => setAdded(undefined)}
          errorOf={(text) => renameError(name, text.trim())}
          onChange={(text) => edit(`Rename ${noun}`, props.rename(name, text.trim()))}
        />
        {props.summary(entry, name)}
      </>
    );
    const startsOpen = name === added || props.startsOpen?.(name);
    return (
      <Entry
        key={keys.get(name)}
        name={name}
        summary={summary}
        help={props.helpOf?.(entry)}
        startsOpen={startsOpen}
        {...props.entryOf?.(name)}
      >
        {props.details(entry, name)}
        <div className="ui-buttons">
          {referents && <Uses referents={referents} name={name} />}
          {!fixed && (
            <Button
              className="ui-delete"
              look="quiet"
              icon={Trash2}
              aria-label={`Delete ${name}`}
              onClick={() => onDelete(name)}
            >
              Delete
            </Button>
          )}
        </div>
      </Entry>
    );
  }

  // One flat list, so that an entry which moves to another group stays open.
  const rows = headings.flatMap((heading) => [
    <Fragment key={`heading ${heading}`}>{heading && <h4>{heading}</h4>}</Fragment>,
    ...names.filter((_, index) => groups[index] === heading).map(entryFor),
  ]);
  const actions = <AddButton noun={noun} additions={additions} onAdd={onAdd} />;
  return (
    <Section title={title} hint={names.length === 0 && hint} actions={actions}>
      {rows}
    </Section>
  );
}

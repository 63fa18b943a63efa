import type { ReactNode } from 'react';
import { declare, referentsOf, rename, retyped, undeclare } from '../../graph/edits/declarations.ts';
import type { Declared, EntryOf } from '../../graph/edits/declarations.ts';
import type { Edit } from '../../graph/edits/history.ts';
import { withField, withoutEntries, type Table } from '../../graph/edits/tables.ts';
import { UNITS, VALUE_TYPES, type Declaration } from '../../graph/schema.ts';
import { useAnalysis, useGraph, usePanelServices } from '../panel-context.ts';
import { Select } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { TextField } from '../widgets/text-field.tsx';
import type { Addition } from './named-list.tsx';
import { variantsOf } from '../../graph/edits/variants.ts';

interface DeclaredList<K extends Declared> {
  /** For `NamedList`. */
  list: {
    noun: string;
    table: Table<EntryOf<K>> | undefined;
    rename(from: string, to: string): Edit;
    remove(name: string): Edit;
    referentsOf(): readonly string[];
  };
  change(name: string, entry: EntryOf<K>): void;
}

/** One of the graph's tables of names, and the edits that all of them share. */
export function useDeclared<K extends Declared>(table: K, noun: string): DeclaredList<K> {
  const { editing, analysis } = usePanelServices();
  const declared = useGraph((graph) => graph[table]);
  // Those that only an import declares come last, and a change to one writes it into the graph.
  const resolved = useAnalysis().graph[table];
  const { document } = analysis();
  const imported = withoutEntries<unknown>(resolved, [
    ...Object.keys(document[table] ?? {}),
    ...Object.keys(declared ?? {}),
  ]);
  return {
    list: {
      noun,
      table: { ...declared, ...imported } as Table<EntryOf<K>>,
      rename: (from, to) => rename(analysis().registry, table, from, to),
      remove: (name) => undeclare(table, name),
      referentsOf: () => referentsOf(table),
    },
    change: (name, entry) => editing.edit(`Change ${name}`, declare(table, name, entry)),
  };
}

export function additionsByType(table: 'parameters' | 'inputs' | 'variables', preferred: string): Addition[] {
  return VALUE_TYPES.map((type) => ({ title: type, preferred, add: (name) => declare(table, name, { type }) }));
}

/** The fields of one entry. `name` makes their accessible names differ from those of the other entries. */
export interface EntryFields<T> {
  name: string;
  value: T;
  onChange(value: T): void;
}

export function DescriptionRow<T extends { description?: string }>({
  name,
  value,
  onChange,
}: EntryFields<T>): ReactNode {
  return (
    <Row label="Description">
      <TextField
        label={`Description of ${name}`}
        value={value.description ?? ''}
        onChange={(text) => onChange(withField(value, 'description', text.trim() || undefined))}
      />
    </Row>
  );
}

export function TypeRow<T extends Declaration>({
  table,
  name,
  value,
  onChange,
}: EntryFields<T> & { table: Declared }): ReactNode {
  const variants = variantsOf(usePanelServices().history);
  return (
    <Row label="Type">
      <Select
        label={`Type of ${name}`}
        value={value.type}
        options={VALUE_TYPES}
        onChange={(type) => onChange(retyped(value, type, variants.swap([table, name], value, value.type, type)))}
      />
      {(value.type === 'float' || value.type === 'vector') && (
        <Select
          label={`Unit of ${name}`}
          value={value.unit}
          options={UNITS}
          none={{ title: 'no unit', choose: () => onChange(withField(value, 'unit', undefined)) }}
          onChange={(unit) => onChange({ ...value, unit })}
        />
      )}
    </Row>
  );
}

import type { ReactNode } from 'react';
import type { Guess } from '../../unity/index.ts';
import { Select } from '../widgets/fields.tsx';

/** What the script does not say, each with the importer's guess, which the user can change. */
export function GuessList({
  guesses,
  onChange,
}: {
  guesses: readonly Guess[];
  onChange(subject: string, value: string): void;
}): ReactNode {
  if (guesses.length === 0) return null;
  return (
    <fieldset className="script-guesses">
      <legend className="ui-muted">
        Unity keeps these outside the script, so they are guesses. Change any that is wrong.
      </legend>
      {guesses.map(({ subject, value, options }) => (
        <label key={subject}>
          <span title={subject}>{subject}</span>
          <Select
            label={subject}
            value={value}
            options={Object.keys(options)}
            titles={options}
            onChange={(chosen) => onChange(subject, chosen)}
          />
        </label>
      ))}
    </fieldset>
  );
}

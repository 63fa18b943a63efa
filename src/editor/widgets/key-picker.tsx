import { useRef, type ReactNode } from 'react';
import { KEY_CODES } from '../../graph/key-codes.ts';
import { keyLabel } from '../../viewport/devices/controls.ts';
import { Chips } from './chips.tsx';
import { Select } from './fields.tsx';

interface KeyPickerProps {
  label: string;
  codes: readonly string[];
  onChange(codes: string[]): void;
}

/** Keys are added by pressing them, or from a list that also has the mouse's and the gamepad's buttons. */
export function KeyPicker({ label, codes, onChange }: KeyPickerProps): ReactNode {
  const pressed = useRef('');
  const add = (code: string): void => onChange([...new Set([...codes, code])]);
  return (
    <Chips words={codes} titleOf={keyLabel} onChange={onChange}>
      <input
        className="ui-input"
        aria-label={`${label}: press a key`}
        placeholder="Press a key"
        readOnly
        onKeyDown={(event) => {
          if (event.code !== 'Tab') event.preventDefault();
          pressed.current = event.code;
        }}
        // On release, so that the Shift of Shift+Tab, which leaves the field first, is not taken.
        onKeyUp={({ code, currentTarget }) => {
          if (code !== pressed.current || code === 'Tab') return;
          if (code !== 'Escape' && KEY_CODES.includes(code)) add(code);
          currentTarget.blur();
        }}
        onFocus={() => (pressed.current = '')}
      />
      <Select
        label={`${label}: choose a key`}
        value={undefined}
        options={KEY_CODES}
        titles={Object.fromEntries(KEY_CODES.map((code) => [code, keyLabel(code)]))}
        none={{ title: 'or choose…', choose: () => {} }}
        onChange={add}
      />
    </Chips>
  );
}

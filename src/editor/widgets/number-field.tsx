import { useState, type ReactNode } from 'react';
import { usePanelServices } from '../panel-context.ts';
import { numberError, parseNumber, sliderRange, stepWithin, tidy, type Range } from './numbers.ts';
import { TextField } from './text-field.tsx';

interface NumberFieldProps extends Partial<Range> {
  label: string;
  value: number | undefined;
  unit?: string;
  /** Refuses zero and less. */
  positive?: boolean;
  /** What an arrow key adds. */
  step?: number;
  /** What applies while the field is empty. */
  placeholder?: string | number;
  onChange(value: number): void;
  /** With it, the field may be emptied. */
  onClear?(): void;
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, unit, min, max, positive, step = 0.1, placeholder, onChange, onClear } = props;

  function rangeError(number: number): string | undefined {
    if (positive && number <= 0) return 'It must be more than 0.';
    if (min !== undefined && number < min) return `It must be at least ${min}.`;
    return max !== undefined && number > max ? `It must be at most ${max}.` : undefined;
  }

  return (
    <span className="ui-number">
      <TextField
        label={label}
        value={value === undefined ? '' : String(tidy(value, 7))}
        placeholder={placeholder?.toString()}
        inputMode="decimal"
        onFocus={(event) => event.target.select()}
        errorOf={(text) => {
          const number = parseNumber(text);
          if (number !== undefined) return rangeError(number);
          return onClear && !text.trim() ? undefined : numberError(text);
        }}
        onChange={(text) => {
          const number = parseNumber(text);
          if (number === undefined) onClear?.();
          else onChange(number);
        }}
        onStep={({ shiftKey, currentTarget }, direction) => {
          const from = parseNumber((currentTarget as HTMLInputElement).value) ?? (Number(placeholder) || 0);
          const next = tidy(from + direction * step * (shiftKey ? 10 : 1));
          if (!rangeError(next)) onChange(next);
        }}
      />
      {unit && <span className="ui-unit">{unit.replace('degrees', '°').replace('radians', 'rad')}</span>}
    </span>
  );
}

interface SliderProps extends Partial<Range> {
  label: string;
  value: number;
  onChange(value: number): void;
}

/** A drag is one step to undo. */
export function Slider({ label, value, min, max, onChange }: SliderProps): ReactNode {
  const { editing } = usePanelServices();
  // Ends that follow the value would run away from the thumb, so they stay while the slider is what moves it.
  const [moved, setMoved] = useState<{ from: number; to: number }>();
  const from = moved?.to === value ? moved.from : value;
  const range = sliderRange(from, { min, max });
  const filled = (value - range.min) / (range.max - range.min || 1);
  return (
    <input
      type="range"
      className="ui-slider"
      aria-label={`${label} slider`}
      style={{ backgroundSize: `${filled * 100}% 4px, 100% 4px` }}
      {...range}
      step={stepWithin(range)}
      value={value}
      onPointerDown={editing.hold}

      onChange={({ target }) => {
        const to = tidy(target.valueAsNumber);
        setMoved({ from, to });
        onChange(to);
      }}
    />
  );
}

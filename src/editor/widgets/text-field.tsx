import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  /** Why a text cannot be taken. */
  errorOf?(text: string): string | undefined;
  onChange(text: string): void;
  /** After the field is left, whether or not its text was changed. */
  onDone?(): void;
  /** Takes the up and down arrows. */
  onStep?(event: KeyboardEvent, direction: 1 | -1): void;
}

/** Commits on Enter and on leaving, and Escape puts the old text back. Both keys hand the keyboard to the game. */
export function TextField({ label, value, errorOf, onChange, onDone, onStep, ...rest }: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const errorIn = (text: string): string | undefined => (text === value ? undefined : errorOf?.(text));
  const error = draft === undefined ? undefined : errorIn(draft);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget: input, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') input.value = value;
    if (key === 'Escape' || (key === 'Enter' && !error)) input.blur();
    if (onStep && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault();
      setDraft(undefined);
      onStep(event, key === 'ArrowUp' ? 1 : -1);
    }
  }

  return (
    <span className={`ui-text ${rest.className ?? ''}`}>
      <input
        spellCheck={false}
        autoComplete="off"
        {...rest}
        className="ui-input"
        aria-label={label}
        aria-invalid={error !== undefined}
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={({ target: { value: text } }) => {
          setDraft(undefined);
          if (draft !== undefined && text !== value && !errorIn(text)) onChange(text);
          onDone?.();
        }}
      />
      {error && (
        <span className="ui-error" role="alert">
          {error}
        </span>
      )}
    </span>
  );
}

interface ProseFieldProps {
  label: string;
  value: string | undefined;
  placeholder?: string;
  /** A formula is in monospace, commits on Enter, and takes a new line by Shift+Enter. */
  isFormula?: boolean;
  /** An empty text is undefined. */
  onChange(text: string | undefined): void;
}

/** For sentences. It commits on leaving, and Escape puts the old text back. */
export function ProseField({ label, value = '', placeholder, isFormula, onChange }: ProseFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <textarea
      className={`ui-input ui-prose ${isFormula ? 'ui-formula' : ''}`}
      spellCheck={!isFormula}
      aria-label={label}
      placeholder={placeholder}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onKeyDown={(event) => {
        const { key, shiftKey, currentTarget, nativeEvent } = event;
        const commits = isFormula && key === 'Enter' && !shiftKey;
        if (nativeEvent.isComposing || (key !== 'Escape' && !commits)) return;
        event.preventDefault();
        if (!commits) currentTarget.value = value;
        currentTarget.blur();
      }}
      onBlur={({ target: { value: text } }) => {
        setDraft(undefined);
        if (text !== value) onChange(text.trim() || undefined);
      }}
    />
  );
}

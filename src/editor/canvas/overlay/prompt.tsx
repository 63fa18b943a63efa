import { useState, type ReactNode } from 'react';
import { Button } from '../../widgets/buttons.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Popover } from '../../widgets/popover.tsx';
import type { Context } from '../context.ts';
import type { ClientPoint } from '../view/camera.ts';
import { openPopup } from './popup.tsx';

export interface PromptOptions {
  label: string;
  at: ClientPoint;
  value: string;
  /** Types to choose from, beside the name. */
  types?: readonly string[];
  errorOf?(text: string): string | undefined;
  done(text: string, type: string): void;
}

function Prompt({ label, at, value, types, errorOf, done, close }: PromptOptions & { close(): void }): ReactNode {
  const [text, setText] = useState(value);
  const [type, setType] = useState(types?.[0] ?? '');
  const [error, setError] = useState<string>();

  function submit(): void {
    const reason = errorOf?.(text.trim());
    if (reason !== undefined) return setError(reason);
    close();
    done(text.trim(), type);
  }

  return (
    <Popover className="lg-prompt" aria-label={label} at={at} onClose={close}>
      <div className="lg-heading">{label}</div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <input
          className="ui-input"
          autoComplete="off"
          spellCheck={false}
          aria-label={label}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {types && <Select label="Type" value={type} options={types} onChange={setType} />}
        <Button type="submit" look="primary">
          OK
        </Button>
      </form>
      {error && <p role="alert">{error}</p>}
    </Popover>
  );
}

/** Asks for a name or a label. */
export function prompt(context: Context, options: PromptOptions): void {
  openPopup(context, (close) => <Prompt {...options} close={close} />);
}

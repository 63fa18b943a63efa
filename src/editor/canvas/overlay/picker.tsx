import { Fragment, useEffect, useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '../../../layout/geometry.ts';
import { Popover } from '../../widgets/popover.tsx';
import type { Context } from '../context.ts';
import { search, type Searchable } from '../model/search.ts';
import type { ClientPoint } from '../view/camera.ts';
import { openPopup } from './popup.tsx';

export interface Choice extends Searchable {
  /** Its heading while nothing is typed. */
  category?: string;
  /** Listed only once something is typed. */
  hidden?: boolean;
  /** Where the list opens. */
  current?: boolean;
  run(): void;
}

export interface PickerOptions {
  label: string;
  at: ClientPoint;
  choices: readonly Choice[];
  /** A last choice that is always offered, such as "New…". */
  otherwise?(query: string): Choice;
}

const MAX_SHOWN = 200;
const OPTION_HEIGHT = 24;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

function Picker({ label, at, choices, otherwise, close }: PickerOptions & { close(): void }): ReactNode {
  const [text, setText] = useState('');
  /** Undefined until the user moves it, and again after each change to the text. */
  const [cursor, setCursor] = useState<{ index: number; byPointer?: boolean }>();
  const [id, query] = [useId(), text.trim()];
  const shown = useMemo(() => {
    const found = query === '' ? choices.filter(({ hidden }) => !hidden) : search(query, choices);
    return [...found.slice(0, MAX_SHOWN), ...(otherwise ? [otherwise(query)] : [])];
  }, [query, choices, otherwise]);
  const initial = query === '' ? shown.findIndex(({ current }) => current) : 0;
  const active = clamp(cursor?.index ?? initial, 0, shown.length - 1);
  // State, since the popover draws its content one render after this component.
  const [list, setList] = useState<HTMLElement | null>(null);
  // The list keeps its first height, or a popover near the window's edge would move as the text is typed.
  const [height] = useState(
    () => OPTION_HEIGHT * (shown.length + new Set(shown.flatMap(({ category }) => category ?? [])).size || 1),
  );
  const scrolls = !cursor?.byPointer;

  useEffect(() => {
    if (scrolls) list?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [list, active, shown, scrolls]);

  function choose(choice: Choice | undefined): void {
    if (!choice) return;
    close();
    choice.run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !(event.key === 'Enter' || event.key in STEPS)) return;
    event.preventDefault();
    if (event.key === 'Enter') choose(shown[active]);
    else setCursor({ index: active + STEPS[event.key] });
  }

  return (
    <Popover className="lg-picker" aria-label={label} at={at} onClose={close}>
      <input
        className="ui-input"
        role="combobox"
        placeholder={`${label}…`}
        autoComplete="off"
        spellCheck={false}
        aria-label={label}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={`${id}-${active}`}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setCursor(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <div
        ref={setList}
        style={{ height }}
        role="listbox"
        id={id}
        aria-label={label}
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((choice, index) => (
          <Fragment key={index}>
            {query === '' && choice.category !== undefined && choice.category !== shown[index - 1]?.category && (
              <div className="lg-heading" role="presentation">
                {choice.category}
              </div>
            )}
            <div
              role="option"
              id={`${id}-${index}`}
              aria-label={choice.title}
              aria-selected={index === active}
              onPointerMove={() => index !== active && setCursor({ index, byPointer: true })}
              onClick={() => choose(choice)}
            >
              <span>{choice.title}</span>
              {choice.alias && <small>{choice.alias}</small>}
            </div>
          </Fragment>
        ))}
        {shown.length === 0 && <div className="lg-heading">Nothing matches</div>}
      </div>
      {choices.some(({ summary }) => summary) && <p className="lg-summary">{shown[active]?.summary}</p>}
    </Popover>
  );
}

/** A list that is searched as you type. */
export function pick(context: Context, options: PickerOptions): void {
  openPopup(context, (close) => <Picker {...options} close={close} />);
}

import { ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import './form.css';

interface SectionProps {
  title: string;
  /** What such things are for, shown while the section holds none. */
  hint?: string | false;
  /** Buttons, beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, hint, actions, children }: SectionProps): ReactNode {
  return (
    <section className="ui-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {actions}
      </header>
      {hint && <p className="ui-hint">{hint}</p>}
      {children}
    </section>
  );
}

/** A caption and its fields, which carry their own accessible names. */
export function Row({ label, help, children }: { label: string; help?: string; children: ReactNode }): ReactNode {
  return (
    <div className="ui-row">
      <span title={help}>{label}</span>
      <div>{children}</div>
    </div>
  );
}

interface EntryProps {
  name: string;
  /** The line that is always shown. */
  summary: ReactNode;
  help?: string;
  startsOpen?: boolean;
  /** It opens when it becomes selected. */
  selected?: boolean;
  /** Each new object scrolls the entry into view, and gives the focus to the first field of its details. */
  focusRequest?: object;
  children: ReactNode;
}

/** One thing in a list, whose details unfold. */
export function Entry({
  name,
  summary,
  help,
  startsOpen = false,
  selected,
  focusRequest,
  children,
}: EntryProps): ReactNode {
  const [toggled, setToggled] = useState<{ open: boolean; selected?: boolean }>();
  const [startedOpen] = useState(startsOpen);
  const open = toggled && toggled.selected === selected ? toggled.open : startedOpen || selected === true;
  const entry = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!focusRequest) return;
    entry.current?.scrollIntoView({ block: 'nearest' });
    entry.current?.querySelector<HTMLElement>('.ui-details :is(input, textarea, select, button)')?.focus();
  }, [focusRequest]);
  return (
    <div
      ref={entry}
      className="ui-entry"
      role="group"
      aria-label={name}
      data-open={open}
      data-selected={selected || undefined}
    >
      <div className="ui-summary" title={help}>
        <button
          type="button"
          className="ui-button ui-quiet ui-unfold"
          aria-label={`Details of ${name}`}
          aria-expanded={open}
          onClick={() => setToggled({ open: !open, selected })}
        >
          <ChevronRight size={14} aria-hidden />
        </button>
        {summary}
      </div>
      {open && <div className="ui-details">{children}</div>}
    </div>
  );
}

import { ChevronDown, X } from 'lucide-react';
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useObservable } from '../observable.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { useApp } from '../app.ts';
import type { Dock } from '../page-layout.ts';
import { PANELS } from './features.ts';
import { ErrorBoundary } from '../error-boundary.tsx';

function moveAmongTabs(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.querySelectorAll('button')];
  const at = tabs.findIndex((tab) => tab === event.target);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];

  if (next === undefined) return;
  event.preventDefault();
  tabs.at(next)?.focus();
  tabs.at(next)?.click();
}

/** A dock's tabs. `children` go at the far end of the bar. */
export function DockBar({ dock, children }: { dock: Dock; children?: ReactNode }): ReactNode {
  const front = useApp().layout.front[dock];
  const shown = useObservable(front);
  const closes = dock !== 'side';
  return (
    <div className="dock-bar" data-dock={dock}>
      <div role="tablist" aria-label={`${dock} panels`} onKeyDown={moveAmongTabs}>
        {PANELS.filter((panel) => panel.dock === dock).map(({ id, title, badge: Badge }, index) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === shown}
            tabIndex={id === shown || (shown === undefined && index === 0) ? 0 : -1}

            onClick={() => front.set(dock === 'drawer' && id === shown ? undefined : id)}
          >
            {title}
            {Badge && <Badge />}
          </button>
        ))}
      </div>
      {children}
      {closes && shown && (
        <IconButton
          icon={dock === 'drawer' ? ChevronDown : X}
          label="Close the panel"
          onClick={() => front.set(undefined)}
        />
      )}
    </div>
  );
}

/** How many graphs have been opened. As a key, it gives each its own folds and scroll. */
function useOpenCount(): number {
  const { history } = useApp().session;
  const [count, setCount] = useState(0);
  useEffect(() => history.subscribe(({ kind }) => kind === 'replace' && setCount((before) => before + 1)), [history]);
  return count;
}

export function DockContent({ dock }: { dock: Dock }): ReactNode {
  const openCount = useOpenCount();
  const shown = useObservable(useApp().layout.front[dock]);
  const panel = PANELS.find(({ id }) => id === shown);
  if (!panel) return null;
  return (
    <div key={`${panel.id} ${openCount}`} className="dock-content" role="tabpanel" aria-labelledby={`tab-${panel.id}`}>
      <ErrorBoundary>
        <panel.content />
      </ErrorBoundary>
    </div>
  );
}

import { useSyncExternalStore, type ReactNode } from 'react';
import { useLive } from '../panel-context.ts';
import { useObservable } from '../observable.ts';
import { useApp, useSession } from '../app.ts';

/** Whether what plays is the graph as it stands. */
export function RunStatus(): ReactNode {
  const { layout } = useApp();
  const isGood = useSession(({ compilation }) => compilation.program !== undefined);
  const hasRun = useSession(({ running }) => running !== undefined);
  const milliseconds = useSession((session) => session.milliseconds);
  const broken = hasRun ? 'Errors: playing the last working version' : 'Errors: nothing is playing';
  return (
    <span role="status" aria-label="Program">
      <button
        type="button"
        className="status-item"
        data-tone={isGood ? 'success' : 'error'}
        title={isGood ? `Compiled and swapped in ${milliseconds.toFixed(1)} ms` : 'Show the problems'}
        onClick={() => layout.showPanel(isGood ? 'code' : 'problems')}
      >
        {isGood ? 'Running' : broken}
      </button>
    </span>
  );
}

export function CharacterStatus(): ReactNode {
  const { session } = useApp();
  const text = useLive(() => {
    const { controller } = session;
    return (
      controller &&
      `${controller.position.map((part) => part.toFixed(1).replace(/^-(?=0\.0$)/, '')).join(', ')}${controller.grounded ? ' · grounded' : ''}`
    );
  });
  return (
    <span className="status-reading" title="The character's position in metres">
      {text}
    </span>
  );
}

export function SaveStatus(): ReactNode {
  const state = useObservable(useApp().documents.state);
  const failed = state.kind === 'failed';
  return (
    <span
      className="status-save"
      aria-label="Saving"
      role="note"
      data-failed={failed}
      title={failed ? state.reason : undefined}
    >
      {failed ? 'Not saved' : state.kind === 'saving' ? 'Saving…' : state.store.status}
    </span>
  );
}

/** What would be undone or redone, if anything. */
export function useHistoryLabel(which: 'undoLabel' | 'redoLabel'): string | undefined {
  const { history } = useApp().session;
  return useSyncExternalStore(history.subscribe, () => history[which]);
}

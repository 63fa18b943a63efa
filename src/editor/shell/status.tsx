import { useSyncExternalStore, type ReactNode } from 'react';
import { useLive } from '../panel-context.ts';
import { useObservable } from '../observable.ts';
import { useApp, useSession } from '../app.ts';

/** Whether what plays is the graph as it stands. */
export function RunStatus(): ReactNode {
  const { layout, session } = useApp();
  const clock = useLive(() => (session.stage?.paused ? 'Paused' : session.stage?.replaying ? 'Replaying' : 'Running'));
  const isGood = useSession(({ compilation }) => compilation.program !== undefined);
  const hasRun = useSession(({ running }) => running !== undefined);
  const milliseconds = useSession((session) => session.milliseconds);
  const lastVersion = `${clock === 'Paused' ? 'paused in' : 'playing'} the last working version`;
  const broken = `Errors: ${hasRun ? lastVersion : 'nothing is playing'}`;
  return (
    <span role="status" aria-label="Program">
      <button
        type="button"
        className="status-item"
        data-tone={isGood ? (clock === 'Running' ? 'success' : 'idle') : 'error'}
        title={isGood ? `Compiled and swapped in ${milliseconds.toFixed(1)} ms` : 'Show the problems'}
        onClick={() => layout.showPanel(isGood ? 'code' : 'problems')}
      >
        {isGood ? clock : broken}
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

const SAVE_TEXTS = { failed: 'Not saved', deleted: 'Deleted in another tab', saving: 'Saving…', saved: undefined };

export function SaveStatus(): ReactNode {
  const state = useObservable(useApp().documents.state);
  return (
    <span
      className="status-save"
      aria-label="Saving"
      role="note"
      data-failed={state.kind === 'failed' || state.kind === 'deleted'}
      title={state.kind === 'failed' ? state.reason : undefined}
    >
      {SAVE_TEXTS[state.kind] ?? state.store.status}
    </span>
  );
}

/** What would be undone or redone, if anything. */
export function useHistoryLabel(which: 'undoLabel' | 'redoLabel'): string | undefined {
  const { history } = useApp().session;
  return useSyncExternalStore(history.subscribe, () => history[which]);
}

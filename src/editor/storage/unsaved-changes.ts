import type { Messages } from '../messages.ts';
import type { Documents } from './documents.ts';

/** Saves before the page goes away, and says so for as long as saving fails. */
export function protectUnsavedChanges(documents: Documents, messages: Messages): void {
  let reported: { reason: string; dismiss(): void } | undefined;
  documents.state.subscribe(() => {
    const state = documents.state.value;
    const reason = state.kind === 'failed' ? state.reason : undefined;
    if (reason === reported?.reason) return;
    reported?.dismiss();
    reported = undefined;
    if (reason === undefined) return;
    const action = { title: 'Download', run: documents.download };
    reported = { reason, dismiss: messages.notify({ text: `Not saved. ${reason}`, tone: 'error', action }) };
  });

  // Leaving a field commits its text, and the browser's storage is written before `flush` first waits.
  const saveNow = (): void => {
    if (document.activeElement instanceof HTMLElement && document.activeElement.matches('input, textarea')) {
      document.activeElement.blur();
    }
    void documents.flush();
  };
  addEventListener('pagehide', saveNow);
  document.addEventListener('visibilitychange', () => void documents.flush());
  addEventListener('beforeunload', saveNow);
  // A second listener, so that a save which the first one made has been noted by now.
  addEventListener('beforeunload', (event) => documents.atRisk && event.preventDefault());
}

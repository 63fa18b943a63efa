import type { Messages, Notice } from '../messages.ts';
import type { Documents } from './documents.ts';

function noticeFor({ state: { value: state }, download, restore }: Documents): Notice | undefined {
  if (state.kind === 'failed') {
    return { text: `Not saved. ${state.reason}`, tone: 'error', action: { title: 'Download', run: download } };
  }
  if (state.kind !== 'deleted') return undefined;
  const text = 'This graph was deleted in another tab. Restore it or edit it to save it again.';
  return { text, tone: 'warning', action: { title: 'Restore', run: restore } };
}

/** Saves before the page goes away, and shows a notice for as long as the graph is not saved. */
export function protectUnsavedChanges(documents: Documents, messages: Messages): void {
  let shown: Notice | undefined;
  documents.state.subscribe(() => {
    const notice = noticeFor(documents);
    if (notice?.text === shown?.text) return;
    if (shown) messages.dismiss(shown);
    shown = notice;
    if (notice) messages.notify(notice);
  });
  addEventListener('storage', documents.checkStorage);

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

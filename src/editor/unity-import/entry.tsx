import { FileCode, FileInput } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useObservable } from '../observable.ts';
import { Button } from '../widgets/buttons.tsx';
import { attempt, useApp, type Action, type App, type FileOpener } from '../app.ts';
import type { Panel } from '../page-layout.ts';
import { readText } from '../storage/files.ts';
import { editScript } from './edit-script.ts';
import { draft, recall, shown } from './shown.ts';

// The importer and its parser load only when they are asked for.

const LOOKS_LIKE_A_SCRIPT = /:\s*MonoBehaviour\b|\bvoid\s+(Fixed|Late)?Update\s*\(/;

export const IMPORT_SCRIPT: Action = { place: 'toolbar', title: 'Import C#', icon: FileInput, run: editScript };

export const SCRIPT_PANEL: Panel = {
  id: 'script',
  title: 'Script',
  dock: 'beside',
  content: lazy(() => import('./script-panel.tsx')),
};

/** The files that were dropped together. They arrive one by one, and make one graph. */
let dropped: File[] = [];

async function importDropped(app: App): Promise<void> {
  const files = dropped;
  dropped = [];
  const scripts = await Promise.all(files.map(readText));
  scripts.forEach(({ diagnostics }, index) => {
    for (const { message, severity } of diagnostics) {
      const text = `${files[index].name}: ${message}`;
      if (severity === 'error') throw new Error(text);
      app.messages.notify({ text, tone: 'warning' });
    }
  });
  draft.set({ text: scripts.map(({ text }) => text).join('\n'), inputs: [] });
  const { importDraft, openImported } = await import('./importing.ts');
  const imported = await importDraft(draft.value);
  if (imported.graph) await openImported(app, draft.value, imported);
  else editScript(app);
}

export const SCRIPT_OPENER: FileOpener = {
  extension: '.cs',
  open(app, file) {
    if (dropped.push(file) === 1) setTimeout(() => void attempt(app, `Importing ${file.name}`, importDropped));
  },
};

/** Keeps the script beside its own graph only, and takes a script that is pasted anywhere but in a field. */
export function followScripts(app: App): void {
  const { history } = app.session;
  const { beside } = app.layout.front;
  shown.set(recall(history.graph));
  history.subscribe(({ kind }) => {
    if (kind !== 'replace') return;
    shown.set(recall(history.graph));
    if (!shown.value && beside.value === SCRIPT_PANEL.id) beside.set(undefined);
  });
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isInField = event.target instanceof Element && event.target.closest('input, textarea, dialog');
    if (isInField || text.trimStart().startsWith('{') || !LOOKS_LIKE_A_SCRIPT.test(text)) return;
    event.preventDefault();
    event.stopPropagation();
    draft.set({ text, inputs: [] });
    editScript(app);
  };
  addEventListener('paste', onPaste, true);
}

/** Brings back the panel, once it has been closed. */
export function ScriptStatus(): ReactNode {
  const { layout } = useApp();
  const [script, front] = [useObservable(shown), useObservable(layout.front.beside)];
  if (!script || front === SCRIPT_PANEL.id) return null;
  return (
    <Button look="quiet" icon={FileCode} onClick={() => layout.showPanel(SCRIPT_PANEL.id)}>
      Script
    </Button>
  );
}

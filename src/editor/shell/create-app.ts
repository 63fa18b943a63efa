import { createCanvas } from '../canvas/index.ts';
import { createEditing } from '../editing.ts';
import type { PanelServices } from '../panel-context.ts';
import { createObservable } from '../observable.ts';
import type { App } from '../app.ts';
import { PANELS } from './features.ts';
import { createLive } from './live-character.ts';
import { messageOf } from '../../graph/diagnostic.ts';
import { createMessages } from '../messages.ts';
import type { Served } from '../storage/served-file.ts';
import { createSession, type Session } from '../session.ts';
import { PAGE_SHORTCUTS } from './page-input.ts';
import { createPageLayout } from '../page-layout.ts';
import { createDocuments } from '../storage/documents.ts';
import { editFile } from '../storage/file-store.ts';
import { createSavedGraphs } from '../storage/saved-graphs.ts';

/** Returns why the custom nodes cannot be used, if they cannot. */
function loadCustomNodes(session: Session, { nodes, nodesError }: Served): string | undefined {
  try {
    session.setNodes(nodes);
    return nodesError;
  } catch (error) {
    session.setNodes([]);
    return messageOf(error);
  }
}

export function createApp(served: Served | undefined): App {
  const messages = createMessages();
  const session = createSession();
  const { history, analyze } = session;
  const imports = served?.imports;
  if (imports) session.setImports(imports.readImport);
  imports?.watch(() => session.setImports(imports.readImport));
  const error = served && loadCustomNodes(session, served);
  if (error) messages.notify({ text: `The custom nodes did not load. ${error}`, tone: 'error' });
  const layout = createPageLayout(PANELS);
  const documents = createDocuments(
    history,
    createSavedGraphs(() => localStorage),
    messages,
    () => session.compilation.analysis.options,
  );
  return {
    session,
    documents,
    messages,
    layout,
    canvas: createCanvas(layout.canvasElement, { history, analyze, shortcuts: PAGE_SHORTCUTS }),
    dialog: createObservable<App['dialog']['value']>(undefined),
    editedFile: served?.file && editFile(served.file, history, documents, messages),
  };
}

export function createPanelServices({ session, canvas, messages, layout }: App): PanelServices {
  return {
    history: session.history,
    editing: createEditing(session.history, (text) => messages.notify({ text })),
    canvas,
    live: createLive(session),
    subscribe: session.subscribe,
    analysis: () => session.compilation.analysis,
    diagnostics: () => session.compilation.diagnostics,
    typescript: session.typescript,
    showPanel: layout.showPanel,
  };
}

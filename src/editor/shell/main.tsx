import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { PanelContext } from '../panel-context.ts';
import { writeMotions } from '../../graph/edits/animator.ts';
import { tagsOfLevel } from '../../world/level-parts.ts';
import { AppContext, attempt, type App } from '../app.ts';
import { createApp, createPanelServices } from './create-app.ts';
import { STARTERS } from './features.ts';
import { messageOf } from '../../graph/diagnostic.ts';
import { exposeHandle } from './page-handle.ts';
import { openServed } from '../storage/served-file.ts';
import { listenToDrops, listenToShortcuts, blurWidgetsAfterClick } from './page-input.ts';
import { Shell } from './shell.tsx';
import { followAddress } from '../storage/address.ts';
import { protectUnsavedChanges } from '../storage/unsaved-changes.ts';

function draw(app: App): void {
  const root = createRoot(document.getElementById('app') ?? document.body);
  // At once, so that the canvas has its size when the first graph opens.
  flushSync(() =>
    root.render(
      <AppContext value={app}>
        <PanelContext value={createPanelServices(app)}>
          <Shell />
        </PanelContext>
      </AppContext>,
    ),
  );
  const { history } = app.session;
  history.subscribe(({ graph, previous }) => {
    if (graph.name !== previous.name) document.title = `${graph.name ?? 'Untitled'} · Locograph`;
  });
}

/** three.js comes after the graph is shown, and the editor works without it. */
async function loadStage({ session, layout }: App): Promise<void> {
  try {
    const { createStage } = await import('../stage/stage.ts');
    const stage = createStage(layout.stageElement, {
      manual: new URLSearchParams(location.search).has('manual'),
      writeMotions: (measured) => session.history.edit('Write root motion', writeMotions(measured)),
      setCapsule: (size) =>
        session.history.edit('Change capsule', (graph) => ({ ...graph, capsule: { ...graph.capsule, ...size } })),
      showClips: () => layout.showPanel('clips'),
    });
    const checkTags = (): void => session.setLevelTags(tagsOfLevel(stage.level));
    checkTags();
    stage.on('world', checkTags);
    session.attach(stage);
  } catch (error) {
    const text = `The stage could not start, but you can still edit and export. ${messageOf(error)}`;
    const notice = Object.assign(document.createElement('p'), {
      className: 'ui-empty',
      role: 'alert',
      textContent: text,
    });
    layout.stageElement.replaceChildren(notice);
  }
}

async function start(): Promise<void> {
  const served = await openServed().catch((error) => ({ nodes: [], error: messageOf(error) }));
  const app = createApp(served);
  if (served && 'error' in served)
    app.messages.notify({ text: `The file could not be opened. ${served.error}`, tone: 'error' });
  draw(app);
  protectUnsavedChanges(app.documents, app.messages);
  listenToShortcuts(app);
  listenToDrops(app);
  blurWidgetsAfterClick();
  await followAddress(app.documents, async () => app.editedFile?.open() ?? false);
  await loadStage(app);
  await Promise.all(STARTERS.map((starter) => attempt(app, 'Starting a part of the editor', starter)));
  exposeHandle(app);
}

void start();

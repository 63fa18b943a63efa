import { layoutOf } from '../../runtime/layout.ts';
import type { App } from '../app.ts';
import { Debugger } from './debugger.ts';
import { showOnCanvas } from './canvas-values.ts';
import { drawOverlays } from './overlays.ts';
import { Transport } from './transport.ts';

const TEXT_FIELDS = 'textarea, select, input:not([type=range], [type=checkbox]), [role=menu], dialog';

/** P pauses and resumes, and the comma and the full stop step, unless the graph reads those keys. */
function listenToKeys({ transport, app }: Debugger): void {
  const actions = new Map([
    ['KeyP', () => (transport.stage.paused ? transport.resume() : transport.pause())],
    ['Comma', () => transport.step(-1)],
    ['Period', () => transport.step(1)],
  ]);
  addEventListener('keydown', (event) => {
    const { code, target } = event;
    const isTaken =
      layoutOf(transport.recorder.controller.program).buttons.has(code) ||
      Object.values(app.session.history.graph.commands ?? {}).some(({ key }) => key === code);
    if (!actions.has(code) || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if ((target instanceof Element && target.closest(TEXT_FIELDS)) || (event.repeat && code === 'KeyP')) return;
    event.preventDefault();
    actions.get(code)?.();
  });
}

/** A pause frees the pointer for the timeline. On resuming, a slider gives Space and the arrows back to the game. */
function switchFocusOnPause(transport: Transport): void {
  let wasInspecting = transport.inspecting;
  transport.stage.on('status', () => {
    if (transport.inspecting === wasInspecting) return;
    wasInspecting = transport.inspecting;
    const focus = document.activeElement;
    if (transport.inspecting) document.exitPointerLock?.();
    else if (focus instanceof HTMLElement && focus.matches('[role=slider], [type=range]')) focus.blur();
  });
}

/** Begins to record. Without a stage there is nothing to record, and no debugger. */
export function startDebugger(app: App): Debugger | undefined {
  const { stage, controller } = app.session;
  if (!stage || !controller) return undefined;
  const debug = new Debugger(app, new Transport(app.session, stage, controller));
  stage.on('frame', (overlay, feet) => drawOverlays(overlay, feet, debug));
  showOnCanvas(debug);
  listenToKeys(debug);
  switchFocusOnPause(debug.transport);
  return debug;
}

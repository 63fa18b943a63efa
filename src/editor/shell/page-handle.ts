import type { History } from '../../graph/edits/history.ts';
import type { Controller } from '../../runtime/controller.ts';
import type { Stage } from '../stage/types.ts';
import type { App } from '../app.ts';

/** `window.locograph`, for browser tests and the console. It is set, with `<body data-ready>`, once the page has loaded. */
export interface PageHandle extends App {
  readonly history: History;
  /** With `?manual` in the address, it steps only by `advance` and draws only by `render`. */
  readonly stage: Stage | undefined;
  readonly controller: Controller | undefined;
}

declare global {
  interface Window {
    locograph: PageHandle;
  }
}

export function exposeHandle(app: App): void {
  const { session } = app;
  window.locograph = {
    ...app,
    history: session.history,
    stage: session.stage,
    get controller() {
      return session.controller;
    },
  };
  document.body.dataset.ready = '';
}

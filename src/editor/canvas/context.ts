import type { CanvasState } from './model/canvas-state.ts';
import type { CanvasCommand, MenuEntry, MenuTarget } from './types.ts';
import type { Camera, ClientPoint } from './view/camera.ts';
import type { Renderer } from './view/renderer.ts';
import type { Observable } from '../observable.ts';

/** What the parts of one canvas share. */
export interface Context {
  /** Holds the nodes' container and the overlays. */
  root: HTMLElement;
  /** Rete's container, which has the focus when no node has. */
  container: HTMLElement;
  state: CanvasState;
  renderer: Renderer;
  camera: Camera;
  commands: CanvasCommand[];
  menuExtensions: Set<(target: MenuTarget) => readonly MenuEntry[]>;
  /** Where the pointer is, while it is over the container and has moved since the keyboard last went to a node. */
  pointer: ClientPoint | undefined;
  /** Of the machine whose diagram is shown. */
  activeMode: Observable<string | undefined>;
  /** Set while a menu, a list or a prompt is open. */
  closePopup: (() => void) | undefined;
  /** Aborted when the canvas is destroyed. Every listener outside the root takes it. */
  signal: AbortSignal;
}

import type { CanvasState } from './model/canvas-state.ts';
import type { CanvasCommand, MenuEntry, MenuTarget } from './types.ts';
import type { Camera, ClientPoint } from './view/camera.ts';
import type { Surface } from './view/surface.ts';

/** What the parts of one canvas share. */
export interface Context {
  /** Holds the sheet of nodes and all that floats over it. */
  root: HTMLElement;
  /** Rete's container, which has the focus when no node has. */
  sheet: HTMLElement;
  workspace: CanvasState;
  surface: Surface;
  camera: Camera;
  commands: CanvasCommand[];
  menuExtensions: Set<(target: MenuTarget) => readonly MenuEntry[]>;
  /** Where the pointer is, while it is over the sheet and has moved since the keyboard last went to a node. */
  pointer: ClientPoint | undefined;
  /** Aborted when the canvas is destroyed. Every listener outside the root takes it. */
  signal: AbortSignal;
}

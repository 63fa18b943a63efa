import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Analysis, PrintedCode } from '../compiler/analysis.ts';
import type { Diagnostic } from '../graph/diagnostic.ts';
import type { History } from '../graph/edits/history.ts';
import type { Graph, Literal } from '../graph/schema.ts';
import type { Canvas } from './canvas/types.ts';
import type { Editing } from './editing.ts';

/** The character that is playing. Whatever its program lacks reads as undefined, and is not written. */
export interface Live {
  /** Hears of each step and frame. */
  subscribe(listener: () => void): () => void;
  read(kind: 'inputs' | 'variables', name: string): Literal | undefined;
  setInput(name: string, value: Literal): void;
  call(command: string, args: readonly Literal[]): void;
  animatorParameter(name: string): number | undefined;
  /** The state that a layer is in. */
  stateOf(layer: string): string | undefined;
  /** A motion's share of a layer, from 0 to 1. */
  weightOf(layer: string, motion: string): number;
  pose(): { position: [number, number, number]; yaw: number } | undefined;
}

/** All that the panels know of the page around them. */
export interface PanelServices {
  readonly history: History;
  readonly editing: Editing;
  readonly canvas: Canvas;
  readonly live: Live;
  /** Hears of each change to the graph, once it has been compiled. */
  subscribe(listener: () => void): () => void;
  analysis(): Analysis;
  diagnostics(): readonly Diagnostic[];
  typescript(): PrintedCode | undefined;
  /** Brings a panel to the front, by its id. */
  showPanel(id: string): void;
}

export const PanelContext = createContext<PanelServices | undefined>(undefined);

export function usePanelServices(): PanelServices {
  const host = useContext(PanelContext);
  if (!host) throw new Error('A panel must be inside PanelContext.');
  return host;
}

/** A part of the graph. The component is drawn again only when that part changes, so `select` must not copy. */
export function useGraph<T>(select: (graph: Graph) => T): T {
  const { history } = usePanelServices();
  return useSyncExternalStore(history.subscribe, () => select(history.graph));
}

export function useAnalysis(): Analysis {
  const { subscribe, analysis } = usePanelServices();
  return useSyncExternalStore(subscribe, analysis);
}

export function useDiagnostics(): readonly Diagnostic[] {
  const { subscribe, diagnostics } = usePanelServices();
  return useSyncExternalStore(subscribe, diagnostics);
}

/** A number or a text that follows the character. Round it, since each change draws the component again. */
export function useLive<T extends string | number | boolean | undefined>(read: (live: Live) => T): T {
  const { live } = usePanelServices();
  return useSyncExternalStore(live.subscribe, () => read(live));
}

import { createObservable } from '../observable.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Finding, NodeLines } from '../../unity/index.ts';
import { lenientStorage } from '../preferences.ts';

/** What the user gave the importer. */
export interface Draft {
  text: string;
  /** The fields that the game writes. */
  inputs: readonly string[];
  /** The guesses that the user has changed, by subject. */
  assume?: Readonly<Record<string, string>>;
}

/** The script from which a graph was imported. */
export interface Shown extends Draft {
  /** The graph's description, which names the script and outlasts edits. */
  description: string | undefined;
  findings: Finding[];
  lines: NodeLines;
}

const KEY = 'locograph.script';

/** The script of the open graph, if it has one. */
export const shown = createObservable<Shown | undefined>(undefined);
/** What the dialog holds. It outlasts the dialog, so that closing it loses nothing. */
export const draft = createObservable<Draft>({ text: '', inputs: [] });

/** A graph's file has no room for its script, so the browser keeps the last one. */
export function keep(script: Shown): void {
  shown.set(script);
  lenientStorage.setItem(KEY, JSON.stringify(script));
}

export function recall({ description, nodes }: Graph): Shown | undefined {
  try {
    const kept = JSON.parse(lenientStorage.getItem(KEY) ?? 'null') as Shown | null;
    if (!kept || kept.description !== description || !Array.isArray(kept.findings)) return undefined;
    const ids = Object.keys(kept.lines);
    return ids.filter((id) => Object.hasOwn(nodes, id)).length > ids.length / 2 ? kept : undefined;
  } catch {
    return undefined;
  }
}

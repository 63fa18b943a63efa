import type { Graph } from '../graph/schema.ts';
import type { Controller } from '../runtime/controller.ts';
import type { HostEvent, Snapshot } from '../runtime/events.ts';
import type { Program } from '../runtime/program.ts';
import type { GraphVersion, RecordedFrame } from './frames.ts';

const TABLES = ['parameters', 'inputs', 'variables', 'commands', 'controls', 'events'] as const;

/** For each of a graph's tables, the new names by the old ones. */
type Renames = Record<(typeof TABLES)[number], ReadonlyMap<string, string>>;

/** The table whose names follow each prefix of a slot's key. */
const SLOT_TABLES = new Map<string, keyof Renames>([
  ['input', 'inputs'],
  ['variable', 'variables'],
  ['stick', 'controls'],
  ['event', 'events'],
]);

/** Edits share what they leave alone, so a renamed entry is the very same object under a new name. */
function renamesIn(before: Record<string, unknown> = {}, after: Record<string, unknown> = {}): Map<string, string> {
  const added = new Map(
    Object.entries(after).flatMap(([name, entry]) => (Object.hasOwn(before, name) ? [] : [[entry, name]])),
  );
  const renames = new Map<string, string>();
  for (const [name, entry] of Object.entries(before)) {
    const renamed = Object.hasOwn(after, name) ? undefined : added.get(entry);
    if (renamed !== undefined) renames.set(name, renamed);
  }
  return renames;
}

/** Undefined if nothing was renamed. */
function renamesBetween(before: Graph, after: Graph): Renames | undefined {
  const renames = {} as Renames;
  for (const table of TABLES) renames[table] = renamesIn(before[table], after[table]);
  return TABLES.some((table) => renames[table].size > 0) ? renames : undefined;
}

function renameSlot(key: string, renames: Renames): string {
  const [prefix, name, ...component] = key.split('.');
  const table = SLOT_TABLES.get(prefix);
  const renamed = table && renames[table].get(name);
  return renamed === undefined ? key : [prefix, renamed, ...component].join('.');
}

function renameKeys<T>(table: Readonly<Record<string, T>>, renames: ReadonlyMap<string, string>): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [renames.get(name) ?? name, value]));
}

function renameEvent(event: HostEvent, renames: Renames): HostEvent {
  return {
    ...event,
    axes: event.axes && renameKeys(event.axes, renames.controls),
    inputs: event.inputs && renameKeys(event.inputs, renames.inputs),
    call: event.call && (renames.commands.get(event.call) ?? event.call),
  };
}

/** Frames of earlier versions of a graph, under the names that its variables, inputs and the like have now. */
export function withCurrentNames(frames: readonly RecordedFrame[], graph: Graph): RecordedFrame[] {
  let last: { version: GraphVersion; rename(frame: RecordedFrame): RecordedFrame } | undefined;
  return frames.map((frame) => {
    if (last?.version !== frame.version) last = { version: frame.version, rename: renamerFor(frame, graph) };
    return last.rename(frame);
  });
}

/** It suits every frame of the same version as this one. */
function renamerFor({ state, version: old }: RecordedFrame, graph: Graph): (frame: RecordedFrame) => RecordedFrame {
  const renames = renamesBetween(old.graph, graph);
  if (!renames) return (frame) => frame;
  const keys = state.keys.map((key) => renameSlot(key, renames));
  const version = { graph: old.graph, parameters: renameKeys(old.parameters, renames.parameters) };
  return (frame) => ({
    ...frame,
    events: frame.events.map((event) => renameEvent(event, renames)),
    state: { keys, values: frame.state.values },
    version,
  });
}

/** A hot swap from one version of a graph to another, in which what was renamed keeps its value. */
export function swapGraph(controller: Controller, program: Program, before: Graph, after: Graph): void {
  const renames = renamesBetween(before, after);
  const { keys, values }: Snapshot = controller.snapshot();
  controller.swap(program);
  if (!renames) return;
  keys.forEach((key, index) => {
    const renamed = renameSlot(key, renames);
    if (renamed !== key && controller.slot(renamed) >= 0) controller.state[controller.slot(renamed)] = values[index];
  });
}

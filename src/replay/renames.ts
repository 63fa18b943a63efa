import type { AnimatorData, Layer } from '../graph/animator-schema.ts';
import { bodyOf, own, type Body } from '../graph/document.ts';
import { usesIn, type SubgraphUse } from '../graph/edits/subgraphs.ts';
import type { Graph } from '../graph/schema.ts';
import type { Controller } from '../runtime/controller.ts';
import type { HostEvent, Snapshot } from '../runtime/events.ts';
import { modeId } from '../runtime/modes.ts';
import type { Program } from '../runtime/program.ts';
import type { GraphVersion, RecordedFrame } from './frames.ts';

const TABLES = ['parameters', 'inputs', 'variables', 'commands', 'controls', 'events'] as const;

/** The table whose names follow each prefix of a slot's key. */
const SLOT_TABLES = { input: 'inputs', variable: 'variables', stick: 'controls', event: 'events' } as const;
/** The kinds of slot whose keys hold a node's path, and so the names of the modes that it is in. */
const NODE_SLOTS = ['node', 'emit', 'mode'];

type NewNames = ReadonlyMap<string, string>;

/** For each of a graph's tables, the new names by the old ones. */
interface Renames extends Record<(typeof TABLES)[number], NewNames> {
  /** The new name of the last part of a key's prefix, as `variable.total` gives `score`. */
  slots: NewNames;
  modes: RenamedMode[];
}

/** `machine` is the path of its node. */
type RenamedMode = [machine: string, from: string, to: string];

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

/** A renamed mode is one that has gone, while one that runs the same nodes has come to the same machine. */
function* renamedModes(
  before: Graph,
  after: Graph,
  oldBody: Body = before,
  newBody: Body = after,
  prefix = '',
): Generator<RenamedMode> {
  const byPath = (body: Body): Map<string, SubgraphUse> =>
    new Map(usesIn(body).map((use) => [use.mode === undefined ? use.node : `${use.node}/${use.mode}`, use]));
  const [oldUses, newUses] = [byPath(oldBody), byPath(newBody)];
  const added = [...newUses].flatMap(([path, use]) => (oldUses.has(path) ? [] : use));
  for (const [path, { node, mode, subgraph }] of oldUses) {
    const inside = bodyOf(before, subgraph);
    const isAlike = (use: SubgraphUse): boolean =>
      use.node === node && (use.subgraph === subgraph || bodyOf(after, use.subgraph)?.nodes === inside?.nodes);
    const now = newUses.get(path) ?? added.find(isAlike);
    if (mode !== undefined && now?.mode !== undefined && now.mode !== mode) yield [prefix + node, mode, now.mode];
    const insideNow = now && bodyOf(after, now.subgraph);
    if (inside && insideNow) yield* renamedModes(before, after, inside, insideNow, `${prefix}${path}/`);
  }
}

const under = (prefix: string, names: NewNames): [string, string][] =>
  [...names].map(([from, to]) => [`${prefix}.${from}`, to]);

function animatorRenames({ animator: before }: Graph, { animator: after }: Graph): [string, string][] {
  if (!before || !after) return [];
  const statesOf = ({ layers }: AnimatorData): Record<string, Layer['states']> =>
    Object.fromEntries(layers.map(({ name, states }) => [name, states]));
  const [oldStates, newStates] = [statesOf(before), statesOf(after)];
  const layers = renamesIn(oldStates, newStates);
  return [
    ...under('animator', renamesIn(before.parameters, after.parameters)),
    ...under('layerWeight', layers),
    ...under('playback', layers),
    ...Object.entries(oldStates).flatMap(([layer, states]) =>
      under(`playback.${layer}`, renamesIn(states, own(newStates, layer))),
    ),
  ];
}

/** Undefined if nothing was renamed. */
function renamesBetween(before: Graph, after: Graph): Renames | undefined {
  if (before === after) return undefined;
  const tables = {} as Record<(typeof TABLES)[number], NewNames>;
  for (const table of TABLES) tables[table] = renamesIn(before[table], after[table]);
  const modes = [...renamedModes(before, after)];
  const slots = new Map([
    ...Object.entries(SLOT_TABLES).flatMap(([prefix, table]) => under(prefix, tables[table])),
    ...animatorRenames(before, after),
    ...modes.flatMap(([machine, from, to]) => NODE_SLOTS.map((kind) => [`${kind}.${machine}/${from}`, to] as const)),
  ]);
  return slots.size > 0 || TABLES.some((table) => tables[table].size > 0) ? { ...tables, slots, modes } : undefined;
}

const renameSlot = (key: string, { slots }: Renames): string =>
  key.replace(/[^./]+/g, (name, at: number) => slots.get(key.slice(0, at + name.length)) ?? name);

/** A machine's slot holds the hash of its active mode's name. */
function renameActiveModes({ keys, values }: Snapshot, { modes }: Renames): Snapshot['values'] {
  const slots = modes.flatMap(([machine, from, to]) => {
    const slot = keys.indexOf(`mode.${machine}.active`);
    return values[slot] === modeId(from) ? [[slot, modeId(to)] as const] : [];
  });
  const ids = new Map(slots);
  return ids.size > 0 ? Float64Array.from(values, (value, slot) => ids.get(slot) ?? value) : values;
}

function renameKeys<T>(table: Readonly<Record<string, T>>, renames: NewNames): Record<string, T> {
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
    state: { keys, values: renameActiveModes(frame.state, renames) },
    version,
  });
}

/** A hot swap from one version of a graph to another, in which what was renamed keeps its value. */
export function swapGraph(controller: Controller, program: Program, before: Graph, after: Graph): void {
  const renames = renamesBetween(before, after);
  const state = controller.snapshot();
  controller.swap(program);
  if (!renames) return;
  const values = renameActiveModes(state, renames);
  state.keys.forEach((key, index) => {
    const renamed = renameSlot(key, renames);
    const isChanged = renamed !== key || !Object.is(values[index], state.values[index]);
    if (isChanged && controller.slot(renamed) >= 0) controller.state[controller.slot(renamed)] = values[index];
  });
}

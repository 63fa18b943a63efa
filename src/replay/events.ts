import { own, typesOfLiteral } from '../graph/document.ts';
import type { Literal } from '../graph/schema.ts';
import type { HostEvent } from '../runtime/events.ts';
import { layoutOf } from '../runtime/layout.ts';
import type { Program, Value, ValueType } from '../runtime/program.ts';
import { readsVelocity } from '../testing/check-scenario.ts';

/** In the order in which `apply` does them. */
const FIELDS = [
  'restart',
  'teleport',
  'velocity',
  'impulse',
  'parameters',
  'press',
  'release',
  'axes',
  'mouse',
  'wheel',
  'pointer',
  'camera',
  'inputs',
  'call',
  'neighbors',
];

const fits = (type: ValueType | undefined, value: Value): boolean =>
  type !== undefined && typesOfLiteral(value as Literal).includes(type);

/** The entries that pass a test, or undefined if none does. */
export function filterEntries<T>(
  table: Readonly<Record<string, T>> | undefined,
  keep: (name: string, value: T) => boolean,
): Record<string, T> | undefined {
  const kept = table && Object.entries(table).filter(([name, value]) => keep(name, value));
  return kept?.length ? Object.fromEntries(kept) : undefined;
}

/** An event without what a program has no place for, as after an edit has removed an input or changed a command. */
export function fitEvent(event: HostEvent, program: Program): HostEvent {
  const { call, args = [] } = event;
  // Most events are keys and looks, which fit any program, and copying them would be a third of a replay's time.
  if (
    (event.parameters ?? event.axes ?? event.inputs ?? event.velocity ?? event.impulse ?? call) === undefined &&
    !program.drivesCamera
  )
    return event;
  const types = call === undefined ? undefined : own(program.commands, call);
  const callable = types?.length === args.length && args.every((value, index) => fits(types[index], value));
  return {
    ...event,
    ...(!readsVelocity(program) && { velocity: undefined, impulse: undefined }),
    parameters: filterEntries(event.parameters, (name, value) => fits(own(program.parameters, name)?.type, value)),
    axes: filterEntries(event.axes, (axis) => layoutOf(program).sticks.has(axis)),
    camera: program.drivesCamera ? undefined : event.camera,
    inputs: filterEntries(event.inputs, (name, value) => fits(own(program.inputs, name), value)),
    call: callable ? call : undefined,
    args: callable && args.length > 0 ? args : undefined,
  };
}

/** The fewest events that do what one step's events do, in the same order. Fields that are undefined are left out. */
export function mergeEvents(events: readonly HostEvent[]): HostEvent[] {
  const merged: Record<string, unknown>[] = [];
  let reached = Infinity;
  for (const event of events as readonly Record<string, unknown>[]) {
    FIELDS.forEach((field, rank) => {
      const value = event[field];
      if (value === undefined) return;
      const joins = rank === reached && /^(press|release|axes|inputs|parameters)$/.test(field);
      if (rank <= reached && !joins) merged.push({});
      const target = merged[merged.length - 1];
      const before = target[field];
      if (!joins) target[field] = value;
      else target[field] = Array.isArray(before) ? before.concat(value) : { ...Object(before), ...Object(value) };
      if (field === 'call' && event.args) target.args = event.args;
      reached = rank;
    });
  }
  return merged;
}

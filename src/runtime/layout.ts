import type { Program } from './program.ts';
import { CORE_STATE } from './slots.ts';
import { COMPONENTS } from './values.ts';

/** Where a program keeps each thing. */
export interface Layout {
  /** The key of every slot of one character, in order. */
  keys: readonly string[];
  slots: ReadonlyMap<string, number>;
  initial: Float64Array;
  /** The slots of each key or button that the graph reads, by its code. An edge that it never reads has none. */
  buttons: ReadonlyMap<string, { held: number; pressed?: number; released?: number }>;
  /** The other codes that a host has given, so that each is examined once. */
  unreadKeys: Set<string>;
  /** The stick's slot of each axis that the graph reads. */
  sticks: ReadonlyMap<string, number>;
  /** Those of the two axes that games set at every frame, or -1. Looking a name up takes as long as a small step. */
  horizontal: number;
  vertical: number;
  /** Pixels since the last step, if the graph reads them. */
  mouseX: number | undefined;
  mouseY: number | undefined;
  /** The slots that count emissions: that of each Emit node, in the order in which they run, and then each event's. */
  counters: readonly { slot: number; event: string; path?: string }[];
  /** The first slot of each parameter in the parameter array. */
  parameters: ReadonlyMap<string, number>;
  parameterCount: number;
}

const layouts = new WeakMap<Program, Layout>();

export function placeParameters(declared: Program['parameters']): Pick<Layout, 'parameters' | 'parameterCount'> {
  const parameters = new Map<string, number>();
  let parameterCount = 0;
  for (const name of Object.keys(declared).sort()) {
    parameters.set(name, parameterCount);
    parameterCount += COMPONENTS[declared[name].type].length;
  }
  return { parameters, parameterCount };
}

export function layoutOf(program: Program): Layout {
  let layout = layouts.get(program);
  if (!layout) {
    const state = { ...CORE_STATE, ...program.state };
    const keys = Object.keys(state);
    const slots = new Map(keys.map((key, slot) => [key, slot]));
    const under = (prefix: string): [string, number][] =>
      [...slots].filter(([key]) => key.startsWith(prefix)).map(([key, slot]) => [key.slice(prefix.length), slot]);
    layout = {
      keys,
      slots,
      buttons: new Map(
        under('key.').map(([code, held]) => [
          code,
          { held, pressed: slots.get(`pressed.${code}`), released: slots.get(`released.${code}`) },
        ]),
      ),
      unreadKeys: new Set(),
      sticks: new Map(under('stick.')),
      horizontal: slots.get('stick.Horizontal') ?? -1,
      vertical: slots.get('stick.Vertical') ?? -1,
      mouseX: slots.get('mouse.x'),
      mouseY: slots.get('mouse.y'),
      counters: [
        ...(program.emitters ?? []).flatMap(({ path, event }) => {
          const slot = slots.get(`emit.${path}.count`);
          return slot === undefined ? [] : { slot, event, path };
        }),
        ...under('event.').map(([event, slot]) => ({ slot, event })),
      ],
      initial: Float64Array.from(Object.values(state)),
      ...placeParameters(program.parameters),
    };
    layouts.set(program, layout);
  }
  return layout;
}

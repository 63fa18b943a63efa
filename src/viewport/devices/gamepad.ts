import type { DeviceState } from './signals.ts';

/** Unity's, as a share of full tilt. */
export const DEAD_ZONE = 0.19;
/** A trigger at rest may read this much. */
const TRIGGER_DEAD_ZONE = 0.05;

/** Removes the dead zone by length, so that directions stay true, and stretches the rest to span 0 to 1. */
export function outsideDeadZone(x: number, y: number): [x: number, y: number] {
  const tilt = Math.hypot(x, y);
  if (!(tilt > DEAD_ZONE)) return [0, 0];
  const scale = (Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
  return [x * scale, y * scale];
}

type Pad = Pick<Gamepad, 'id' | 'mapping' | 'axes' | 'buttons'>;

/** What one pad is doing, in the terms of the standard layout. */
interface Reading {
  left: [x: number, y: number];
  right: [x: number, y: number];
  /** How far each button is down, from 0 to 1. */
  pressures: number[];
  pressed: boolean[];
}

const BUTTONS = Array.from({ length: 17 }, (_, index) => `Gamepad${index}`);
const AT_REST: Reading = { left: [0, 0], right: [0, 0], pressures: [], pressed: [] };

/** A browser gives an empty mapping for a pad that it does not know. */
const isStandard = ({ mapping }: Pad): boolean => mapping !== '' && mapping !== 'xr-standard';

const stickOf = ({ axes }: Pad, first: number): [number, number] =>
  outsideDeadZone(axes[first] ?? 0, 0 - (axes[first + 1] ?? 0));

function pressureOf({ pressed, value = Number(pressed) }: GamepadButton): number {
  return value > TRIGGER_DEAD_ZONE ? Math.min(1, (value - TRIGGER_DEAD_ZONE) / (1 - TRIGGER_DEAD_ZONE)) : 0;
}

/** One flag for each thing that a player may be using. */
const inUse = ({ left, right, pressed, pressures }: Reading): boolean[] => [
  left.some(Boolean),
  right.some(Boolean),
  ...pressed.map((isDown, index) => isDown || pressures[index] > 0),
];

/**
 * Gives a function that reads one of the connected pads into `source`: the one at `onlyIndex`, or else the one on which
 * a button or a stick last began to be used.
 *
 * Of a pad without the standard mapping, only the buttons and the first two axes are read, and those only once they
 * have been seen at the centre. Its other axes may be triggers or pedals, which rest at −1.
 */
export function createGamepadReader(source: DeviceState, onlyIndex?: number): (pads: readonly (Pad | null)[]) => void {
  const known = new Map<number, { id: string; wasCentered: boolean; inUse: boolean[] }>();
  let active = onlyIndex;

  function read(pad: Pad, index: number): Reading {
    let state = known.get(index);
    if (!state || state.id !== pad.id) {
      known.set(index, (state = { id: pad.id, wasCentered: false, inUse: [] }));
      if (!isStandard(pad))
        console.warn(`The gamepad "${pad.id}" has no standard mapping, so its right stick is not read.`);
    }
    const left = stickOf(pad, 0);
    state.wasCentered ||= isStandard(pad) || !left.some(Boolean);
    const reading = {
      left: state.wasCentered ? left : AT_REST.left,
      right: isStandard(pad) ? stickOf(pad, 2) : AT_REST.right,
      pressures: pad.buttons.map(pressureOf),
      pressed: pad.buttons.map(({ pressed }) => pressed),
    };
    const before = state.inUse;
    state.inUse = inUse(reading);
    if (state.inUse.some((isUsed, flag) => isUsed && !before[flag])) active = onlyIndex ?? index;
    return reading;
  }

  return (pads) => {
    for (const index of known.keys()) if (!pads[index]) known.delete(index);
    const readings = pads.map((pad, index) => pad && read(pad, index));
    const { left, right, pressures, pressed } = readings[active ?? -1] ?? AT_REST;
    [source.sticks.LeftX, source.sticks.LeftY] = left;
    [source.sticks.RightX, source.sticks.RightY] = right;
    BUTTONS.forEach((code, index) => {
      source.set(code, pressed[index] ?? false);
      source.pressures.set(code, pressures[index] ?? 0);
    });
  };
}

/** By their `Gamepad.index`. */
export function connectedGamepads(): (Pad | null)[] {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // A page that is not secure has no such function, and a frame's policy can forbid it.
    return [];
  }
}

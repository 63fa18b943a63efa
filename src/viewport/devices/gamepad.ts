import type { DeviceState } from './signals.ts';

/** Unity's, as a share of full tilt. */
export const DEAD_ZONE = 0.19;

/** Removes the dead zone by length, so that directions stay true, and stretches the rest to span 0 to 1. */
export function outsideDeadZone(x: number, y: number): [x: number, y: number] {
  const tilt = Math.hypot(x, y);
  if (!(tilt > DEAD_ZONE)) return [0, 0];
  const scale = (Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
  return [x * scale, y * scale];
}

type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

/** The stick that is tilted furthest among the pads, with up positive. */
function strongestStick(pads: readonly Pad[], firstAxis: number): [x: number, y: number] {
  return pads
    .map(({ axes }) => outsideDeadZone(axes[firstAxis] ?? 0, 0 - (axes[firstAxis + 1] ?? 0)))
    .reduce((best, stick) => (Math.hypot(...stick) > Math.hypot(...best) ? stick : best), [0, 0]);
}

const BUTTONS = Array.from({ length: 17 }, (_, index) => `Gamepad${index}`);

/** Reads every connected pad as one, by the standard layout. */
export function readGamepads(pads: readonly Pad[], source: DeviceState): void {
  const { sticks } = source;
  [sticks.LeftX, sticks.LeftY] = strongestStick(pads, 0);
  [sticks.RightX, sticks.RightY] = strongestStick(pads, 2);
  BUTTONS.forEach((code, index) => {
    const pressed = pads.some((pad) => pad.buttons[index]?.pressed);
    source.set(code, pressed);
  });
}

export function connectedGamepads(): Pad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that is not secure has no such function, and a frame's policy can forbid it.
    return [];
  }
}

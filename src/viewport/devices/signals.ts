import type { Stick } from '../../runtime/program.ts';

export type Sticks = Record<Stick, number>;

const centeredSticks = (): Sticks => ({ LeftX: 0, LeftY: 0, RightX: 0, RightY: 0 });

/** The buttons and sticks of one device. */
export interface DeviceState {
  readonly held: ReadonlySet<string>;
  readonly sticks: Sticks;
  /** How far each gamepad button is down, from 0 to 1. Only a trigger has values between. */
  readonly pressures: Map<string, number>;
  /** Holds or lets go of a button. A press is remembered, so that a tap between two steps is not lost. */
  set(code: string, held: boolean): void;
  releaseAll(): void;
}

/** `presses` collects each new press, until its owner empties it. */
export function createDeviceState(presses: Set<string>): DeviceState {
  const held = new Set<string>();
  const sticks = centeredSticks();
  const pressures = new Map<string, number>();
  return {
    held,
    sticks,
    pressures,
    set(code, down) {
      if (!down) held.delete(code);
      else if (!held.has(code)) {
        held.add(code);
        presses.add(code);
      }
    },
    releaseAll() {
      held.clear();
      pressures.clear();
      Object.assign(sticks, centeredSticks());
    },
  };
}

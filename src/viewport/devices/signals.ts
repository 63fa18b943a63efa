import type { Stick } from '../../runtime/program.ts';

export type Sticks = Record<Stick, number>;

export const STICKS: readonly Stick[] = ['LeftX', 'LeftY', 'RightX', 'RightY'];

export const centredSticks = (): Sticks => ({ LeftX: 0, LeftY: 0, RightX: 0, RightY: 0 });

/** The buttons and sticks of one device. */
export interface DeviceState {
  readonly held: ReadonlySet<string>;
  readonly sticks: Sticks;
  /** Holds or lets go of a button. A press is remembered, so that a tap between two steps is not lost. */
  set(code: string, held: boolean): void;
  releaseAll(): void;
}

/** `presses` collects each new press, until its owner empties it. */
export function createSource(presses: Set<string>): DeviceState {
  const held = new Set<string>();
  const sticks = centredSticks();
  return {
    held,
    sticks,
    set(code, down) {
      if (!down) held.delete(code);
      else if (!held.has(code)) {
        held.add(code);
        presses.add(code);
      }
    },
    releaseAll() {
      held.clear();
      Object.assign(sticks, centredSticks());
    },
  };
}

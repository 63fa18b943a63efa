import type { Character } from '../../runtime/character.ts';
import { layoutOf } from '../../runtime/layout.ts';
import type { Program, Stick } from '../../runtime/program.ts';
import { codesOf } from './controls.ts';
import { createDeviceState, type DeviceState } from './signals.ts';

/** Pixels a second of mouse movement that a stick stands for at full tilt. */
export const STICK_AS_MOUSE = 700;

/** Squares a tilt, which leaves the middle of a stick's travel for fine aim. */
export const eased = (tilt: number): number => tilt * Math.abs(tilt);

export const readsMouse = (program: Program): boolean =>
  program.drivesCamera || Object.values(program.controls).some((binding) => binding.mouse);

const TRIGGERS = ['Gamepad6', 'Gamepad7'];

/** The triggers that a program reads only as part of an axis, which then follows how far they are pulled. */
function analogTriggersOf(program: Program): string[] {
  const { sticks, buttons } = layoutOf(program);
  return TRIGGERS.filter((code) => {
    const users = Object.keys(program.controls).filter((name) => codesOf(program.controls[name]).includes(code));
    const { pressed, released } = buttons.get(code) ?? {};
    return users.length > 0 && users.every((name) => sticks.has(name)) && (pressed ?? released) === undefined;
  });
}

/** Merges devices and hands their changes to a character, so that each press and mouse movement meets one step. */
export interface InputMerger {
  addSource(): DeviceState;
  moveMouse(dx: number, dy: number): void;
  /** The strongest tilt among the devices. */
  stick(name: Stick): number;
  /** Call before a step of `dt` seconds. It gives the codes that were pressed since the last one. */
  send(character: Character, dt: number): string[];
  /** Takes the character's state as what was last sent, so that the next step brings it in line with the devices. */
  resync(character: Character): void;
  /** Forgets the presses and the mouse movement that no step has seen. */
  discard(): void;
  releaseAll(): void;
}

export function createInputMerger(): InputMerger {
  const sources: DeviceState[] = [];
  const presses = new Set<string>();
  const mouse = { x: 0, y: 0 };
  // Changes are judged against what was sent, not against the state, so that a host can press other keys itself.
  const sentKeys = new Set<string>();
  const tiltedAxes = new Set<string>();

  const stick = (name: Stick): number =>
    sources.reduce((best, { sticks }) => (Math.abs(sticks[name]) > Math.abs(best) ? sticks[name] : best), 0);

  let analog: { program: Program; triggers: string[] } | undefined;
  function isAnalog({ program }: Character, code: string): boolean {
    if (analog?.program !== program) analog = { program, triggers: analogTriggersOf(program) };
    return analog.triggers.includes(code);
  }

  /** The furthest that any of these is pulled, among the analog triggers. */
  function pull(character: Character, codes: readonly string[] = []): number {
    let most = 0;
    for (const code of codes) {
      if (isAnalog(character, code))
        for (const { pressures } of sources) most = Math.max(most, pressures.get(code) ?? 0);
    }
    return most;
  }

  function sendKey(character: Character, code: string): void {
    // A hot swap can drop a key's slot and bring it back empty.
    if (character.state[character.slot(`key.${code}`)] === 0) sentKeys.delete(code);
    // As a key, a trigger would take its axis to 1, so it is one only when it is pulled all the way.
    const isHeld = ({ held, pressures }: DeviceState): boolean =>
      held.has(code) && (!isAnalog(character, code) || (pressures.get(code) ?? 1) === 1);
    const held = sources.some(isHeld);
    const set = (down: boolean): void => {
      if (sentKeys.has(code) === down) return;
      if (down) character.press(code);
      else character.release(code);
      sentKeys[down ? 'add' : 'delete'](code);
    };
    if (presses.has(code) && !isAnalog(character, code)) {
      set(false);
      set(true);
    }
    set(held);
  }

  function sendAxis(character: Character, axis: string, tilt: number): void {
    const slot = character.slot(`stick.${axis}`);
    if (slot < 0 || (tilt === 0 && !tiltedAxes.has(axis))) return;
    if (character.state[slot] !== tilt) character.setAxis(axis, tilt);
    tiltedAxes[tilt === 0 ? 'delete' : 'add'](axis);
  }

  function sendSticks(character: Character, dt: number): void {
    for (const [axis, binding] of Object.entries(character.program.controls)) {
      const pulled = pull(character, binding.positive) - pull(character, binding.negative);
      const pushed = binding.stick ? stick(binding.stick) : 0;
      const tilt = Math.abs(pulled) > Math.abs(pushed) ? pulled : pushed;
      if (binding.mouse) mouse[binding.mouse] += eased(tilt) * STICK_AS_MOUSE * dt * (binding.mouse === 'x' ? 1 : -1);
      else sendAxis(character, axis, tilt);
    }
  }

  function discard(): void {
    presses.clear();
    mouse.x = mouse.y = 0;
  }

  return {
    stick,
    discard,
    addSource() {
      const source = createDeviceState(presses);
      sources.push(source);
      return source;
    },
    moveMouse(dx, dy) {
      mouse.x += dx;
      mouse.y += dy;
    },
    send(character, dt) {
      for (const code of layoutOf(character.program).buttons.keys()) sendKey(character, code);
      sendSticks(character, dt);
      if ((mouse.x || mouse.y) && readsMouse(character.program)) character.moveMouse(mouse.x, mouse.y);
      const pressed = [...presses];
      discard();
      return pressed;
    },
    resync({ program, state, offset }) {
      const { buttons, sticks } = layoutOf(program);
      sentKeys.clear();
      tiltedAxes.clear();
      for (const [code, { held }] of buttons) if (state[offset + held] !== 0) sentKeys.add(code);
      for (const [axis, slot] of sticks) if (state[offset + slot] !== 0) tiltedAxes.add(axis);
    },
    releaseAll() {
      sources.forEach((source) => source.releaseAll());
    },
  };
}

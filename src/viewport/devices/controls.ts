import { layoutOf } from '../../runtime/layout.ts';
import type { Binding, Program } from '../../runtime/program.ts';
import { printedKey } from './keyboard-layout.ts';

/** Something that a player can press or push, by the name that they should see. */
export interface Control extends Binding {
  name: string;
}

const KEY_LABELS = new Map([
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ControlLeft', 'Ctrl'],
  ['ControlRight', 'Right Ctrl'],
  ['Mouse0', 'Click'],
  ['Mouse1', 'Right-click'],
  ['Mouse2', 'Middle-click'],
]);

/** The standard gamepad's buttons, as an Xbox pad prints them. */
const PAD_LABELS = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← → Home'.split(' ');

export const isGamepadCode = (code: string): boolean => code.startsWith('Gamepad');

/** What is printed on a key of the player's keyboard, or on a button. */
export function keyLabel(code: string): string {
  if (isGamepadCode(code)) return `Pad ${PAD_LABELS[Number(code.slice('Gamepad'.length))]}`;
  return (
    printedKey(code) ??
    KEY_LABELS.get(code) ??
    code.replace(/^(Key|Digit)|Left$/, '').replace(/^(.+)Right$/, 'Right $1')
  );
}

export const codesOf = ({ positive = [], negative = [] }: Binding): string[] => [...positive, ...negative];

/** The axes and buttons that a program reads, and then each key that it reads by its code alone. */
export function controlsOf(program: Program): Control[] {
  const named = Object.entries(program.controls).map(([name, binding]) => ({ ...binding, name }));
  const bound = new Set(named.flatMap(codesOf));
  const bare = [...layoutOf(program).buttons.keys()].filter((code) => !bound.has(code));
  return [...named, ...bare.map((code) => ({ name: keyLabel(code), positive: [code] }))];
}

import { own } from '../../graph/document.ts';
import { KEY_CODES } from '../../graph/key-codes.ts';
import { nearest } from '../../graph/suggest.ts';
import { TranslationError } from '../findings.ts';

/** Unity's standard numbers for a pad's buttons, as the browser's. */
const PAD_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 10, 11];

const RENAMED: Record<string, string> = {
  Return: 'Enter',
  Equals: 'Equal',
  LeftBracket: 'BracketLeft',
  RightBracket: 'BracketRight',
  Numlock: 'NumLock',
  Print: 'PrintScreen',
  Menu: 'ContextMenu',
  Esc: 'Escape',
  ...Object.fromEntries(
    ['Up', 'Down', 'Left', 'Right'].flatMap((direction) => [
      [`${direction}Arrow`, `Arrow${direction}`],
      [direction, `Arrow${direction}`],
    ]),
  ),
  ...Object.fromEntries(
    Object.entries({
      Shift: 'Shift',
      Control: 'Control',
      Ctrl: 'Control',
      Alt: 'Alt',
      Command: 'Meta',
      Cmd: 'Meta',
      Meta: 'Meta',
      Windows: 'Meta',
    }).flatMap(([unity, web]) => ['Left', 'Right'].map((side) => [side + unity, web + side])),
  ),
  ...Object.fromEntries(
    Object.entries({
      Plus: 'Add',
      Minus: 'Subtract',
      Multiply: 'Multiply',
      Divide: 'Divide',
      Period: 'Decimal',
      Enter: 'Enter',
      Equals: 'Equal',
    }).map(([unity, web]) => [`Keypad${unity}`, `Numpad${web}`]),
  ),
  ...Object.fromEntries([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, `Key${letter}`])),
  ...Object.fromEntries(
    PAD_BUTTONS.flatMap((button, digit) => [
      [`${digit}`, `Digit${digit}`],
      [`Alpha${digit}`, `Digit${digit}`],
      [`Keypad${digit}`, `Numpad${digit}`],
      [`[${digit}]`, `Numpad${digit}`],
      [`JoystickButton${digit}`, `Gamepad${button}`],
      [`Joystick1Button${digit}`, `Gamepad${button}`],
    ]),
  ),
};

const NAMES = [...Object.keys(RENAMED), ...KEY_CODES];

/** The `KeyboardEvent.code` of a KeyCode, or of a name such as "left shift". */
export function codeOfKey(name: string): string {
  const spelt = name.replaceAll(' ', '').toLowerCase();
  const known = NAMES.find((each) => each.toLowerCase() === spelt);
  if (known) return own(RENAMED, known) ?? known;
  const meant = nearest(name, NAMES);
  throw new TranslationError(
    `There is no key "${name}". ${meant ? `Did you mean "${meant}"?` : 'Choose another.'}`,
    'now',
    'unknown-name',
  );
}

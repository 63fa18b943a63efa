import { suggest } from './suggest.ts';

const numbered = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => `${prefix}${first + index}`);
const suffixed = (prefix: string, suffixes: string): string[] => suffixes.split(' ').map((suffix) => prefix + suffix);

/** `KeyboardEvent.code` values, mouse buttons (left, right, middle, back, forward) and standard gamepad buttons. */
export const KEY_CODES: readonly string[] = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...numbered('Digit', 0, 9),
  ...suffixed('Arrow', 'Up Down Left Right'),
  ...['Shift', 'Control', 'Alt', 'Meta'].flatMap((modifier) => suffixed(modifier, 'Left Right')),
  ...suffixed('', 'Space Enter Escape Tab Backspace CapsLock Insert Delete Home End PageUp PageDown ContextMenu'),
  ...suffixed('', 'Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'),
  ...suffixed('', 'IntlBackslash IntlRo IntlYen NumLock ScrollLock Pause PrintScreen'),
  ...numbered('Numpad', 0, 9),
  ...suffixed('Numpad', 'Add Subtract Multiply Divide Decimal Enter Equal Comma'),
  ...numbered('F', 1, 24),
  ...numbered('Mouse', 0, 4),
  ...numbered('Gamepad', 0, 16),
];

/** Why a code is unknown, or undefined if it is known. It knows the names that people bring from elsewhere. */
export function keyCodeError(code: string): string | undefined {
  if (KEY_CODES.includes(code)) return undefined;
  const sideLast = code.replace(/^(left|right|up|down) ?(.+)$/i, '$2$1');
  const guesses = [`Key${code}`, `Digit${code}`, `Arrow${code}`, `${code}Left`, sideLast].map((guess) =>
    guess.toLowerCase().replace('ctrl', 'control'),
  );
  const meant = KEY_CODES.find((known) => guesses.includes(known.toLowerCase()));
  const advice = suggest(meant ?? code, KEY_CODES, 'Use a KeyboardEvent.code, such as KeyW, Space or ShiftLeft.');
  return `"${code}" is not a key. ${advice}`;
}

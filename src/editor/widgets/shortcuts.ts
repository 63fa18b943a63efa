const ON_APPLE = typeof navigator !== 'undefined' && /Mac|iPhone|iPad/.test(navigator.userAgent);

const WORDS: Record<string, string> = {
  Mod: ON_APPLE ? '⌘' : 'Ctrl',
  Alt: ON_APPLE ? '⌥' : 'Alt',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Plus: '+',
  ContextMenu: 'Menu',
};

/** `Mod+Shift+Z` as people read it on this system. */
export function describeKeys(keys: string): string {
  return keys
    .split('+')
    .map((key) => WORDS[key] ?? key)
    .join('+');
}

/** A key press in the form of `Shortcut.keys`. */
export function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Option on a Mac, and a Cyrillic or Greek layout, give a letter's key another character.
  const letter = /^[a-z]$/i.test(key)
    ? key
    : /^Key[A-Z]$/.test(code) && (altKey || key > '~')
      ? code.at(-1)
      : undefined;
  const name = letter?.toUpperCase() ?? { ' ': 'Space', '+': 'Plus' }[key] ?? key;
  // Shift is part of how a sign such as ? is typed.
  const shifted = shiftKey && (letter !== undefined || key.length > 1 || key === ' ');
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+');
}

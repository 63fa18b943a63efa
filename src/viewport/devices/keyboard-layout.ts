// A key's code names its place on a US keyboard: KeyW is the key that AZERTY prints as Z.

/** The keys whose print depends on the layout. The top row is printed with its digits on all of them. */
const VARYING_KEYS = /^(Key|Bracket|Intl|Semicolon|Quote|Backquote|Backslash|Comma|Period|Slash|Minus|Equal)/;
/** A keyboard for another script prints the US letters too, and players know the keys by those. */
const LATIN_OR_SIGN = /^[\p{Script=Latin}\p{P}\p{S}]$/u;

const printed = new Map<string, string>();
const listeners = new Set<() => void>();

/** What the player's keyboard prints on a key, if that is known. */
export const printedKey = (code: string): string | undefined => printed.get(code);

function learn(code: string, key: string): void {
  // The capital of ß is two letters.
  const label = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
  if (!VARYING_KEYS.test(code) || !LATIN_OR_SIGN.test(key) || printed.get(code) === label) return;
  printed.set(code, label);
  for (const listener of listeners) listener();
}

interface LayoutNavigator {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Chromium tells the whole layout. Elsewhere, each key is learned when it is first pressed. */
export function watchKeyboardLayout(changed: () => void, signal: AbortSignal): void {
  const listener = (): void => changed();
  const ask = (): void =>
    void (navigator as LayoutNavigator).keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((key, code) => learn(code, key)),
      // A frame's policy can forbid it.
      () => {},
    );
  const onKeyDown = ({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void => {
    if (!shiftKey && !altKey && !ctrlKey) learn(code, key);
  };
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('focus', ask, { signal });
  ask();
}

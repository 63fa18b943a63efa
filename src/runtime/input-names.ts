import type { Instance } from './instance.ts';
import { warnOnce } from './warn.ts';

/** A game may pass on every key, so a code that the graph does not read is reported only if it looks like a mistake. */
export function warnOfKey({ program: { controls }, layout }: Instance, code: string): void {
  if (layout.unreadKeys.has(code)) return;
  layout.unreadKeys.add(code);
  const typed = String(code).toLowerCase();
  const control = Object.keys(controls).find((name) => name.toLowerCase() === typed);
  const meant = control
    ? controls[control].positive?.[0]
    : [...layout.buttons.keys()].find((known) =>
        [typed, `key${typed}`, typed === ' ' && 'space'].includes(known.toLowerCase()),
      );
  if (meant) warnOnce(`"${code}" is not the code of a key or a button, so it is ignored. Did you mean "${meant}"?`);
}

/** A game may set these for any graph. */
const STANDARD_AXES = ['Horizontal', 'Vertical', 'Mouse X', 'Mouse Y'];

export function warnOfAxis(read: Iterable<string>, axis: string): void {
  if (STANDARD_AXES.includes(axis)) return;
  warnOnce(`The graph reads no axis "${axis}", so it is ignored. It reads: ${[...read].join(', ') || 'none'}.`);
}

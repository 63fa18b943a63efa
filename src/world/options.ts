import { warnOnce } from '../runtime/warn.ts';

/** A game may pass a larger object of its own, so a name that is not known is no error. */
export function warnOfUnknown(
  given: object,
  known: readonly string[],
  what: string,
  allowed: readonly string[] = [],
): void {
  for (const name of Object.keys(given)) {
    if (known.includes(name) || allowed.includes(name)) continue;
    warnOnce(`${what} has no option "${name}", so it is ignored. It has: ${known.join(', ')}.`);
  }
}

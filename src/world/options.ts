import { warnOnce } from '../runtime/warn.ts';

/** A game may pass a larger object of its own, so a name that is not known is no error. */
export function warnOfUnknown(
  given: object,
  known: readonly string[],
  what: string,
  allowed: readonly string[] = [],
): void {
  const name = Object.keys(given).find((key) => !known.includes(key) && !allowed.includes(key));
  if (name !== undefined) warnOnce(`${what} has no option "${name}", so it is ignored. It has: ${known.join(', ')}.`);
}

// Every host has one, but the language's own types do not declare it.
declare const console: { warn(message: string): void };

const shown = new Set<string>();

/** Reports a mistake that must not throw, since games may have been shipped with it. */
export function warnOnce(message: string): void {
  if (!shown.has(message)) console.warn(`Locograph: ${message}`);
  shown.add(message);
}

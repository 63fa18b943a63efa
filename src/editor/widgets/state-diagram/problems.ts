import type { Diagnostic } from '../../../graph/diagnostic.ts';
import type { Problem } from './types.ts';

/** The worst error or warning whose path begins with these keys. */
export function problemAt(diagnostics: readonly Diagnostic[], ...keys: (string | number)[]): Problem | undefined {
  const found = diagnostics.filter(({ path }) => keys.every((key, index) => path?.[index] === key));
  return found.find(({ severity }) => severity === 'error') ?? found.find(({ severity }) => severity === 'warning');
}

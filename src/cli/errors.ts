import { messageOf } from '../graph/diagnostic.ts';
import { warn } from './output.ts';

export const EXIT = { failed: 1, badInput: 2 } as const;

/** Sets the exit status, unless it is already worse. */
export function failWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Shows an error with no stack trace, unless LOCOGRAPH_DEBUG asks for one. */
export function showError(error: unknown): void {
  const message = messageOf(error);
  if (message) warn(`error: ${process.env.LOCOGRAPH_DEBUG && error instanceof Error ? error.stack : message}`);
  failWith(EXIT.badInput);
}

/** Does one file's work. If it fails, the error is shown and the other files are still processed. */
export async function catchErrors(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    showError(error);
  }
}

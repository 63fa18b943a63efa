import type { DecodedText } from '../../graph/json/text.ts';

/** Hands a text to the browser as a file to save. */
export function download(fileName: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  // Some browsers read the address only once the user has answered their prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks the user for files. `accept` lists their extensions. */
export function pickFiles(accept: string): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** A graph's name as a file's: letters and digits of any script, joined by hyphens. */
export function fileStem(name = ''): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['untitled']).join('-').slice(0, 80);
}

/** Resolves to whether the browser allowed it. A page served over plain HTTP has no clipboard at all. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The text of a user's file, in whichever encoding it was saved. */
export async function readText(file: File): Promise<DecodedText> {
  const [{ decodeFile }, bytes] = await Promise.all([import('../../graph/json/decode.ts'), file.arrayBuffer()]);
  return decodeFile(bytes);
}

import { LIMITS } from '../../graph/limits.ts';

/** A browser never sends the fragment to a server. After this comes the graph's file, deflated, in base64url. */
const MARK = '#graph=';

export function isShareFragment(fragment: string): boolean {
  return fragment.startsWith(MARK);
}

export async function toFragment(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined as soon as the limit is passed, since a short link can unpack to gigabytes. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Blob | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > LIMITS.fileBytes) return void reader.cancel();
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}

/** The file that a fragment carries, or why it cannot be had. */
export async function fromFragment(fragment: string): Promise<{ text: string } | { error: string }> {
  try {
    const base64 = fragment.slice(MARK.length).replaceAll('-', '+').replaceAll('_', '/');
    const file = await inflate(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    if (file) return { text: await file.text() };
    return { error: `It unpacks to more than ${LIMITS.fileBytes / 2 ** 20} MB, which is the limit for a graph.` };
  } catch {
    return { error: 'It is damaged or cut short. Ask for the whole link again, or for the graph as a file.' };
  }
}

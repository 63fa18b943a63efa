import { evaluateNodes } from '../../project/custom-nodes/evaluate.ts';
import {
  CONFLICT,
  FILE_PATH,
  MARKER,
  SESSION_PATH,
  type FileState,
  type Session,
} from '../../project/edit-protocol.ts';
import type { NodeDefinition } from '../../nodes/define.ts';

/** The file as someone else has left it. Saves are refused until one side is chosen. */
export interface OutsideChange {
  /** Undefined if the file was deleted. It may not be a valid graph. */
  text: string | undefined;
  /** Call it on loading their text, or before saving over it. Later saves then replace this version. */
  acknowledge(): void;
}

export type SaveResult =
  { status: 'saved' } | { status: 'conflict'; change: OutsideChange } | { status: 'failed'; message: string };

/** The file that `locograph edit` was given. */
export interface ServedFile {
  /** Such as `player.graph.json`. */
  name: string;
  /** As it was when the page opened. Undefined if the first save will create it. */
  text: string | undefined;
  /** Never rejects. Saves reach the file in the order of the calls. */
  save(text: string): Promise<SaveResult>;
  /** Calls the listener once for each change made outside. It returns a function that stops the calls. */
  watch(listener: (change: OutsideChange) => void): () => void;
}

export interface Served {
  /** Absent if the command named no file. */
  file?: ServedFile;
  /** From `--nodes`, for the palette and for `compile`. */
  nodes: NodeDefinition[];
  /** Why the custom nodes did not load. */
  nodesError?: string;
}

const POLL_MILLISECONDS = 1000;
const STOPPED = '"locograph edit" is not running. Start it again on the same port, and your edits will be saved.';

async function bodyOf<T>(response: Response): Promise<T> {
  const body: unknown = await response.json();
  if (response.ok || response.status === CONFLICT) return body as T;
  throw new Error((body as { message: string }).message);
}

async function openFile(name: string, url: URL): Promise<ServedFile> {
  const first = await bodyOf<FileState>(await fetch(url));
  /** The version that a save replaces, and the last one that the page has been told of. */
  let [base, lastSeen] = [first.revision, first.revision];
  let queue: Promise<unknown> = Promise.resolve();
  // One request at a time, or a poll could take the page's own save for someone else's.
  const enqueue = <T>(request: () => Promise<T>): Promise<T> => {
    const result = queue.then(request);
    queue = result.catch(() => {});
    return result;
  };
  const changeOf = ({ text, revision }: FileState): OutsideChange => {
    lastSeen = revision;
    return { text, acknowledge: () => void (base = revision) };
  };
  const put = async (text: string): Promise<SaveResult> => {
    const request = { method: 'PUT', headers: { 'If-Match': base }, body: text };
    const response = await fetch(url, request).catch(() => Promise.reject(new Error(STOPPED)));
    const state = await bodyOf<FileState>(response);
    if (response.status === CONFLICT) return { status: 'conflict', change: changeOf(state) };
    base = lastSeen = state.revision;
    return { status: 'saved' };
  };
  const poll = async (): Promise<OutsideChange | undefined> => {
    const response = await fetch(url, { headers: { 'If-None-Match': lastSeen } });
    return response.ok ? changeOf(await bodyOf<FileState>(response)) : undefined;
  };
  return {
    name,
    text: first.text,
    save: (text) => enqueue(() => put(text)).catch(({ message }: Error) => ({ status: 'failed', message })),
    watch(listener) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const look = async (): Promise<void> => {
        // The next save reports a server that has stopped.
        const change = await enqueue(poll).catch(() => undefined);
        if (timer === undefined) return;
        timer = setTimeout(look, POLL_MILLISECONDS);
        if (change) listener(change);
      };
      timer = setTimeout(look, POLL_MILLISECONDS);
      return () => {
        clearTimeout(timer);
        timer = undefined;
      };
    },
  };
}

/** Joins the `locograph edit` at an address. */
export async function connect(address: string): Promise<Served> {
  const { name, nodes, nodesError } = await bodyOf<Session>(await fetch(new URL(SESSION_PATH, address)));
  const file = name === undefined ? undefined : await openFile(name, new URL(FILE_PATH, address));
  try {
    return { file, nodes: nodes ? evaluateNodes(nodes) : [], nodesError };
  } catch (error) {
    return { file, nodes: [], nodesError: (error as Error).message };
  }
}

/** What `locograph edit` offers this page; or undefined, with no request made, if anything else serves it. */
export async function openServed(): Promise<Served | undefined> {
  return document.querySelector(`meta[name="${MARKER}"]`) ? connect(location.href) : undefined;
}

import {
  CONFLICT,
  FILE_PATH,
  IMPORTS_PATH,
  MARKER,
  SESSION_PATH,
  type FileState,
  type ImportsState,
  type Session,
} from '../../project/edit-protocol.ts';
import type { CompileOptions } from '../../compiler/analysis.ts';
import { own } from '../../graph/document.ts';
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

/** The graph files that the edited file imports. */
export interface ServedImports {
  /** Reads them as they were at the last poll. */
  readImport: NonNullable<CompileOptions['readImport']>;
  /** Calls the listener when any of them changes. It returns a function that stops the calls. */
  watch(listener: () => void): () => void;
}

export interface Served {
  /** Absent if the command named no file. */
  file?: ServedFile;
  imports?: ServedImports;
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

/** Asks for a change every so often, and tells the listener of each. It returns a function that stops asking. */
function pollFor<T>(ask: () => Promise<T | undefined>, listener: (change: T) => void): () => void {
  let stopped = false;
  const poll = async (): Promise<void> => {
    // The next save reports a server that has stopped.
    const change = await ask().catch(() => undefined);
    if (stopped) return;
    timer = setTimeout(poll, POLL_MILLISECONDS);
    if (change) listener(change);
  };
  let timer = setTimeout(poll, POLL_MILLISECONDS);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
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
    watch: (listener) => pollFor(() => enqueue(poll), listener),
  };
}

async function openImports(url: URL): Promise<ServedImports> {
  let state = await bodyOf<ImportsState>(await fetch(url));
  const poll = async (): Promise<ImportsState | undefined> => {
    const response = await fetch(url, { headers: { 'If-None-Match': state.revision } });
    return response.ok ? (state = await bodyOf<ImportsState>(response)) : undefined;
  };
  return {
    readImport(path) {
      const { graph, error } = own(state.files, path) ?? {};
      if (error !== undefined) throw new Error(error);
      return graph;
    },
    watch: (listener) => pollFor(poll, listener),
  };
}

/** Joins the `locograph edit` at an address. */
export async function connect(address: string): Promise<Served> {
  const { name, nodes, nodesError } = await bodyOf<Session>(await fetch(new URL(SESSION_PATH, address)));
  const file = name === undefined ? undefined : await openFile(name, new URL(FILE_PATH, address));
  const imports = file && (await openImports(new URL(IMPORTS_PATH, address)));
  try {
    // Custom nodes get the whole of `locograph`, which is more than the page needs otherwise.
    const definitions = nodes ? (await import('../../project/custom-nodes/evaluate.ts')).evaluateNodes(nodes) : [];
    return { file, imports, nodes: definitions, nodesError };
  } catch (error) {
    return { file, imports, nodes: [], nodesError: (error as Error).message };
  }
}

/** What `locograph edit` offers this page; or undefined, with no request made, if anything else serves it. */
export async function openServed(): Promise<Served | undefined> {
  return document.querySelector(`meta[name="${MARKER}"]`) ? connect(location.href) : undefined;
}

import type { Observable } from '../observable.ts';
import { messageOf, type Diagnostic } from '../../graph/diagnostic.ts';
import { emptyGraph } from '../../graph/document.ts';
import type { History } from '../../graph/edits/history.ts';
import type { FileContent } from '../../graph/json/decode.ts';
import { LIMITS } from '../../graph/limits.ts';
import { parseGraph } from '../../graph/read.ts';
import type { Graph } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import { stringifyGraph } from '../../graph/write.ts';
import { EXAMPLES } from './examples.ts';
import { type Messages } from '../messages.ts';
import { createAutosave, type DocumentStore, type SaveState } from './autosave.ts';
import { browserStore, type Origin } from './browser-store.ts';
import { download, fileStem } from './files.ts';
import type { SavedGraphs } from './saved-graphs.ts';
import { fromFragment } from './share-link.ts';

/** Opens and keeps graphs. Each `open…` resolves to false if it left the open graph alone, and has then said why. */
export interface Documents {
  readonly library: SavedGraphs;
  readonly state: Observable<SaveState>;
  /** Whether closing the page now would lose a change. */
  readonly atRisk: boolean;
  /** What files made from the open graph are called, before their extension. */
  readonly stem: string;
  /** Opens a graph that was made in the page, as by an import, and keeps it in the library. */
  openGraph(graph: Graph): Promise<boolean>;
  openNew(): Promise<boolean>;
  openExample(name: string): Promise<boolean>;
  openKept(id: string): Promise<boolean>;
  openFile(file: File): Promise<boolean>;
  openLink(fragment: string): Promise<boolean>;
  /** Opens a graph's text, whose changes go to `home`. `what` names it in a refusal. */
  openSource(what: string, source: FileContent, home: DocumentStore): Promise<boolean>;
  /** Downloads the graph's file. */
  download(): void;
  /** Writes to the file that is being edited, if one is, and otherwise downloads. */
  save(): Promise<void>;
  flush(): Promise<void>;
}

const MOST_DETAILS = 8;
const megabytes = (bytes: number): string => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;

const placed = ({ line, column = 1, message }: Diagnostic): string =>
  line === undefined ? message : `Line ${line}, column ${column}: ${message}`;

export function createDocuments(history: History, library: SavedGraphs, messages: Messages): Documents {
  const homeFor = (origin: Origin): DocumentStore => browserStore(library, messages, origin);
  const newHome = (): DocumentStore => homeFor({ address: '?graph=new', status: 'New graph' });
  const autosave = createAutosave(history, newHome());
  let downloaded: Graph | undefined;
  let openedAs: string | undefined;

  const isAtRisk = (): boolean => autosave.state.value.kind !== 'saved' && downloaded !== history.graph;

  function stem(): string {
    const { fileName } = autosave.state.value.home;
    const { name } = history.graph;
    return fileName && name === openedAs ? fileName.replace(/(\.graph)?\.json$/i, '') : fileStem(name);
  }

  function downloadGraph(): void {
    downloaded = history.graph;
    download(`${stem()}.graph.json`, stringifyGraph(downloaded));
  }

  function refuse(what: string, reason: string, details?: readonly string[]): false {
    void messages.ask({ title: `Could not open ${what}`, text: `${reason} Nothing was changed.`, details });
    return false;
  }

  function read(what: string, source: FileContent): Graph | undefined {
    const { graph, diagnostics } = parseGraph(source);
    if (graph) {
      for (const { message } of diagnostics) messages.notify({ text: message, tone: 'warning' });
      return graph;
    }
    const details = diagnostics.slice(0, MOST_DETAILS).map(placed);
    if (diagnostics.length > MOST_DETAILS) details.push(`And ${diagnostics.length - MOST_DETAILS} more.`);
    refuse(what, 'It cannot be read as a graph.', details);
    return undefined;
  }

  async function mayLeave(): Promise<boolean> {
    await autosave.flush();
    if (!isAtRisk()) return true;
    const choice = await messages.ask({
      title: 'The open graph is not saved',
      text: 'Its latest changes could not be saved, and opening another graph would lose them.',
      choices: ['Discard changes', 'Download first'],
    });
    if (choice === 'Download first') downloadGraph();
    return choice !== undefined;
  }

  async function adopt(graph: Graph | undefined, home: DocumentStore): Promise<boolean> {
    if (!graph || !(await mayLeave())) return false;
    openedAs = graph.name;
    autosave.moveTo(home);
    history.replace(graph);
    return true;
  }

  async function openGraph(graph: Graph, fileName?: string): Promise<boolean> {
    await autosave.flush();
    const text = stringifyGraph(graph);
    const kept = library.list().find((other) => other.text === text);
    const opened = await adopt(graph, homeFor(kept ? { kept, fileName } : { address: '', status: '', fileName }));
    if (opened && !kept) await autosave.flush(true);
    // The file on disk holds all of it, whatever became of the save.
    if (opened && fileName !== undefined) downloaded = graph;
    return opened;
  }

  async function openFile(file: File): Promise<boolean> {
    if (file.size > LIMITS.fileBytes) {
      return refuse(file.name, `It is ${megabytes(file.size)}, and the limit is ${megabytes(LIMITS.fileBytes)}.`);
    }
    const bytes = await file.arrayBuffer().catch((error) => refuse(file.name, messageOf(error)));
    const graph = bytes && read(file.name, bytes);
    return graph ? openGraph(graph, file.name) : false;
  }

  async function openExample(name: string): Promise<boolean> {
    const text = EXAMPLES.get(name);
    if (text === undefined)
      return refuse(`“${name}”`, `No example has that name. ${suggest(name, [...EXAMPLES.keys()])}`);
    const origin = {
      address: `?graph=${name}`,
      status: 'Example',
      fileName: `${name}.graph.json`,
      onCopy: 'You are now editing your own copy. The example stays as it was.',
    };
    return adopt(read(name, text), homeFor(origin));
  }

  async function openKept(id: string): Promise<boolean> {
    await autosave.flush();
    const kept = library.read(id);
    if (kept) return adopt(read(`“${kept.name}”`, kept.text), homeFor({ kept }));
    return refuse(
      'that graph',
      'It was deleted, or is kept in another browser. To send a graph to someone, use Share.',
    );
  }

  async function openLink(fragment: string): Promise<boolean> {
    const unpacked = await fromFragment(fragment);
    if ('fault' in unpacked) return refuse('the link', unpacked.fault);
    const origin = { address: fragment, status: 'Shared link', onCopy: 'You are now editing your own copy.' };
    return adopt(read('the link', unpacked.file), homeFor(origin));
  }

  return {
    library,
    state: autosave.state,
    get atRisk() {
      return isAtRisk();
    },
    get stem() {
      return stem();
    },
    openGraph: (graph) => openGraph(graph),
    openNew: () => adopt(emptyGraph(), newHome()),
    openExample,
    openKept,
    openFile,
    openLink,
    openSource: (what, source, home) => adopt(read(what, source), home),
    download: downloadGraph,
    save: async () => (autosave.state.value.home.isFile ? autosave.flush(true) : downloadGraph()),
    flush: () => autosave.flush(),
  };
}

import type { CompileOptions } from '../../compiler/analysis.ts';
import { selfContained } from '../../compiler/imports/edits.ts';
import type { Observable } from '../observable.ts';
import { messageOf, type Diagnostic } from '../../graph/diagnostic.ts';
import { emptyGraph } from '../../graph/document.ts';
import type { History, SavedHistory } from '../../graph/edits/history.ts';
import type { DecodedText } from '../../graph/json/text.ts';
import { LIMITS } from '../../graph/limits.ts';
import { parseGraphText } from '../../graph/parse.ts';
import type { Graph } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import { stringifyGraph } from '../../graph/write.ts';
import { EXAMPLES } from './examples.ts';
import type { Messages } from '../messages.ts';
import { createAutosave, type DocumentStore, type SaveState } from './autosave.ts';
import { browserStore, type Origin } from './browser-store.ts';
import { download, fileStem, readText } from './files.ts';
import type { SavedGraphs } from './saved-graphs.ts';
import { fromFragment } from './share-link.ts';

/** Opens and keeps graphs. Each `open…` resolves to false if it left the open graph alone, and has then said why. */
export interface Documents {
  readonly savedGraphs: SavedGraphs;
  readonly state: Observable<SaveState>;
  /** Whether closing the page now would lose a change. */
  readonly atRisk: boolean;
  /** What files made from the open graph are called, before their extension. */
  readonly stem: string;
  /** Opens a graph that was made in the page, as by an import, and keeps it in the browser. */
  openGraph(graph: Graph): Promise<boolean>;
  openNew(): Promise<boolean>;
  openExample(name: string): Promise<boolean>;
  openSaved(id: string): Promise<boolean>;
  openFile(file: File): Promise<boolean>;
  openLink(fragment: string): Promise<boolean>;
  /** Opens a graph's text, whose changes go to `store`. `what` names it in an error message. */
  openSource(what: string, source: string, store: DocumentStore): Promise<boolean>;
  /** The graph's file with its imports copied in, for a download or a link. */
  portableText(): string;
  /** Downloads that file. */
  download(): void;
  /** Writes to the file that is being edited, if one is, and otherwise downloads. */
  save(): Promise<void>;
  flush(): Promise<void>;
  /** Call when another tab has changed the browser's storage. It updates `state`. */
  checkStorage(): void;
  /** Saves the open graph again, after another tab has deleted it. */
  restore(): Promise<void>;
}

const MAX_DETAILS = 8;
const megabytes = (bytes: number): string => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;

const withPosition = ({ line, column = 1, message }: Diagnostic): string =>
  line === undefined ? message : `Line ${line}, column ${column}: ${message}`;

/** `options` gives those that the open graph is compiled with. */
export function createDocuments(
  history: History,
  savedGraphs: SavedGraphs,
  messages: Messages,
  options: () => CompileOptions = () => ({}),
): Documents {
  const storeFor = (origin: Origin): DocumentStore => browserStore(savedGraphs, messages, origin);
  const newStore = (): DocumentStore => storeFor({ address: '?graph=new', status: 'New graph' });
  const autosave = createAutosave(history, newStore());
  /** Of the documents that have been open in this tab, by id. */
  const histories = new Map<string, SavedHistory>();
  let downloaded: Graph | undefined;
  let openedAs: string | undefined;

  function isAtRisk(): boolean {
    const { kind, store } = autosave.state.value;
    const isInTrash = kind === 'deleted' && savedGraphs.read(store.id ?? '', 'trash') !== undefined;
    return kind !== 'saved' && !isInTrash && downloaded !== history.graph;
  }

  function checkStorage(): void {
    const { kind, store } = autosave.state.value;
    if (store.id === undefined || store.isFile || (kind !== 'saved' && kind !== 'deleted')) return;
    autosave.state.set({ kind: savedGraphs.read(store.id) ? 'saved' : 'deleted', store });
  }

  function stem(): string {
    const { fileName } = autosave.state.value.store;
    const { name } = history.graph;
    return fileName && name === openedAs ? fileName.replace(/(\.graph)?\.json$/i, '') : fileStem(name);
  }

  function portableText(): string {
    const graph = selfContained(history.graph, options());
    if (graph.imports) {
      const text = `The imports from ${Object.keys(graph.imports).join(', ')} have errors, so this copy still needs them.`;
      messages.notify({ text, tone: 'warning' });
    }
    return stringifyGraph(graph);
  }

  function downloadGraph(): void {
    downloaded = history.graph;
    download(`${stem()}.graph.json`, portableText());
  }

  function showError(what: string, reason: string, details?: readonly string[]): false {
    void messages.ask({ title: `Could not open ${what}`, text: `${reason} Nothing was changed.`, details });
    return false;
  }

  function read(what: string, source: string | DecodedText): Graph | undefined {
    const { graph, diagnostics } = parseGraphText(source);
    if (graph) {
      for (const { message } of diagnostics) messages.notify({ text: message, tone: 'warning' });
      return graph;
    }
    const details = diagnostics.slice(0, MAX_DETAILS).map(withPosition);
    if (diagnostics.length > MAX_DETAILS) details.push(`And ${diagnostics.length - MAX_DETAILS} more.`);
    showError(what, 'It cannot be read as a graph.', details);
    return undefined;
  }

  async function confirmLeaving(): Promise<boolean> {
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

  async function switchTo(graph: Graph | undefined, store: DocumentStore): Promise<boolean> {
    if (!graph || !(await confirmLeaving())) return false;
    openedAs = graph.name;
    const { id } = autosave.state.value.store;
    if (id !== undefined) histories.set(id, history.save());
    const saved = store.id === undefined ? undefined : histories.get(store.id);
    const isUnchanged = saved && stringifyGraph(saved.graph) === stringifyGraph(graph);
    autosave.moveTo(store);
    history.replace(isUnchanged ? saved.graph : graph, saved);
    return true;
  }

  async function openGraph(graph: Graph, fileName?: string): Promise<boolean> {
    await autosave.flush();
    const text = stringifyGraph(graph);
    const saved = savedGraphs.list().find((other) => other.text === text);
    const opened = await switchTo(graph, storeFor(saved ? { saved, fileName } : { address: '', status: '', fileName }));
    if (opened && !saved) await autosave.flush(true);
    // The file on disk holds all of it, whatever became of the save.
    if (opened && fileName !== undefined) downloaded = graph;
    return opened;
  }

  async function openFile(file: File): Promise<boolean> {
    if (file.size > LIMITS.fileBytes) {
      return showError(file.name, `It is ${megabytes(file.size)}, and the limit is ${megabytes(LIMITS.fileBytes)}.`);
    }
    const source = await readText(file).catch((error) => showError(file.name, messageOf(error)));
    const graph = source && read(file.name, source);
    return graph ? openGraph(graph, file.name) : false;
  }

  async function openExample(name: string): Promise<boolean> {
    const text = EXAMPLES.get(name);
    if (text === undefined)
      return showError(`“${name}”`, `No example has that name. ${suggest(name, [...EXAMPLES.keys()])}`);
    const origin = {
      address: `?graph=${name}`,
      status: 'Example',
      fileName: `${name}.graph.json`,
      onCopy: 'The example stays as it was.',
    };
    return switchTo(read(name, text), storeFor(origin));
  }

  async function openSaved(id: string): Promise<boolean> {
    await autosave.flush();
    const deleted = savedGraphs.read(id, 'trash');
    if (deleted) {
      const question = { title: `“${deleted.name}” was deleted`, text: 'Restore it?', choices: ['Restore'] };
      if ((await messages.ask(question)) === undefined) return false;
      savedGraphs.restore(id);
    }
    const saved = savedGraphs.read(id);
    if (saved) return switchTo(read(`“${saved.name}”`, saved.text), storeFor({ saved }));
    return showError(
      'that graph',
      'It was deleted, or is saved in another browser. To send a graph to someone, use Share.',
    );
  }

  async function openLink(fragment: string): Promise<boolean> {
    const unpacked = await fromFragment(fragment);
    if ('error' in unpacked) return showError('the link', unpacked.error);
    const origin = { address: fragment, status: 'Shared link', onCopy: 'The link stays as it was.' };
    return switchTo(read('the link', unpacked.text), storeFor(origin));
  }

  return {
    savedGraphs,
    state: autosave.state,
    get atRisk() {
      return isAtRisk();
    },
    get stem() {
      return stem();
    },
    openGraph: (graph) => openGraph(graph),
    openNew: () => switchTo(emptyGraph(), newStore()),
    openExample,
    openSaved,
    openFile,
    openLink,
    openSource: (what, source, store) => switchTo(read(what, source), store),
    portableText,
    download: downloadGraph,
    save: async () => (autosave.state.value.store.isFile ? autosave.flush(true) : downloadGraph()),
    flush: () => autosave.flush(),
    checkStorage,
    restore: () => autosave.flush(true),
  };
}

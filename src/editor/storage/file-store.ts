import { emptyGraph } from '../../graph/document.ts';
import type { History } from '../../graph/edits/history.ts';
import { parseGraphText } from '../../graph/parse.ts';
import type { Graph } from '../../graph/schema.ts';
import { stringifyGraph } from '../../graph/write.ts';
import type { Messages } from '../messages.ts';
import type { OutsideChange, ServedFile } from './served-file.ts';
import type { DocumentStore } from './autosave.ts';
import type { Documents } from './documents.ts';

/** The file that `locograph edit` was given. */
export interface EditedFile {
  name: string;
  open(): Promise<boolean>;
}

const [LOAD, OVERWRITE] = ['Load the file', 'Overwrite the file'];

/** Sends the graph's changes to the file, and brings changes made outside into the editor. */
export function editFile(file: ServedFile, history: History, documents: Documents, messages: Messages): EditedFile {
  const { name } = file;
  let { text } = file;
  /** The graph that the file holds. It is not written again, so a file that was only loaded keeps its bytes. */
  let written: Graph | undefined;

  const graphIn = (change: OutsideChange): Graph | undefined =>
    change.text === undefined ? undefined : parseGraphText(change.text).graph;

  function load(change: OutsideChange, graph: Graph): void {
    change.acknowledge();
    [text, written] = [change.text, graph];
    history.edit(`Load ${name}`, () => graph);
  }

  /** Resolves to whether to write over the change. */
  async function resolveConflict(change: OutsideChange): Promise<boolean> {
    const theirs = graphIn(change);
    const choice = await messages.ask({
      title: `${name} was ${change.text === undefined ? 'deleted' : 'changed'} outside the editor`,
      text: theirs
        ? 'Keep which version? If you load the file, Undo brings yours back.'
        : 'It no longer holds a graph that can be loaded. Write yours in its place?',
      choices: theirs ? [OVERWRITE, LOAD] : [OVERWRITE],
    });
    if (choice === undefined) throw new Error(`${name} was changed outside the editor. Your next edit will ask again.`);
    if (theirs && choice === LOAD) load(change, theirs);
    else change.acknowledge();
    return choice === OVERWRITE;
  }

  async function save(graph: Graph): Promise<void> {
    if (graph === written) return;
    const mine = stringifyGraph(graph);
    const result = await file.save(mine);
    if (result.status === 'failed') throw new Error(result.message);
    if (result.status === 'saved') [text, written] = [mine, graph];
    else if (await resolveConflict(result.change)) await save(history.graph);
  }

  const store: DocumentStore = {
    id: `file:${name}`,
    address: '',
    fileName: name,
    isFile: true,
    get status() {
      return text === undefined ? `Your first edit creates ${name}` : `Saved to ${name}`;
    },
    save,
  };

  file.watch((change) => {
    const state = documents.state.value;
    const theirs = graphIn(change);
    if (state.store !== store) {
      change.acknowledge();
      ({ text } = change);
    } else if (state.kind === 'saved' && theirs) {
      load(change, theirs);
      messages.notify({ text: `Loaded a change to ${name} made outside the editor.` });
    } else {
      written = undefined;
      messages.notify({ text: `${name} was changed outside the editor. You will be asked before it is overwritten.` });
    }
  });

  const blank = stringifyGraph(emptyGraph(name.replace(/(\.graph)?\.json$/i, '')));
  return {
    name,
    open: () => documents.flush().then(() => documents.openSource(name, text ?? blank, store)),
  };
}

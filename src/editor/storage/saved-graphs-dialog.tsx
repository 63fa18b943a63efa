import { Download, Trash2, Undo2, X } from 'lucide-react';
import { useEffect, useReducer, type ReactNode } from 'react';
import { selfContained } from '../../compiler/imports/edits.ts';
import { parseGraphText } from '../../graph/parse.ts';
import { stringifyGraph } from '../../graph/write.ts';
import { useApp } from '../app.ts';
import { useObservable } from '../observable.ts';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { download, fileStem } from './files.ts';
import type { SavedGraph } from './saved-graphs.ts';

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

const nameOf = ({ name }: SavedGraph): string => name || 'Untitled';
const dateOf = ({ savedAt }: SavedGraph): string => (savedAt > 0 ? DATE_FORMAT.format(savedAt) : '');

/** A damaged graph is downloaded as it is. */
function downloadSaved({ name, text }: SavedGraph): void {
  const { graph } = parseGraphText(text);
  download(`${fileStem(name)}.graph.json`, graph?.imports ? stringifyGraph(selfContained(graph)) : text);
}

export function SavedGraphsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { documents, messages } = useApp();
  const { savedGraphs } = documents;
  const { store } = useObservable(documents.state);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [graphs, trash] = [savedGraphs.list(), savedGraphs.list('trash')];
  const isOpen = ({ id }: SavedGraph): boolean => id === store.id;

  useEffect(() => {
    void documents.flush().then(refresh);
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [documents]);

  async function open(saved: SavedGraph): Promise<void> {
    if (isOpen(saved) || (await documents.openSaved(saved.id))) onClose();
  }

  async function remove(saved: SavedGraph): Promise<void> {
    if (isOpen(saved) && !(await documents.openNew())) return;
    savedGraphs.remove(saved.id);
    // A save that had failed can now take this graph's room.
    await documents.flush();
    refresh();
  }

  function restore({ id }: SavedGraph): void {
    savedGraphs.restore(id);
    documents.checkStorage();
    refresh();
  }

  async function erase(saved: SavedGraph): Promise<void> {
    const question = {
      title: `Delete “${nameOf(saved)}” for good?`,
      text: 'This cannot be undone.',
      choices: ['Delete'],
    };
    if ((await messages.ask(question)) === undefined) return;
    savedGraphs.erase(saved.id);
    refresh();
  }

  return (
    <Dialog title="My graphs" onClose={onClose}>
      <p className="ui-muted">
        {graphs.length === 0
          ? 'None yet. Any graph that you change is saved here.'
          : "These are saved in this browser. Clearing the site's data removes them, so download any that matter."}
      </p>
      <ul className="saved-graphs" aria-label="Saved graphs">
        {graphs.map((saved) => (
          <li key={saved.id}>
            <button type="button" className="ui-card" aria-current={isOpen(saved)} onClick={() => open(saved)}>
              {nameOf(saved)}
              <small>
                {dateOf(saved)}
                {isOpen(saved) && ' · open in this tab'}
              </small>
            </button>
            <IconButton icon={Download} label={`Download ${nameOf(saved)}`} onClick={() => downloadSaved(saved)} />
            <IconButton icon={Trash2} label={`Delete ${nameOf(saved)}`} onClick={() => remove(saved)} />
          </li>
        ))}
      </ul>
      {trash.length > 0 && (
        <section className="saved-trash">
          <h3>Trash</h3>
          <p className="ui-muted">Deleted graphs stay here until a save needs their room.</p>
          <ul className="saved-graphs" aria-label="Trash">
            {trash.map((saved) => (
              <li key={saved.id}>
                <span>
                  {nameOf(saved)} <small className="ui-muted">{dateOf(saved)}</small>
                </span>
                <Button icon={Undo2} aria-label={`Restore ${nameOf(saved)}`} onClick={() => restore(saved)}>
                  Restore
                </Button>
                <IconButton icon={X} label={`Delete ${nameOf(saved)} for good`} onClick={() => erase(saved)} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}

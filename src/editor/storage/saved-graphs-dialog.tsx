import { Download, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useObservable } from '../observable.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { useApp } from '../app.ts';
import { savedAddress } from './browser-store.ts';
import { download, fileStem } from './files.ts';
import type { SavedGraph } from './saved-graphs.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function SavedGraphsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { documents, messages } = useApp();
  const { savedGraphs } = documents;
  const { store } = useObservable(documents.state);
  const [graphs, setGraphs] = useState(savedGraphs.list);
  const isOpen = ({ id }: SavedGraph): boolean => store.address === savedAddress(id);

  useEffect(() => {
    const refresh = (): void => setGraphs(savedGraphs.list());
    void documents.flush().then(refresh);
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [documents, savedGraphs]);

  async function remove(saved: SavedGraph, name: string): Promise<void> {
    const choice = await messages.ask({
      title: `Delete “${name}”?`,
      text: 'This cannot be undone.',
      choices: ['Delete'],
    });
    if (choice === undefined || (isOpen(saved) && !(await documents.openNew()))) return;
    savedGraphs.remove(saved.id);
    // The room that this frees may let a save through that had failed.
    await documents.flush();
    setGraphs(savedGraphs.list());
  }

  function rowFor(saved: SavedGraph): ReactNode {
    const name = saved.name || 'Untitled';
    const open = async (): Promise<void> => {
      if (isOpen(saved) || (await documents.openSaved(saved.id))) onClose();
    };
    return (
      <li key={saved.id}>
        <button type="button" className="ui-card" aria-current={isOpen(saved)} onClick={open}>
          {name}
          <small>
            {saved.savedAt > 0 && WHEN.format(saved.savedAt)}
            {isOpen(saved) && ' · open in this tab'}
          </small>
        </button>
        <IconButton
          icon={Download}
          label={`Download ${name}`}
          onClick={() => download(`${fileStem(name)}.graph.json`, saved.text)}
        />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(saved, name)} />
      </li>
    );
  }

  return (
    <Dialog title="My graphs" onClose={onClose}>
      <p className="ui-muted">
        {graphs.length === 0
          ? 'None yet. Any graph that you change is saved here.'
          : "These are saved in this browser. Clearing the site's data removes them, so download any that matter."}
      </p>
      <ul className="saved-graphs">{graphs.map(rowFor)}</ul>
    </Dialog>
  );
}

import { Download, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useObservable } from '../observable.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { useApp } from '../app.ts';
import { keptAddress } from './browser-store.ts';
import { download, fileStem } from './files.ts';
import type { SavedGraph } from './saved-graphs.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function LibraryDialog({ onClose }: { onClose(): void }): ReactNode {
  const { documents, messages } = useApp();
  const { library } = documents;
  const { home } = useObservable(documents.state);
  const [graphs, setGraphs] = useState(library.list);
  const isOpen = ({ id }: SavedGraph): boolean => home.address === keptAddress(id);

  useEffect(() => {
    const refresh = (): void => setGraphs(library.list());
    void documents.flush().then(refresh);
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [documents, library]);

  async function remove(kept: SavedGraph, name: string): Promise<void> {
    const choice = await messages.ask({
      title: `Delete “${name}”?`,
      text: 'This cannot be undone.',
      choices: ['Delete'],
    });
    if (choice === undefined || (isOpen(kept) && !(await documents.openNew()))) return;
    library.remove(kept.id);
    // The room that this frees may let a save through that had failed.
    await documents.flush();
    setGraphs(library.list());
  }

  function rowFor(kept: SavedGraph): ReactNode {
    const name = kept.name || 'Untitled';
    const open = async (): Promise<void> => {
      if (isOpen(kept) || (await documents.openKept(kept.id))) onClose();
    };
    return (
      <li key={kept.id}>
        <button type="button" className="ui-card" aria-current={isOpen(kept)} onClick={open}>
          {name}
          <small>
            {kept.savedAt > 0 && WHEN.format(kept.savedAt)}
            {isOpen(kept) && ' · open in this tab'}
          </small>
        </button>
        <IconButton
          icon={Download}
          label={`Download ${name}`}
          onClick={() => download(`${fileStem(name)}.graph.json`, kept.text)}
        />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(kept, name)} />
      </li>
    );
  }

  return (
    <Dialog title="My graphs" onClose={onClose}>
      <p className="ui-muted">
        {graphs.length === 0
          ? 'None yet. Any graph that you change is kept here.'
          : "These are kept in this browser. Clearing the site's data removes them, so download any that matter."}
      </p>
      <ul className="library">{graphs.map(rowFor)}</ul>
    </Dialog>
  );
}

import type { DocumentStore } from './autosave.ts';
import type { Documents } from './documents.ts';
import { DEFAULT_EXAMPLE } from './examples.ts';
import { isShareFragment } from './share-link.ts';

/** The query's keys that name a graph. Any others are left as they are. */
const NAMING_KEYS = ['graph', 'saved'];

/** Opens the graph that an address names. It resolves to undefined if the address names none. */
async function openNamed(documents: Documents, { hash, searchParams }: URL): Promise<boolean | undefined> {
  const [example, saved] = NAMING_KEYS.map((key) => searchParams.get(key));
  if (isShareFragment(hash)) return documents.openLink(hash);
  if (saved !== null) return documents.openSaved(saved);
  if (example === null) return undefined;
  return example === 'new' ? documents.openNew() : documents.openExample(example);
}

function addressOf(store: DocumentStore): string {
  const url = new URL(store.address, location.origin + location.pathname);
  const others = location.search.split(/[?&]/).filter((part) => !NAMING_KEYS.includes(part.split('=')[0]));
  url.search = [url.search, ...others].filter(Boolean).join('&');
  return url.href;
}

/**
 * Opens the first graph, and from then on keeps the address and the open graph the same: each tab reloads its own, and
 * Back and Forward go through the graphs that were open. With no graph in the address, it tries `openUsual`, then the
 * graph last worked on, then the default example.
 */
export async function followAddress(documents: Documents, openUsual: () => Promise<boolean>): Promise<void> {
  const openLatest = async (): Promise<boolean> => {
    const [latest] = documents.savedGraphs.list();
    return latest !== undefined && documents.openSaved(latest.id);
  };
  const opened = (await openNamed(documents, new URL(location.href))) ?? ((await openUsual()) || (await openLatest()));
  if (!opened) await documents.openExample(DEFAULT_EXAMPLE);

  let shown = documents.state.value.store;
  /** While the browser leads, the address is left alone. */
  let isNavigating = false;

  function showAddress(): void {
    if (isNavigating) return;
    const { store } = documents.state.value;
    if (addressOf(store) !== location.href) {
      history[store === shown ? 'replaceState' : 'pushState'](null, '', addressOf(store));
    }
    shown = store;
  }

  async function navigate(): Promise<void> {
    isNavigating = true;
    // Back may be pressed again while a graph opens.
    for (let visited; visited !== location.href;) {
      visited = location.href;
      if (visited === addressOf(documents.state.value.store)) continue;
      if ((await openNamed(documents, new URL(visited))) === undefined) await openUsual();
    }
    [isNavigating, shown] = [false, documents.state.value.store];
    showAddress();
  }

  showAddress();
  documents.state.subscribe(showAddress);
  addEventListener('popstate', () => isNavigating || void navigate());
}

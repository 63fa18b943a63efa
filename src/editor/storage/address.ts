import { DEFAULT_EXAMPLE } from './examples.ts';
import type { Documents } from './documents.ts';
import { isShareFragment } from './share-link.ts';

/** The query's keys that name a graph. Any others are left as they are. */
const NAMING_KEYS = ['graph', 'saved'];

/** Opens the graph that the page's address names. It resolves to undefined if the address names none. */
async function openNamed(documents: Documents): Promise<boolean | undefined> {
  const [example, saved] = NAMING_KEYS.map((key) => new URLSearchParams(location.search).get(key));
  if (isShareFragment(location.hash)) return documents.openLink(location.hash);
  if (saved !== null) return documents.openSaved(saved);
  if (example === null) return undefined;
  return example === 'new' ? documents.openNew() : documents.openExample(example);
}

function showAddress({ state }: Documents): void {
  const url = new URL(state.value.store.address, location.origin + location.pathname);
  const others = location.search.split(/[?&]/).filter((part) => !NAMING_KEYS.includes(part.split('=')[0]));
  url.search = [url.search, ...others].filter(Boolean).join('&');
  if (url.href !== location.href) history.replaceState(null, '', url);
}

/**
 * Opens the first graph, and from then on keeps the address naming the open one, so that each tab reloads its own.
 * With no graph in the address, it tries `openUsual`, then the graph last worked on, then the default example.
 */
export async function followAddress(documents: Documents, openUsual: () => Promise<boolean>): Promise<void> {
  const openLatest = async (): Promise<boolean> => {
    const [latest] = documents.savedGraphs.list();
    return latest !== undefined && documents.openSaved(latest.id);
  };
  const opened = (await openNamed(documents)) ?? ((await openUsual()) || (await openLatest()));
  if (!opened) await documents.openExample(DEFAULT_EXAMPLE);
  showAddress(documents);
  documents.state.subscribe(() => showAddress(documents));
  addEventListener('hashchange', () => {
    if (isShareFragment(location.hash)) void documents.openLink(location.hash).then(() => showAddress(documents));
  });
}

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMessages } from '../../../src/editor/messages.ts';
import { createDocuments } from '../../../src/editor/storage/documents.ts';
import { fileStem } from '../../../src/editor/storage/files.ts';
import { createSavedGraphs } from '../../../src/editor/storage/saved-graphs.ts';
import { fromFragment, toFragment } from '../../../src/editor/storage/share-link.ts';
import { emptyGraph } from '../../../src/graph/document.ts';
import { createHistory } from '../../../src/graph/edits/history.ts';
import { LIMITS } from '../../../src/graph/limits.ts';

function memoryStorage() {
  const items = new Map<string, string>();
  const storage = {
    /** How many items fit. */
    room: Infinity,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (!items.has(key) && items.size >= storage.room) throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
  };
  return storage;
}

function openTab(storage: Storage, options = {}) {
  const history = createHistory(emptyGraph());
  const messages = createMessages();
  const savedGraphs = createSavedGraphs(() => storage);
  const documents = createDocuments(history, savedGraphs, messages, () => options);
  const nameIt = (name: string) => {
    history.edit('', (graph) => ({ ...graph, name }));
    return documents.flush();
  };
  const names = () => savedGraphs.list().map(({ name }) => name);
  /** Resolves to the next question that the tab asks. */
  const asked = () =>
    new Promise<void>((resolve) => messages.questions.subscribe(resolve)).then(() => messages.questions.value[0]);
  return { history, messages, savedGraphs, documents, nameIt, names, asked };
}

describe('saved graphs', () => {
  test("never loses any tab's last edit, in whatever order tabs edit one graph", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(2), { minLength: 1, maxLength: 12 }), async (turns) => {
        const storage = memoryStorage();
        const tabs = [0, 1, 2].map(() => openTab(storage));
        await tabs[0].nameIt('Shared');
        const [{ id }] = tabs[0].savedGraphs.list();
        for (const tab of tabs) await tab.documents.openSaved(id);
        const last = new Map<number, string>();
        for (const [step, tab] of turns.entries()) {
          last.set(tab, `tab ${tab}, step ${step}`);
          await tabs[tab].nameIt(last.get(tab)!);
        }
        expect(tabs[0].names().sort()).toEqual([...last.values()].sort());
      }),
    );
  });

  test('says when another tab has deleted the open graph, and saves it again on the next edit', async () => {
    const { documents, savedGraphs, nameIt, names } = openTab(memoryStorage());
    await nameIt('First');
    savedGraphs.remove(savedGraphs.list()[0].id);
    documents.checkStorage();
    expect(documents.state.value.kind).toBe('deleted');
    await nameIt('Second');
    expect([documents.state.value.kind, names(), savedGraphs.list('trash')]).toEqual(['saved', ['Second'], []]);
  });

  test('offers to restore a deleted graph whose address is opened', async () => {
    const storage = memoryStorage();
    const [first, second] = [openTab(storage), openTab(storage)];
    await first.nameIt('Hero');
    const [{ id }] = first.savedGraphs.list();
    first.savedGraphs.remove(id);
    await second.nameIt('Hero');
    const opening = second.documents.openSaved(id);
    (await second.asked()).answer('Restore');
    expect(await opening).toBe(true);
    expect(second.names().sort()).toEqual(['Hero', 'Hero (2)']);
  });

  test('empties the trash when a save needs the room', async () => {
    const storage = memoryStorage();
    const { savedGraphs, documents, nameIt, names } = openTab(storage);
    await nameIt('Old');
    await documents.openNew();
    savedGraphs.remove(savedGraphs.list()[0].id);
    storage.room = 1;
    await nameIt('New');
    expect([names(), savedGraphs.list('trash')]).toEqual([['New'], []]);
  });

  test('gives copies of an example, and forks, distinct names that stay', async () => {
    const storage = memoryStorage();
    const tabs = [0, 1, 2].map(() => openTab(storage));
    const describeAs = ({ history, documents }, description) => {
      history.edit('', (graph) => ({ ...graph, description }));
      return documents.flush();
    };
    for (const tab of tabs.slice(0, 2)) await tab.documents.openExample('platformer').then(() => describeAs(tab, 'a'));
    await tabs[2].documents.openSaved(tabs[1].documents.state.value.store.id!);
    await describeAs(tabs[2], 'b');
    await describeAs(tabs[1], 'c');
    const names = tabs.map(({ documents, savedGraphs }) => savedGraphs.read(documents.state.value.store.id!)!.name);
    expect(names).toEqual(['Platformer', 'Platformer (3)', 'Platformer (2)']);
  });

  test("keeps each graph's undo steps while another is open, and can undo another tab's change", async () => {
    const storage = memoryStorage();
    const [{ documents, history, nameIt }, other] = [openTab(storage), openTab(storage)];
    await nameIt('One');
    await nameIt('Two');
    const id = documents.state.value.store.id!;
    await documents.openExample('platformer');
    expect(history.undoLabel).toBeUndefined();
    await documents.openSaved(id);
    history.undo();
    expect(history.graph.name).toBe('One');

    await documents.openNew();
    await other.documents.openSaved(id);
    await other.nameIt('Three');
    await documents.openSaved(id);
    expect(history.graph.name).toBe('Three');
    history.undo();
    expect(history.graph.name).toBe('One');
  });

  test('keeps one copy of a file that is opened twice', async () => {
    const { documents, names } = openTab(memoryStorage());
    const file = new File([JSON.stringify(emptyGraph('Mine'))], 'My File.graph.json');
    await documents.openFile(file);
    await documents.openFile(file);
    expect(names()).toEqual(['Mine']);
    expect(documents.stem).toBe('My File');
  });

  test('lists a damaged record with its text, and refuses to open it', async () => {
    const storage = memoryStorage();
    storage.setItem('locograph.graph.x', '{"name": "Cut sho');
    const { savedGraphs, documents, messages } = openTab(storage);
    expect(savedGraphs.list()).toMatchObject([{ id: 'x', text: '{"name": "Cut sho' }]);
    expect(await documents.openSaved('x')).toBe(false);
    expect(messages.questions.value[0].title).toContain('Damaged graph');
  });

  test('asks before leaving a graph that could not be saved, and saves it once there is room', async () => {
    const storage = memoryStorage();
    const { documents, history, nameIt, names, asked } = openTab(storage);
    storage.room = 0;
    await nameIt('Precious');
    expect(documents.atRisk).toBe(true);
    const leaving = documents.openNew();
    (await asked()).answer(undefined);
    expect(await leaving).toBe(false);
    expect(history.graph.name).toBe('Precious');
    storage.room = Infinity;
    await documents.flush();
    expect(names()).toEqual(['Precious']);
    expect(documents.atRisk).toBe(false);
  });
});

test('a download or a link holds what the graph imports, and says if it cannot', async () => {
  const shared = { version: 1, nodes: {}, subgraphs: { Hover: { inputs: [], outputs: [], nodes: {} } } };
  const readImport = (path) => (path === './moves.graph.json' ? shared : undefined);
  const { documents, history, messages } = openTab(memoryStorage(), { readImport });
  const importing = (source) => history.replace({ ...emptyGraph(), imports: { [source]: ['Hover'] } });

  importing('./moves.graph.json');
  expect(JSON.parse(documents.portableText())).toEqual({ ...emptyGraph(), subgraphs: shared.subgraphs });
  expect(history.graph.subgraphs).toBeUndefined();
  importing('./lost.graph.json');
  expect(JSON.parse(documents.portableText()).imports).toEqual({ './lost.graph.json': ['Hover'] });
  expect(messages.notices.value).toMatchObject([{ text: expect.stringContaining('./lost.graph.json') }]);
});

describe('a share link', () => {
  test('carries any text, in characters that an address leaves alone', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: 'grapheme' }).map((text) => `{${text}}`),
        async (text) => {
          const fragment = await toFragment(text);
          expect(fragment).toMatch(/^#graph=[\w-]+$/);
          expect(await fromFragment(fragment)).toEqual({ text });
        },
      ),
    );
  });

  test('is refused when it is cut short anywhere', async () => {
    const fragment = await toFragment(JSON.stringify(emptyGraph()));
    for (let length = '#graph='.length; length < fragment.length; length++) {
      expect(await fromFragment(fragment.slice(0, length))).toEqual({ error: expect.stringContaining('cut short') });
    }
  });

  test('is refused when it unpacks past the limit', async () => {
    const fragment = await toFragment(' '.repeat(LIMITS.fileBytes + 1));
    expect(await fromFragment(fragment)).toEqual({ error: expect.stringContaining('8 MB') });
  });
});

test.each([
  ['Third person', 'third-person'],
  ['../../etc/passwd', 'etc-passwd'],
  ['Héros 角色', 'héros-角色'],
  ['???', 'untitled'],
])('the graph %s is saved as %s', (name, stem) => {
  expect(fileStem(name)).toBe(stem);
});

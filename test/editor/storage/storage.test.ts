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
    full: false,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (storage.full) throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
  };
  return storage;
}

function openTab(storage: Storage) {
  const history = createHistory(emptyGraph());
  const messages = createMessages();
  const savedGraphs = createSavedGraphs(() => storage);
  const documents = createDocuments(history, savedGraphs, messages);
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

  test('saves again a graph that another tab has deleted', async () => {
    const tab = openTab(memoryStorage());
    await tab.nameIt('First');
    tab.savedGraphs.remove(tab.savedGraphs.list()[0].id);
    await tab.nameIt('Second');
    expect(tab.names()).toEqual(['Second']);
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
    storage.full = true;
    await nameIt('Precious');
    expect(documents.atRisk).toBe(true);
    const leaving = documents.openNew();
    (await asked()).answer(undefined);
    expect(await leaving).toBe(false);
    expect(history.graph.name).toBe('Precious');
    storage.full = false;
    await documents.flush();
    expect(names()).toEqual(['Precious']);
    expect(documents.atRisk).toBe(false);
  });
});

describe('a share link', () => {
  test('carries any text, in characters that an address leaves alone', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (text) => {
        const fragment = await toFragment(text);
        expect(fragment).toMatch(/^#graph=[\w-]+$/);
        expect(await fromFragment(fragment)).toEqual({ file: new TextEncoder().encode(text).buffer });
      }),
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

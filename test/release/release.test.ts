import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compile, parseGraph, stringifyGraph } from 'locograph';
import { runScenario } from 'locograph/testing';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { createCli } from '../../src/cli/program.ts';
import { createMessages } from '../../src/editor/messages.ts';
import { createDocuments } from '../../src/editor/storage/documents.ts';
import { createSavedGraphs } from '../../src/editor/storage/saved-graphs.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { createHistory } from '../../src/graph/edits/history.ts';
import { BUILT_IN_NODES } from '../../src/nodes/index.ts';
import { playInOwnWorld, useApi } from '../fixtures/release/host.ts';
import clickToMove from '../fixtures/release/modules/click-to-move.ts';
import thirdPerson from '../fixtures/release/modules/third-person.ts';
import { ENTRY_POINTS } from './entry-points.ts';
import { listFlags, listGraphNames, listNodes, typeProgram } from './public-api.ts';

// Release 0.1.0 wrote every file in this folder, or the results for it. None may be edited or regenerated.
const pathOf = (name) => resolve('test/fixtures/release', name);
const read = (name) => readFileSync(pathOf(name), 'utf8');
const linesOf = (name) => read(name).trimEnd().split('\n');
const RESULTS = JSON.parse(read('results.json'));
const GRAPHS = readdirSync(pathOf('graphs')).map((file) => file.replace('.graph.json', ''));
const MODULES = { 'third-person': thirdPerson, 'click-to-move': clickToMove };

const close = (numbers) => numbers.map((number) => expect.closeTo(number, 6));
const expectPlaysAs = (program, name) => expect(playInOwnWorld(program)).toEqual(RESULTS.plays[name].map(close));

describe('what was stored with the release', () => {
  test('includes all eight graphs', () => expect(GRAPHS).toHaveLength(8));

  test.each(GRAPHS)('%s opens, saves unchanged, and plays as it did in a five-method World', (name) => {
    const text = read(`graphs/${name}.graph.json`);
    const { graph, diagnostics } = parseGraph(text);
    expect(diagnostics).toEqual([]);
    expect(stringifyGraph(graph!)).toBe(text);
    expectPlaysAs(compile(JSON.parse(text)).program, name);
  });

  test.each(Object.keys(MODULES))('the exported module of %s plays as it did', (name) => {
    expectPlaysAs(MODULES[name], name);
  });

  test.each([
    ['graph', pathOf('graphs/third-person.graph.json')],
    ['module', thirdPerson],
  ])('a test saved in mid-jump passes on its %s', (_, subject) => {
    const { scenario, failures } = runScenario(subject, pathOf('mid-jump.scenario.json'));
    expect(scenario.start?.state?.['position.y']).toBeGreaterThan(0.1);
    expect(scenario.expect?.length).toBeGreaterThan(5);
    expect(failures).toEqual([]);
  });

  function openEditor(records = {}) {
    const stored = new Map(Object.entries(records));
    const storage = {
      get length() {
        return stored.size;
      },
      key: (index) => [...stored.keys()][index] ?? null,
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
    };
    const history = createHistory(emptyGraph());
    const saved = createSavedGraphs(() => storage as Storage);
    return { history, saved, documents: createDocuments(history, saved, createMessages()) };
  }

  test('a share link opens whole', async () => {
    const { history, documents } = openEditor();
    expect(await documents.openLink(read('share-link.txt').trim())).toBe(true);
    expect(stringifyGraph(history.graph)).toBe(read('graphs/platformer.graph.json'));
  });

  test("a draft in the browser's storage is listed, and opens whole", async () => {
    const { history, saved, documents } = openEditor(JSON.parse(read('local-storage.json')));
    const drafts = saved.list();
    expect(drafts.map(({ name }) => name)).toEqual([JSON.parse(read('graphs/stealth-guard.graph.json')).name]);
    expect(await documents.openSaved(drafts[0].id)).toBe(true);
    expect(stringifyGraph(history.graph)).toBe(read('graphs/stealth-guard.graph.json'));
  });

  test('a game that uses the API sees what it saw', () => {
    const expected = Object.entries(RESULTS.api).map(([name, numbers]) => [name, close(numbers)]);
    expect(useApi()).toEqual(Object.fromEntries(expected));
  });
});

describe('the public API only grows', () => {
  const missingFrom = (today, file) => linesOf(file).filter((line) => !today.includes(line));

  test('in exports, types and members, and a released game still type-checks', () => {
    const games = ['host.ts', 'modules/third-person.ts', 'modules/click-to-move.ts'].map(pathOf);
    const types = typeProgram(ENTRY_POINTS, games);
    expect(types.missing(['locograph/runtime Controller: step stepped'])).toEqual([
      'locograph/runtime Controller stepped',
    ]);
    expect(types.missing(linesOf('api/types.txt'))).toEqual([]);
    expect(games.flatMap(types.errorsIn)).toEqual([]);
  });

  test('in values and subpaths that a game can import', async () => {
    const today = Object.keys(manifest.exports);
    for (const module of new Set(linesOf('api/exports.txt').map((line) => line.split(' ')[0]))) {
      if (!ENTRY_POINTS[module]) continue;
      today.push(...Object.keys(await import(ENTRY_POINTS[module])).map((name) => `${module} ${name}`));
    }
    expect(missingFrom(today, 'api/exports.txt')).toEqual([]);
  });

  test('in commands and flags', () => {
    expect(missingFrom(listFlags(createCli(manifest.version)), 'api/flags.txt')).toEqual([]);
  });

  test('in nodes, sockets, settings and their defaults', () => {
    expect(missingFrom(listNodes(BUILT_IN_NODES), 'api/nodes.txt')).toEqual([]);
  });

  test("in the bundled graphs' names", () => {
    const today = GRAPHS.flatMap((name) => {
      const graph = JSON.parse(readFileSync(`graphs/${name}.graph.json`, 'utf8'));
      return listGraphNames(name, graph);
    });
    expect(missingFrom(today, 'api/graphs.txt')).toEqual([]);
  });
});

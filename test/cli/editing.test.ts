import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/editor/storage/served-file.ts';
import { serveEditor } from '../../src/cli/editing/server.ts';
import { play } from '../../src/testing/index.ts';
import { movesBy, running } from '../imports/graphs.ts';
import { BOOSTED_CART, boostFiles, folderWith } from '../testing/cart.ts';

const graphNamed = (name) => `{\n  "version": 1,\n  "name": "${name}",\n  "nodes": {}\n}\n`;
const editor = folderWith({ 'index.html': '<head></head>', 'main.js': '1' });

async function serve(files, name = 'a.graph.json') {
  const folder = folderWith(files);
  const path = join(folder, name);
  const nodes = files['nodes.ts'] && [join(folder, 'nodes.ts')];
  const server = await serveEditor({ editor, file: path, nodes, port: 0 });
  onTestFinished(() => server.close());
  return { ...server, folder, path, read: () => readFileSync(path, 'utf8') };
}

/** Unlike fetch, this sends a path and a Host exactly as given. */
function statusOf(url, { body, ...options }) {
  return new Promise((resolve, reject) => {
    request(url, options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(body);
  });
}

test('saves reach the file in order, keep its line ends and mode, and leave no other file', async () => {
  const { url, folder, path, read } = await serve({ 'a.graph.json': graphNamed('one').replaceAll('\n', '\r\n') });
  chmodSync(path, 0o640);
  const { file } = await connect(url);
  expect(file).toMatchObject({ name: 'a.graph.json', text: expect.stringContaining('"one"') });
  const results = await Promise.all([file.save(graphNamed('two')), file.save(graphNamed('trois é'))]);
  expect(results).toEqual([{ status: 'saved' }, { status: 'saved' }]);
  expect(read()).toBe(graphNamed('trois é').replaceAll('\n', '\r\n'));
  expect([readdirSync(folder), statSync(path).mode & 0o777]).toEqual([['a.graph.json'], 0o640]);
});

test('the first save creates a new file, and a link stays a link', async () => {
  const { url, folder, path } = await serve({});
  const { file } = await connect(url);
  expect(file.text).toBeUndefined();
  await file.save(graphNamed('new'));
  symlinkSync(path, join(folder, 'link.graph.json'));
  const linked = await serveEditor({ editor, file: join(folder, 'link.graph.json'), port: 0 });
  await (await connect(linked.url)).file.save(graphNamed('through'));
  await linked.close();
  expect(lstatSync(join(folder, 'link.graph.json')).isSymbolicLink()).toBe(true);
  expect(readFileSync(path, 'utf8')).toBe(graphNamed('through'));
});

test('a change made outside is reported, and is overwritten only once it is acknowledged', async () => {
  const { url, path, read } = await serve({ 'a.graph.json': graphNamed('one') });
  const { file } = await connect(url);
  writeFileSync(path, graphNamed('theirs'));
  const seen = await new Promise((resolve) => onTestFinished(file.watch(resolve)));
  expect(seen.text).toBe(graphNamed('theirs'));
  const { status, change } = await file.save(graphNamed('mine'));
  expect([status, read()]).toEqual(['conflict', graphNamed('theirs')]);
  change.acknowledge();
  expect([(await file.save(graphNamed('mine'))).status, read()]).toEqual(['saved', graphNamed('mine')]);
});

test('text that is no graph is not saved', async () => {
  const { url, read } = await serve({ 'a.graph.json': graphNamed('one') });
  const { file } = await connect(url);
  expect(await file.save('{"version":')).toMatchObject({ status: 'failed', message: expect.stringContaining('1:12') });
  expect(await file.save(' '.repeat(9 << 20))).toMatchObject({ message: expect.stringContaining('8 MB') });
  expect(read()).toBe(graphNamed('one'));
});

test('it listens on loopback, and rejects other hosts, origins and files', async () => {
  const { url, read } = await serve({ 'a.graph.json': graphNamed('one') });
  const { hostname, port } = new URL(url);
  const { revision } = await (await fetch(`${url}api/file`)).json();
  const put = (headers, path = '/api/file') =>
    statusOf(url, { method: 'PUT', path, headers: { 'If-Match': revision, ...headers }, body: graphNamed('two') });
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf(url, { headers: { Host: `localhost:${port}` } })).toBe(200);
  expect(await statusOf(url, { headers: { Host: `game.example:${port}` } })).toBe(403);
  expect(await put({ Host: `game.example:${port}` })).toBe(403);
  for (const Origin of ['https://game.example', 'null', 'http://127.0.0.1:1']) expect(await put({ Origin })).toBe(403);
  expect(await put({}, '/main.js')).toBe(405);
  expect(await statusOf(url, { path: `/../${editor.split('/').at(-1)}/main.js` })).toBe(404);
  expect(await statusOf(url, { method: 'PUT', path: '/api/file', body: graphNamed('two') })).toBe(428);
  expect(read()).toBe(graphNamed('one'));
  expect(await put({ Origin: new URL(url).origin })).toBe(200);
});

test('the page gets custom nodes that compile, or the reason why not', async () => {
  const { url, folder } = await serve(boostFiles(3));
  const { nodes } = await connect(url);
  expect(play(BOOSTED_CART, { nodes, rate: 4 }).hold('KeyW').wait(1).position).toEqual([0, 0, 6]);
  writeFileSync(join(folder, 'factor.ts'), "export { PI as FACTOR } from 'some-package';");
  expect(await connect(url)).toMatchObject({ nodes: [], nodesError: expect.stringContaining('not "some-package"') });
});

test('a port that is taken is rejected by name', async () => {
  const { port } = new URL((await serve({})).url);
  await expect(serveEditor({ editor, port: Number(port) })).rejects.toThrow(`port ${port}. It is in use.`);
});

test('the page gets the graphs that the file imports and their changes, and no other file', async () => {
  const imports = { './moves.graph.json': ['Hop'], './notes.txt': [], './broken.graph.json': [] };
  const { url, folder } = await serve({
    'a.graph.json': running('Hop', imports),
    'moves.graph.json': movesBy(2),
    'other.graph.json': movesBy(9),
    'notes.txt': 'private',
    'broken.graph.json': '{ "version": 1, "name": "private" }',
  });
  const served = await (await fetch(`${url}api/imports`)).text();
  expect(Object.keys(JSON.parse(served).files)).toEqual(['./moves.graph.json', './broken.graph.json']);
  expect(served).not.toContain('private');
  expect(await statusOf(`${url}other.graph.json`, {})).toBe(404);

  const { readImport, watch } = (await connect(url)).imports;
  expect(readImport('./moves.graph.json')).toEqual(movesBy(2));
  expect(() => readImport('./broken.graph.json')).toThrow('The field "nodes" is missing');
  writeFileSync(join(folder, 'moves.graph.json'), JSON.stringify(movesBy(3)));
  await new Promise((resolve) => onTestFinished(watch(resolve)));
  expect(readImport('./moves.graph.json')).toEqual(movesBy(3));
});

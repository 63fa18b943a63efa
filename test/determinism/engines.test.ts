import { runInThisContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, it } from 'vitest';
import { BUNDLED } from '../graph-kit.ts';
import { bundlePlay, committedHashes, TIMES } from './bundle.ts';

const script = await bundlePlay();

// A change to a bundled graph or to the world changes the hashes. `npx vitest run test/determinism -u` renews them.
it('ten minutes of every bundled graph give the committed hashes in Node', async () => {
  const hashes = runInThisContext(`${script}; playAll(${JSON.stringify(TIMES)})`);
  expect(Object.keys(JSON.parse(hashes)).sort()).toEqual([...BUNDLED].sort());
  await expect(`${hashes}\n`).toMatchFileSnapshot('hashes.json');
});

it('QuickJS gives the same bits', async () => {
  const [time] = TIMES;
  const hashes = JSON.parse((await getQuickJS()).evalCode(`${script}; playAll([${time}])`));
  const expected = Object.entries(committedHashes()).map(([name, each]) => [name, { [time]: each[time] }]);
  expect(hashes).toEqual(Object.fromEntries(expected));
});

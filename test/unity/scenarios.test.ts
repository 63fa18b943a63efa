import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runScenario } from '../../src/testing/index.ts';
import { errorsOf, importScripts } from './harness.ts';

const FOLDER = 'test/fixtures/import';
const NAMES = readdirSync(FOLDER).flatMap((file) => /^(.*)\.cs$/.exec(file)?.[1] ?? []);

it('has scripts to import', () => expect(NAMES.length).toBeGreaterThan(20));

it.each(NAMES)('%s imports, and plays as its scenario says', (name) => {
  const { graph, ...result } = importScripts([readFileSync(`${FOLDER}/${name}.cs`)]);
  expect(errorsOf(result)).toEqual([]);
  expect(runScenario(graph, `${FOLDER}/${name}.scenario.json`).failures).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matchers, runScenario } from '../../src/testing/index.ts';
import { programOf } from '../../src/testing/subjects.ts';
import { worldFor } from '../../src/testing/world.ts';

expect.extend(matchers);

const fixture = (path) => new URL(`../fixtures/${path}`, import.meta.url);
const casesIn = (folder) =>
  readdirSync(fixture(folder)).flatMap((name) => /^(.*)\.scenario\.json$/.exec(name)?.[1] ?? []);

/** GRAPH.CASE.scenario.json is for graphs/GRAPH.graph.json. */
const programFor = (name) => programOf(new URL(`../../graphs/${name.split('.')[0]}.graph.json`, import.meta.url));

/** The reference traces were computed in 32-bit floats. */
const TOLERANCES = { position: 0.005, yaw: 0.1, camera: 0.1, velocity: 0.1, animator: 0.005, variable: 0.005 };

test('there are fixtures to run', () => {
  expect(Math.min(casesIn('reference').length, casesIn('course').length)).toBeGreaterThanOrEqual(15);
});

test.each(casesIn('reference'))('%s matches its tutorial script', (name) => {
  const { trace, failures } = runScenario(programFor(name), fixture(`reference/${name}.scenario.json`));
  const columns = Object.keys(trace.columns);
  const tolerances = Object.entries(TOLERANCES).filter(([key]) => columns.some((column) => column.startsWith(key)));
  expect(trace).toMatchTrace(fixture(`reference/${name}.csv`), Object.fromEntries(tolerances));
  expect(failures).toEqual([]);
});

const scenarios = ['course', 'faults'].flatMap((folder) => casesIn(folder).map((name) => [name, folder]));

test.each(scenarios)('%s holds at its own rate, and from 20 to 240 Hz', (name, folder) => {
  const program = programFor(name);
  const scenario = JSON.parse(readFileSync(fixture(`${folder}/${name}.scenario.json`), 'utf8'));
  const world = worldFor(program, scenario.level);
  const failures = [...new Set([scenario.rate, 20, 30, 50, 90, 144, 240])].flatMap((rate) =>
    runScenario(program, scenario, { rate, world }).failures.map(({ message }) => `${rate} Hz, ${message}`),
  );
  expect(scenario.expect).not.toEqual([]);
  expect(failures).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseScenario, runScenario } from '../../src/testing/index.ts';
import { bundled, compiled } from '../graph-kit.ts';

const programs = new Map();
const programOf = (name) => programs.get(name) ?? programs.set(name, compiled(bundled(name)).program).get(name);

const FILES = ['moves', 'faults']
  .flatMap((folder) => readdirSync(`test/fixtures/${folder}`).map((file) => [file, folder]))
  .filter(([file]) => /^((adventure|planet|third-person)\..*|stealth-guard\.crossing)\.scenario\.json$/.test(file));

it('finds the scenarios', () => expect(FILES.length).toBeGreaterThanOrEqual(17));

describe.each(FILES)('%s holds', (file, folder) => {
  it.each([30, 60, 144, 240])('at %d Hz', (rate) => {
    const { scenario } = parseScenario(readFileSync(`test/fixtures/${folder}/${file}`));
    expect(runScenario(programOf(file.split('.')[0]), { ...scenario!, rate }).failures).toEqual([]);
  });
});

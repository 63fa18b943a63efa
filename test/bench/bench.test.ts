import { describe, expect, test, vi } from 'vitest';
import { bundledGraph, withoutLayers } from '../../bench/controllers/cases.ts';
import { CONTROLLERS, FRAMES, recordInput, SHIFT } from '../../bench/controllers/recorded-input.ts';
import { requireAgreement } from '../../bench/harness/measure.ts';
import { createRunner } from '../../bench/harness/subject.ts';
import { measure as replay } from '../../bench/replay/workload.ts';
import { fill, toMarkdownTables } from '../../bench/report/page.ts';
import { generatedGraph } from '../../bench/subjects/generated-graph.ts';
import { compile } from '../../src/compiler/index.ts';
import { programOf } from '../viewport/graphs.ts';

/** A subject expects a process of its own, so its module is loaded again. */
async function checksumOf(module: string, options: object) {
  vi.resetModules();
  const { create } = await import(`../../bench/controllers/${module}.ts`);
  return { checksum: await createRunner(create(options)).checksum() };
}

describe.each(CONTROLLERS)('on %s', (controller) => {
  const graph = bundledGraph(controller);
  const program = programOf(withoutLayers(graph));

  test('the hand-written code, and every way of running the graph, give one checksum', async () => {
    const { checksum } = await checksumOf('hand-tuned', { controller });
    const others = [
      await checksumOf('three', { controller }),
      await checksumOf('locograph', { program }),
      await checksumOf('locograph', { program: programOf(graph), input: 'methods' }),
      await checksumOf('locograph-object', { program }),
    ];
    for (const other of others) expect(other.checksum).toEqual(checksum.map((sum) => expect.closeTo(sum, 7)));
  });

  test('a speed that is off by one part in a thousand is caught', async () => {
    const [name, speed] = Object.entries(graph.parameters!)[0];
    const parameters = { ...graph.parameters, [name]: { ...speed, default: 1.001 * Number(speed.default) } };
    const measures = {
      right: await checksumOf('locograph', { program }),
      wrong: await checksumOf('locograph', { program: programOf({ ...graph, parameters }) }),
    };
    expect(() => requireAgreement(controller, measures)).toThrow('wrong disagrees with right');
  });
});

test('the recording has keys, a stick and Shift, and is idle for about a sixth of the time', () => {
  const { keys, stickX } = recordInput();
  const share = (holds) => keys.filter(holds).length / FRAMES;
  expect(share((held, frame) => (held & 15) === 0 && stickX[frame] === 0)).toBeCloseTo(1 / 6, 1);
  expect(share((_, frame) => stickX[frame] !== 0)).toBeCloseTo(1 / 6, 1);
  expect(share((held) => held & SHIFT)).toBeGreaterThan(0.2);
});

test('the generated graph has the size asked for, and the compiler can drop none of its arithmetic', () => {
  const graph = generatedGraph(200);
  const { lines } = compile(graph).typescript!();
  const dampers = Object.keys(graph.nodes).filter((id) => graph.nodes[id].type === 'SmoothDamp');
  expect(Object.keys(graph.nodes)).toHaveLength(200);
  expect(dampers.filter((id) => lines.has(id))).toHaveLength(19);
});

test('a page is rewritten only between the markers that have a part', () => {
  const page = 'a\n<!-- bench:one -->\nold\n<!-- /bench -->\nb\n<!-- bench:two -->\nkept\n<!-- /bench -->\n';
  expect(fill(page, new Map([['one', '$& new']]))).toBe(page.replace('\nold\n', () => '\n\n$& new\n\n'));
});

test('a console table becomes a Markdown one', () => {
  const boxed = ['┌───┬───┐', '│ (index) │ ms │', '├───┼───┤', '│ walk │ 2 │', '└───┴───┘'];
  expect(toMarkdownTables(boxed.join('\n'))).toBe('\n|  | ms |\n| --- | --: |\n| walk | 2 |\n');
});

test('the replay benchmark can edit the bundled graph', () => {
  expect(Object.values(replay(bundledGraph('third-person'), 2)).map(({ length }) => length)).toEqual([2, 2]);
});

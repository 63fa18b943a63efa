import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { layOut } from '../../src/layout/index.ts';
import { contains, overlaps } from '../../src/layout/geometry.ts';
import { pointsAlong } from '../../src/layout/wires.ts';
import { boundsOfScene, sceneOf } from '../../src/editor/canvas/model/scene.ts';
import { dice, randomGraph } from '../compiler/random-graphs.ts';
import { BUNDLED, bundled, graphOf, node } from '../graph-kit.ts';
import { READABLE_SIZE } from '../../src/layout/metrics.ts';
import { LIBRARY } from '../../src/compiler/imports/library.ts';

const laidOut = (graph) => sceneOf(check(layOut(check(graph))));

function expectTidy({ nodes, frames, notes, wires }) {
  const framed = new Set([...frames.values()].flatMap(({ frame }) => frame.nodes));
  const outer = [...frames.values(), ...notes.values(), ...[...nodes.values()].filter(({ id }) => !framed.has(id))];
  for (const boxes of [[...nodes.values()], outer]) {
    const clashes = boxes.flatMap((a, index) =>
      boxes.slice(0, index).flatMap((b) => (overlaps(a, b) ? `${a.id} on ${b.id}` : [])),
    );
    expect(clashes).toEqual([]);
  }
  // A wire leads back only to begin a lower row.
  const backward = [...wires.values()].filter(
    ({ start, end, corners }) => end[0] <= start[0] && !(corners && end[1] > start[1]),
  );
  expect(backward.map(({ id }) => id)).toEqual([]);
}

it.each([...BUNDLED, 'the library'])(
  '%s is saved left to right and small enough to read, with no node on another or on a wire',
  (name) => {
    const graph = name === 'the library' ? LIBRARY : bundled(name);
    const analysis = check(graph);
    for (const subgraph of [undefined, ...Object.keys(graph.subgraphs ?? {})]) {
      const scene = sceneOf(analysis, subgraph);
      expectTidy(scene);
      const { width = 0, height = 0 } = boundsOfScene(scene) ?? {};
      expect(width <= READABLE_SIZE.width && height <= READABLE_SIZE.height, subgraph).toBe(true);
      const hidden = [...scene.wires.values()].filter((wire) =>
        [...scene.nodes.values()].some(
          (box) =>
            ![wire.from.node, wire.to.node].includes(box.id) && pointsAlong(wire).some((point) => contains(box, point)),
        ),
      );
      expect(hidden.map(({ id }) => id)).toEqual([]);
    }
  },
);

describe('auto-layout', () => {
  it.each(BUNDLED)('sets %s left to right with nothing on top of anything else, and the same each time', (name) => {
    expectTidy(laidOut(bundled(name)));
    const once = layOut(check(bundled(name)));
    expect(layOut(check(once))).toEqual(once);
  });

  it.each(['camera-relative', 'smooth-turn', 'manual-gravity'])(
    'keeps the Character chain of %s level in each row, and in sight',
    (name) => {
      const { nodes, wires } = laidOut(bundled(name));
      const chain = [];
      for (let wire = wires.get('step.character'); wire; wire = wires.get(`${wire.from.node}.character`))
        chain.push(wire);
      expect(chain.length).toBeGreaterThan(2);
      expect(chain.filter(({ start, end, corners }) => !corners && start[1] !== end[1])).toEqual([]);
      const points = chain.flatMap((wire) => pointsAlong(wire).slice(1, -1));
      expect(
        [...nodes.values()].filter((box) => points.some((point) => contains(box, point))).map(({ id }) => id),
      ).toEqual([]);
    },
  );

  it.each(['camera-relative', 'first-person', 'manual-gravity'])(
    'wraps %s into rows that can be read whole',
    (name) => {
      const { width, height } = boundsOfScene(laidOut(bundled(name)))!;
      expect([width <= READABLE_SIZE.width, height <= READABLE_SIZE.height]).toEqual([true, true]);
    },
  );

  it('does the same for random graphs with notes, and with frames that feed one another', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.integer()), (seed) => {
        const random = dice(seed);
        const graph = randomGraph(random, 18);
        const frames = Object.fromEntries(['a', 'b', 'c'].map((label) => [label, { label, nodes: [] }]));
        for (const id of Object.keys(graph.nodes)) frames[random.pick(['a', 'b', 'c', 'none', 'none'])]?.nodes.push(id);
        const note = { text: 'A note of some length. '.repeat(random.below(9)), at: [0, 0] };
        expectTidy(laidOut({ ...graph, layout: { frames, notes: { one: note, two: note } } }));
      }),
      { numRuns: 10 },
    );
  });

  it('places every node of a broken graph', () => {
    const graph = graphOf({
      odd: node('FromTheFuture', { x: 'nowhere.value', self: 'odd.y' }),
      a: node('Translate', { character: 'b.character', motion: 'odd.y' }),
      b: node('Translate', { character: 'a.character' }),
    });
    const { nodes } = layOut(
      check({ ...graph, layout: { frames: { f: { label: '', nodes: ['a', 'gone'] } } } }),
    ).layout!;
    expect(Object.keys(nodes!)).toEqual(['odd', 'a', 'b', 'end']);
    expect(new Set(Object.values(nodes!).map(String)).size).toBe(4);
    expect(Object.values(nodes!).flat().every(Number.isInteger)).toBe(true);
  });

  it('lays a chain of 5,000 nodes on one line', () => {
    const link = (_, index) => [`n${index}`, node('SetYaw', index ? { character: `n${index - 1}.character` } : {})];
    const { nodes } = layOut(check(graphOf(Object.fromEntries(Array.from({ length: 5000 }, link))))).layout!;
    expect(new Set(Object.values(nodes!).map(([, y]) => y)).size).toBe(1);
  });
});

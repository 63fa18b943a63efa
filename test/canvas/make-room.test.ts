import fc from 'fast-check';
import { expect, it } from 'vitest';
import { overlaps } from '../../src/layout/geometry.ts';
import { pushAside } from '../../src/editor/canvas/model/make-room.ts';

const box = (id, x, y, width = 100, height = 50) => ({ id, x, y, width, height });

it('a node that grows pushes down the column under it, and nothing else', () => {
  const all = [box('grown', 0, 0), box('under', 0, 60), box('lower', 50, 120), box('far', 0, 400), box('by', 200, 0)];
  expect(pushAside(all[0], { width: 100, height: 90 }, all)).toEqual({ under: [0, 104], lower: [50, 168] });
});

it('a node that widens moves all that lies beyond its neighbour', () => {
  const all = [box('grown', 0, 0), box('next', 120, 0), box('last', 260, 300), box('before', -200, 0)];
  expect(pushAside(all[0], { width: 148, height: 50 }, all)).toEqual({ next: [180, 0], last: [320, 300] });
});

it('growth makes no nodes overlap, and a node that keeps its size moves none', () => {
  const [place, size] = [fc.integer({ min: 0, max: 500 }), fc.integer({ min: 24, max: 200 })];
  const boxes = fc.array(fc.tuple(place, place, size, size), { minLength: 2, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(boxes, size, size, (preferredNames, width, height) => {
      const all = [];
      for (const preferred of preferredNames.map((numbers, index) => box(`n${index}`, ...numbers))) {
        if (!all.some((other) => overlaps(other, preferred))) all.push(preferred);
      }
      expect(pushAside(all[0], all[0], all)).toEqual({});
      const places = pushAside(all[0], { width, height }, all);
      const after = all.map((old, index) => {
        const [x, y] = places[old.id] ?? [old.x, old.y];
        return index === 0 ? { ...old, width, height } : { ...old, x, y };
      });
      expect(after.filter((a) => after.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

import fc from 'fast-check';
import { BoxGeometry } from 'three';
import { expect, test } from 'vitest';
import { BoundsTree } from '../../src/world/collision/bounds-tree.ts';
import { Region } from '../../src/world/collision/region.ts';
import { createWorld } from '../../src/world/index.ts';
import { box, number, vector } from './clutter.ts';
import { cast, distanceToBox, move, near, nextCorner, overlaps } from './queries.ts';

const WALL = { center: [0, 1, 5], size: [4, 2, 2] };
const ahead = (world) => cast(world, [0, 1, 0], [0, 0, 1], 50).distance;

test('the floor is 100 m square, and can be left out', () => {
  expect([49, 51].map((x) => move(createWorld(), [x, 1, 0], [0, -5, 0]).grounded)).toEqual([true, false]);
  expect(move(createWorld({ floor: false }), [0, 1, 0], [0, -5, 0]).end).toEqual(near([0, -4, 0]));
});

test.each([0, 40])('a collider among %i others can be added, moved and removed', (count) => {
  const world = createWorld();
  const handle = world.add(WALL);
  for (let i = 0; i < count; i++) world.add({ center: [10 + i, 1, 0], size: [1, 1, 1] });
  expect(ahead(world)).toBe(4);
  handle.move({ center: [0, 1, 20] });
  expect(ahead(world)).toBe(19);
  handle.move({ rotation: [0, 90, 0] });
  expect(ahead(world)).toBeCloseTo(18);
  handle.remove();
  handle.remove();
  handle.move({ center: [0, 1, 5] });
  expect(ahead(world)).toBe(50);
});

test('a moved mesh collides as the box of that pose does', () => {
  fc.assert(
    fc.property(box, vector(-6, 6), (box, point) => {
      const geometry = new BoxGeometry(...box.size, 3, 3, 3);
      const world = createWorld({ floor: false });
      world.add({ positions: geometry.attributes.position.array, indices: geometry.index.array }).move(box);
      const distance = distanceToBox(box, point);
      fc.pre(distance > 0.01);
      expect([1e-4, -1e-4].map((more) => overlaps(world, point, distance + more))).toEqual([true, false]);
      const direction = box.center.map((part, axis) => part - point[axis]);
      const expected = cast(createWorld({ floor: false, boxes: [box] }), point, direction, 30).distance;
      expect(cast(world, point, direction, 30).distance).toBeCloseTo(expected, 3);
    }),
  );
});

test('a mesh can be added at a pose', () => {
  const world = createWorld();
  world.add({ positions: [-1, -1, 0, 1, -1, 0, 0, 1, 0] }, { center: [0, 1, 7], rotation: [0, 30, 0] });
  expect(ahead(world)).toBeCloseTo(7);
});

test('moving a platform moves its whole travel', () => {
  const world = createWorld();
  world.add({ ...WALL, travel: [0, 0, 10] }).move({ center: [0, 1, 25] });
  expect([0, 2].map((time) => cast(world, [0, 1, 0], [0, 0, 1], 50, 0, time).distance)).toEqual([24, 34]);
});

test('empty meshes and triangles with no area are harmless', () => {
  const meshes = [{ positions: [] }, { positions: [0, 0, 2, 0, 1, 2, 0, 2, 2] }];
  expect(move(createWorld({ meshes }), [0, 0, 0], [0, -1, 4]).end).toEqual(near([0, 0, 4]));
});

test('a disposed world is empty, and its handles do nothing', () => {
  const world = createWorld();
  const handle = world.add(WALL);
  world.dispose();
  handle.move({ center: [0, 1, 3] });
  expect(overlaps(world, [0, 0, 0], 100)).toBe(false);
  expect(world.staticLevel()).toEqual({ floor: false, meshes: [] });
});

test.each([
  [{ boxes: [WALL, { center: [0, NaN, 0], size: [1, 1, 1] }] }, 'level.boxes[1].center must be [x, y, z]'],
  [{ boxes: [{ center: [0, 0, 0], size: [1, -1, 1] }] }, 'level.boxes[0].size must be three lengths of 0 or more'],
  [{ boxes: [null] }, 'level.boxes[0] must be a box'],
  [{ boxes: WALL }, 'level.boxes must be a list'],
  [{ platforms: [{ ...WALL, period: 0 }] }, 'level.platforms[0].period must be at least'],
  [{ meshes: [{ positions: [0, 0, 0] }] }, 'level.meshes[0].positions.length must be a multiple of 9'],
  [{ meshes: [{ positions: [0, 0, 0], indices: [0, 0, 1] }] }, 'level.meshes[0].indices[2] must be the number of one'],
])('an invalid level is refused by the name of its field: %#', (level, message) => {
  expect(() => createWorld(level)).toThrow(message);
});

test('a path asked of a world with no navigation says how to add it', () => {
  expect(() => nextCorner(createWorld(), [0, 0, 0], [1, 0, 1])).toThrow('addNavigation(world)');
});

test("the traversal of three-mesh-bvh's packed nodes finds what a plain search does", () => {
  const bounds = fc
    .tuple(vector(-20, 20), number(0, 9))
    .map(([least, side]) => [...least, ...least.map((v) => v + side)]);
  fc.assert(
    fc.property(fc.array(bounds, { maxLength: 200, size: 'max' }), bounds, (items, wanted) => {
      const region = new Region();
      region.min.set(...wanted.slice(0, 3));
      region.max.set(...wanted.slice(3));
      const tree = new BoundsTree(Float64Array.from(items.flat()), 6);
      const meets = (item) =>
        [0, 1, 2].every((axis) => item[axis] <= wanted[axis + 3] && item[axis + 3] >= wanted[axis]);
      const expected = items.flatMap((item, i) => (meets(item) ? [i] : []));
      expect([...tree.found.subarray(0, tree.search(region)).toSorted()]).toEqual(expected);
    }),
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { number } from './clutter.ts';
import { capsules, door, flight, follow, placed, placements, slope } from './passages.ts';

const SPARE = 0.1;
const numRuns = 20;
/** Half of all passages have exactly the least room. */
const more = fc.oneof(fc.constant(0), number(0, 0.6, 0.01));
const widthOf = ({ radius, skin }) => 2 * (radius + skin);
const heightOf = ({ height, skin }) => height + 2 * skin;
const arrives = (world, from, to, capsule, isStraight) =>
  follow(world, from, to, capsule, isStraight).position.every((value, axis) => Math.abs(value - to[axis]) < 0.3);

const doors = fc.record({ depth: number(0.02, 3, 0.01), wallHeight: fc.constantFrom(4, 4, 1), higher: more });
const flights = fc.record({
  rise: number(0.1, 0.28, 0.005),
  tread: number(0.2, 0.45, 0.005),
  count: fc.integer({ min: 3, max: 12 }),
  hasWalls: fc.boolean(),
});
const slopes = fc.record({ degrees: number(5, 44, 0.5), length: number(2, 6, 0.1), hasWalls: fc.boolean() });

test.each([
  ['doors', doors, door],
  ['stairs', flights, flight],
  ['ramps', slopes, slope],
])('on %s that the capsule walks with 0.1 m to spare, the agent arrives, both ways', (_, shapes, build) => {
  fc.assert(
    fc.property(capsules, shapes, more, placements, (capsule, shape, wider, placement) => {
      const size = { width: widthOf(capsule) + SPARE + wider, height: heightOf(capsule) + SPARE + shape.higher };
      const { level, ends, middle } = placed(build({ ...shape, ...size }), placement);
      const world = createWorld(level);
      fc.pre(arrives(world, ...middle, capsule, true));
      expect(addNavigation(world, capsule).findPath(...ends).complete).toBe(true);
      expect(arrives(world, ends[0], ends[1], capsule), 'there').toBe(true);
      expect(arrives(world, ends[1], ends[0], capsule), 'back').toBe(true);
    }),
    { numRuns },
  );
});

test('a narrow stair that crosses the corner of four tiles is whole', () => {
  const stair = flight({ rise: 0.1, tread: 0.2, count: 8, hasWalls: true, width: 1.26 });
  const { level, ends } = placed(stair, { yaw: 45, offset: [6.199, 0, 6.199], fromX: 0, toX: 0 });
  expect(addNavigation(createWorld(level)).findPath(...ends).complete).toBe(true);
});

test('no path leads through a door that is too narrow or too low for the capsule', () => {
  fc.assert(
    fc.property(capsules, doors, fc.boolean(), placements, (capsule, shape, isLow, placement) => {
      const size = isLow
        ? { width: 3, height: heightOf(capsule) - 0.01, wallHeight: 4 }
        : { width: widthOf(capsule) - 0.01, height: 3 };
      const { level, ends } = placed(door({ ...shape, ...size }), placement);
      expect(addNavigation(createWorld(level), capsule).findPath(...ends).complete).toBe(false);
    }),
    { numRuns },
  );
});

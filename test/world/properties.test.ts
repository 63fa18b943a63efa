import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld } from '../../src/world/index.ts';
import { anyNumber, anyVector, box, clutter, number, vector } from './clutter.ts';
import { cast, distanceToBox, headroom, move, overlaps, ramp, terrain } from './queries.ts';

const capsule = fc.record({
  radius: number(0.2, 0.7),
  height: number(1.4, 2.4),
  skin: number(0, 0.1),
  slopeLimit: number(20, 70),
  stepOffset: number(0, 0.6),
  snap: fc.constantFrom(0, 0.3),
});
const segment = fc.record({
  direction: fc.tuple(number(-1, 1), number(-1, 0.5), number(-1, 1)),
  length: fc.constantFrom(0.02, 0.2, 1, 3),
  repeats: fc.integer({ min: 1, max: 6 }),
});
const walk = fc.array(segment, { minLength: 10, maxLength: 20 });
const FENCE = [0, 90, 180, 270].map((yaw, i) => ({
  center: [[0, 8, 0, -8][i], 100, [8, 0, -8, 0][i]],
  size: [17, 200, 1],
  rotation: [0, yaw, 0],
}));

function wander(world, moves, settings, between = () => {}) {
  const results = [move(world, [0, 7, 0], [0, -7, 0], settings)];
  for (const { direction, length, repeats } of moves) {
    for (let i = 0; i < repeats; i++) {
      between();
      const { end, grounded } = results.at(-1);
      const motion = direction.map((part) => part * length);
      results.push(move(world, end, motion, { ...settings, wasGrounded: grounded }));
    }
  }
  return results;
}

test.each(['boxes', 'meshes'])('random moves through a clutter of %s never end in one or under the floor', (kind) => {
  fc.assert(
    fc.property(clutter, walk, capsule, (boxes, moves, settings) => {
      const reach = settings.radius + settings.skin;
      const top = settings.height + 2 * settings.skin;
      const solid = createWorld({ boxes: [...boxes, ...FENCE] });
      const world = kind === 'boxes' ? solid : createWorld(solid.staticLevel());
      for (const { end, carried } of wander(world, moves, settings)) {
        const nearby = boxes.filter(({ center }) => Math.hypot(center[0] - end[0], center[2] - end[2]) < 4.2);
        const distance = Math.min(...nearby.map((box) => distanceToBox(box, end, reach, top - reach)));
        expect(distance).toBeGreaterThan(reach - 1e-5);
        expect(end[1]).toBeGreaterThan(-1e-5);
        // No move ends where the next must push the capsule out.
        expect(carried).toEqual([0, 0, 0]);
      }
    }),
    { numRuns: 40 },
  );
});

test('moves replay exactly, whatever else is asked and however the colliders are indexed', () => {
  fc.assert(
    fc.property(clutter, walk, capsule, (boxes, moves, settings) => {
      const busy = createWorld();
      const handles = [...boxes, ...FENCE].map((collider) => busy.add(collider));
      let turn = 0;
      const disturb = () => {
        busy.add({ center: [0, 1, 0], size: [3, 3, 3] }).remove();
        handles[(turn += 7) % handles.length].move({});
        move(busy, [3, 1, -2], [1, -1, 1], { radius: 1 });
        cast(busy, [0, 5, 0], [0, -1, 0], 10, 0.2);
      };
      const quiet = createWorld({ boxes: [...boxes, ...FENCE] });
      expect(wander(busy, moves, settings, disturb)).toEqual(wander(quiet, moves, settings));
    }),
    { numRuns: 25 },
  );
});

test('a capsule put anywhere in clutter stays above the floor, with its axis in no box', () => {
  fc.assert(
    fc.property(fc.array(box, { minLength: 8, maxLength: 25 }), vector(-4, 4), (boxes, [x, y, z]) => {
      const { end } = move(createWorld({ boxes }), [x, Math.abs(y) / 2, z], [0, -0.01, 0]);
      expect(end[1]).toBeGreaterThan(-1e-5);
      expect(Math.min(...boxes.map((box) => distanceToBox(box, end, 0.58, 1.58)))).toBeGreaterThan(0);
    }),
    { numRuns: 100 },
  );
});

test('any numbers give finite answers', () => {
  const platforms = [{ center: [0, 0.2, 0], size: [2, 0.4, 2], travel: [1, 1, 0], spin: 30 }];
  const world = createWorld({ boxes: [ramp(30)], platforms, meshes: [terrain(4, 10, (x) => x / 5)] });
  const names = ['time', 'since', 'wasGrounded', 'snap', 'height', 'radius', 'skin', 'slopeLimit', 'stepOffset'];
  const settings = fc.record(Object.fromEntries(names.map((name) => [name, anyNumber])), { requiredKeys: [] });
  fc.assert(
    fc.property(anyVector, anyVector, anyVector, settings, (position, direction, [a, b, time], settings) => {
      const answers = [
        ...Object.values(move(world, position, direction, settings)),
        ...Object.values(cast(world, position, direction, a, b, time)),
        headroom(world, position, a, b, { radius: direction[0], skin: direction[1], time }),
        overlaps(world, position, a, time),
      ];
      expect(answers.flat().filter((value) => !Number.isFinite(Number(value)))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

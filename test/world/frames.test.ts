import fc from 'fast-check';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../src/world/index.ts';
import { clutter, number, vector } from './clutter.ts';
import { headroom, move, near, play, ramp, stairs } from './queries.ts';

const turnOf = (degrees) => new Quaternion().setFromEuler(new Euler(...degrees.map(MathUtils.degToRad), 'YXZ'));
const turned = (point, turn) => new Vector3(...point).applyQuaternion(turn).toArray();

describe('in a frame', () => {
  test.each(['boxes', 'meshes'])('a move among %s is the upright move, turned with the level', (kind) => {
    fc.assert(
      fc.property(vector(0, 360), vector(-3, 3), (angles, [x, y, z]) => {
        const turn = turnOf(angles);
        const boxes = [
          ...stairs(0.25, 0.4),
          { center: [0, -0.5, 0], size: [30, 1, 30] },
          { center: [2, 2, 0], size: [1, 4, 9] },
        ];
        const upright = createWorld({ floor: false, boxes });
        const tilted = createWorld({ floor: false });
        for (const collider of kind === 'boxes' ? boxes : upright.staticLevel().meshes) {
          tilted.add(collider, { center: turned(collider.center ?? [0, 0, 0], turn), quaternion: turn.toArray() });
        }
        const [from, motion, settings] = [[0.13, 0, 1], [x, y - 2.003, z], { wasGrounded: 1, snap: 0.3 }];
        const expected = move(upright, from, motion, settings);
        expect(
          move(tilted, turned(from, turn), turned(motion, turn), { ...settings, frame: turn.toArray() }),
        ).toMatchObject({
          end: near(turned(expected.end, turn), 4),
          normal: near(turned(expected.normal, turn), 4),
          wallNormal: near(turned(expected.wallNormal, turn), 4),
          grounded: expected.grounded,
          sides: expected.sides,
        });
      }),
      { numRuns: 60 },
    );
  });

  test('headroom is measured along the up direction, and a platform carries a rider on its underside', () => {
    const upsideDown = [1, 0, 0, 0];
    expect(headroom(createWorld(), [0, 1.5, 0], 1, 2, { frame: upsideDown })).toBeCloseTo(1.5 - 0.16, 5);
    const world = createWorld({ platforms: [{ center: [0, 5.5, 0], size: [9, 1, 9], spin: 90 }] });
    const result = move(world, [0, 5, 2], [0, 0.1, 0], { frame: upsideDown, time: 1 });
    expect(result).toMatchObject({ end: near([2, 5, 0]), grounded: true, carriedYaw: expect.closeTo(-90) });
  });
});

describe('held to a plane', () => {
  const plane = [1, 0, 0];

  test('a capsule climbs ramps and stairs, and stops at a slanted wall', () => {
    const end = (boxes) => play(createWorld({ boxes }), { velocity: [3, 4], seconds: 1.5, plane }).at(-1).end;
    expect(end(stairs(0.25, 0.35))).toEqual(near([0, 1.5, 6], 2));
    // On a slope, the feet hang r(1/cos − 1) above the point under the axis.
    expect(end([ramp(30)])).toEqual(near([0, 4 / Math.sqrt(3) + 0.58 * (2 / Math.sqrt(3) - 1), 6], 3));
    expect(end([{ center: [0, 2, 4], size: [20, 4, 0], rotation: [0, 45, 0] }])).toEqual(
      near([0, 0, 4 - 0.58 * Math.SQRT2]),
    );
  });

  test('a capsule slides down a steep slope within the plane', () => {
    const world = createWorld({ boxes: [{ center: [0, 3, 5], size: [30, 0, 30], rotation: [-65, 20, 0] }] });
    expect(play(world, { from: [0, 6, 5], seconds: 2.5, plane }).at(-1)).toMatchObject({ x: 0, y: expect.closeTo(0) });
  });

  test('random moves never leave it', () => {
    fc.assert(
      fc.property(clutter, number(0, 6.28), fc.array(vector(-2, 2), { minLength: 20 }), (boxes, angle, motions) => {
        const normal = [Math.cos(angle), 0, Math.sin(angle)];
        const world = createWorld({ boxes });
        let result = move(world, [0, 7, 0], [0, -7, 0], { plane: normal });
        for (const [x, y, z] of motions) {
          result = move(world, result.end, [x, y - 1, z], { plane: normal, wasGrounded: result.grounded, snap: 0.3 });
          expect(result.end[0] * normal[0] + result.end[2] * normal[2]).toBeCloseTo(0, 9);
        }
      }),
      { numRuns: 40 },
    );
  });
});

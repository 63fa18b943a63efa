import { describe, expect, test } from 'vitest';
import { createWorld } from '../../src/world/index.ts';
import { headroom, move, near, play, PUSHES, ramp, RATES, stairs, terrain } from './queries.ts';

/** The default radius with its skin. */
const REACH = 0.58;
const WALL = { center: [0, 1.5, 3.5], size: [80, 3, 1] };

/** Plays at every rate, with every kind of push, from starts that meet an obstacle at different points of a step. */
function inEveryCase(level, options, check) {
  const world = createWorld(level);
  for (const push of options.push ? [options.push] : Object.keys(PUSHES)) {
    for (const rate of RATES) {
      for (const offset of [0, 0.037]) {
        const [x, y, z] = options.from ?? [0, 0, 0];
        const frames = play(world, { ...options, from: [x, y, z - offset], rate, push });
        check(frames, `${push} push at ${rate} Hz from ${offset}`, offset);
      }
    }
  }
}

const highest = (frames) => Math.max(...frames.map(({ y }) => y));
const airborne = (frames) => frames.filter(({ grounded, time }) => !grounded && time > 0.2).length;

describe('one move', () => {
  test('lands on the floor at y = 0', () => {
    const result = move(createWorld(), [1, 3, 2], [0.5, -10, 0]);
    expect(result).toMatchObject({ end: near([1.5, 0, 2], 9), grounded: true, sides: false, normal: [0, 1, 0] });
  });

  test('is grounded only when it presses down', () => {
    const grounded = (y) => move(createWorld(), [0, 0, 0], [0.1, y, 0]).grounded;
    expect([0.1, 0, -1e-9].map(grounded)).toEqual([false, false, true]);
  });

  test('stops a radius and a skin from a thin wall, at any speed', () => {
    const world = createWorld({ boxes: [{ center: [0, 2, 5], size: [40, 4, 0] }] });
    for (const length of [5, 1000, 1e6]) {
      expect(move(world, [0, 0, 0], [0, -0.1, length])).toMatchObject({ end: near([0, 0, 5 - REACH]), sides: true });
    }
  });

  test('stops under a ceiling', () => {
    const world = createWorld({ boxes: [{ center: [0, 2.75, 0], size: [10, 0.5, 10] }] });
    expect(move(world, [0, 0, 0], [0, 1, 0])).toMatchObject({ end: near([0, 2.5 - 2.16, 0]), above: true });
  });

  test("gives a slope's normal, and a tread's on the nose of a stair", () => {
    const onSlope = move(createWorld({ boxes: [ramp(30)] }), [0, 9, 8], [0, -20, 0]);
    expect(onSlope.normal).toEqual(near([0, Math.sqrt(3) / 2, -0.5]));
    expect(move(createWorld({ boxes: stairs(0.25, 1) }), [0, 1, 1.7], [0, -2, 0]).normal).toEqual(near([0, 1, 0]));
  });

  test('snaps to ground within reach, only if it was grounded and is not rising', () => {
    const snap = (y, motionY, wasGrounded) =>
      move(createWorld(), [0, y, 0], [0, motionY, 0], { snap: 0.3, wasGrounded });
    expect(snap(0.25, 0, true)).toMatchObject({ end: near([0, 0, 0]), grounded: true });
    expect(snap(0.35, 0, true)).toMatchObject({ end: [0, 0.35, 0], grounded: false });
    expect(snap(0.25, 0, false).grounded).toBe(false);
    expect(snap(0.1, 0.01, true).grounded).toBe(false);
  });

  test('treats a capsule shorter than its width as a sphere', () => {
    const world = createWorld({ boxes: [{ center: [0, 2, 0], size: [10, 1, 10] }] });
    expect(move(world, [0, 0, 0], [0, 1, 0], { height: 0.2 }).end).toEqual(near([0, 1.5 - 2 * REACH, 0]));
  });
});

describe('a capsule that starts in a collider', () => {
  test.each([0.3, 1, 1.5])('rises from %f m deep in the floor, and reports that as carried', (depth) => {
    const result = move(createWorld(), [0, -depth, 0], [0, -0.01, 0]);
    expect(result).toMatchObject({ end: near([0, 0, 0]), carried: near([0, depth, 0]), grounded: true });
  });

  test('leaves a large box by the nearest side', () => {
    const world = createWorld({ boxes: [{ center: [0, 10, 0], size: [20, 20, 20] }] });
    expect(move(world, [3, 0, 1], [0, -0.01, 0]).end).toEqual(near([10 + REACH, 0, 1]));
  });

  test('comes out on top of a wide block of boxes', () => {
    const boxes = [-3, 0, 3].flatMap((x) => [-3, 0, 3].map((z) => ({ center: [x, 2, z], size: [3, 4, 3] })));
    expect(move(createWorld({ boxes }), [0.1, 0, 0.2], [0, -0.01, 0]).end[1]).toBeCloseTo(4);
  });

  test('stays on the floor under a roof that is too low, and can walk out', () => {
    const world = createWorld({ boxes: [{ center: [0, 2.2, 0], size: [4, 0.5, 4] }] });
    const frames = play(world, { velocity: [0, 2], seconds: 2 });
    expect(frames.map(({ y }) => y)).toEqual(near(frames.map(() => 0)));
    expect(frames.at(-1).z).toBeGreaterThan(3.9);
  });
});

describe('walls', () => {
  test('take only the speed that points into them, across seams', () => {
    const boxes = Array.from({ length: 10 }, (_, i) => ({ center: [2 * i, 1.5, 3.25], size: [2, 3, 0.5] }));
    inEveryCase({ boxes }, { velocity: [4, 4], seconds: 3 }, (frames, label) => {
      expect(Math.min(...frames.map(({ velocity }) => velocity[0])), label).toBeCloseTo(4, 3);
      expect(frames.at(-1).z, label).toBeCloseTo(3 - REACH);
    });
  });

  test.each([10, 30, 60, 90, 130])('hold a capsule still in a corner of %i degrees', (degrees) => {
    const half = (degrees * Math.PI) / 360;
    const boxes = [1, -1].map((side) => ({
      center: [side * 10 * Math.sin(half), 1.5, 8 - 10 * Math.cos(half)],
      size: [0, 3, 20],
      rotation: [0, (-side * degrees) / 2, 0],
    }));
    inEveryCase({ boxes }, { velocity: [0.3, 6], seconds: 2 }, (frames, label) => {
      for (const { end } of frames.slice(-2)) expect(end, label).toEqual(near([0, 0, 8 - REACH / Math.sin(half)], 3));
    });
  });

  test('let a capsule leave a corner along one of them', () => {
    const world = createWorld({ boxes: [WALL, { center: [1 + REACH, 1.5, 0], size: [2, 3, 20] }] });
    expect(move(world, [0, 0, 3 - REACH], [-0.1, -0.01, 0.1]).end).toEqual(near([-0.1, 0, 3 - REACH]));
  });
});

describe('slopes', () => {
  test.each([10, 30, 45])('of %i degrees are climbed at full speed, and left at the crest without a hop', (degrees) => {
    const [sin, cos] = [Math.sin, Math.cos].map((f) => f((degrees * Math.PI) / 180));
    const top = { center: [0, 2 * sin, 12 + 4 * cos], size: [10, 4 * sin, 20] };
    inEveryCase({ boxes: [ramp(degrees, 4), top] }, { velocity: [0, 4], seconds: 2 }, (frames, label, offset) => {
      expect(frames.at(-1).end, label).toEqual(near([0, 4 * sin, 8 - offset], 3));
      expect(airborne(frames), label).toBe(0);
    });
  });

  test.each([46, 60, 80])('of %i degrees are walls', (degrees) => {
    inEveryCase({ boxes: [ramp(degrees)] }, { velocity: [2, 4], seconds: 2 }, (frames, label) => {
      expect(highest(frames), label).toBeLessThan(1e-3);
      expect(frames.at(-1).x, label).toBeCloseTo(4, 2);
      expect(airborne(frames), label).toBe(0);
    });
  });

  test('follow the slope limit', () => {
    const climb = (slopeLimit) =>
      play(createWorld({ boxes: [ramp(60)] }), { velocity: [0, 2], seconds: 2, slopeLimit });
    expect(highest(climb(65))).toBeGreaterThan(3);
    expect(highest(climb(55))).toBeLessThan(1e-3);
  });

  test('hold a capsule that stands on a walkable one, and slide it off a steep one', () => {
    expect(play(createWorld({ boxes: [ramp(40)] }), { from: [0, 6, 8], seconds: 2, push: 'metre' }).at(-1).z).toBe(8);
    const frames = play(createWorld({ boxes: [ramp(60)] }), { from: [0, 7, 5], seconds: 3 });
    expect(frames.filter(({ y, grounded }) => grounded && y > 1e-3)).toEqual([]);
    expect(frames.at(-1)).toMatchObject({ y: expect.closeTo(0), grounded: true });
  });

  test('hold a capsule in the gutter between two steep ones', () => {
    const boxes = [60, -60].map((roll) => ({ center: [0, 5, 0], size: [8, 0, 8], rotation: [0, 0, roll] }));
    const last = play(createWorld({ boxes }), { from: [0.4, 8, 0], seconds: 2 }).at(-1);
    expect(last).toMatchObject({ end: near([0, 5 + REACH, 0], 3), grounded: true });
  });

  test('are walked down without leaving the ground, given a snap', () => {
    const options = { from: [0, 10 * Math.tan(0.698), 12], velocity: [0, -6], seconds: 2, push: 'snapping' };
    inEveryCase({ boxes: [ramp(40)] }, options, (frames, label) => expect(airborne(frames), label).toBe(0));
  });

  test('keep their speed along the crease with a wall', () => {
    const boxes = [ramp(30), { center: [2, 10, 10], size: [1, 20, 40] }];
    inEveryCase({ boxes }, { velocity: [3, 4], seconds: 2 }, (frames, label, offset) => {
      expect([frames.at(-1).x, frames.at(-1).z], label).toEqual(near([1.5 - REACH, 8 - offset], 3));
      expect(airborne(frames), label).toBe(0);
    });
  });

  test('under a low roof stop the climb, and not the move along it', () => {
    const boxes = [ramp(20), { center: [0, 3.5, 10], size: [40, 1, 30] }];
    inEveryCase({ boxes }, { velocity: [2, 4], seconds: 2 }, (frames, label) => {
      expect([frames.at(-1).x, frames.at(-1).y], label).toEqual(near([4, 3 - 2.16], 3));
      expect(airborne(frames), label).toBe(0);
    });
  });

  test.each([false, true])('of a mesh are walked at full speed, wound either way (%s)', (isReversed) => {
    const mesh = terrain(40, 20, (x, z) => 0.5 * Math.sin(x) * Math.sin(z));
    if (isReversed) mesh.indices.reverse();
    const options = { velocity: [3, 4], seconds: 1.5, push: 'snapping' };
    inEveryCase({ floor: false, meshes: [mesh] }, options, (frames, label) => {
      expect(frames.filter(({ velocity }) => Math.abs(velocity[2] - 4) > 1e-3).length, label).toBe(0);
      expect(airborne(frames), label).toBe(0);
    });
  });
});

describe('steps', () => {
  test.each([
    [0.25, 0.35, [0, 1]],
    [0.25, 0.35, [0, 6]],
    [0.25, 0.35, [0, 12]],
    [0.25, 0.35, [4, 4]],
    [0.25, 0.35, [5, 1.5]],
    [0.3, 0.3, [0, 4]],
    [0.18, 0.28, [1, 4]],
  ])('%f high and %f deep are climbed at %j without a stall or a hop', (rise, tread, velocity) => {
    const options = { from: [0, 0, 1], velocity, seconds: 4 / velocity[1] };
    inEveryCase({ boxes: stairs(rise, tread) }, options, (frames, label, offset) => {
      const { y, z, time } = frames.at(-1);
      expect([y, z], label).toEqual(near([6 * rise, 1 + velocity[1] * time - offset], 2));
      expect(airborne(frames), label).toBe(0);
    });
  });

  test('are climbed beside a wall', () => {
    const boxes = [...stairs(0.25, 0.35), { center: [1.5, 3, 10], size: [1, 6, 40] }];
    inEveryCase({ boxes }, { velocity: [3, 3], seconds: 2 }, (frames, label, offset) => {
      expect(frames.at(-1).end, label).toEqual(near([1 - REACH, 1.5, 6 - offset], 2));
    });
  });

  test.each([1, 3, 6])('are walked down at %i m/s without leaving the ground, given a snap', (speed) => {
    const options = { from: [0, 1.5, 4.2], velocity: [0, -speed], seconds: 3.5 / speed, push: 'snapping' };
    inEveryCase({ boxes: stairs(0.25, 0.35) }, options, (frames, label) => expect(airborne(frames), label).toBe(0));
  });

  test.each([
    [0.31, 20, 4],
    [0.4, 20, 1],
    [0.55, 20, 4],
    [0.4, 0.05, 40],
  ])('%f high and %f deep are not climbed at %i m/s', (height, depth, speed) => {
    const boxes = [{ center: [0, height / 2, 2 + depth / 2], size: [40, height, depth] }];
    inEveryCase({ boxes }, { from: [0, 0, 1], velocity: [1, speed], seconds: 1.5 }, (frames, label) => {
      expect(highest(frames), label).toBeLessThan(1e-3);
      expect(frames.at(-1).z, label).toBeLessThan(2);
    });
  });

  test.each([
    [{ stepOffset: 0.7 }, 0.65, true],
    [{ stepOffset: 0.2 }, 0.25, false],
    [{ stepOffset: 0.1 }, 0.15, false],
    [{ stepOffset: 0 }, 0.05, false],
    [{ radius: 0.2, skin: 0.02 }, 0.28, true],
    [{ radius: 0.2, skin: 0.02 }, 0.32, false],
    [{ radius: 1.5, height: 4 }, 0.4, false],
    [{ slopeLimit: 80 }, 0.4, false],
  ])('follow the settings %j: one of %f m is climbed: %s', (settings, height, isClimbed) => {
    inEveryCase({ boxes: stairs(height, 1, 1) }, { velocity: [0, 3], seconds: 1.5, ...settings }, (frames, label) => {
      expect(frames.at(-1).y, label).toBeCloseTo(isClimbed ? height : 0);
    });
  });

  test('have no part in climbing slopes and hills', () => {
    const meshes = [terrain(40, 20, (x, z) => 0.6 * Math.sin(x) * Math.sin(z))];
    const options = { velocity: [3, 4], seconds: 1.5, stepOffset: 0 };
    for (const level of [{ floor: false, meshes }, { boxes: [ramp(40, 3)] }]) {
      inEveryCase(level, options, (frames, label) =>
        expect(
          frames.some(({ sides }) => sides),
          label,
        ).toBe(false),
      );
    }
  });

  test('are not climbed under a roof that leaves no room', () => {
    const boxes = [...stairs(0.25, 1, 1), { center: [0, 2.8, 0], size: [20, 1, 20] }];
    inEveryCase({ boxes }, { velocity: [0, 4], seconds: 1.5 }, (frames, label) => {
      expect(highest(frames), label).toBeLessThan(2.3 - 2.16 + 1e-3);
      expect(frames.at(-1).z, label).toBeLessThan(2);
    });
  });
});

test.each(['gentle', 'snapping'])('walking off a ledge with a %s push gives no spike of speed', (push) => {
  const options = { from: [0, 20, 0], velocity: [0, 4], seconds: 0.7, push };
  inEveryCase({ boxes: [{ center: [0, 10, 0], size: [4, 20, 4] }] }, options, (frames, label) => {
    expect(Math.max(...frames.map(({ velocity }) => velocity[2])), label).toBeLessThan(4.5);
    expect(Math.min(...frames.map(({ velocity }) => velocity[1])), label).toBeGreaterThan(-4.5);
  });
});

describe('headroom', () => {
  const world = createWorld({ boxes: [WALL, { center: [0, 2, 0], size: [4, 1, 4] }] });

  test('is what a roof leaves, less the skin above and below', () => {
    expect(headroom(world, [0, 0, 0], 1, 2)).toBeCloseTo(1.5 - 0.16, 5);
    expect(headroom(world, [0, 0, 0], 0.5, 2)).toBeCloseTo(1.5 - 0.16, 5);
    expect(headroom(world, [0, 0, 0], 1, 1.34)).toBe(1.34);
  });

  test('is all that is wanted in the open, even against a wall', () => {
    expect(headroom(world, [10, 0, 3 - REACH], 1, 2)).toBe(2);
  });

  test('is never less than the present height', () => {
    expect(headroom(world, [0, 0, 0], 1.6, 2)).toBeCloseTo(1.6, 9);
  });
});

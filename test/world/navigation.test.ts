import fc from 'fast-check';
import { SphereGeometry, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { addNavigation, bakeNavigation, createNavigation, createWorld } from '../../src/world/index.ts';
import { Vector } from '../../src/world/collision/vector.ts';
import { Planner } from '../../src/world/navigation/planner.ts';
import { anyVector, number } from './clutter.ts';
import { follow } from './passages.ts';
import { near, nextCorner, ramp, stairs, terrain } from './queries.ts';

const WALL = { center: [-3, 1.5, 4.5], size: [18, 3, 1] };
const onFloor = (reach) => fc.tuple(number(-reach, reach, 0.05), fc.constant(0), number(-reach, reach, 0.05));

function navigable(level, agent) {
  const world = createWorld(level);
  return { world, navigation: addNavigation(world, agent) };
}

test('on an open floor the next corner is the destination itself', () => {
  const { world } = navigable({});
  fc.assert(
    fc.property(onFloor(49), onFloor(49), (from, to) => {
      const remaining = expect.closeTo(Math.hypot(to[0] - from[0], to[2] - from[2]), 10);
      expect(nextCorner(world, from, to)).toEqual({
        corner: [to[0], expect.closeTo(0), to[2]],
        remaining,
        complete: true,
      });
    }),
    { numRuns: 500 },
  );
});

describe('by a wall', () => {
  const { world, navigation } = navigable({ boxes: [WALL] });

  test('the path goes round the nearer end', () => {
    const { corners, length, complete } = navigation.findPath([0, 0, 0], [0, 0, 10]);
    // A string pulled round the bare wall, and round one that is 0.8 m thicker on every side.
    expect(length).toBeGreaterThan(Math.hypot(6, 4) + 1 + Math.hypot(6, 5));
    expect(length).toBeLessThan(Math.hypot(6.8, 3.2) + 2.6 + Math.hypot(6.8, 4.2));
    expect([corners[0], corners.at(-1), complete]).toEqual([[0, 0, 0], near([0, 0, 10]), true]);
    expect(corners[1]).toEqual(nextCorner(world, [0, 0, 0], [0, 0, 10]).corner);
  });

  test('a start against it finds the way', () => {
    expect(follow(world, [2, 0, 3.42], [0, 0, 10]).position).toEqual(near([0, 0, 10], 0));
  });

  test('a start on a corner steers at the next', () => {
    const { corners } = navigation.findPath([0, 0, 0], [0, 0, 10]);
    for (let i = 1; i + 1 < corners.length; i++) {
      expect(nextCorner(world, corners[i], [0, 0, 10]).corner).toEqual(corners[i + 1]);
    }
  });

  test('a destination off the floor gives a partial path to its edge', () => {
    const { corner, complete } = nextCorner(world, [0, 0, 0], [0, 0, -500]);
    expect([corner, complete]).toEqual([near([0, 0, -49.3], 0), false]);
  });

  test('Vector3s are taken, and given, in three.js coordinates', () => {
    const { corners, length } = navigation.findPath([0, 0, 0], [1, 0, 10]);
    const path = navigation.findPath(new Vector3(), { x: 1, y: 0, z: -10 });
    expect(path).toEqual({ corners: corners.map(([x, y, z]) => new Vector3(x, y, 0 - z)), length, complete: true });
  });

  test.each([
    [[0, 0, 0], new Vector3(), 'not one of each'],
    [[0, 0], [0, 0, 0], '"from" must be a Vector3 or [x, y, z], three finite numbers, but is 0, 0.'],
    [new Vector3(), new Vector3(NaN), '"to" must be'],
    [new Vector3(), undefined, 'but is undefined.'],
  ])('findPath(%j, %j) is refused', (from, to, message) => {
    expect(() => navigation.findPath(from, to)).toThrow(message);
  });

  test('any numbers give finite answers', () => {
    fc.assert(
      fc.property(anyVector, anyVector, (from, to) => {
        const { corner, remaining } = nextCorner(world, from, to);
        expect([...corner, remaining].every(Number.isFinite)).toBe(true);
      }),
    );
  });
});

test('a destination that is walled off, or inside a building, gives the path to the nearest point', () => {
  const boxes = [
    { center: [0, 1.5, 6.5], size: [100, 3, 1] },
    { center: [0, 3, -10], size: [8, 6, 8] },
  ];
  const { world } = navigable({ boxes });
  expect(nextCorner(world, [0, 0, 0], [3, 0, 15])).toMatchObject({ corner: near([3, 0, 5.4], 0), complete: false });
  expect(nextCorner(world, [0, 0, 0], [0, 0, -8])).toMatchObject({ corner: near([0, 0, -5.4], 0), complete: false });
});

test.each([
  ['stairs', stairs(0.25, 0.35, 6, 4), [0, 1.5, 8]],
  ['a ramp', [ramp(30, 12, 4)], [0, 4.7, 10]],
  ['a steep ramp', [ramp(42, 12, 4)], [0, 5.6, 8]],
])('a path leads up %s from the side', (_, boxes, to) => {
  const { world } = navigable({ boxes });
  expect(nextCorner(world, [6, 0, 9], to).complete).toBe(true);
  expect(follow(world, [6, 0, 9], to).position).toEqual(near(to, 0));
});

test('the ground under a bridge is another place than the bridge', () => {
  const { navigation } = navigable({ boxes: [ramp(30, 16, 4)] });
  expect(navigation.findPath([6, 0, 12], [0, 0, 12]).length).toBeCloseTo(6);
  expect(navigation.findPath([6, 0, 12], [0, 5.8, 12]).length).toBeGreaterThan(18);
});

test('a path over hills is straight, whichever way they are wound', () => {
  const mesh = terrain(20, 20, (x, z) => Math.sin(x / 3) + Math.cos(z / 3));
  for (const indices of [mesh.indices, mesh.indices.toReversed()]) {
    const { navigation } = navigable({ floor: false, meshes: [{ ...mesh, indices }] });
    expect(navigation.findPath([-8, -1.3, -8], [8, -0.4, 8])).toMatchObject({
      length: expect.closeTo(16 * Math.SQRT2),
      complete: true,
    });
  }
});

test("the agent's size decides which doors it fits", () => {
  const sides = [-1, 1].map((side) => ({ center: [side * 25.5, 2, 5], size: [50, 4, 1] }));
  const level = { boxes: [...sides, { center: [0, 3, 5], size: [2, 2, 1] }] };
  const fits = (agent) => navigable(level, agent).navigation.findPath([0, 0, 0], [0, 0, 10]).complete;
  expect([{ radius: 0.2, height: 1.6 }, { radius: 0.2 }, { height: 1.6 }].map(fits)).toEqual([true, false, false]);
});

describe('among pillars', () => {
  const boxes = Array.from({ length: 24 }, (_, i) => ({
    center: [((i * 37) % 24) - 12, 1.5, ((i * i * 7) % 23) - 11],
    size: [1 + (i % 4), 3, 0.5 + (i % 3) / 2],
    rotation: [0, i % 2 ? i * 23 : 0, 0],
  }));
  const { world, navigation } = navigable({ boxes });
  const open = onFloor(15).filter((point) => navigation.findPath([20, 0, 20], point).complete);
  const placed = open.map((point) => navigation.findPath([20, 0, 20], point).corners.at(-1));

  test('a capsule that follows the corners arrives, in the length that was promised', () => {
    fc.assert(
      fc.property(placed, placed, (from, to) => {
        expect(follow(world, from, to).walked).toBeLessThan(nextCorner(world, from, to).remaining + 1);
      }),
      { numRuns: 40 },
    );
  });

  test('no detour is shorter than the path, which is as long both ways', () => {
    const length = (from, to) => navigation.findPath(from, to).length;
    fc.assert(
      fc.property(placed, placed, placed, (from, by, to) => {
        expect(length(from, to)).toBeLessThan(length(from, by) + length(by, to) + 0.1);
        expect(length(from, to)).toBeCloseTo(length(to, from), 1);
      }),
      { numRuns: 100 },
    );
  });

  test('a navigation that has been used answers exactly as a fresh copy from a worker does', () => {
    fc.assert(
      fc.property(onFloor(15), onFloor(15), onFloor(15), (earlier, from, to) => {
        nextCorner(world, earlier, to);
        const fresh = createNavigation(structuredClone(navigation.mesh));
        expect(nextCorner(world, from, to)).toEqual(nextCorner(fresh, from, to));
      }),
      { numRuns: 70 },
    );
  });
});

test("a level's own floor is navigated as the default one is", () => {
  const { navigation } = navigable({ floor: false, boxes: [{ center: [0, 1.5, 0], size: [40, 1, 40] }] });
  const corners = [[-18, 2, -17], near([3, 2, 4], 2)];
  expect(navigation.findPath([-18, 2, -17], [3, 2, 4])).toMatchObject({ corners, complete: true });
});

test('baking sees added and moved colliders, and no platforms', () => {
  const world = createWorld({ platforms: [{ ...WALL, center: [0, 1.5, -5], travel: [1, 0, 0] }] });
  world.add({ ...WALL, center: [0, 1.5, 30] }).move({ center: WALL.center });
  const navigation = addNavigation(world);
  expect(navigation.findPath([0, 0, 0], [0, 0, 10]).length).toBeGreaterThan(16);
  expect(navigation.findPath([0, 0, 0], [0, 0, -10]).length).toBe(10);
});

test('with nowhere to stand there is no path', () => {
  const { world } = navigable({ floor: false });
  expect(nextCorner(world, [1, 2, 3], [4, 5, 6])).toEqual({ corner: [1, 2, 3], remaining: 0, complete: false });
});

test('the work of a search follows the path, and not the size of the level', () => {
  const work = (side) => {
    const ground = { center: [0, -0.5, 0], size: [side, 1, side] };
    const planner = new Planner(
      bakeNavigation({ floor: false, boxes: [ground, { center: [0, 1, 0], size: [5, 2, 5] }] }),
    );
    const at = (z) => Object.assign(new Vector(), { x: 0.5, y: 0, z });
    planner.plan(at(-4), at(4));
    expect(planner.cornerCount).toBeGreaterThan(2);
    return planner.search.expanded;
  };
  expect(work(60)).toBe(work(30));
});

test('rebaking follows a door, bakes only the tiles near it, and gives what a fresh bake gives', () => {
  const ground = { center: [0, -0.5, 0], size: [40, 1, 40] };
  const sides = [-11, 11].map((x) => ({ center: [x, 1.5, 5], size: [20, 3, 0.2] }));
  const { world, navigation } = navigable({ floor: false, boxes: [ground, ...sides] });
  const isOpen = () => nextCorner(world, [0, 0, 0], [0, 0, 10]).complete;
  const open = navigation.mesh;
  expect([isOpen(), navigation.rebake()]).toEqual([true, 0]);

  const door = world.add({ center: [0, 1.5, 5], size: [2, 3, 0.2] });
  expect(navigation.rebake()).toBeOneOf([1, 2, 3, 4]);
  expect([isOpen(), navigation.findPath([0, 0, 0], [0, 0, 10]).complete]).toEqual([false, false]);
  expect(navigation.mesh).toEqual(bakeNavigation(world.staticLevel()));

  door.remove();
  expect(navigation.rebake()).toBeOneOf([1, 2, 3, 4]);
  expect([isOpen(), navigation.mesh]).toEqual([true, open]);
});

test('a trigger is no obstacle', () => {
  const navigation = createNavigation(bakeNavigation({ boxes: [{ ...WALL, trigger: true }] }));
  expect(navigation.findPath([0, 0, 0], [0, 0, 10]).length).toBe(10);
});

test('ground is found up to 400 m above other ground, and is refused by name beyond that', () => {
  const deckAt = (y) => ({ boxes: [{ center: [0, y - 0.5, 0], size: [6, 1, 6] }] });
  for (const y of [150, 250, 399]) {
    const { corners } = createNavigation(bakeNavigation(deckAt(y))).findPath([-1, y, 0], [1, y, 0]);
    expect(corners.at(-1)).toEqual(near([1, y, 0], 2));
  }
  expect(() => bakeNavigation(deckAt(500))).toThrow(
    /too tall.*400 m.*level\.boxes\[0\] reaches y = 500 m, over the floor/,
  );
});

test('a level that is too large is refused by the name of its largest collider', () => {
  const sky = { positions: new SphereGeometry(2000).toNonIndexed().attributes.position.array };
  const level = { boxes: [WALL], meshes: [terrain(2, 20, () => 0), sky] };
  expect(() => bakeNavigation(level)).toThrow(
    /too large to navigate.*level\.meshes\[1\], which spans 4,000 m by 4,000 m/,
  );
  expect(() => bakeNavigation({ meshes: [{ ...sky, name: 'Sky' }] })).toThrow('is "Sky"');
  expect(() => bakeNavigation({ boxes: [{ center: [0, 0, 0], size: [1e6, 1, 1e6] }] })).toThrow('level.boxes[0]');
});

test('a bad agent or world is refused', () => {
  expect(() => bakeNavigation({}, { radius: NaN })).toThrow('agent.radius');
  expect(() => addNavigation({ boxes: [] })).toThrow('takes a world');
});

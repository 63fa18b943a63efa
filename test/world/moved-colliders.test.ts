import { describe, expect, test } from 'vitest';
import { createWorld } from '../../src/world/index.ts';
import { cast, move, near, play } from './queries.ts';

const RATES = [30, 60, 240];
const REACH = 0.58;
const DECK = { center: [0, 1, 0], size: [6, 0.5, 6] };
/** The host starts to move a collider after the first steps. */
const after = (start, time) => Math.max(0, time - start);

describe.each(['box', 'mesh', 'group'])('a %s that the host moves', (kind) => {
  function add(world, box) {
    if (kind === 'box') return world.add(box);
    if (kind === 'group') {
      const others = Array.from({ length: 20 }, (_, i) => world.add({ center: [i, -900, 0], size: [1, 1, 1] }));
      const group = world.group([...others, world.add({ ...box, center: [0, 0, 0] })]);
      group.move({ center: box.center });
      return group;
    }
    const [mesh] = createWorld({ boxes: [{ ...box, center: [0, 0, 0] }] }).staticLevel().meshes;
    return world.add(mesh, { center: box.center });
  }

  test.each([[[5, 0, 2]], [[0, 40, 0]], [[0, -40, 0]], [[-90, 3, 0]]])('at %j m/s carries its rider', (velocity) => {
    for (const rate of RATES) {
      const world = createWorld({ floor: false });
      const deck = add(world, DECK);
      const at = (start, time) => start.map((part, axis) => part + velocity[axis] * after(0.1, time));
      const before = (time) => deck.move({ center: at(DECK.center, time) });
      const frames = play(world, { from: [1, 1.25, 0], seconds: 0.5, rate, before });
      expect(frames.filter(({ grounded }) => !grounded)).toEqual([]);
      expect(frames.at(-1)).toMatchObject({
        end: near(at([1, 1.25, 0], 0.5), 4),
        velocity: near([0, 0, 0], 2),
        groundVelocity: near(velocity),
      });
    }
  });

  test('takes its rider round and turns it, and keeps it in place as it tilts', () => {
    const world = createWorld({ floor: false });
    const deck = add(world, DECK);
    const turn = (time) => deck.move({ rotation: [0, 90 * after(0.1, time), 0] });
    const frames = play(world, { from: [0, 1.25, 2], seconds: 1.1, before: turn });
    expect(frames.at(-1).end).toEqual(near([2, 1.25, 0]));
    expect(frames.reduce((sum, { carriedYaw }) => sum + carriedYaw, 0)).toBeCloseTo(90);

    const tilt = (time) => deck.move({ rotation: [0, 0, -30 * after(0.1, time)] });
    deck.move({ rotation: [0, 0, 0] }, { teleport: true });
    const { end } = play(world, { from: [2, 1.25, 0], seconds: 1.1, before: tilt }).at(-1);
    // The centre of the lower sphere, 0.83 m over the deck's middle plane, has turned by 30° about the deck's centre.
    const [sin, cos] = [0.5, Math.sqrt(3) / 2];
    expect(end).toEqual(near([2 * cos + 0.83 * sin, 1 - 2 * sin + 0.83 * cos - REACH, 0], 3));
  });

  test.each([0.1, 1, 10, 100])('by %f m a step pushes a character ahead of it, however thin it is', (distance) => {
    const world = createWorld({ boxes: [{ center: [0, -1, 0], size: [9000, 2, 10] }] });
    const wall = add(world, { center: [-1, 2, 0], size: [0.02, 4, 8] });
    const before = (time) => wall.move({ center: [-1 + distance * 60 * after(0.1, time), 2, 0] });
    const { end } = play(world, { seconds: 0.6, before }).at(-1);
    expect(end).toEqual(near([-0.99 + 30 * distance + REACH, 0, 0], 3));
  });

  test('and that swings by 60° in one step sweeps a character along', () => {
    const world = createWorld();
    const door = add(world, { center: [0, 2, 0], size: [0.05, 4, 12] });
    const before = (time) => door.move({ rotation: [0, time > 0.1 ? 60 : 0, 0] });
    const { x, z } = play(world, { from: [2, 0, 3.5], seconds: 0.2, before }).at(-1);
    expect(x * Math.cos(Math.PI / 3) - z * Math.sin(Math.PI / 3)).toBeGreaterThan(REACH);
  });

  test('never pushes a character through a wall, even one that was moved there', () => {
    const world = createWorld();
    add(world, { center: [20, 2, 0], size: [0.02, 4, 8] }).move({ center: [2, 2, 0] });
    const ram = add(world, { center: [-2, 2, 0], size: [1, 4, 8] });
    const before = (time) => ram.move({ center: [-2 + 50 * after(0.1, time), 2, 0] });
    expect(Math.max(...play(world, { seconds: 0.5, before }).map(({ x }) => x))).toBeLessThan(1.42);
  });

  test('up to a roof holds its rider under the roof, and brings it down again', () => {
    for (const rate of RATES) {
      const world = createWorld({ floor: false, boxes: [{ center: [0, 4, 0], size: [20, 0.3, 20] }] });
      const lift = add(world, { center: [0, -0.1, 0], size: [4, 0.2, 4] });
      const top = (time) => Math.max(0, Math.min(3.5, 5 * (time - 0.1), 5 * (2 - time)));
      const before = (time) => lift.move({ center: [0, top(time) - 0.1, 0] });
      const frames = play(world, { seconds: 2.2, rate, before });
      const wrong = frames.filter(
        ({ y, time, grounded }) => !grounded || Math.abs(y - Math.min(top(time), 3.85 - 2.16)) > 1e-3,
      );
      expect(wrong.slice(0, 1)).toEqual([]);
    }
  });
});

test('a teleport, and a move before the first step, neither carry nor sweep', () => {
  const world = createWorld();
  const deck = world.add(DECK);
  deck.move({ center: [20, 1, 0] });
  expect(move(world, [0, 1.25, 0], [0, -2, 0], { time: 1, wasGrounded: 1 }).end).toEqual(near([0, 0, 0]));
  deck.move({ center: [-20, 1, 0] }, { teleport: true });
  expect(move(world, [0, 0, 0], [0, -1, 0], { since: 1, time: 2 }).end).toEqual(near([0, 0, 0]));
});

test('every character of a step is carried by one move, and none in the next step', () => {
  const world = createWorld();
  const deck = world.add(DECK);
  const carried = (x, time) => move(world, [x, 1.25, 0], [0, -0.1, 0], { since: time - 1, time }).carried[0];
  carried(0, 1);
  deck.move({ center: [0.3, 1, 0] });
  deck.move({ center: [0.5, 1, 0] });
  expect([carried(-1, 2), carried(1, 2), carried(0, 3)]).toEqual(near([0.5, 0.5, 0]));
});

test.each([[[0, 7, 0, 3]], [[2, 1, 0]], [[9, 9, 4, 0]]])(
  'characters that are %j steps old are carried alike',
  (ages) => {
    const world = createWorld({ floor: false });
    const deck = world.add(DECK);
    let places = ages.map(() => [0, 1.25, 0]);
    for (let step = 1; step <= 30; step++) {
      if (step > 5 && step <= 15) deck.move({ center: [0.2 * (step - 5), 1, 0] });
      places = places.map((place, i) => {
        const time = (ages[i] + step) / 60;
        return move(world, place, [0, -0.01, 0], { time, since: time - 1 / 60, wasGrounded: 1 }).end;
      });
    }
    expect(places).toEqual(ages.map(() => near([2, 1.25, 0])));
  },
);

test('a collider leaves its group when it is moved, and stays where it is when the group is removed', () => {
  const world = createWorld({ floor: false });
  const [first, second] = [0, 10].map((x) => world.add({ center: [x, 0, 0], size: [2, 2, 2] }));
  const group = world.group([first, second]);
  const tops = () => [0, 10].map((x) => cast(world, [x, 50, 0], [0, -1, 0], 99).point[1]);
  group.move({ center: [0, 3, 0] });
  first.move({ center: [0, 1, 0] });
  group.move({ center: [0, 5, 0] });
  expect(tops()).toEqual(near([2, 6]));
  group.remove();
  expect(tops()).toEqual(near([2, 6]));
  expect(() => world.group([world.add({ ...DECK, spin: 9 })])).toThrow(/no platform/);
});

test('a fast platform does not pass through a character, and a wall tells its velocity', () => {
  const world = createWorld({
    platforms: [{ center: [-20, 2, 0], size: [0.1, 4, 6], travel: [40, 0, 0], period: 0.5 }],
  });
  expect(play(world, { seconds: 0.25, rate: 20 }).at(-1).x).toBeCloseTo(20.05 + REACH, 3);
  const { wallVelocity } = move(world, [3, 0, 0], [-9, -0.1, 0], { since: 0.127, time: 0.127 });
  expect(wallVelocity[0]).toBeCloseTo((40 * Math.PI) / 0.5, 0);
});

test('a dynamic body blocks and carries, but does not push', () => {
  const world = createWorld();
  const crate = world.add({ center: [-2, 1, 0], size: [1, 2, 1] }, {}, 'dynamic');
  const before = (time) => crate.move({ center: [Math.min(-1, -2 + 5 * time), 1, 0] });
  expect(play(world, { velocity: [0, 0], seconds: 0.5, before }).at(-1).x).toBe(0);
  expect(move(world, [0, 0, 0], [-1, -0.1, 0])).toMatchObject({ end: near([0, 0, 0]), wallCollider: crate.id });
  expect(world.staticLevel().meshes).toEqual([]);
});

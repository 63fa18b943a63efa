import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createCharacterGroup, createController, createCrowd, flatWorld } from '../../src/runtime/index.ts';
import { createCharacter, createSceneWorld } from '../../src/viewport/index.ts';
import { createWorld } from '../../src/world/index.ts';
import { bundled, floor, play, programOf, WALKER } from '../viewport/graphs.ts';

const walker = programOf(WALKER);
const thirdPerson = programOf(bundled('third-person'));
/** Two default capsules, each with its skin. */
const WIDTH = 1.16;
const gapOf = ({ position: a }, { position: b }) => Math.hypot(a[0] - b[0], a[2] - b[2]);
const leastGap = (all) => Math.min(...all.flatMap((a, i) => all.slice(0, i).map((b) => gapOf(a, b))));

/** Walkers, each with its place and its steady velocity. */
function walkers(world, ...settings) {
  const group = createCharacterGroup();
  const all = settings.map(([position, drift]) => createController(walker, { world, position, parameters: { drift } }));
  all.forEach((each) => group.add(each));
  return { group, all };
}

function run(all, seconds, each = () => {}, rate = 60) {
  for (let step = 0; step < seconds * rate; step++) {
    all.forEach((character) => character.step(1 / rate));
    each();
  }
}

describe.each([
  ['a level', createWorld()],
  ['the flat world', flatWorld],
])('in %s', (_, world) => {
  test('one that stands blocks, and is not shoved', () => {
    const { all } = walkers(
      world,
      [
        [0, 0, 0],
        [0, 0, 5],
      ],
      [
        [0, 0, 3],
        [0, 0, 0],
      ],
    );
    run(all, 2);
    expect(all.map(({ position }) => position[2])).toEqual([expect.closeTo(3 - WIDTH), 3]);
    expect(all[0].wall.normal).toEqual([0, expect.closeTo(0), expect.closeTo(-1)]);
  });

  test.each([3, 30, 600])('two that meet at %i m/s neither overlap nor pass through each other', (speed) => {
    const { all } = walkers(
      world,
      [
        [0, 0, -4],
        [0, 0, speed],
      ],
      [
        [0, 0, 4],
        [0, 0, -speed],
      ],
    );
    run(all, 2, () => expect(all[1].position[2] - all[0].position[2]).toBeGreaterThan(WIDTH - 1e-6));
    expect(gapOf(...all)).toBeCloseTo(WIDTH);
  });

  test('one that meets another off centre slides round it', () => {
    const { all } = walkers(
      world,
      [
        [0.2, 0, 0],
        [0, 0, 4],
      ],
      [
        [0, 0, 3],
        [0, 0, 0],
      ],
    );
    run(all, 3, () => expect(gapOf(...all)).toBeGreaterThan(WIDTH - 1e-6));
    expect(all[0].position[2]).toBeGreaterThan(8);
  });

  test('one lands on the head of another, or slides off its side', () => {
    const { all } = walkers(
      world,
      [
        [0, 0, 0],
        [0, 0, 0],
      ],
      [
        [0.1, 4, 0],
        [0, 0, 0],
      ],
      [
        [9, 0, 0],
        [0, 0, 0],
      ],
      [
        [10, 4, 0],
        [0, 0, 0],
      ],
    );
    run(all, 3);
    expect(all[1]).toMatchObject({ position: [0.1, expect.closeTo(2.16, 1), 0], grounded: true });
    expect(all[3].position[1]).toBeCloseTo(0);
    expect(gapOf(all[2], all[3])).toBeGreaterThan(WIDTH - 1e-6);
  });

  test('a crowd that starts in one spot spreads out', () => {
    const crowd = createCrowd(walker, { world, count: 24, collide: true });
    for (let step = 0; step < 600; step++) crowd.step(1 / 60);
    expect(leastGap(crowd.members)).toBeGreaterThan(WIDTH - 0.01);
  });
});

test('a wall does not slide one into another', () => {
  const world = createWorld({ boxes: [{ center: [1.08, 1, 0], size: [1, 2, 40] }] });
  const { all } = walkers(
    world,
    [
      [0, 0, 0],
      [6, 0, 6],
    ],
    [
      [-0.5, 0, 3],
      [0, 0, 0],
    ],
  );
  run(all, 2, () => expect(gapOf(...all)).toBeGreaterThan(WIDTH - 1e-6));
  expect(all[0]).toMatchObject({
    position: [expect.closeTo(0), expect.closeTo(0), expect.closeTo(3 - Math.sqrt(WIDTH ** 2 - 0.25), 1)],
    grounded: true,
  });
});

test('those on different floors do not meet, and those on one fast platform do not stop each other', () => {
  const world = createWorld({ platforms: [{ center: [0, 3, 0], size: [6, 0.2, 6], travel: [40, 0, 0] }] });
  const { all } = walkers(
    world,
    [
      [0, 3.1, 0],
      [0, 0, 0],
    ],
    [
      [1.2, 3.1, 0],
      [0, 0, 0],
    ],
    [
      [10, 0, 0],
      [0, 0, 0],
    ],
  );
  run(all, 2);
  expect(all.map(({ position }) => position[0])).toEqual([40, 41.2, 10].map((x) => expect.closeTo(x)));
});

test('a member stays one through a hot swap, until it is removed', () => {
  const { all, group } = walkers(
    flatWorld,
    [
      [0, 0, 0],
      [0, 0, 5],
    ],
    [
      [0, 0, 3],
      [0, 0, 0],
    ],
  );
  all[0].swap(programOf(WALKER));
  run(all, 1);
  expect(all[0].position[2]).toBeCloseTo(3 - WIDTH);
  group.remove(all[1]);
  run(all, 1);
  expect(all[0].position[2]).toBeCloseTo(8 - WIDTH);
});

describe('a crowd that presses to its middle', () => {
  const COUNT = 60;
  const world = createWorld({ boxes: [{ center: [2, 0.1, 0], size: [3, 0.2, 3] }] });
  const startOf = (i) => ({ position: [(2 + i / 4) * Math.sin(2.4 * i), 0.3, (2 + i / 4) * Math.cos(2.4 * i)] });

  function press(order, listener?) {
    const crowd = createCrowd(thirdPerson, { world, count: COUNT, collide: true, place: (i) => startOf(order(i)) });
    crowd.members[0].listener = listener?.event;
    crowd.members.forEach((member, i) =>
      member.apply({ camera: { yaw: 180 + (2.4 * order(i) * 180) / Math.PI }, press: ['KeyW'] }),
    );
    for (let step = 0; step < 150; step++) {
      crowd.step(1 / 30);
      listener?.step();
    }
    return crowd.members;
  }

  test('never overlaps, and ends the same in any order', () => {
    const [forward, backward] = [press((i) => i), press((i) => COUNT - 1 - i)];
    expect(leastGap(forward)).toBeGreaterThan(WIDTH - 1e-4);
    expect(leastGap(forward)).toBeLessThan(WIDTH + 0.01);
    expect(backward.toReversed().map(({ position }) => position)).toEqual(forward.map(({ position }) => position));
  });

  test('has members that replay alone, exactly, from what their listeners heard', () => {
    const steps = [[]];
    const [member] = press((i) => i, { event: (event) => steps.at(-1).push(event), step: () => steps.push([]) });
    const alone = createController(thirdPerson, { world, ...startOf(0) });
    createCharacterGroup().add(alone);
    for (const events of JSON.parse(JSON.stringify(steps.slice(0, -1)))) {
      events.forEach((event) => alone.apply(event));
      alone.step(1 / 30);
    }
    expect(steps.flat().filter((event) => event.neighbors).length).toBeGreaterThan(100);
    expect(alone.snapshot().values).toEqual(member.snapshot().values);
  });
});

test("a player that joins a crowd's group is blocked by its members", () => {
  const crowd = createCrowd(walker, { count: 1, collide: true, place: () => ({ position: [0, 0, 3] }) });
  const player = createController(walker, { parameters: { drift: [0, 0, 5] } });
  crowd.group.add(player);
  run([player, crowd], 1);
  expect(player.position[2]).toBeCloseTo(3 - WIDTH);
});

test.each([true, false])('characters of a scene collide only if it says so (%s)', (collide) => {
  const world = createSceneWorld(floor(), { collide });
  const runner = createCharacter(walker, { world, parameters: { drift: new Vector3(5, 0, 0) } });
  const other = createCharacter(walker, { world, position: new Vector3(3, 0, 0) });
  play(world, 1);
  expect(runner.position.x).toBeCloseTo(collide ? 3 - WIDTH : 5);
  other.dispose();
  play(world, 1);
  expect(runner.position.x).toBeCloseTo(collide ? 8 - WIDTH : 10);
});

test('bad neighbours and bad members are refused', () => {
  const controller = createController(walker);
  expect(() => controller.apply({ neighbors: [] })).toThrow(/Only a member of a group/);
  createCharacterGroup().add(controller);
  expect(() => controller.apply({ neighbors: [[1, 2, 3]] })).toThrow(/12 finite numbers/);
  expect(() => createCharacterGroup().add({ controller: {} })).toThrow(/pass its `controller`/);
});

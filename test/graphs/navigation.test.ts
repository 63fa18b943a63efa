import { expect, test } from 'vitest';
import { createCharacterGroup, createController, createCrowd } from '../../src/runtime/index.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { bundled, programOf } from '../viewport/graphs.ts';

const RATES = [20, 60, 240];

/** Moves at exactly the velocity that NavAgent gives. */
const agent = (inputs) =>
  programOf({
    version: 1,
    inputs: { destination: { type: 'vector' } },
    nodes: {
      destination: { type: 'GetInput', settings: { name: 'destination' } },
      agent: { type: 'NavAgent', inputs: { destination: { from: 'destination.value' }, ...inputs } },
      move: { type: 'SimpleMove', inputs: { velocity: { from: 'agent.desiredVelocity' } } },
      step: { type: 'Output', settings: { function: 'step' }, inputs: { character: { from: 'move.character' } } },
    },
  });

const play = (subject, seconds, rate, afterStep = () => {}) => {
  for (let step = 0; step < seconds * rate; step++) {
    subject.step(1 / rate);
    afterStep();
  }
};

test.each(RATES)('an agent that brakes stops exactly on its destination, and never passes it, at %i Hz', (rate) => {
  const world = createWorld({ floor: false, boxes: [{ center: [0, -0.5, 0], size: [16, 1, 16] }] });
  addNavigation(world);
  const controller = createController(agent({ speed: 4, braking: 2, stoppingDistance: 0 }), { world });
  controller.inputs.destination = [0, 0, 6];
  const samples = [];
  play(controller, 4, rate, () => samples.push({ z: controller.position[2], speed: controller.velocity[2] }));
  expect(samples.at(-1)).toEqual({ z: expect.closeTo(6, 5), speed: 0 });
  expect(Math.max(...samples.map(({ z }) => z))).toBeLessThan(6 + 1e-9);
  // Braking at 2 m/s² takes 4 m from 4 m/s, and 1 m from 2 m/s.
  expect(samples.find(({ z }) => z > 1.5).speed).toBeCloseTo(4);
  expect(samples.find(({ z }) => z > 5).speed).toBeCloseTo(2, 0);
});

/** Plays trips from one point to another. Gives the least gap between axes, and where each ended. */
function travel(program, trips, seconds, rate, world = undefined) {
  const place = (index) => {
    const [from, to] = trips[index];
    return { position: from, yaw: (Math.atan2(to[0] - from[0], to[2] - from[2]) * 180) / Math.PI };
  };
  const crowd = createCrowd(program, { count: trips.length, collide: true, place, world });
  crowd.members.forEach((member, index) => (member.inputs.destination = trips[index][1]));
  let gap = Infinity;
  const ends = () => crowd.members.map(({ position }) => position);
  play(crowd, seconds, rate, () =>
    ends().forEach((a, index, all) => all.slice(0, index).forEach((b) => (gap = Math.min(gap, distance(a, b))))),
  );
  return { gap, ends: ends(), missed: Math.max(...ends().map((end, index) => distance(end, trips[index][1]))) };
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const ring = (count, radius) =>
  Array.from({ length: count }, (_, index) => {
    const [x, z] = [Math.sin, Math.cos].map((f) => radius * f((2 * Math.PI * index) / count));
    return [
      [x, 0, z],
      [-x, 0, -z],
    ];
  });
const STANDING = [
  [0, 0, 0],
  [0, 0, 0],
];
const guard = programOf(bundled('stealth-guard'));
/** Metres between the axes of two capsules that touch. */
const TOUCHING = 1.16;

test.each(RATES)('agents pass head on, in a ring, and round one that stands, without touching, at %i Hz', (rate) => {
  for (const trips of [ring(2, 8), ring(6, 8), [ring(2, 8)[0], STANDING]]) {
    const { gap, missed } = travel(agent({}), trips, 8, rate);
    expect(gap).toBeGreaterThan(TOUCHING + 0.05);
    expect(missed).toBeLessThan(0.81);
  }
});

test('with avoid off, an agent walks into one that stands', () => {
  const { gap, missed } = travel(agent({ avoid: false }), [ring(2, 8)[0], STANDING], 3, 60);
  expect([gap, missed]).toEqual([expect.closeTo(TOUCHING), expect.closeTo(8 + TOUCHING)]);
});

test('twenty guards that meet in one place get out of the jam', () => {
  expect(travel(guard, ring(20, 12), 30, 30).missed).toBeLessThan(1.5);
});

test('avoidance does not depend on the order of the characters', () => {
  const trips = ring(7, 6);
  expect(travel(guard, trips.toReversed(), 4, 30).ends.reverse()).toEqual(travel(guard, trips, 4, 30).ends);
});

test('an agent does not dodge off a bridge', () => {
  const world = createWorld({ floor: false, boxes: [{ center: [0, -0.5, 0], size: [1.8, 1, 20] }] });
  addNavigation(world);
  const { ends } = travel(agent({}), [ring(2, 6)[0], STANDING], 6, 60, world);
  expect(ends[0][1]).toBeCloseTo(0);
});

test.each([
  ['agents', agent({})],
  ['guards', guard],
])('%s that crowd toward one narrow door all get through it', (_, program) => {
  const sides = [-1, 1].map((side) => ({ center: [side * 6.7, 1.5, 0], size: [12, 3, 0.3] }));
  const world = createWorld({ floor: false, boxes: [{ center: [0, -0.5, 0], size: [22, 1, 22] }, ...sides] });
  addNavigation(world);
  const trips = [-7.5, -4.5, -1.5, 1.5, 4.5, 7.5].map((x) => [
    [x, 0, -Math.sqrt(60 - x * x)],
    [x, 0, 8],
  ]);
  const { ends } = travel(program, trips, 25, 30, world);
  expect(Math.min(...ends.map(([, , z]) => z))).toBeGreaterThan(4);
});

const box = (center, size) => ({ center, size });

function navigable(boxes) {
  const world = createWorld({ floor: false, boxes: [box([0, -0.5, 0], [20, 1, 20]), ...boxes] });
  addNavigation(world);
  return world;
}

const doorway = (width, depth) =>
  navigable([-1, 1].map((side) => box([side * (5 + width / 2), 1.5, 0], [10, 3, depth])));

test('a guard that comes along a wall turns into its door', () => {
  const world = doorway(1.3, 0.8);
  for (const x of [2, 3, 4, 5, 6, 7]) {
    expect(
      travel(
        guard,
        [
          [
            [x, 0, -1.5],
            [x - 1, 0, 4],
          ],
        ],
        6,
        30,
        world,
      ).missed,
      `from ${x}`,
    ).toBeLessThan(1);
  }
});

test.each([
  ['agents', agent({})],
  ['guards', guard],
])('of two %s that hold each other up, one gives way', (_, program) => {
  const abreast = (x) =>
    [-x, x].map((side) => [
      [side, 0, -5],
      [2 * Math.sign(side), 0, 6],
    ]);
  for (const width of [1.4, 1.8, 2.2]) {
    const world = doorway(width, 0.2);
    for (const trips of [abreast(1), abreast(2), abreast(3), ring(2, 5)]) {
      expect(travel(program, trips, 12, 30, world).missed, `a door of ${width} m`).toBeLessThan(1);
    }
  }
  expect(travel(program, ring(2, 8), 12, 30, doorway(2.5, 14)).missed, 'a corridor').toBeLessThan(1);
});

test('an agent walks straight at the character that it chases, and forgets the others when it leaves their group', () => {
  expect(
    travel(
      agent({}),
      [
        [
          [0, 0, -5],
          [0, 0, 0],
        ],
        STANDING,
      ],
      3,
      60,
    ).ends[0],
  ).toEqual([0, expect.closeTo(0), expect.closeTo(-TOUCHING)]);

  const [walker, other] = [-3, 0].map((z) => createController(agent({}), { position: [0, 0, z] }));
  const group = createCharacterGroup();
  [walker, other].forEach((character) => group.add(character));
  walker.inputs.destination = [0, 0, 1e6];
  walker.step(1 / 60);
  expect(walker.velocity[0]).toBeGreaterThan(0.3);
  group.remove(walker);
  walker.step(1 / 60);
  expect(walker.velocity[0]).toBeCloseTo(0);
});

test.each([
  ['a slow walker', 60, { parameters: { walkSpeed: 1 } }],
  ['a fast clock', 500, {}],
  ['a start in the air', 240, { position: [0, 1, 0] }],
])('click-to-move walks to its first destination with %s', (_, rate, options) => {
  const controller = createController(programOf(bundled('click-to-move')), options);
  controller.commands.SetDestination([3, 0, 0]);
  play(controller, 4, rate);
  expect(controller.position[0]).toBeGreaterThan(2.4);
});

test('click-to-move gives up when a wall stops it', () => {
  const world = createWorld({ boxes: [{ center: [3, 1, 0], size: [1, 2, 20] }] });
  const controller = createController(programOf(bundled('click-to-move')), { world });
  controller.commands.SetDestination([8, 0, 0]);
  play(controller, 2, 60);
  expect([controller.position[0], controller.variables.arrived]).toEqual([expect.closeTo(1.92), true]);
});

test('a guard that avoided others replays exactly by itself, from what it heard', () => {
  const trips = ring(5, 5);
  const crowd = createCrowd(guard, { count: 5, collide: true, place: (index) => ({ position: trips[index][0] }) });
  crowd.members.forEach((member, index) => (member.inputs.destination = trips[index][1]));
  const [first] = crowd.members;
  const alone = createController(guard);
  createCharacterGroup().add(alone);
  alone.restore(first.snapshot());
  first.listener = (event) => alone.apply(JSON.parse(JSON.stringify(event)));
  let furthestAside = 0;
  play(crowd, 4, 30, () => {
    alone.step(1 / 30);
    furthestAside = Math.max(furthestAside, Math.abs(first.position[0]));
    expect(alone.position).toEqual(first.position);
  });
  expect(furthestAside).toBeGreaterThan(0.5);
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPlaybackReader } from '../../src/runtime/animator/playback-reader.ts';
import { addImport } from '../../src/compiler/imports/edits.ts';
import { createController } from '../../src/runtime/index.ts';
import { createWorld } from '../../src/world/index.ts';
import { advance, bundled, compiled } from '../graph-kit.ts';

const adventure = compiled(bundled('adventure')).program;
const thirdPerson = compiled(bundled('third-person')).program;

function withMode(name) {
  const graph = structuredClone(addImport('locograph/library', name, {})(bundled('third-person')));
  graph.nodes.movement.machine.modes.push({ name });
  const { program, diagnostics } = compiled(graph);
  expect(diagnostics).toEqual([]);
  return program;
}

/** A place turned about the origin, with the camera turned alike, so that W still leads along its own +Z. */
const places = fc.record({ yaw: fc.integer({ min: 0, max: 359 }), rate: fc.constantFrom(30, 60, 144, 240) });

function spawn(program, boxes, { yaw = 0, rate = 60 } = {}, floor = true) {
  const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const turned = boxes.map(({ center: [x, y, z], ...box }) => ({
    ...box,
    center: [x * cos + z * sin, y, z * cos - x * sin],
    rotation: [0, yaw, 0],
  }));
  const controller = createController(program, { world: createWorld({ floor, boxes: turned }), yaw, camera: { yaw } });
  const modes = [];
  const play = (seconds, until = () => false) => {
    for (let step = 0; step < seconds * rate && !until(); step++) {
      controller.step(1 / rate);
      if (modes.at(-1) !== controller.mode) modes.push(controller.mode);
    }
  };
  const entries = (mode) => modes.filter((each) => each === mode).length;
  return { controller, modes, play, entries, height: () => Number(controller.position[1].toFixed(3)) + 0 };
}

const block = (top, from = 3, depth = 20) => ({ center: [0, top / 2, from + depth / 2], size: [10, top, depth] });
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const pool = (bank) => [
  { center: [0, -3, -3], size: [18, 6, 12] },
  { center: [0, -5, 6], size: [18, 2, 6] },
  { center: [0, bank - 3.3, 24], size: [18, 6, 30] },
  { center: [0, -2.15, 6], size: [18, 3.7, 6], tags: ['water'], trigger: true },
];

describe('at any angle and step rate', () => {
  const holds = (sizes, test) => fc.assert(fc.property(places, sizes, test), { numRuns: 25 });

  it('a ladder of any height is climbed in one go', () =>
    holds(between(1, 6), (place, top) => {
      const ladder = { center: [0, top / 2, 2.95], size: [1, top, 0.1], tags: ['ladder'] };
      const { controller, play, entries, height } = spawn(adventure, [block(top), ladder], place);
      controller.press('KeyW');
      play(5);
      expect([height(), entries('Climb'), entries('Mantle'), controller.mode]).toEqual([top, 1, 0, 'Ground']);
    }));

  it('a ledge within reach is mantled once, with no further input', () =>
    holds(between(1.6, 2.9), (place, top) => {
      const { controller, play, entries, height } = spawn(adventure, [block(top)], place);
      controller.press('KeyW');
      play(1);
      controller.press('Space');
      play(1, () => controller.mode === 'Mantle');
      controller.apply({ release: ['KeyW', 'Space'] });
      play(1.5);
      expect([height(), entries('Mantle'), controller.mode]).toEqual([top, 1, 'Ground']);
    }));

  it('a bank up to 0.5 m above the water is climbed, and a higher one is not', () =>
    holds(fc.oneof(between(0, 0.5), between(0.6, 1.5)), (place, bank) => {
      const { controller, play, entries, height } = spawn(adventure, pool(bank), place, false);
      controller.press('KeyW');
      play(6);
      expect([controller.mode, entries('Swim')]).toEqual([bank <= 0.5 ? 'Ground' : 'Swim', 1]);
      expect(height()).toBeCloseTo(bank <= 0.5 ? bank - 0.3 : -1.75, 1);
    }));
});

it('a ladder is climbed down to the ground', () => {
  const { controller, play, modes, height } = spawn(adventure, [
    block(5),
    { center: [0, 2.5, 2.95], size: [1, 5, 0.1], tags: ['ladder'] },
  ]);
  controller.press('KeyW');
  play(2);
  controller.apply({ release: ['KeyW'], press: ['KeyS'] });
  play(2);
  expect([modes, height()]).toEqual([['Ground', 'Climb', 'Ground'], 0]);
});

it('a ledge inside a closed mesh is not mantled through its wall', () => {
  const quad = (a, b, c, d) => [...a, ...b, ...c, ...a, ...c, ...d];
  const positions = [
    ...quad([-5, 0, 3], [5, 0, 3], [5, 9, 3], [-5, 9, 3]),
    ...quad([-5, 2, 3], [5, 2, 3], [5, 2, 9], [-5, 2, 9]),
  ];
  const controller = createController(adventure, {
    world: createWorld({ meshes: [{ positions }] }),
    position: [0, 0, 2],
  });
  controller.apply({ press: ['KeyW', 'Space'] });
  advance(controller, 2, 60, () => expect(controller.mode).not.toBe('Mantle'));
});

it('jumps between two walls gain height', () => {
  const { controller, play } = spawn(adventure, [block(20, 1.5), block(20, -21.5)]);
  controller.apply({ press: ['KeyW'] });
  play(0.6);
  controller.press('Space');
  for (const [from, to] of [
    ['KeyW', 'KeyS'],
    ['KeyS', 'KeyW'],
    ['KeyW', 'KeyS'],
  ]) {
    play(0.1);
    play(2, () => controller.mode === 'WallSlide');
    controller.release('Space');
    controller.apply({ press: ['Space', to], release: [from] });
  }
  expect([controller.eventCount('jumped'), controller.position[1] > 2.5]).toEqual([3, true]);
});

describe('a mode added to third-person needs no wiring', () => {
  it('Swim brings its parameter, tag and animation, and dives on Crouch', () => {
    const program = withMode('Swim');
    expect([program.parameters.swimSpeed.default, program.tags, Object.keys(program.animator!.motions)]).toEqual([
      2.5,
      ['water'],
      expect.arrayContaining(['swim', 'tread']),
    ]);
    const { controller, play, height } = spawn(program, pool(2), {}, false);
    controller.teleport([0, -1.75, 6]);
    controller.press('KeyC');
    play(2);
    expect([
      controller.mode,
      height(),
      createPlaybackReader(controller.instance.animator!)(controller.state)[0].state,
    ]).toEqual(['Swim', -4, 'Swim']);
  });

  it('Fly starts and ends on its own button', () => {
    const { controller, play, modes, height } = spawn(withMode('Fly'), []);
    controller.apply({ press: ['KeyF', 'Space'], release: ['KeyF'] });
    play(1);
    controller.release('Space');
    play(1);
    expect(height()).toBeCloseTo(8);
    controller.press('KeyF');
    play(2);
    expect([modes, height()]).toEqual([['Fly', 'Walk'], 0]);
  });

  it.each(['Climb', 'Mantle', 'WallSlide', 'Dash'])('%s compiles with no warning', (name) => {
    expect(withMode(name).machines![0].modes).toEqual(['Walk', name]);
  });
});

describe('third-person', () => {
  it('leaves a wall that it sprinted into at once', () => {
    const { controller, play } = spawn(thirdPerson, [block(3)]);
    controller.apply({ press: ['KeyW', 'ShiftLeft'] });
    play(2);
    controller.apply({ release: ['KeyW'], press: ['KeyS'] });
    controller.step(1 / 60);
    expect(controller.velocity[2]).toBeCloseTo(-0.25);
  });

  it('rises to the full height of an impulse, whether or not Jump is held or tapped', () => {
    const { controller, play, height } = spawn(thirdPerson, []);
    controller.addImpulse([0, 10, 0]);
    controller.apply({ press: ['Space'], release: ['Space'] });
    play(0.5);
    expect([height(), controller.eventCount('jumped')]).toEqual([2.5, 0]);
  });

  it('reports no landing when it starts on the ground, or is teleported onto it', () => {
    const { controller, play } = spawn(thirdPerson, []);
    play(0.2);
    controller.teleport([5, 0, 5]);
    play(0.2);
    expect(controller.eventCount('landed')).toBe(0);
  });

  it('keeps its speed on stairs', () => {
    const { controller, play } = spawn(
      thirdPerson,
      Array.from({ length: 12 }, (_, step) => block(0.17 * (step + 1), 1 + 0.28 * step)),
    );
    controller.apply({ press: ['KeyW', 'ShiftLeft'] });
    play(1);
    expect([controller.eventCount('landed'), controller.position[2]]).toEqual([0, expect.closeTo(7 - 49 / 60, 1)]);
  });
});

it('a walk round a planet stays in the Ground mode', () => {
  const { level, parameters } = JSON.parse(readFileSync('test/fixtures/moves/planet.far-side.scenario.json', 'utf8'));
  const controller = createController(compiled(bundled('planet')).program, {
    world: createWorld(level),
    parameters,
    position: [0, 0.05, 0],
  });
  advance(controller, 0.5);
  controller.press('KeyW');
  advance(controller, 10, 60, () => expect(controller.mode).toBe('Ground'));
});

describe('beside walls', () => {
  it.each([
    [2.1, 0],
    [2.2, 1],
  ])('under a roof %f m above a ledge, the 2.16 m capsule mantles %i times', (room, times) => {
    const roof = { center: [0, 2.4 + room + 1, 13], size: [10, 2, 20] };
    const { controller, play, entries } = spawn(adventure, [block(2.4), roof]);
    controller.press('KeyW');
    play(1);
    controller.press('Space');
    play(2);
    expect(entries('Mantle')).toBe(times);
  });

  it.each([60, 240])('a wall takes none of the acceleration along it, at %i Hz', (rate) => {
    const { controller, play } = spawn(thirdPerson, [block(3, 0.58)], { rate });
    controller.setAxis('Horizontal', 1);
    controller.setAxis('Vertical', 0.1);
    play(0.1);
    // 30 m/s² for 0.1 s. The last move's speed is half a step behind, and meeting the wall costs half a step.
    expect(controller.velocity[0]).toBeGreaterThan(2.9 - 30 / rate);
  });
});

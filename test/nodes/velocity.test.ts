import { describe, expect, it } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { createWorld } from '../../src/world/index.ts';
import { advance, bundled, compiled, graphOf, node } from '../graph-kit.ts';

const near = (...values) => values.map((value) => expect.closeTo(value, 6));
const keptBy = (controller) =>
  ['x', 'y', 'z'].map((axis) => controller.state[controller.slot(`linearVelocity.${axis}`)]);
const start = (nodes, level = {}, options = {}, rest = {}) =>
  createController(compiled(graphOf(nodes, rest)).program, { world: createWorld(level), ...options });
const COAST = { move: node('MoveAndSlide') };
const FALL = {
  fall: node('ApplyGravity', { gravity: -10 }),
  move: node('MoveAndSlide', { character: 'fall.character' }),
};
const WALL = { center: [0, 10, 3], size: [40, 20, 1] };

describe('MoveAndSlide', () => {
  it.each([7, 60, 240])('follows the exact parabola at %i Hz', (rate) => {
    const controller = start(FALL, {}, { position: [0, 10, 0] });
    controller.setVelocity([2, 3, 0]);
    advance(controller, 1, rate);
    expect([...controller.position, ...keptBy(controller)]).toEqual(near(2, 8, 0, 2, -7, 0));
  });

  it.each([
    ['a wall', [WALL], [3, 0, 5], [3, 0, 0]],
    ['a corner', [WALL, { center: [3, 10, 0], size: [1, 20, 40] }], [4, 0, 5], [0, 0, 0]],
    ['a ceiling', [{ center: [0, 9, 0], size: [40, 1, 40] }], [1, 5, 0], [1, 0, 0]],
    ['the floor', [], [1, -9, 2], [1, 0, 2]],
  ])('takes out only what %s stopped', (_, boxes, before, after) => {
    const controller = start(COAST, { boxes }, { position: [0, 5, 0] });
    controller.setVelocity(before);
    advance(controller, 1);
    expect(keptBy(controller)).toEqual(near(...after));
  });

  it('does the same in a world that has only the five released methods', () => {
    const { moveCapsule, measureHeadroom, cast, overlapSphere, nextCorner } = createWorld({
      boxes: [{ ...WALL, tags: ['ice'] }],
    });
    const world = {
      moveCapsule: (query) => moveCapsule(query.subarray(0, 32)),
      measureHeadroom,
      cast,
      overlapSphere,
      nextCorner,
    };
    const controller = createController(compiled(bundled('adventure')).program, { world });
    controller.press('KeyW');
    advance(controller, 2);
    expect([controller.mode, keptBy(controller), controller.wall?.collider]).toEqual(['Ground', near(0, 0, 0), 0]);
  });

  it('stays in a plane', () => {
    const controller = start(
      { move: node('MoveAndSlide', { plane: [1, 0, 0] }) },
      { boxes: [{ ...WALL, rotation: [0, 30, 0] }] },
    );
    controller.setVelocity([2, 0, 4]);
    advance(controller, 2);
    expect(controller.position[0]).toBeCloseTo(0, 9);
    expect(controller.position[2]).toBeLessThan(2);
  });
});

it.each([
  ['all', [7, 8, 9]],
  ['horizontal', [7, 2, 9]],
  ['vertical', [1, 8, 3]],
])('SetVelocity replaces %s axes, and AddImpulse adds', (axes, [x, y, z]) => {
  const controller = start(
    {
      key: node('GetKey'),
      set: node('SetVelocity', { velocity: [7, 8, 9], when: 'key.held' }, { axes }),
      push: node('AddImpulse', { character: 'set.character', impulse: [1, 0, 0] }),
      move: node('MoveAndSlide', { character: 'push.character' }),
    },
    {},
    { position: [0, 10, 0] },
  );
  controller.apply({ velocity: [1, 2, 3], press: ['Space'] });
  controller.step(0.25);
  expect(controller.position).toEqual(near((x + 1) / 4, 10 + y / 4, z / 4));
});

describe('a teleport', () => {
  it.each([false, true])('by the node keeps the velocity only if told to: %s', (keepVelocity) => {
    const teleport = node('Teleport', { character: 'move.character', position: [0, 9, 0], keepVelocity });
    const controller = start({ ...COAST, teleport });
    controller.setVelocity([1, 2, 3]);
    controller.step(0.1);
    expect(keptBy(controller)).toEqual(keepVelocity ? [1, 2, 3] : [0, 0, 0]);
  });

  it.each([undefined, true])('by the game does the same: %s', (keepVelocity) => {
    const controller = start(COAST);
    controller.addImpulse([1, 2, 3]);
    controller.teleport({ position: [0, 9, 0], keepVelocity });
    expect([keptBy(controller), controller.velocity]).toEqual(Array(2).fill(keepVelocity ? [1, 2, 3] : [0, 0, 0]));
  });
});

describe('SetUp', () => {
  const upright = (up, nodes) => ({ up: node('SetUp', { up }), ...nodes });

  it.each([[[1, 0, 0]], [[0, -1, 0]], [[0, 0, -1]]])(
    'makes a character fall onto, and stand on, the side of a room that faces %j',
    (up) => {
      const sides = [0, 1, 2].flatMap((axis) =>
        [-1, 1].map((sign) => ({ center: [0, 0, 0].with(axis, sign * 5.5), size: [12, 12, 12].with(axis, 1) })),
      );
      const controller = start(upright(up, { ...FALL, fall: node('ApplyGravity', { character: 'up.character' }) }), {
        floor: false,
        boxes: sides,
      });
      advance(controller, 2);
      expect([controller.position, controller.ground?.normal]).toEqual([
        near(...up.map((part) => -5 * part)),
        near(...up),
      ]);
    },
  );

  it("turns the character's own axes and the camera's", () => {
    const keep = (name, value, character) => node('SetVariable', { character, value }, { name });
    const controller = start(
      upright([1, 0, 0], {
        right: node('Right', { character: 'up.character' }),
        camera: node('CameraRight', { character: 'up.character' }),
        own: keep('own', 'right.direction', 'up.character'),
        seen: keep('seen', 'camera.direction', 'own.character'),
      }),
      {},
      { camera: { yaw: 180 } },
      { variables: { own: { type: 'vector' }, seen: { type: 'vector' } } },
    );
    controller.step(0.1);
    expect([controller.variables.own, controller.variables.seen]).toEqual([near(0, -1, 0), near(0, 1, 0)]);
  });

  it('leaves no trace in a graph that does not use it', () => {
    expect(Object.keys(compiled(bundled('adventure')).program.state).filter((key) => key.startsWith('frame'))).toEqual(
      [],
    );
  });
});

describe('contacts', () => {
  /** Keeps the named outputs of some nodes in variables, after a move. */
  function watching(nodes, outputs, level, position = [0, 0, 0]) {
    const all = { ...FALL, ...nodes };
    let character = 'move.character';
    for (const [name, [value]] of Object.entries(outputs)) {
      all[`keep ${name}`] = node('SetVariable', { character, value }, { name });
      character = `keep ${name}.character`;
    }
    const variables = Object.fromEntries(Object.entries(outputs).map(([name, [, type = 'bool']]) => [name, { type }]));
    return start(all, level, { position }, { variables, tags: ['Ground', 'glass', 'water'] });
  }
  const moved = { character: 'move.character' };
  const has = (tags, tag) => node('HasTag', { tags }, { tag });

  it('give the tags and normal of the ground and of the wall, in any letter case', () => {
    const controller = watching(
      {
        ground: node('GroundContact', moved),
        wall: node('WallContact', moved),
        a: has('ground.tags', 'GROUND'),
        b: has('ground.tags', 'glass'),
        c: has('wall.tags', 'glass'),
      },
      { a: ['a.result'], b: ['b.result'], c: ['c.result'], normal: ['wall.normal', 'vector'] },
      { boxes: [{ ...WALL, tags: ['Glass'] }] },
      [0, 0, 1.9],
    );
    controller.setVelocity([0, 0, 5]);
    controller.step(0.1);
    expect({ ...controller.variables }).toEqual({ a: true, b: false, c: true, normal: near(0, 0, -1) });
  });

  it.each([
    ['slowly', 2],
    ['within one step', 40],
  ])('tell once of entering and of leaving a trigger that is crossed %s', (_, speed) => {
    const level = { boxes: [{ center: [0, 0.6, 2], size: [4, 1.2, 0.2], trigger: true, tags: ['water'] }] };
    const outputs = { entered: ['water.entered'], exited: ['water.exited'], depth: ['water.depth', 'float'] };
    const controller = watching({ water: node('Trigger', moved, { tag: 'water' }) }, outputs, level);
    controller.setVelocity([0, 0, speed]);
    const steps = [];
    advance(controller, 8 / speed, 10, () => steps.push({ ...controller.variables }));
    expect(['entered', 'exited'].map((name) => steps.filter((step) => step[name]).length)).toEqual([1, 1]);
    expect(Math.max(...steps.map(({ depth }) => depth))).toBeCloseTo(speed === 2 ? 1.2 : 0);
  });

  it.each([
    [{}, 2.5, true],
    [{ ignore: 'glass' }, 5.5, false],
    [{ only: 'Ground' }, 5.5, false],
    [{ triggers: 'collide' }, 0.5, false],
  ])('filter a cast by %j', (settings, distance, isGlass) => {
    const boxes = [{ trigger: true }, { tags: ['glass'] }, { tags: ['ground'] }].map((box, index) => ({
      ...box,
      center: [0, 1, [1, 3, 6][index]],
      size: [1, 1, 1],
    }));
    const ray = node('Raycast', { origin: [0, 1, 0], direction: [0, 0, 1] }, settings);
    const controller = watching(
      { ray, glass: has('ray.tags', 'glass') },
      { distance: ['ray.distance', 'float'], isGlass: ['glass.result'] },
      { boxes },
    );
    controller.step(0.1);
    expect({ ...controller.variables }).toEqual({ distance: expect.closeTo(distance), isGlass });
  });
});

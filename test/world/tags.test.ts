import { SphereGeometry } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { CAST, MOVE, OVERLAP } from '../../src/runtime/world.ts';
import { createWorld, tagsOfLevel } from '../../src/world/index.ts';
import { ask, CAPSULE, cast, move, near, overlaps, triggers } from './queries.ts';

const LADDER = { center: [0, 2, 3], size: [2, 4, 1], tags: ['Ladder', 'wood'] };
const POOL = { center: [10, 0, 0], size: [6, 3, 6], tags: ['water'], trigger: true };
const [GROUND_BIT, ICE_BIT, LADDER_BIT, WATER_BIT] = [1, 2, 4, 8];

function bound(level) {
  const world = createWorld(level);
  return { world, tagSet: world.bindTags(['ground', 'ice', 'ladder', 'water']) };
}

describe('tags', () => {
  test('a move names the ground and the wall, whatever the case of their tags', () => {
    const { world, tagSet } = bound({ boxes: [LADDER] });
    const result = move(world, [0, 0, 0], [0, -0.1, 5], { tagSet });
    expect(result).toMatchObject({ groundTags: GROUND_BIT, wallTags: LADDER_BIT, wallNormal: near([0, 0, -1]) });
    expect(world.collider(result.wallCollider)).toBe(LADDER);
    const inTheAir = move(world, [0, 9, 0], [0, -0.1, 5], { tagSet });
    expect(inTheAir).toMatchObject({ groundCollider: 0, groundTags: 0, wallCollider: 0, wallNormal: [0, 0, 0] });
  });

  test('each graph has bits of its own, also for a collider that is added later', () => {
    const { world, tagSet } = bound({});
    const other = world.bindTags(['wood']);
    world.add(LADDER);
    const wallTags = (tagSet) => move(world, [0, 0, 0], [0, -0.1, 5], { tagSet }).wallTags;
    expect([tagSet, other, 0, 99].map(wallTags)).toEqual([LADDER_BIT, 1, 0, 0]);
    expect(world.bindTags(['Wood'])).toBe(other);
  });

  test('ice that is flush with the floor is what a capsule stands on', () => {
    const { world, tagSet } = bound({ boxes: [{ center: [0, -0.15, 0], size: [4, 0.3, 4], tags: ['ice'] }] });
    const groundTags = (x) => move(world, [x, 0.3, 0.1], [0, -1, 0], { tagSet }).groundTags;
    expect([0, 1.9, 2.1].map(groundTags)).toEqual([ICE_BIT, ICE_BIT, GROUND_BIT]);
  });

  test('a cast and an overlap filter by tag, and see triggers only when asked', () => {
    const { world, tagSet } = bound({ boxes: [POOL] });
    for (const radius of [0, 0.2]) {
      const down = { x: 10, y: 5, z: 0.3, directionY: -1, maxDistance: 9, radius, tagSet };
      const tagsHit = (filter) => ask(world, 'cast', CAST, { ...down, ...filter }).read('tags');
      const filters = [{}, { triggers: 1 }, { triggers: 1, ignore: WATER_BIT }, { only: ICE_BIT | WATER_BIT }];
      expect(filters.map(tagsHit)).toEqual([GROUND_BIT, WATER_BIT, GROUND_BIT, 0]);
    }
    const touched = (filter) =>
      ask(world, 'overlapSphere', OVERLAP, { x: 10, radius: 1, tagSet, ...filter }).read('tags');
    expect([{}, { triggers: 1 }].map(touched)).toEqual([GROUND_BIT, GROUND_BIT | WATER_BIT]);
  });

  test('a world and a level list their tags', () => {
    const level = { boxes: [LADDER, POOL, { ...LADDER, tags: ['ladder'] }] };
    expect(tagsOfLevel(level)).toEqual(['Ground', 'Ladder', 'water', 'wood']);
    expect(createWorld(level).tags()).toEqual(tagsOfLevel(level));
  });

  test('a tag that is probably misspelt is reported once, and one that is merely unused never', () => {
    const onWarning = vi.fn();
    const world = createWorld({ boxes: [LADDER, { ...POOL, tags: ['zone1'] }] }, { onWarning });
    world.bindTags(['ice', 'ladedr', 'water', 'zone2']);
    world.bindTags(['ladedr']);
    world.add({ ...POOL, tags: ['watter'] });
    expect(onWarning.mock.calls.flat()).toEqual([
      expect.stringMatching(/"ladedr".*"ladder"/),
      expect.stringMatching(/"water".*"watter"/),
    ]);
  });

  test.each([
    [{ tags: 'ice' }, 'level.boxes[0].tags must be a list of names'],
    [{ tags: [''] }, 'level.boxes[0].tags must be a list of names'],
    [{ trigger: 'yes' }, 'level.boxes[0].trigger must be true or false'],
  ])('%j is refused', (settings, message) => {
    expect(() => createWorld({ boxes: [{ ...LADDER, ...settings }] })).toThrow(message);
  });

  test('a query of 32 numbers still works', () => {
    const query = new Float64Array(32);
    for (const [name, value] of Object.entries({ ...CAPSULE, motionY: -1, motionZ: 5 })) query[MOVE[name]] = value;
    createWorld({ boxes: [LADDER] }).moveCapsule(query);
    expect([...query.subarray(MOVE.endX, MOVE.above)]).toEqual(near([0, 0, 2.5 - 0.58, 1, 1]));
  });
});

describe('a trigger', () => {
  test('blocks nothing, and is left out of navigation', () => {
    const world = createWorld({ boxes: [POOL] });
    expect(move(world, [0, 0, 0], [20, -0.1, 0]).end).toEqual(near([20, 0, 0]));
    expect(cast(world, [0, 1, 0], [1, 0, 0], 30).hit).toBe(false);
    expect(overlaps(world, [10, 1, 0], 0.5)).toBe(false);
    expect(world.staticLevel().meshes).toEqual([]);
  });

  test.each(['box', 'mesh'])('that is a %s tells whether a capsule is in it, and how deep', (kind) => {
    const deep = { ...POOL, size: [6, 12, 6] };
    const [surface] = createWorld({ boxes: [{ ...deep, trigger: false }] }).staticLevel().meshes;
    const { world, tagSet } = bound(
      kind === 'box' ? { boxes: [deep] } : { meshes: [{ ...surface, tags: ['water'], trigger: true }] },
    );
    const depthAt = (feet) => triggers(world, feet).inside && triggers(world, feet).depth;
    const places = [
      [10, 0, 0],
      [10, 5.9, 1],
      [6.6, 1, 0],
      [11, -7, 0],
      [10, 6.1, 0],
      [6.4, 1, 0],
      [10, -8.1, 0],
    ];
    expect(places.map(depthAt)).toEqual([...near([6, 0.1, 5, 13]), false, false, false]);
    expect(triggers(world, [10, 0, 0], undefined, { tagSet })).toMatchObject({ tags: WATER_BIT, collider: 2 });
    expect(triggers(world, [10, 0, 0], undefined, { tagSet, only: ICE_BIT }).inside).toBe(false);
  });

  test("is measured along the capsule's own up direction", () => {
    const { attributes, index } = new SphereGeometry(10, 32, 32);
    const world = createWorld({
      meshes: [{ positions: attributes.position.array, indices: index.array, trigger: true }],
    });
    const upIsX = [0, 0, -Math.SQRT1_2, Math.SQRT1_2];
    expect(triggers(world, [7, 0, 0], undefined, { frame: upIsX }).depth).toBeCloseTo(3, 1);
    expect(triggers(world, [9, 9, 0], undefined, { frame: upIsX }).inside).toBe(false);
  });

  test('that is thin is touched by a capsule that passes through it within a step', () => {
    const world = createWorld({ boxes: [{ center: [0, 1, 0], size: [4, 2, 0.01], trigger: true }] });
    expect(triggers(world, [0, 0, 2], [0, 0, 4])).toMatchObject({ inside: false, touched: true });
    expect(triggers(world, [0, 0, 2], [0, 0, 1])).toMatchObject({ inside: false, touched: false });
  });
});

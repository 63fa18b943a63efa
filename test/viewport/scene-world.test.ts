import fc from 'fast-check';
import { AnimationClip, AnimationMixer, BoxGeometry, Group, Scene, Vector3, VectorKeyframeTrack } from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createCharacter, createSceneWorld } from '../../src/viewport/index.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { levelMeshesOf } from '../../src/viewport/triangles.ts';
import { box, bundled, floor, play, programOf, WALKER } from './graphs.ts';

const walker = programOf(WALKER);
const DOWN = new Vector3(0, -1, 0);
const below = (world, x, z, filter?) => world.raycast({ x, y: 50, z }, DOWN, 100, filter);
const marked = (object, userData) => Object.assign(object, { userData });

afterEach(() => vi.restoreAllMocks());

describe('userData', () => {
  const ladder = marked(box([1, 2, 1], [3, 1, 0]), { tags: ['Ladder'] });
  const pool = marked(box([4, 2, 4], [-5, 1, 0]), { solid: false, trigger: 1 });
  const level = new Group().add(
    floor(),
    marked(new Group().add(ladder), { tags: 'wood, castle' }),
    marked(new Group().add(pool), { tags: 'water' }),
  );

  test('gives tags and triggers, which children inherit, and a ray names what it hit', () => {
    const world = createSceneWorld(level);
    expect(below(world, 3, 0)).toMatchObject({ object: ladder, tags: ['Ladder', 'wood', 'castle'] });
    expect(below(world, -5, 0).object).toBe(level.children[0]);
    expect(below(world, -5, 0, { triggers: true }).object).toBe(pool);
    expect(below(world, 3, 0, { ignore: ['WOOD'] }).object).toBe(level.children[0]);
    expect(below(world, 0, 0, { only: ['wood'] })).toBeUndefined();
    expect(world.tags()).toEqual(['castle', 'Ladder', 'water', 'wood']);
    expect(world.staticLevel().meshes).toHaveLength(2);
  });

  test('gives the same to a level of plain data', () => {
    expect(levelMeshesOf(level).map(({ tags, trigger }) => [tags, trigger])).toEqual([
      [undefined, undefined],
      [['Ladder', 'wood', 'castle'], undefined],
      [['water'], true],
    ]);
  });

  test('that makes no sense is reported, and the mesh stays solid', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const gate = Object.assign(box([1, 2, 1], [0, 0, 0]), { name: 'Gate', userData: { trigger: 'openGate' } });
    expect(below(createSceneWorld(gate), 0, 0).object).toBe(gate);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/userData.trigger of "Gate"/)]]);
  });
});

describe('an object that moves', () => {
  function rider(world) {
    const character = createCharacter(walker, { world, position: new Vector3(1, 0.5, 0) });
    play(world, 0.1);
    return character;
  }

  test.each([24, 60, 144])('carries its rider at an even speed, at %i frames a second', (rate) => {
    const raft = box([6, 1, 6], [0, 0, 0]);
    const world = createSceneWorld(new Group().add(raft));
    const character = rider(world);
    const places = [];
    world.onStep(() => places.push(character.position.x));
    for (let frame = 0; frame < rate; frame++) {
      raft.position.x += 6 / rate;
      world.move(raft);
      world.update(1 / rate);
    }
    expect(character.position.x).toBeCloseTo(7);
    expect(places.slice(1).map((x, i) => x - places[i])).toEqual(places.slice(1).map(() => expect.closeTo(0.1, 5)));
  });

  test.each([24, 144])('of many meshes carries and turns its rider, and names them, at %i frames a second', (rate) => {
    const planks = Array.from({ length: 40 }, (_, i) => box([0.5, 1, 9], [i / 2 - 10, 0, 0]));
    const ship = new Group().add(...planks);
    const world = createSceneWorld(ship);
    const character = rider(world);
    for (let frame = 0; frame < rate; frame++) {
      ship.position.y -= 30 / rate;
      ship.position.z += 90 / rate;
      ship.rotation.y += Math.PI / 2 / rate;
      world.update(1 / rate);
    }
    expect(character.position.distanceTo(new Vector3(0, -29.5, 89))).toBeLessThan(1e-3);
    expect(below(world, 0, 89).object).toBe(planks[22]);
  });

  test("is followed when a glTF's animation moves it", () => {
    const lift = Object.assign(new Group().add(box([6, 1, 6], [0, 0, 0])), { name: 'Lift' });
    const clip = new AnimationClip('Ride', 2, [new VectorKeyframeTrack('Lift.position', [0, 2], [0, 0, 0, 4, -40, 8])]);
    const gltf = { scene: new Group().add(lift), animations: [clip] };
    const world = createSceneWorld(gltf);
    const character = rider(world);
    const mixer = new AnimationMixer(gltf.scene);
    mixer.clipAction(clip).play();
    for (let frame = 0; frame < 60; frame++) {
      mixer.update(1 / 60);
      world.update(1 / 60);
    }
    expect(character.position.distanceTo(new Vector3(3, -19.5, 4))).toBeLessThan(1e-3);
  });

  test.each([
    [0, 15, 0],
    [0, -6, 0],
    [10, 0, 0],
  ])('at %i, %i, %i m/s is jumped on as still ground is', (...velocity) => {
    const lift = box([3, 1, 3], [0, 0, 0]);
    const world = createSceneWorld(lift);
    const parameters = { jumpHeight: 1.5 };
    const player = createCharacter(programOf(bundled('third-person')), {
      world,
      position: new Vector3(0, 0.5, 0),
      parameters,
    });
    const heights = Array.from({ length: 120 }, (_, frame) => {
      if (frame > 5) lift.position.addScaledVector(new Vector3(...velocity), 1 / 60);
      if (frame === 30) player.press('Space');
      world.update(1 / 60);
      return player.position.y - lift.position.y - 0.5;
    });
    expect(Math.max(...heights)).toBeCloseTo(1.5, 1);
    expect([player.position.x, player.grounded]).toEqual([expect.closeTo(lift.position.x), true]);
  });

  test('turns its rider, far from the origin too, and a teleport leaves it behind', () => {
    const disc = box([6, 1, 6], [200, 0, 0]);
    const world = createSceneWorld(disc);
    const character = createCharacter(walker, { world, position: new Vector3(202, 0.5, 0) });
    play(world, 0.1);
    for (let frame = 0; frame < 30; frame++) {
      disc.rotation.y += Math.PI / 60;
      world.update(1 / 30);
    }
    expect(character.position.distanceTo(new Vector3(200, 0.5, -2))).toBeLessThan(1e-3);
    expect(character.rotationY).toBeCloseTo(Math.PI / 2);
    disc.position.x = 0;
    world.move(disc, { teleport: true });
    play(world, 0.1);
    expect([character.position.x, character.grounded]).toEqual([expect.closeTo(200), false]);
  });
});

describe('removing leaves nothing behind, and loses nothing', () => {
  function setUp() {
    const door = box([1, 2, 1], [0, 1, 0]);
    const level = new Group().add(box([1, 1, 1], [9, 0, 0]), door);
    level.position.y = 3;
    return { door, level, world: createSceneWorld(level) };
  }

  test('of a door that has left the scene', () => {
    const { door, world } = setUp();
    world.remove(door.removeFromParent());
    expect(below(world, 0, 0)).toBeUndefined();
  });

  test('of a level whose door has moved', () => {
    const { door, level, world } = setUp();
    door.position.z = 4;
    world.move(door);
    world.remove(level);
    expect(world.staticLevel().meshes).toEqual([]);
  });

  test('of a door whose level is removed and added again', () => {
    const { door, level, world } = setUp();
    world.remove(door);
    world.remove(level);
    world.add(level);
    expect(below(world, 0, 0).object).toBe(door);
  });

  test.each([1, 17])('after any adds, moves, removals and changes of parent, with parts of %i meshes', (count) => {
    const index = fc.nat(7);
    const action = fc.record({
      kind: fc.constantFrom('add', 'move', 'move', 'nudge', 'scale', 'remove', 'detach', 'reparent', 'update'),
      a: index,
      b: index,
    });
    fc.assert(
      fc.property(fc.array(action, { minLength: 15, maxLength: 40 }), (actions) => {
        // Each mesh keeps a lane of its own along x, and all moves are along z.
        const objects = Array.from({ length: 8 }, (_, i) => (i < 3 ? new Group() : box([1, 1, 1], [0, 0, 0])));
        objects.slice(3).forEach((mesh, lane) => mesh.geometry.translate(3 * lane, 0, 0));
        for (const mesh of objects.slice(3)) for (let i = 1; i < count; i++) mesh.add(box([1, 1, 1], [-9, 0, 0]));
        const scene = new Scene().add(
          objects[0].add(objects[1].add(objects[3], objects[4]), objects[5]),
          objects[2].add(objects[6]),
          objects[7],
        );
        const world = createSceneWorld();
        const solid = new Set();
        const meshesBelow = (object) => objects.slice(3).filter((mesh) => object.getObjectById(mesh.id));
        const isSolid = (object) => meshesBelow(object).some((mesh) => solid.has(mesh));

        for (const { kind, a, b } of actions) {
          const object = objects[a];
          if (kind === 'update') world.update(1 / 60);
          if (kind === 'add') {
            world.add(object);
            meshesBelow(object).forEach((mesh) => solid.add(mesh));
          }
          if (kind === 'remove' || kind === 'detach') {
            world.remove(kind === 'detach' ? object.removeFromParent() : object);
            meshesBelow(object).forEach((mesh) => solid.delete(mesh));
          }
          if (kind === 'move' || kind === 'nudge') object.position.z += b + 1;
          if (kind === 'scale') object.scale.y *= 1.1;
          if (kind === 'reparent') (object.getObjectById(objects[b].id) ? scene : objects[b]).add(object);
          // A nudge is told to the world through what holds the object.
          const told = kind === 'nudge' && object.parent && object.parent !== scene ? object.parent : object;
          if (['move', 'nudge', 'scale', 'reparent'].includes(kind) && isSolid(object)) world.move(told);

          expect(world.staticLevel().meshes).toHaveLength(count * solid.size);
          for (const mesh of solid) {
            const lane = objects.indexOf(mesh) - 3;
            expect(below(world, 3 * lane, mesh.getWorldPosition(new Vector3()).z)?.object?.id).toBe(mesh.id);
          }
        }
      }),
      { numRuns: count > 1 ? 60 : 150 },
    );
  });
});

describe('a wrong argument', () => {
  test.each([
    [Promise.resolve(), /a promise/],
    [[floor()], /an array/],
    [new BoxGeometry(), /a geometry/],
    [{ boxes: [] }, /createWorld/],
    ['level.glb', /"level.glb"/],
  ])('for an object says what it is: %#', (value, message) => {
    const world = createSceneWorld(floor());
    for (const method of [createSceneWorld, world.add, world.move, world.remove, world.addPlatform]) {
      expect(() => method(value)).toThrow(message);
    }
    expect(world.staticLevel().meshes).toHaveLength(1);
  });

  test.each([
    ['colide', () => createSceneWorld(undefined, { colide: true })],
    ['trave', () => createSceneWorld().addPlatform(floor(), { trave: DOWN })],
    ['tags', () => below(createSceneWorld(), 0, 0, { tags: ['ice'] })],
    ['raduis', () => addNavigation(createSceneWorld(), { raduis: 0.3 })],
    ['box', () => createWorld({ box: [] })],
    ['position', () => createWorld().add({ center: [0, 0, 0], size: [1, 1, 1] }, { position: [1, 2, 3] })],
  ])('with the unknown name %s is reported', (name, call) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    call();
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`has no option "${name}"`)]]);
  });

  test('with several unknown names has each reported', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    createSceneWorld(undefined, { rat: 30, physiks: undefined });
    expect(warn.mock.calls).toEqual([[expect.stringContaining('"rat"')], [expect.stringContaining('"physiks"')]]);
  });

  test('for a level or a filter is refused', () => {
    expect(() => createWorld(floor())).toThrow(/use createSceneWorld/);
    expect(() => below(createSceneWorld(), 0, 0, { only: 'ice' })).toThrow(/lists of tags/);
  });

  test('for a ray is refused, or reported once if it may come up in play', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const world = createSceneWorld(floor());
    expect(() => world.raycast([0, 1, 0], DOWN)).toThrow(/origin takes an x, y and z.*an array/);
    expect(() => world.raycast(new Vector3())).toThrow(/direction takes/);
    expect([below(world, NaN, 0), below(world, 0, NaN)]).toEqual([undefined, undefined]);
    expect(warn).toHaveBeenCalledOnce();
  });
});

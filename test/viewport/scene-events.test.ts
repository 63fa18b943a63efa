import { AnimationClip, Group, NumberKeyframeTrack, PerspectiveCamera, Vector3 } from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createCharacter, createSceneWorld } from '../../src/viewport/index.ts';
import { addNavigation } from '../../src/world/index.ts';
import { formula, graphOf, modeOf, node } from '../graph-kit.ts';
import { box, bundled, floor, play, programOf, WALKER } from './graphs.ts';

const near = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });

/** Falls and slides with no friction, in the mode Falling or Standing, and emits where it lands. */
const BODY = graphOf(
  {
    last: node('LastMove'),
    modes: {
      ...node('StateMachine', { grounded: 'last.grounded' }),
      machine: {
        modes: [
          { name: 'Falling', subgraph: 'Fall' },
          { name: 'Standing', subgraph: 'Fall' },
        ],
        transitions: [
          { to: 'Standing', when: 'grounded' },
          { to: 'Falling', when: '!grounded' },
        ],
      },
    },
    move: node('MoveAndSlide', { character: 'modes.character' }),
    here: node('Position', { character: 'move.character' }),
    place: formula('position', { position: 'here.position' }),
    emit: node('Emit', { character: 'move.character', at: 'place.result', when: 'move.landed' }, { event: 'landed' }),
  },
  {
    events: { landed: { arguments: [{ name: 'at', type: 'vector' }] } },
    subgraphs: { Fall: modeOf({ fall: node('ApplyGravity', { character: 'in.character' }) }) },
  },
);
const body = programOf(BODY);

function setUp(options = {}, level = floor(), program = body) {
  const world = createSceneWorld(level);
  return { world, player: createCharacter(program, { world, ...options }) };
}

test.each([10, 30, 60, 144])(
  'at %i frames a second, each landing is heard once, after its step, in scene space',
  (rate) => {
    const { world, player } = setUp({ position: new Vector3(1, 0.5, -4) });
    const heard = [];
    const stop = player.on('landed', (at) => {
      heard.push([at, player.grounded]);
      if (heard.length < 5) player.setVelocity(new Vector3(0, 1, 0));
    });
    play(world, 3, rate);
    expect(heard).toEqual(Array(5).fill([expect.objectContaining(near(1, 0, -4)), true]));
    stop();
    player.addImpulse(new Vector3(0, 1, 0));
    play(world, 1, rate);
    expect([heard.length, player.controller.eventCount('landed')]).toEqual([5, 6]);
  },
);

test('a listener may teleport its character, and the model does not glide there', () => {
  const { world, player } = setUp({ position: new Vector3(0, 0.1, 0) });
  player.on('landed', (at) => at.x === 0 && player.teleport(new Vector3(1, 0, 0)));
  const shown = new Set();
  for (let frame = 0; frame < 100; frame++) shown.add((world.update(1 / 144), player.object.position.x));
  expect([...shown]).toEqual([0, 1]);
});

test('the end of a clip that the game plays is heard as clipEnded', () => {
  const clips = [new AnimationClip('wave', 0.5, [new NumberKeyframeTrack('arm.position[y]', [0, 0.5], [0, 1])])];
  const model = new Group().add(Object.assign(box([1, 1, 1], [0, 0, 0]), { name: 'arm' }));
  const { world, player } = setUp({ model, clips });
  const heard = [];
  player.on('clipEnded', (_, clip) => heard.push(clip));
  player.playClip('wave');
  play(world, 1);
  expect(heard).toEqual(['wave']);
});

test('the mode, the ground and the wall name what the character is doing and touching', () => {
  const [ice, wall] = [floor(), box([10, 4, 1], [0, 2, -3])];
  ice.userData.tags = 'ice';
  const { world, player } = setUp({ position: new Vector3(0, 0.2, 0) }, new Group().add(ice, wall));
  world.update(1 / 60);
  expect([player.mode, player.ground, player.wall]).toEqual(['Falling', undefined, undefined]);
  world.onStep(() => player.addImpulse(new Vector3(0, 0, -0.5)));
  play(world, 2);
  expect(player.modes).toEqual(['Standing']);
  expect(player.ground).toMatchObject({ tags: ['ice'], normal: near(0, 1, 0) });
  expect(player.wall).toMatchObject({ tags: [], normal: near(0, 0, 1) });
  expect([player.ground.object === ice, player.wall.object === wall]).toEqual([true, true]);
});

test.each([false, true])('a teleport with keepVelocity %s', (keepVelocity) => {
  const { world, player } = setUp();
  player.setVelocity(new Vector3(1, 0, -2));
  player.teleport({ position: new Vector3(5, 0, 5), keepVelocity });
  play(world, 1);
  expect(player.position).toMatchObject(keepVelocity ? near(6, 0, 3) : near(5, 0, 5));
});

test('a scene world rebakes for a door, finds paths between Vector3s, and names a sky that is too large', () => {
  const level = new Group().add(box([20, 1, 20], [0, -0.5, 0]), ...[-6, 6].map((x) => box([10, 3, 0.2], [x, 1.5, -4])));
  const world = createSceneWorld(level);
  const navigation = addNavigation(world);
  const path = () => navigation.findPath(new Vector3(0, 0, 0), new Vector3(0, 0, -8));
  expect(path()).toMatchObject({ corners: [near(0, 0, 0), near(0, 0, -8)], complete: true });
  world.add(box([2, 3, 0.2], [0, 1.5, -4]));
  expect([navigation.rebake() > 0, path().complete]).toEqual([true, false]);
  world.add(Object.assign(box([3000, 3000, 3000], [0, 0, 0]), { name: 'Sky' }));
  expect(() => navigation.rebake()).toThrow(/too large.*Sky/);
});

describe('a mistake', () => {
  const walker = programOf(WALKER);
  afterEach(() => vi.restoreAllMocks());

  test.each([
    ['raw graph JSON', (world) => createCharacter(bundled('third-person'), { world }), "graph's JSON"],
    ['no options', () => createCharacter(walker), '{ world, … }'],
    ['the world for the options', (world) => createCharacter(walker, world), '{ world, … }'],
    ['gltf for gltf.scene', (world) => createCharacter(walker, { world, model: { scene: new Group() } }), 'gltf.scene'],
    ['a promise for a model', (world) => createCharacter(walker, { world, model: Promise.resolve() }), 'Await'],
    ['gltf for its clips', (world) => createCharacter(walker, { world, clips: { animations: [] } }), 'gltf.animations'],
    ['a kind for a camera', (world) => createCharacter(walker, { world, camera: 'orbit' }), 'view: { camera'],
    ['a renderer for devices', (world) => createCharacter(walker, { world, devices: {} }), 'renderer.domElement'],
    ['an unknown camera', (world) => createCharacter(walker, { world, view: { camera: 'top' } }), 'one of orbit'],
    ['a distance of NaN', (world) => createCharacter(walker, { world, view: { distance: NaN } }), 'view.distance'],
    ['restoring a string', (_, player) => player.restore('{}'), 'snapshot'],
    ['restoring {}', (_, player) => player.restore({}), 'snapshot'],
    ['teleporting to an array', (_, player) => player.teleport([1, 2, 3]), 'teleport takes a Vector3'],
    ['teleporting to numbers', (_, player) => player.teleport(1, 2, 3), 'teleport takes a Vector3'],
    ['a turn of NaN', (_, player) => player.teleport({ position: new Vector3(), rotationY: NaN }), 'rotationY'],
    ['an impulse as an array', (_, player) => player.addImpulse([0, 1, 0]), 'addImpulse takes'],
    ['an impulse that the graph cannot feel', (_, player) => player.addImpulse(new Vector3(1)), 'MoveAndSlide'],
    ['a misspelt event', (_, player) => player.on('landde', () => {}), 'no event "landde"'],
    ['swapping to graph JSON', (_, player) => player.swap(bundled('third-person')), "graph's JSON"],
  ])('of %s is refused, and changes nothing', (_, act, message) => {
    const { world, player } = setUp({ position: new Vector3(2, 0, 3) }, floor(), walker);
    const before = player.snapshot();
    expect(() => act(world, player)).toThrow(message);
    expect(player.snapshot()).toEqual(before);
  });

  test.each([
    ['an axis in lower case', (_, player) => player.setAxis('vertical', 1), 'Vertical'],
    ['a control for a key', (_, player) => player.press('Jump'), '"Space"'],
    ['a yaw in a pose', (_, player) => player.teleport({ position: new Vector3(), yaw: 90 }), '"yaw" is ignored'],
    ['an array for a direction', (_, player) => player.setCameraDirection([1, 0, 0]), 'setCameraDirection takes'],
    ['a misspelt option', (world) => createCharacter(walker, { world, animations: [] }), 'no option "animations"'],
    ['moving the object', (world, player) => (player.object.position.x++, world.update(0)), 'with teleport'],
    ['an update with no time', (world) => world.update(), 'no number'],
    ['an update in milliseconds', (world) => [1, 2, 3].forEach(() => world.update(16.7)), 'takes the seconds'],
  ])('of %s is warned of once', (_, act, message) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { world, player } = setUp({ camera: new PerspectiveCamera() }, floor(), walker);
    act(world, player);
    act(world, player);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(message));
  });

  test('of a bare position for a pose, or of a snapshot that went through JSON, just works', () => {
    const { player } = setUp({}, floor(), walker);
    player.teleport(new Vector3(1, 0, -2));
    const saved = JSON.parse(JSON.stringify(player.snapshot()));
    player.restart({ x: 4, y: 0, z: 4 });
    expect(player.position).toMatchObject(near(4, 0, 4));
    player.restore(saved);
    expect(player.position).toMatchObject(near(1, 0, -2));
  });
});

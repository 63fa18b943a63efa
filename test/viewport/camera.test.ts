import fc from 'fast-check';
import { Box3, Group, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { createFollowCamera, startingAngles } from '../../src/viewport/follow-camera.ts';
import { createCharacter, createSceneWorld } from '../../src/viewport/index.ts';
import { createTrack } from '../../src/viewport/track.ts';
import { number } from '../world/clutter.ts';
import { box, floor, play, programOf, WALKER } from './graphs.ts';

const walker = programOf(WALKER);
const lookOf = (camera) => camera.getWorldDirection(new Vector3());

/** A grid of points over the near plane, its corners included. */
function nearPlanePoints(camera) {
  camera.updateMatrixWorld();
  const steps = [-1, -0.5, 0, 0.5, 1];
  return steps.flatMap((x) => steps.map((y) => new Vector3(x, y, -1).unproject(camera)));
}

test('the whole near plane stays in the room, at any near, field of view and aspect', () => {
  const lens = fc.tuple(number(20, 130, 1), number(0.4, 3.5, 0.1), number(0.01, 2, 0.01));
  const directions = fc.array(fc.tuple(number(-1, 1, 0.01), number(-1, 1, 0.01), number(0.01, 1, 0.01)), {
    minLength: 1,
  });
  const kinds = fc.constantFrom('orbit', 'first-person', 'overhead');
  const room = new Box3(new Vector3(-2, 0, -4), new Vector3(2, 3, 4));
  const walls = [-1, 1].flatMap((side) => [
    box([60, 60, 60], [side * 32, 0, 0]),
    box([60, 60, 60], [0, 0, side * 34]),
    box([60, 60, 60], [0, 1.5 + side * 31.5, 0]),
  ]);
  fc.assert(
    fc.property(lens, kinds, number(-1.4, 1.4, 0.1), directions, (settings, kind, x, looks) => {
      const camera = new PerspectiveCamera(...settings);
      const world = createSceneWorld(new Group().add(...walls));
      const player = createCharacter(walker, { world, camera, view: { camera: kind }, position: { x, y: 0, z: 3.4 } });
      for (const look of looks) {
        player.setCameraDirection(new Vector3(...look));
        world.update(0.05);
        expect(nearPlanePoints(camera).filter((point) => !room.containsPoint(point))).toEqual([]);
      }
    }),
  );
});

test('a near plane that had to be drawn nearer is given back in the open, and when the character goes', () => {
  const camera = new PerspectiveCamera(60, 1, 0.6);
  const world = createSceneWorld(new Group().add(floor(), box([10, 4, 1], [0, 2, -1.1])));
  const player = createCharacter(walker, { world, camera, view: { camera: 'first-person' } });
  expect(camera.near).toBeLessThan(0.5);
  player.teleport({ position: new Vector3(0, 0, 5) });
  expect(camera.near).toBe(0.6);
  camera.near = 0.7;
  player.restart();
  expect(camera.near).toBeLessThan(0.5);
  player.dispose();
  expect(camera.near).toBe(0.7);
});

test.each([
  ['swings behind a character that walks across the view', { swing: 2 }, 'KeyD', [1, 0]],
  ['does not spin for one that walks toward it', { swing: 2 }, 'KeyS', [0, -1]],
  ['does not swing unless the view says so', {}, 'KeyD', [0, -1]],
  ['looks along −Z from the side, however the character faces', { camera: 'side', swing: 2 }, 'KeyD', [0, -1]],
])('the camera %s', (_, view, key, [x, z]) => {
  const camera = new PerspectiveCamera();
  const world = createSceneWorld(floor());
  createCharacter(walker, { world, camera, view, rotationY: view.camera ? 1 : 0 }).press(key);
  play(world, 4);
  expect(lookOf(camera).setY(0).normalize()).toMatchObject({ x: expect.closeTo(x), z: expect.closeTo(z) });
});

function follower(view) {
  const camera = new PerspectiveCamera();
  const controller = createController(walker, { camera: startingAngles(view, 0) });
  return { camera, controller, follow: createFollowCamera(camera, controller, createTrack(controller), () => view) };
}

test.each([true, false])('with zoomToFirstPerson %s, a zoom past the nearest distance', (zoomToFirstPerson) => {
  const { camera, follow } = follower({ camera: 'orbit', pitch: 0, zoomToFirstPerson });
  const zoom = (...factors) => {
    factors.forEach(follow.zoom);
    follow.place(Infinity);
    return [camera.position.y, camera.position.z, follow.inside];
  };
  const nearest = [expect.closeTo(1.44), expect.closeTo(1.2), false];
  expect(zoom(0.01)).toEqual(nearest);
  expect(zoom(0.9)).toEqual(zoomToFirstPerson ? [expect.closeTo(1.7), 0, true] : nearest);
  expect(zoom(1.001)).toEqual(nearest);
});

test('the mouse does not turn a side camera', () => {
  const { camera, follow } = follower({ camera: 'side', pitch: 0, yaw: 90 });
  follow.turn(40, 20);
  follow.place(Infinity);
  expect(lookOf(camera).x).toBeCloseTo(1);
});

test('the object and the camera follow the up direction over both poles, with no flip', () => {
  const withUp = structuredClone(WALKER);
  withUp.inputs.up = { type: 'vector', default: [0, 1, 0] };
  withUp.nodes = {
    up: { type: 'GetInput', settings: { name: 'up' } },
    tilt: { type: 'SetUp', inputs: { up: { from: 'up.value' } } },
    step: { type: 'Output', settings: { function: 'step' }, inputs: { character: { from: 'tilt.character' } } },
  };
  const camera = new PerspectiveCamera();
  const world = createSceneWorld();
  const player = createCharacter(programOf({ ...withUp, commands: {} }), { world, camera, view: { pitch: 0 } });
  const before = new Quaternion();
  for (let degrees = 2; degrees <= 360; degrees += 2) {
    const turn = new Quaternion().setFromAxisAngle(new Vector3(-1, 0, 0), (degrees * Math.PI) / 180);
    const [up, forward] = [new Vector3(0, 1, 0), new Vector3(0, 0, -1)].map((axis) => axis.applyQuaternion(turn));
    player.inputs.up = up;
    play(world, 2 / 60);
    expect(player.up.angleTo(up)).toBeCloseTo(0);
    expect(player.forward.angleTo(forward)).toBeCloseTo(0);
    expect(player.object.quaternion.angleTo(turn)).toBeCloseTo(0);
    expect(camera.quaternion.angleTo(before)).toBeLessThan(0.04);
    expect(camera.position.distanceTo(up.multiplyScalar(1.44).addScaledVector(forward, -5))).toBeLessThan(0.02);
    before.copy(camera.quaternion);
    if (degrees !== 90) continue;
    player.setCameraDirection(new Vector3(1, 0, 0));
    expect(player.controller.camera).toEqual({ yaw: expect.closeTo(90), pitch: expect.closeTo(0) });
    player.setCameraDirection(forward);
  }
});

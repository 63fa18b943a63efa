import RAPIER from '@dimforge/rapier3d-compat';
import { Euler, Quaternion, Vector3 } from 'three';
import { beforeAll, expect, test, vi } from 'vitest';
import { connectRapier } from '../../src/rapier/index.ts';
import { createCharacter, createSceneWorld } from '../../src/viewport/index.ts';
import { addNavigation } from '../../src/world/index.ts';
import { bundled, play, programOf } from '../viewport/graphs.ts';

const { ColliderDesc, RigidBodyDesc } = RAPIER;
const DOWN = { x: 0, y: -1, z: 0 };
const thirdPerson = programOf(bundled('third-person'));

beforeAll(() => RAPIER.init());

function setUp(options?) {
  const physics = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  physics.createCollider(ColliderDesc.cuboid(15, 0.5, 15).setTranslation(0, -0.5, 0));
  const world = createSceneWorld();
  const connection = connectRapier(world, RAPIER, physics, options);
  world.onStep(() => physics.step());
  const addBody = (description, collider) => {
    const body = physics.createRigidBody(description);
    physics.createCollider(collider, body);
    return body;
  };
  return { physics, world, connection, addBody };
}

function playUntil(world, condition, seconds) {
  for (let frame = 0; frame < 60 * seconds && !condition(); frame++) world.update(1 / 60);
  expect(condition()).toBe(true);
}

test('a character pushes a crate up to a ledge, and climbs onto the ledge by it', () => {
  const { physics, world, connection, addBody } = setUp();
  physics.createCollider(ColliderDesc.cuboid(5, 1, 3).setTranslation(0, 1, -11));
  const crate = addBody(
    RigidBodyDesc.dynamic().setTranslation(0, 0.5, -3),
    ColliderDesc.cuboid(0.8, 0.5, 0.8).setMass(40),
  );
  const player = createCharacter(thirdPerson, { world, parameters: { jumpHeight: 1.2 } });
  const jump = () => {
    player.press('Space');
    play(world, 0.45);
    player.release('Space');
    playUntil(world, () => player.grounded, 2);
  };

  player.press('KeyW');
  playUntil(world, () => crate.translation().z < -7.18, 8);
  expect(player.position.y).toBeCloseTo(0);
  expect(connection.colliderOf(player.controller.wall.collider).parent()).toBe(crate);
  jump();
  expect(player.position.y).toBeCloseTo(1, 1);
  jump();
  play(world, 0.3);
  expect([player.position.y, player.position.z < -8]).toEqual([expect.closeTo(2), true]);
});

test('a body that is too heavy for the push force stays where it is', () => {
  const { world, addBody } = setUp({ pushForce: 300 });
  const safe = addBody(RigidBodyDesc.dynamic().setTranslation(0, 1, -3), ColliderDesc.cuboid(1, 1, 1).setMass(500));
  createCharacter(thirdPerson, { world }).press('KeyW');
  play(world, 2);
  expect(safe.translation().z).toBeCloseTo(-3, 1);
});

test('a ball bounces off a character, and does not move it', () => {
  const { world, addBody } = setUp();
  const player = createCharacter(thirdPerson, { world });
  const thrown = RigidBodyDesc.dynamic().setTranslation(3, 1, 0).setLinvel(-6, 0, 0).setGravityScale(0);
  const ball = addBody(thrown, ColliderDesc.ball(0.3).setRestitution(1));
  play(world, 1);
  expect(ball.linvel().x).toBeGreaterThan(1);
  expect(player.position.length()).toBeLessThan(1e-3);
});

test('a kinematic platform carries and turns its rider', () => {
  const { world, addBody } = setUp();
  const deck = addBody(RigidBodyDesc.kinematicVelocityBased().setTranslation(0, 2, 0), ColliderDesc.cuboid(3, 0.25, 3));
  const player = createCharacter(thirdPerson, { world, position: new Vector3(2, 2.25, 0) });
  play(world, 0.2);
  deck.setLinvel({ x: 0, y: 1, z: 4 }, true);
  deck.setAngvel({ x: 0, y: Math.PI / 2, z: 0 }, true);
  play(world, 1);
  expect(player.position.distanceTo(new Vector3(0, 3.25, 2))).toBeLessThan(0.01);
  expect(player.rotationY).toBeCloseTo(Math.PI / 2);
});

test("a sensor is a trigger with its body's tags, and senses the character", () => {
  const { physics, world, connection, addBody } = setUp();
  const pool = addBody(
    RigidBodyDesc.fixed().setUserData({ tags: 'water' }).setTranslation(0, 1, -4),
    ColliderDesc.cuboid(2, 1, 2).setSensor(true),
  );
  const player = createCharacter(thirdPerson, { world });
  player.press('KeyW');
  playUntil(world, () => player.position.z < -4, 3);
  expect(world.raycast({ x: 1, y: 9, z: -4 }, DOWN, 20, { triggers: true }).tags).toEqual(['water']);
  expect(physics.intersectionPair(pool.collider(0), connection.bodyOf(player).collider(0))).toBe(true);
});

const POINTS = Float32Array.of(-1, -1, -1, 1.5, -1, -1, 0, 1, -0.5, 0, -1, 1.5);
const vector = (x, y, z) => ({ x, y, z });
const SHAPES = {
  ball: () => ColliderDesc.ball(1),
  cuboid: () => ColliderDesc.cuboid(1, 0.5, 0.8),
  roundCuboid: () => ColliderDesc.roundCuboid(1, 0.5, 0.8, 0.2),
  capsule: () => ColliderDesc.capsule(0.8, 0.6),
  cylinder: () => ColliderDesc.cylinder(0.8, 0.9),
  roundCone: () => ColliderDesc.roundCone(0.8, 0.9, 0.1),
  triangle: () => ColliderDesc.triangle(vector(-2, 0, -1), vector(2, 0.5, -1), vector(0, 0, 2)),
  hull: () => ColliderDesc.convexHull(POINTS),
  trimesh: () => ColliderDesc.trimesh(POINTS, Uint32Array.of(0, 1, 2, 1, 2, 3, 0, 2, 3)),
  heightfield: () =>
    ColliderDesc.heightfield(
      2,
      3,
      Float32Array.from({ length: 12 }, (_, i) => Math.sin(i * i)),
      vector(4, 0.5, 3),
    ),
  voxels: () => ColliderDesc.voxels(Int32Array.of(0, 0, 0, -1, 0, 0, -1, -1, -1), vector(1, 0.6, 0.8)),
  halfSpace: () => new ColliderDesc(new RAPIER.HalfSpace(vector(0.6, 0.8, 0))),
  compound: () =>
    ColliderDesc.compound(
      [new RAPIER.Cuboid(0.5, 0.3, 1), new RAPIER.Ball(0.7)],
      [vector(-0.6, 0, 0.2), vector(0.7, 0.2, 0)],
      [
        { x: 0.6, y: 0, z: 0, w: 0.8 },
        { x: 0, y: 0, z: 0, w: 1 },
      ],
    ),
};

test.each(Object.keys(SHAPES))("the copy of a %s lies where Rapier's own rays find it", (name) => {
  const physics = new RAPIER.World(DOWN);
  const turn = new Quaternion().setFromEuler(new Euler(0.3, 0.9, -0.2));
  const collider = physics.createCollider(SHAPES[name]().setTranslation(3, 1, -2).setRotation(turn));
  const world = createSceneWorld();
  connectRapier(world, RAPIER, physics);
  const hits = Array.from({ length: 100 }, (_, i) =>
    vector(2.03 + (i % 10) / 5, 9, -2.97 + Math.floor(i / 10) / 5),
  ).map((origin) => ({
    origin,
    ours: world.raycast(origin, DOWN),
    theirs: collider.castRay(new RAPIER.Ray(origin, DOWN), 50, true),
  }));
  const both = hits.filter(({ ours, theirs }) => ours && theirs >= 0);
  expect(both.length).toBeGreaterThan(15);
  // Rays that graze a round side may miss its copy.
  expect(hits.filter(({ ours, theirs }) => Boolean(ours) !== theirs >= 0).length).toBeLessThan(4);
  expect(Math.max(...both.map(({ ours, theirs }) => Math.abs((ours.distance - theirs) * ours.normal.y)))).toBeLessThan(
    0.03,
  );
});

test('colliders that are resized, disabled, filtered out or removed are followed', () => {
  let isShown = true;
  const { physics, world } = setUp({ filter: (collider) => isShown || collider.translation().y < 0 });
  const block = physics.createCollider(ColliderDesc.cuboid(1, 1, 1).setTranslation(0, 1, 0));
  const heightAfter = (change) => {
    change();
    play(world, 1 / 60);
    return Math.round(world.raycast({ x: 0, y: 9, z: 0 }, DOWN).point.y) + 0;
  };
  const changes = [
    () => {},
    () => block.setHalfExtents(vector(1, 3, 1)),
    () => block.setHalfExtents(vector(3, 1, 1)),
    () => block.setHalfExtents(vector(1, 3, 1)),
    () => block.setEnabled(false),
    () => block.setEnabled(true),
    () => (isShown = false),
    () => (isShown = true),
    () => physics.removeCollider(block, true),
  ];
  expect(changes.map(heightAfter)).toEqual([2, 4, 2, 4, 0, 4, 0, 4, 0]);
});

test('an agent finds its path round a fixed wall', () => {
  const { physics, world, connection } = setUp();
  physics.createCollider(ColliderDesc.cuboid(4, 1.5, 0.3).setTranslation(0, 1.5, -4));
  connection.sync();
  addNavigation(world);
  const guard = createCharacter(programOf(bundled('stealth-guard')), { world });
  guard.inputs.destination = new Vector3(0, 0, -8);
  playUntil(world, () => guard.position.distanceTo(new Vector3(0, 0, -8)) < 1, 20);
});

test('a character that is disposed of, and a connection that is ended, leave nothing behind', () => {
  const { physics, world, connection } = setUp();
  const [first] = [0, 3].map((x) => createCharacter(thirdPerson, { world, position: new Vector3(x, 0, 0) }));
  play(world, 0.1);
  first.dispose();
  play(world, 0.1);
  expect(physics.bodies.len()).toBe(1);
  connection.disconnect();
  expect([physics.bodies.len(), world.staticLevel().meshes]).toEqual([0, []]);

  const other = setUp();
  createCharacter(thirdPerson, { world: other.world });
  play(other.world, 0.1);
  other.physics.free();
  expect(() => other.world.dispose()).not.toThrow();
});

test('wrong arguments, and a shape with no surface, are reported', () => {
  const { physics, world, connection } = setUp();
  expect(() => connectRapier(world, physics, RAPIER)).toThrow(/the Rapier module, and a Rapier World/);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  physics.createCollider(ColliderDesc.segment(vector(0, 0, 0), vector(1, 0, 0)));
  connection.sync();
  connection.sync();
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/Segment.*no surface/)]]);
  warn.mockRestore();
});

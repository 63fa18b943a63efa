import { describe, expect, it } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { advance, compiled, graphOf, node } from '../graph-kit.ts';
import { expectNear, outputsOf, rig } from './harness.ts';

const WALL = { center: [0, 1.5, 3.5], size: [10, 3, 1] };
const ROOF = { center: [0, 2, 0], size: [4, 1, 4] };

describe('CharacterMove', () => {
  it('reports the wall, the ground and how it really moved', () => {
    const contact = rig('CharacterMove', { motion: [1, -1, 9] }, { world: createWorld({ boxes: [WALL] }) }).step(
      {},
      0.25,
    );
    expect(contact).toMatchObject({ grounded: true, sides: true, above: false });
    expectNear([...contact.velocity, ...contact.normal], [4, 0, 2.42 * 4, 0, 1, 0], 1e-4);
  });

  it('does nothing with a move under minMoveDistance, and is then not grounded', () => {
    const { controller, step } = rig('CharacterMove', { motion: [0, -1, 0] });
    expect(step().grounded).toBe(true);
    expect(step({ motion: [0.0005, -0.0005, 0] })).toMatchObject({ grounded: false, velocity: [0, 0, 0] });
    expect(controller.position).toEqual([0, 0, 0]);
  });

  it("takes its capsule from the graph's settings", () => {
    const { controller, step } = rig(
      'CharacterMove',
      { motion: [0, 0, 9] },
      { world: createWorld({ boxes: [WALL] }), graph: { capsule: { radius: 0.2, skin: 0.01 } } },
    );
    step();
    expectNear(controller.position[2], 2.79, 1e-4);
  });

  it('is carried and turned by a platform once a step, however many moves it makes', () => {
    const press = { motion: [0, -0.1, 0] };
    const { program } = compiled(
      graphOf({
        first: node('CharacterMove', press),
        second: node('CharacterMove', { ...press, character: 'first.character' }),
      }),
    );
    const world = createWorld({ platforms: [{ center: [0, 0.5, 0], size: [8, 1, 8], spin: 90 }] });
    const controller = createController(program, { world, position: [0, 1, 2] });
    advance(controller, 1);
    expectNear([...controller.position, controller.yaw, ...controller.velocity], [2, 1, 0, 90, 0, 0, 0], 1e-3);
  });

  it('SimpleMove ignores y and falls at 9.81', () => {
    const { controller, step } = rig('SimpleMove', { velocity: [2, 50, 0] }, { position: [0, 10, 0] });
    expect(step({}, 0.1).grounded).toBe(false);
    expectNear(controller.position, [0.2, 10 - 0.0981, 0]);
  });

  it('is not grounded before its first move', () => {
    expect(outputsOf('IsGrounded', {}).grounded).toBe(false);
    expect(outputsOf('LastMove', {})).toEqual({
      grounded: false,
      sides: false,
      above: false,
      velocity: [0, 0, 0],
      normal: [0, 1, 0],
    });
  });
});

describe('crouching', () => {
  it('cannot stand under a low roof, and stands once it is clear', () => {
    const { controller, step } = rig('SetHeight', { height: 0 }, { world: createWorld({ boxes: [ROOF] }) });
    expect(step()).toEqual({ height: 1, blocked: false });
    expect(step({ height: 2 })).toEqual({ height: 1, blocked: true });
    controller.teleport({ position: [9, 0, 0] });
    expect(step()).toEqual({ height: 2, blocked: false });
  });

  it('knows its standing height, its radius and its skin', () => {
    expect(outputsOf('Height', {}, { graph: { capsule: { height: 1.7 } } })).toEqual({
      height: 1.7,
      standing: 1.7,
      skin: 0.08,
      radius: 0.5,
    });
  });
});

describe.each([
  ['a level', () => createWorld()],
  ['the endless floor', () => undefined],
])('queries of %s', (_, makeWorld) => {
  const options = { world: makeWorld() };

  it('Raycast gives the distance, the point and the normal, for a direction of any length', () => {
    const { hit, distance, point, normal } = outputsOf(
      'Raycast',
      { origin: [0, 4, 0], direction: [30, -40, 0] },
      options,
    );
    expectNear([+hit, distance, ...point, ...normal], [1, 5, 3, 0, 0, 0, 1, 0], 1e-6);
  });

  it('Raycast finds the ground from feet that rest on it, but not when it points away', () => {
    expect(outputsOf('Raycast', { origin: [0, 0, 0], maxDistance: 0.1 }, options)).toMatchObject({
      hit: true,
      distance: 0,
    });
    expect(outputsOf('Raycast', { origin: [0, 0, 0], direction: [0, 1, 0] }, options).hit).toBe(false);
  });

  it('casts stop at their greatest distance', () => {
    expect(outputsOf('Raycast', { origin: [0, 4, 0], maxDistance: 3.9 }, options).hit).toBe(false);
    expectNear(
      outputsOf('SphereCast', { origin: [0, 4, 0], radius: 0.5, maxDistance: 3.9 }, options).distance,
      3.5,
      1e-6,
    );
  });

  it('CheckSphere tells a touch', () => {
    expect([0.2, 0.3].map((y) => outputsOf('CheckSphere', { center: [0, y, 0] }, options).hit)).toEqual([true, false]);
  });
});

describe('NavAgent', () => {
  it('heads straight for a clear destination at full speed, and rests within its stopping distance', () => {
    const { step } = rig('NavAgent', { destination: [3, 0, 4] });
    const far = step();
    expectNear([...far.desiredVelocity, far.remaining, +far.arrived], [2.1, 0, 2.8, 5, 0]);
    expect(step({ destination: [0, 0, 0.7] })).toMatchObject({ desiredVelocity: [0, 0, 0], arrived: true });
  });

  it('goes round a wall', () => {
    const world = createWorld({ boxes: [WALL] });
    addNavigation(world);
    const { corner, remaining, reachable } = outputsOf('NavAgent', { destination: [1, 0, 7] }, { world });
    expect(corner[0]).toBeGreaterThan(5);
    expect(remaining).toBeGreaterThan(Math.hypot(5, 3) + 1 + Math.hypot(4, 3));
    expect(reachable).toBe(true);
  });
});

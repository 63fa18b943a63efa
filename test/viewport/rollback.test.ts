import { expect, test } from 'vitest';
import {
  createCharacter,
  createRemoteCharacter,
  createSceneRollback,
  createSceneWorld,
} from '../../src/viewport/index.ts';
import { compiled } from '../graph-kit.ts';
import { CART } from '../testing/cart.ts';

const { program } = compiled(CART);

/** Two carts that have rolled for a second, of which one has its input captured. */
function rolled(options = {}) {
  const world = createSceneWorld();
  const [player, other] = [createCharacter(program, { world }), createCharacter(program, { world })];
  const rollback = createSceneRollback(player, { commands: ['Mark'], ...options });
  const [start, inputs] = [player.snapshot(), []];
  rollback.onInput((bytes) => inputs.push(bytes));
  for (const cart of [player, other]) cart.press('KeyW');
  rollback.call('Mark', { x: 1, y: 2, z: 3 });
  const run = (steps) => Array.from({ length: steps }, () => world.update(1 / 60));
  run(60);
  const shifted = (x) => ({ keys: start.keys, values: start.values.with(player.controller.slot('position.x'), x) });
  return { world, player, other, rollback, start, inputs, run, shifted };
}

test("a resimulation steps no other character, repeats commands, and brings the world's clock along", () => {
  const { world, player, other, rollback, start, inputs, run } = rolled();
  expect(rollback.resimulate(start, inputs)).toBe(0);
  expect([player.position.z, other.position.z, world.time]).toEqual([-2, -2, 1].map((value) => expect.closeTo(value)));
  expect({ ...player.variables.flag }).toEqual({ x: 1, y: 2, z: 3 });

  expect(rollback.resimulate(start, inputs.slice(0, 30))).toBeCloseTo(1);
  run(30);
  expect([player.position.z, other.position.z, world.time]).toEqual([-2, -3, 1].map((value) => expect.closeTo(value)));
});

test('a correction fades on screen in smoothTime, and one past snapDistance is shown at once', () => {
  const { player, rollback, inputs, run, shifted } = rolled({ smoothTime: 0.5, snapDistance: 3 });
  rollback.resimulate(shifted(1), inputs);
  run(30);
  expect([player.position.x, player.object.position.x]).toEqual([1, expect.closeTo(1 - Math.exp(-1))]);
  rollback.resimulate(shifted(9), inputs);
  run(1);
  expect(player.object.position.x).toBe(9);
});

test('a remote character is shown between its snapshots, drops a late one, and waits at the last', () => {
  const { player, start, run } = rolled();
  const remote = createRemoteCharacter(program, { delay: 0.5 });
  const first = player.snapshot();
  run(30);
  const late = player.snapshot();
  run(30);
  for (const snapshot of [first, player.snapshot(), late]) remote.push(snapshot);
  const places = Array.from({ length: 150 }, () => (remote.update(1 / 60), -remote.object.position.z));
  expect(places.filter((z) => z > 2.01 && z < 3.99).length).toBeGreaterThan(45);
  expect([places, places.at(-1)]).toEqual([places.toSorted((a, b) => a - b), expect.closeTo(4)]);
  expect(() => remote.push({ keys: start.keys })).toThrow('A snapshot is');
});

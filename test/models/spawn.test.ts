import { CylinderGeometry, Group, Mesh, PlaneGeometry, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { findSpawn } from '../../src/viewport/index.ts';
import { box } from '../viewport/graphs.ts';

const spawnIn = (...objects) => findSpawn(new Group().add(...objects));
const ground = (size = 12) => box([size, 1, size], [0, -0.5, 0]);
const near = (values: number[]) => values.map((value) => expect.closeTo(value));

describe('a spawn', () => {
  test('is at the origin of open ground, facing −Z, and indoors rather than on the roof', () => {
    const { position, rotationY, area, coverage } = spawnIn(ground(), box([12, 0.2, 12], [0, 3, 0]));
    expect([...position.toArray(), rotationY, coverage]).toEqual(near([0, 0, 0, 0, 1]));
    expect(area).toBeGreaterThan(130);
  });

  test.each([
    ['a pedestal', [3, 1, 3], 1],
    ['a mirrored block', [4, 5, 4], -1],
  ])('is neither on nor in %s at the origin, and does not face it', (_, size, mirror) => {
    const block = box(size, [0, size[1] / 2, 0]);
    block.scale.x = mirror;
    const { position, rotationY } = spawnIn(ground(), block);
    expect(position.y).toBeCloseTo(0);
    expect(Math.max(Math.abs(position.x), Math.abs(position.z))).toBeGreaterThan(size[0] / 2 + 0.5);
    const ahead = new Vector3(0, 0, -1).applyAxisAngle(new Vector3(0, 1, 0), rotationY);
    expect(ahead.angleTo(position.clone().negate())).toBeGreaterThan(0.4);
  });

  test('is on the larger of two islands, and counts what stairs join to it', () => {
    const stairs = [1, 2, 3, 4].map((step) => box([0.5, step * 0.25, 4], [13.75 + step / 2, step / 8 - 5, 0]));
    const parts = [box([5, 1, 5], [0, -0.5, 0]), box([4, 1, 4], [12, -5.5, 0]), box([4, 1, 4], [18, -4.5, 0])];
    expect(spawnIn(...parts, ...stairs).position.x).toBeGreaterThan(10);
  });

  test('is not on a mound at the origin, though that can be walked up', () => {
    const mound = new Mesh(new CylinderGeometry(4, 6, 1).translate(0, 0.5, 0));
    expect(spawnIn(ground(40), mound).position.y).toBeCloseTo(0);
  });

  test('is on the main ground, which a narrow gap cuts in two, and not on an island that is larger than either half', () => {
    const walls = [-1, 1].map((side) => box([0.2, 3, 4], [20, 1.5, 2.4 * side]));
    expect(spawnIn(box([7, 1, 7], [0, -0.5, 0]), box([14, 1, 6], [20, -0.5, 0]), ...walls).position.x).toBeGreaterThan(
      13,
    );
  });

  test('faces along a walkway, and not over its edge', () => {
    expect(Math.abs(Math.sin(spawnIn(box([30, 1, 3], [0, -0.5, 0])).rotationY))).toBeCloseTo(1);
  });

  test('is on a level that lies far from the origin, or under an object named Spawn', () => {
    expect(spawnIn(box([8, 1, 8], [200, -40.5, 100])).position.toArray()).toEqual(near([200, -40, 100]));
    const marker = Object.assign(new Group(), { name: 'Spawn' }).translateZ(4).translateY(1);
    expect(spawnIn(ground(), marker).position.toArray()).toEqual(near([0, 0, 4]));
  });

  test('tells that rooms with doors of 80 cm are too small for the default capsule, but not for a person', () => {
    const walls = [-3, 0, 3].flatMap((x) => [-1.2, 1.2].map((z) => box([0.1, 2.5, 1.6], [x, 1.25, z])));
    const flat = new Group().add(box([12, 1, 4], [0, -0.5, 0]), ...walls);
    expect(findSpawn(flat).coverage).toBeLessThan(0.35);
    expect(findSpawn(flat, { height: 1.75, radius: 0.22, skin: 0.03 }).coverage).toBeGreaterThan(0.8);
  });

  test('cannot be found in a level of walls alone, or in what is no level', () => {
    expect(() => spawnIn(new Mesh(new PlaneGeometry(20, 20)))).toThrow(/No floor/);
    expect(() => findSpawn({ scene: ground() } as never)).toThrow(/Object3D/);
  });
});

import { Box3, Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { expect } from 'vitest';
import { CAST, HEADROOM, MOVE, OVERLAP, PATH, QUERY_SIZE, TAG_SET, TRIGGER } from '../../src/runtime/world.ts';

export const CAPSULE = { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 };
export const RATES = [20, 30, 60, 144, 240];

export function ask(world, method, table, { tagSet, frame, plane, ...fields }) {
  const query = new Float64Array(QUERY_SIZE).fill(NaN);
  query[table.time] = 0;
  for (const [name, value] of Object.entries(fields)) query[table[name]] = Number(value);
  if (tagSet) query[TAG_SET] = tagSet;
  if (frame) query.set(frame, table.frameX);
  if (plane) query.set(plane, table.planeX);
  world[method](query);
  const read = (name) => query[table[name]];
  const vector = (name) => ['X', 'Y', 'Z'].map((axis) => read(name + axis));
  return { read, vector };
}

export function move(world, [x, y, z], [motionX, motionY, motionZ], settings = {}) {
  const fields = { ...CAPSULE, since: 0, wasGrounded: 0, snap: 0, x, y, z, motionX, motionY, motionZ, ...settings };
  const { read, vector } = ask(world, 'moveCapsule', MOVE, fields);
  return {
    end: vector('end'),
    grounded: read('grounded') === 1,
    sides: read('sides') === 1,
    above: read('above') === 1,
    normal: vector('normal'),
    carried: vector('carried'),
    carriedYaw: read('carriedYaw'),
    groundCollider: read('groundCollider'),
    groundTags: read('groundTags'),
    groundVelocity: vector('groundVelocity'),
    wallCollider: read('wallCollider'),
    wallTags: read('wallTags'),
    wallNormal: vector('wallNormal'),
    wallVelocity: vector('wallVelocity'),
  };
}

export function headroom(world, [x, y, z], height, wanted, settings = {}) {
  const fields = { x, y, z, height, wanted, radius: 0.5, skin: 0.08, ...settings };
  return ask(world, 'measureHeadroom', HEADROOM, fields).read('fits');
}

export function cast(world, [x, y, z], [directionX, directionY, directionZ], maxDistance, radius = 0, time = 0) {
  const fields = { x, y, z, directionX, directionY, directionZ, maxDistance, radius, time };
  const { read, vector } = ask(world, 'cast', CAST, fields);
  return { hit: read('hit') === 1, distance: read('distance'), point: vector('point'), normal: vector('normal') };
}

export const overlaps = (world, [x, y, z], radius, time = 0) =>
  ask(world, 'overlapSphere', OVERLAP, { x, y, z, radius, time }).read('hit') === 1;

export function triggers(world, [x, y, z], [motionX, motionY, motionZ] = [0, 0, 0], settings = {}) {
  const fields = { x, y, z, height: 2, radius: 0.5, motionX, motionY, motionZ, ...settings };
  const { read } = ask(world, 'overlapTriggers', TRIGGER, fields);
  return {
    inside: read('inside') === 1,
    touched: read('touched') === 1,
    depth: read('depth'),
    collider: read('collider'),
    tags: read('tags'),
  };
}

export function nextCorner(world, [x, y, z], [destinationX, destinationY, destinationZ]) {
  const { read, vector } = ask(world, 'nextCorner', PATH, { x, y, z, destinationX, destinationY, destinationZ });
  return { corner: vector('corner'), remaining: read('remaining'), complete: read('complete') === 1 };
}

/** How three kinds of controller hold a character down: the fall speed on the ground, a push each step, and a snap. */
export const PUSHES = {
  gentle: { groundedSpeed: -1, push: 0, snap: 0 },
  metre: { groundedSpeed: 0, push: -1, snap: 0 },
  snapping: { groundedSpeed: -2, push: 0, snap: 0.3 },
};

/** Walks at a steady horizontal velocity under gravity, and gives every step. `before` hears each step's time. */
export function play(world, options) {
  const { from = [0, 0, 0], velocity = [0, 0], seconds, rate = 60, push = 'gentle', before, ...settings } = options;
  const { groundedSpeed, push: extra, snap } = PUSHES[push];
  const frames = [];
  let [position, grounded, fall] = [from, true, 0];
  for (let step = 0; step < Math.round(seconds * rate); step++) {
    fall = Math.max(-10, (grounded ? groundedSpeed : fall) - 12 / rate);
    const motion = [velocity[0] / rate, fall / rate + (grounded ? extra : 0), velocity[1] / rate];
    const time = (step + 1) / rate;
    before?.(time);
    const result = move(world, position, motion, {
      time,
      since: step / rate,
      wasGrounded: grounded,
      snap,
      ...settings,
    });
    const speed = result.end.map((end, axis) => (end - position[axis] - result.carried[axis]) * rate);
    [position, grounded] = [result.end, result.grounded];
    frames.push({ ...result, time, x: position[0], y: position[1], z: position[2], velocity: speed });
  }
  return frames;
}

/** three.js's Euler order YXZ has the same matrix as Unity's angles. */
export function boxMatrix({ center, rotation = [0, 0, 0] }) {
  const euler = new Euler(...rotation.map(MathUtils.degToRad), 'YXZ');
  return new Matrix4().makeRotationFromEuler(euler).setPosition(...center);
}

export const localBox = ({ size }) => new Box3().setFromCenterAndSize(new Vector3(), new Vector3(...size));

/** The distance from a box to the upright line from `low` to `high` above a point, by ternary search. */
export function distanceToBox(box, [x, y, z], low = 0, high = 0) {
  const [inverse, bounds] = [boxMatrix(box).invert(), localBox(box)];
  const at = (height) => bounds.distanceToPoint(new Vector3(x, y + height, z).applyMatrix4(inverse));
  while (high - low > 1e-7) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
}

export const stairs = (rise, tread, count = 6, width = 60) =>
  Array.from({ length: count }, (_, i) => ({
    center: [0, (rise * (i + 1)) / 2, 22 + (tread * i) / 2],
    size: [width, rise * (i + 1), 40 - tread * i],
  }));

/** A slab whose top rises along +Z from the floor at z = 2. */
export function ramp(degrees, length = 30, width = 40) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f(MathUtils.degToRad(degrees)));
  const center = [0, (length / 2) * sin - cos / 2, 2 + (length / 2) * cos + sin / 2];
  return { center, size: [width, 1, length], rotation: [-degrees, 0, 0] };
}

/** A square of `cells` by `cells` quads about the origin. */
export function terrain(cells, side, heightAt) {
  const [positions, indices] = [[], []];
  for (let i = 0; i <= cells; i++) {
    for (let j = 0; j <= cells; j++) {
      const [x, z, at] = [(i / cells - 0.5) * side, (j / cells - 0.5) * side, i * (cells + 1) + j];
      positions.push(x, heightAt(x, z), z);
      if (i < cells && j < cells) indices.push(at, at + 1, at + cells + 1, at + 1, at + cells + 2, at + cells + 1);
    }
  }
  return { positions, indices };
}

export const near = (expected, digits = 5) => expected.map((value) => expect.closeTo(value, digits));

import fc from 'fast-check';
import { MathUtils, Vector3 } from 'three';
import { number } from './clutter.ts';
import { CAPSULE, move, nextCorner } from './queries.ts';

// Levels in which the only way from `from` to `to` is one door, stair or ramp, which runs along +Z before it is turned.

const box = ([left, right], [bottom, top], [near, far]) => ({
  center: [(left + right) / 2, (bottom + top) / 2, (near + far) / 2],
  size: [right - left, top - bottom, far - near],
});
const bothSides = (width, thickness, heights, along) => [
  box([width / 2, width / 2 + thickness], heights, along),
  box([-width / 2 - thickness, -width / 2], heights, along),
];
const SLAB = box([-3, 3], [-0.5, 0], [-3, 0]);

export function door({ width, height, depth, wallHeight }) {
  const lintel = wallHeight > height ? [box([-width / 2, width / 2], [height, wallHeight], [0, depth])] : [];
  const floor = box([-3, 3], [-0.5, 0], [-3, depth + 3]);
  return { boxes: [floor, ...bothSides(width, 4, [0, wallHeight], [0, depth]), ...lintel], top: 0, length: depth };
}

function withLanding(boxes, { width, hasWalls }, top, length) {
  const walls = hasWalls ? bothSides(width, 0.2, [0, top + 3], [0, length]) : [];
  return { boxes: [SLAB, ...boxes, ...walls, box([-3, 3], [top - 0.5, top], [length, length + 3])], top, length };
}

export function flight({ rise, tread, count, ...rest }) {
  const sides = [-rest.width / 2, rest.width / 2];
  const steps = Array.from({ length: count }, (_, i) => box(sides, [0, rise * (i + 1)], [tread * i, tread * (i + 1)]));
  return withLanding(steps, rest, rise * count, tread * count);
}

export function slope({ degrees, length, ...rest }) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f(MathUtils.degToRad(degrees)));
  const center = [0, (length / 2) * sin - 0.1 * cos, (length / 2) * cos + 0.1 * sin];
  const ramp = { center, size: [rest.width, 0.2, length], rotation: [-degrees, 0, 0] };
  return withLanding([ramp], rest, length * sin, length * cos);
}

export function placed({ boxes, top, length }, { yaw, offset, fromX, toX }) {
  const place = (point) =>
    new Vector3(...point)
      .applyAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad(yaw))
      .add(new Vector3(...offset))
      .toArray();
  const turned = boxes.map(({ center, size, rotation = [0] }) => ({
    center: place(center),
    size,
    rotation: [rotation[0], yaw, 0],
  }));
  const ends = (first, last) => [place([first, 0, -2]), place([last, top, length + 2])];
  return { level: { floor: false, boxes: turned }, ends: ends(fromX, toX), middle: ends(0, 0) };
}

export const placements = fc.record({
  yaw: fc.oneof(fc.constantFrom(0, 45, 90), number(0, 360, 0.1)),
  offset: fc.tuple(number(-8, 8, 0.001), number(-2, 2, 0.001), number(-8, 8, 0.001)),
  fromX: number(-2, 2, 0.1),
  toX: number(-2, 2, 0.1),
});

export const capsules = fc.oneof(
  fc.constant(CAPSULE),
  fc
    .record({ radius: number(0.2, 0.9, 0.01), height: number(1.8, 2.4, 0.01), skin: number(0.01, 0.08, 0.01) })
    .map((size) => ({ ...CAPSULE, ...size })),
);

/** Steers a capsule at the next corner, or straight at the destination. Gives its end and the metres taken. */
export function follow(world, from, to, capsule = CAPSULE, isStraight = false) {
  let position = from;
  for (let step = 0; step < 1500; step++) {
    const straight = { corner: to, remaining: Math.hypot(to[0] - position[0], to[2] - position[2]) };
    const { corner, remaining } = isStraight ? straight : nextCorner(world, position, to);
    if (remaining < 0.15) return { position, walked: step * 0.1 };
    const [x, z] = [corner[0] - position[0], corner[2] - position[2]];
    const scale = 0.1 / Math.hypot(x, z);
    position = move(world, position, [x * scale, -0.2, z * scale], { ...capsule, wasGrounded: 1 }).end;
  }
  return { position, walked: Infinity };
}

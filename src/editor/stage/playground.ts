import { MathUtils } from 'three';
import type { Vec3 } from '../../runtime/program.ts';
import type { Box, Level, Platform, TriangleMesh } from '../../world/level.ts';
import { PLANET, planetLandmarks, planetMesh } from './planet.ts';

export interface Sign {
  text: string;
  at: Vec3;
}

/** Boxes of one colour, and the signs over them. Coordinates are graph space. */
export interface Feature {
  color: number;
  boxes?: readonly Box[];
  platforms?: readonly Platform[];
  meshes?: readonly TriangleMesh[];
  signs?: Sign[];
}

/** Where the stage puts what it feeds to a graph's bindings. */
export interface BindingTargets {
  waypoints: readonly Vec3[];
  dummy: Vec3;
}

const STONE = 0xc3cbd9;
const GREEN = 0x6dbf95;
const BLUE = 0x6ea4e6;
const RED = 0xe8806f;
const TEAL = 0x58c2cc;
const VIOLET = 0xa58be3;
const WHITE = 0xeef1f5;
const SAND = 0xe3c78f;

/** The ramps and the stairs all climb to one deck. */
const DECK = { height: 2, front: 19 };
const LANE_WIDTH = 3;
const TREAD = 0.5;
const SIGN_LIFT = 0.9;

/** A box by the middle of its base. */
const block = ([x, y, z]: Vec3, size: Vec3): Box => ({ center: [x, y + size[1] / 2, z], size });

const laneSign = (x: number, text: string): Sign => ({ text, at: [x, DECK.height + SIGN_LIFT, DECK.front + 3.6] });

/** A tilted block whose upper face runs from the floor to the deck's edge, and which is solid down to the floor. */
function ramp(x: number, degrees: number, color: number): Feature {
  const [sin, cos] = [Math.sin(degrees * MathUtils.DEG2RAD), Math.cos(degrees * MathUtils.DEG2RAD)];
  const [length, depth] = [DECK.height / sin, DECK.height / cos];
  const center: Vec3 = [x, (DECK.height - depth * cos) / 2, DECK.front + (depth * sin - length * cos) / 2];
  return {
    color,
    boxes: [{ center, size: [LANE_WIDTH, depth, length], rotation: [-degrees, 0, 0] }],
    signs: [laneSign(x, `${degrees}°`)],
  };
}

function stairs(x: number, rise: number, color: number): Feature {
  const count = Math.round(DECK.height / rise);
  const boxes = Array.from({ length: count }, (_, step) =>
    block([x, 0, DECK.front - (count - step - 0.5) * TREAD], [LANE_WIDTH, (step + 1) * rise, TREAD]),
  );
  return { color, boxes, signs: [laneSign(x, `${rise * 100} cm`)] };
}

const LEDGE_HEIGHTS = [0.5, 1, 1.5, 2, 3];

const ledges: Feature = {
  color: TEAL,
  boxes: LEDGE_HEIGHTS.map((height, index) => block([11 + 3 * index, 0, 13], [3, height, 3])),
  signs: LEDGE_HEIGHTS.map((height, index) => ({ text: `${height} m`, at: [11 + 3 * index, height + 0.6, 14.4] })),
};

/** On from the highest ledge, with gaps of 2, 4 and 6 m. */
const pillars: Feature = {
  color: TEAL,
  boxes: [18, 25, 34].map((z) => block([23, 0, z], [3, 3, 3])),
};

const lowRoof: Feature = {
  color: RED,
  boxes: [block([14, 1.5, -4], [5, 0.3, 4.6]), ...[-6.15, -1.85].map((z) => block([14, 0, z], [5, 1.5, 0.3]))],
  signs: [{ text: 'Low roof 1.5 m', at: [14, 2.5, -4] }],
};

const tower: Feature = {
  color: WHITE,
  boxes: [block([10, 0, -22], [5, 12, 5]), block([10, 11.8, -18], [1.4, 0.2, 3])],
  signs: [{ text: 'Diving tower 12 m', at: [10, 9.5, -18] }],
};

const platforms: Feature = {
  color: VIOLET,
  platforms: [
    { center: [7.7, 1.85, 21], size: [3, 0.3, 3], travel: [7.6, 0, 0], period: 8 },
    { center: [14.1, 0.1, -22], size: [3, 0.2, 3], travel: [0, 11.8, 0], period: 16 },
    { center: [23, 0.125, 3], size: [6, 0.25, 6], spin: 30 },
  ],
  signs: [
    { text: 'Lift', at: [16.4, 1.6, -22] },
    { text: 'Turntable', at: [23, 2.8, 3] },
  ],
};

/** A wall to hide the dummy behind, and a crate that bends the patrol's path. */
const yard: Feature[] = [
  { color: STONE, boxes: [block([-17, 0, 1], [11, 2.2, 0.5])] },
  { color: TEAL, boxes: [block([-18.2, 0, -3.2], [2, 1.2, 1.4])] },
];

/** The features for movement modes stand in a row behind the origin, with their fronts at this z. */
const ROW = -19;
const POOL = { x: -16, width: 12, length: 10, height: 3, wall: 1, waterLevel: 2.75 };

/** It is built on the floor, with stairs up to a corner of its rim. */
function pool(): Feature[] {
  const { x, width, length, height, wall, waterLevel } = POOL;
  const z = ROW - length / 2;
  const walls = [-1, 1].flatMap((side) => [
    block([x, 0, z + (side * (length - wall)) / 2], [width, height, wall]),
    block([x + (side * (width - wall)) / 2, 0, z], [wall, height, length - 2 * wall]),
  ]);
  const water = block([x, 0, z], [width - 2 * wall, waterLevel, length - 2 * wall]);
  const count = height / 0.25;
  const steps = Array.from({ length: count }, (_, step) =>
    block([-11.5, 0, ROW + (count - step - 0.5) * TREAD], [LANE_WIDTH, (step + 1) * 0.25, TREAD]),
  );
  return [
    {
      color: WHITE,
      boxes: [...walls, { ...water, tags: ['water'], trigger: true }],
      signs: [{ text: 'Pool', at: [x, height + 1.4, ROW - length + 0.5] }],
    },
    { color: BLUE, boxes: steps },
  ];
}

const ladder: Feature = {
  color: STONE,
  boxes: [block([-8, 0, ROW - 2], [4, 5, 4]), { ...block([-8, 0, ROW + 0.05], [1, 5, 0.1]), tags: ['ladder'] }],
  signs: [{ text: 'Ladder', at: [-8, 5.8, ROW - 3.5] }],
};

/** Both are too high for the default jump. */
const mantleWalls: Feature = {
  color: TEAL,
  boxes: [block([-4.5, 0, ROW - 2], [3, 2.8, 4]), block([-1.5, 0, ROW - 2], [3, 2, 4])],
  signs: [{ text: 'Mantle', at: [-3, 3.8, ROW - 3.5] }],
};

const jumpWalls: Feature = {
  color: SAND,
  boxes: [2.25, 5.75].map((x) => block([x, 0, ROW - 3], [0.5, 7, 6])),
  signs: [{ text: 'Wall jump', at: [4, 4.5, ROW - 6] }],
};

const surfaces: Feature = {
  color: WHITE,
  boxes: [
    { ...block([-23, 0, -14], [8, 0.02, 6]), tags: ['ice'] },
    { ...block([-16, 0, -17], [2, 0.12, 2]), tags: ['bounce'] },
  ],
  signs: [
    { text: 'Ice', at: [-24, 1.2, -17.5] },
    { text: 'Bounce', at: [-16, 2.2, -18.2] },
  ],
};

const planet: Feature[] = [
  { color: GREEN, meshes: [planetMesh(PLANET)] },
  { color: SAND, boxes: planetLandmarks(PLANET) },
];

/** The ground is clear for 10 m around the origin. */
export const FEATURES: readonly Feature[] = [
  { color: STONE, boxes: [block([-6.25, 0, DECK.front + 2], [24.5, DECK.height, 4]), block([18.5, 0, 21], [3, 2, 3])] },
  ramp(-16.5, 55, RED),
  ramp(-13, 40, GREEN),
  ramp(-9.5, 30, GREEN),
  ramp(-6, 15, GREEN),
  stairs(-2.5, 0.125, BLUE),
  stairs(1, 0.25, BLUE),
  stairs(4.5, 0.5, RED),
  ledges,
  pillars,
  lowRoof,
  tower,
  platforms,
  ...yard,
  ...pool(),
  ladder,
  mantleWalls,
  jumpWalls,
  surfaces,
  ...planet,
];

export const PLAYGROUND: Level = {
  boxes: FEATURES.flatMap(({ boxes = [] }) => boxes),
  platforms: FEATURES.flatMap((feature) => feature.platforms ?? []),
  meshes: FEATURES.flatMap(({ meshes = [] }) => meshes),
};

/** Any level, in the playground's colours. */
export function featuresOf({ boxes, meshes, platforms: moving }: Level): Feature[] {
  return [
    { color: BLUE, boxes, meshes },
    { color: VIOLET, platforms: moving },
  ];
}

export const PATROL_AREA: BindingTargets = {
  waypoints: [
    [-17, 0, -0.8],
    [-23, 0, -4],
    [-11, 0, -4],
    [-17, 0, -8],
  ],
  dummy: [-16, 0, 4.6],
};

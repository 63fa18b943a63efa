import { flatWorld } from '../../runtime/flat-world.ts';
import type { World } from '../../runtime/world.ts';
import type { Box, TriangleMesh } from '../../world/level.ts';
import { createWorld } from '../../world/world.ts';

export const MAX_MEMBERS = 10_000;

/** One member's circle about the centre. Coordinates are graph space. */
export interface Lane {
  radius: number;
  /** The number of its colour. */
  color: number;
  /** 1 is clockwise from above, and −1 is anticlockwise. */
  direction: number;
  /** Where the member starts, in radians from +Z toward +X. */
  angle: number;
}

const INNER_RADIUS = 9;
const LANES_IN_BAND = 3;
/** Metres between lanes, between bands besides, and between members along a lane. */
const [LANE_GAP, BAND_GAP, MEMBER_GAP] = [1.3, 1.6, 2.1];

/** Members that meet head on need this many times the room along a lane. */
const PASSING_ROOM = 3;

/**
 * Fills lanes from the centre out, so that a member's lane does not depend on the count. Neighbouring lanes make a
 * band, which circles in one direction and has one colour. With `headOn`, every lane is used in both directions.
 */
export function lanesOf(count: number, headOn = false): Lane[] {
  const lanes: Lane[] = [];
  for (let ring = 0; lanes.length < count; ring++) {
    const band = Math.floor(ring / LANES_IN_BAND);
    const radius = INNER_RADIUS + ring * LANE_GAP + band * BAND_GAP;
    const places = Math.floor((2 * Math.PI * radius) / (MEMBER_GAP * (headOn ? PASSING_ROOM : 1)));
    for (let place = 0; place < places && lanes.length < count; place++) {
      const isReversed = (headOn ? place : band) % 2 === 1;
      const color = headOn ? (isReversed ? 0 : 5) : band;
      lanes.push({ radius, color, direction: isReversed ? -1 : 1, angle: ring + (2 * Math.PI * place) / places });
    }
  }
  return lanes;
}

export const GROUND: Box = { center: [0, -0.5, 0], size: [1200, 1, 1200] };

const RIDGE = { height: 1.1, halfWidth: 4, halfLength: 210 };

function ridge(alongX: boolean): TriangleMesh {
  const { height, halfWidth, halfLength } = RIDGE;
  const corners = [-halfLength, halfLength].flatMap((along) =>
    [-halfWidth, 0, halfWidth].map((across) => [alongX ? along : across, across ? 0 : height, alongX ? across : along]),
  );
  return { positions: corners.flat(), indices: [0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4, 0, 2, 1, 3, 4, 5] };
}

/** Two low ridges, which cross every lane. */
export const RIDGES = [ridge(true), ridge(false)];

export const ridgeHeightAt = (x: number, z: number): number =>
  RIDGE.height * Math.max(0, 1 - Math.min(Math.abs(x), Math.abs(z)) / RIDGE.halfWidth);

/** Nothing stands in the way, so paths are straight and need no baking. */
export function createRidgedWorld(): World {
  const world = createWorld({ floor: false, boxes: [GROUND], meshes: RIDGES });
  world.setNavigation(flatWorld);
  return world;
}
